// Crawls one site to Markdown in a process of its own, so that its processor time and memory are the crawler's alone.
import { once } from "node:events";
import { LOOPBACK_ONLY } from "../loopback.ts";

export interface CrawlFigures {
  pages: number;
  cpuSeconds: number;
  peakMb: number;
  /** The heap after a collection, at each count of pages that is a power of ten from 10,000 up. */
  heapMb: Record<number, number>;
}

const [kind = "", url = "", connection, name = ""] = process.argv.slice(2);
const heapMb: CrawlFigures["heapMb"] = {};
let pages = 0;

async function withWebtools(): Promise<void> {
  const { createWebTools } = await import("@webtools/core");
  await using web = createWebTools({ browser: false, network: LOOPBACK_ONLY });
  const frontier = connection ? (await import("@webtools/bullmq")).bullmqFrontier({ name, connection }) : undefined;
  process.send?.("ready");
  await once(process, "message");
  for await (const { page } of web.crawl(url, { frontier, maxPages: Number.POSITIVE_INFINITY })) {
    if (page) pages++;
    if (!/^10{4,}$/.test(String(pages))) continue;
    gc?.();
    heapMb[pages] = process.memoryUsage().heapUsed / 1e6;
  }
}

async function withCrawlee(): Promise<void> {
  const { Configuration, LinkeDOMCrawler, LogLevel, log } = await import("@crawlee/linkedom");
  const { Readability } = await import("@mozilla/readability");
  const turndown = new (await import("turndown")).default();
  log.setLevel(LogLevel.OFF);
  process.send?.("ready");
  await once(process, "message");
  const crawler = new LinkeDOMCrawler(
    {
      minConcurrency: 4,
      maxConcurrency: 4,
      async requestHandler({ document, enqueueLinks }) {
        await enqueueLinks({ strategy: "same-origin" });
        if (turndown.turndown(new Readability(document).parse()?.content ?? "")) pages++;
      },
    },
    new Configuration({ persistStorage: false }),
  );
  await crawler.run([url]);
}

await (kind === "crawlee" ? withCrawlee() : withWebtools());
const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
const figures: CrawlFigures = { pages, cpuSeconds: (userCPUTime + systemCPUTime) / 1e6, peakMb: maxRSS / 1024, heapMb };
process.send?.(figures, () => process.exit());
