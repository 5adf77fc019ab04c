// One worker of a shared crawl on loopback. It prints each item's URL, and begins when its input says so.
import { once } from "node:events";
import { bullmqFrontier } from "@webtools/bullmq";
import { createWebTools } from "@webtools/core";

const [url = "", connection = "", name = ""] = process.argv.slice(2);
const web = createWebTools({
  browser: false,
  network: { allowPrivate: true, allowHosts: ["127.0.0.1"], proxy: false },
});
console.log("ready");
await once(process.stdin.resume(), "end");
for await (const item of web.crawl(url, { frontier: bullmqFrontier({ name, connection, stalledMs: 2000 }) })) {
  console.log(item.error ? item.error.message : item.url);
}
await web.close();
