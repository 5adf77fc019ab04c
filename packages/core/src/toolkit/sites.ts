import { parseUrl } from "../content/index.ts";
import { createRobots } from "../fetch/index.ts";
import { createReader } from "../read/index.ts";
import {
  type ClientParts,
  type CrawlItem,
  crawlOptionSchemas,
  crawlSite,
  mapSite,
  planCrawl,
  type SiteMap,
  type SiteParts,
} from "../site/index.ts";
import { checkOptions } from "../support/index.ts";
import type { createCalls } from "../tools/index.ts";
import { methodOptions } from "./method-options.ts";
import type { CrawlOptions, MapOptions } from "./types.ts";

type RunCall = ReturnType<typeof createCalls>["runCall"];

/** What all of a toolkit's crawls share. They pass by the cache, which they would only flush. */
export function createCrawlParts(parts: Parameters<typeof createReader>[0], obeysRobots?: boolean): ClientParts {
  const { network, limits } = parts;
  const reader = createReader({ ...parts, cache: undefined, checkOffsets: undefined });
  const robots = createRobots(network, limits);
  return { network, limits, reader, obeysRobots, robots, pace: network.pace, usesBrowserCookies: parts.rendersByScope };
}

export async function* crawl(
  urls: Parameters<typeof planCrawl>[0],
  options: CrawlOptions,
  parts: ClientParts,
  runCall: RunCall,
): AsyncGenerator<CrawlItem, void> {
  yield* crawlSite(parts, planCrawl(urls, checkOptions("crawl", crawlOptionSchemas, options)), {
    signal: options.signal,
    run: (signal, work) => runCall({ ...options, signal }, work, { tool: "crawl" }),
  });
}

export async function map(url: string | URL, given: MapOptions, parts: SiteParts, runCall: RunCall): Promise<SiteMap> {
  const options = checkOptions("map", methodOptions.map, given);
  return runCall(options, (context) => mapSite(parseUrl(String(url ?? "")), options, parts, context), {
    tool: "map",
    url,
  });
}
