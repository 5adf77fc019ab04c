import { parseUrl } from "../content/index.ts";
import { WebToolsError } from "../errors/index.ts";
import { createRobots } from "../fetch/index.ts";
import { createReader } from "../read/index.ts";
import {
  type ClientParts,
  type CrawlItem,
  crawlSite,
  mapSite,
  memoryPace,
  planCrawl,
  type SiteMap,
  type SiteParts,
} from "../site/index.ts";
import type { createCalls } from "../tools/index.ts";
import type { CrawlOptions, MapOptions } from "./types.ts";

type RunCall = ReturnType<typeof createCalls>["runCall"];

/** What all of a toolkit's crawls share. They pass by the cache, which they would only flush. */
export function createCrawlParts(parts: Parameters<typeof createReader>[0], obeysRobots?: boolean): ClientParts {
  const { network, limits } = parts;
  const reader = createReader({ ...parts, cache: undefined });
  const robots = createRobots(network, limits);
  return { network, limits, reader, obeysRobots, robots, pace: memoryPace(), usesBrowserCookies: parts.rendersByScope };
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

export async function map(
  url: string | URL,
  options: MapOptions,
  parts: SiteParts,
  runCall: RunCall,
): Promise<SiteMap> {
  const { query = "", limit = Number.POSITIVE_INFINITY } = options;
  if (typeof query !== "string" || !(limit >= 1))
    throw new WebToolsError("invalid_input", "map takes a query that is a string, and a limit of at least 1.");
  return runCall(options, (context) => mapSite(parseUrl(String(url ?? "")), options, parts, context), {
    tool: "map",
    url,
  });
}
