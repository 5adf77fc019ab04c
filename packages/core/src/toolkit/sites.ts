import { createRobots } from "../fetch/index.ts";
import { createReader } from "../read/index.ts";
import { type ClientParts, type CrawlItem, crawlSite, memoryPace, planCrawl } from "../site/index.ts";
import type { createCalls } from "../tools/index.ts";
import type { CrawlOptions } from "./types.ts";

type RunCall = ReturnType<typeof createCalls>["runCall"];

/** What all of a toolkit's crawls share. They pass by the cache, which they would only flush. */
export function createSiteParts(parts: Parameters<typeof createReader>[0], obeysRobots?: boolean): ClientParts {
  const { network, limits } = parts;
  const reader = createReader({ ...parts, cache: undefined });
  return { network, limits, reader, obeysRobots, robots: createRobots(network, limits), pace: memoryPace() };
}

export async function* crawl(
  urls: Parameters<typeof planCrawl>[0],
  options: CrawlOptions,
  parts: ClientParts,
  runCall: RunCall,
): AsyncGenerator<CrawlItem, void> {
  // Headers belong to the plan, which sends them only to the starts' origins.
  const { headers: _, ...callOptions } = options;
  yield* crawlSite(parts, planCrawl(urls, options), {
    signal: options.signal,
    run: (signal, work) => runCall({ ...callOptions, signal }, work, { tool: "crawl" }),
  });
}
