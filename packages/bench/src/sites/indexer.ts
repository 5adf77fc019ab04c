// Crawls or indexes one site in a process of its own, so that the processor time and memory are not the server's.
import { createWebTools } from "@webtools/core";
import { LOOPBACK_ONLY } from "../loopback.ts";

export interface IndexerFigures {
  pages: number;
  cpuMs: number;
  peakMb: number;
}

const [url = "", index] = process.argv.slice(2);
const web = createWebTools({ browser: false, network: LOOPBACK_ONLY, index });
const options = { maxPages: Number.POSITIVE_INFINITY, timeoutMs: 600_000 };
const before = process.cpuUsage();
let pages = 0;
if (index) {
  const { added, changed, unchanged } = await web.index(url, options);
  pages = added.length + changed.length + unchanged.length;
} else {
  for await (const { page } of web.crawl(url, options)) if (page) pages++;
}
await web.close();
const { user, system } = process.cpuUsage(before);
const figures: IndexerFigures = { pages, cpuMs: (user + system) / 1000, peakMb: process.resourceUsage().maxRSS / 1024 };
console.log(JSON.stringify(figures));
