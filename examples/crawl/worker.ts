// One worker of a shared crawl. Start it as often as you like, on any machines that reach the same Redis.
import { bullmqFrontier } from "@webtools/bullmq";
import { createWebTools } from "@webtools/core";
import { loadOptions } from "@webtools/core/adapter";

const [url = "", connection = "", worker = ""] = process.argv.slice(2);

await using web = createWebTools(loadOptions());
const frontier = bullmqFrontier({ name: "example", connection });
for await (const item of web.crawl(url, { frontier, maxPages: 50, concurrency: 1, delayMs: 250 })) {
  // Store the page here. It counts as done only when the loop comes back for the next.
  console.log(`Worker ${worker}: ${item.url} ${item.error ? item.error.message : item.page.title}`);
}
