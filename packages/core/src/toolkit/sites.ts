import * as z from "zod";
import { parseUrl } from "../content/index.ts";
import { WebToolsError } from "../errors/index.ts";
import { createRobots } from "../fetch/index.ts";
import type { Finder } from "../find/index.ts";
import { createReader } from "../read/index.ts";
import { DAY_MS, type IndexSearch, RECENCY_DAYS } from "../search/index.ts";
import {
  type ClientParts,
  type CrawlItem,
  crawlOptionSchemas,
  crawlSite,
  type IndexedParts,
  type IndexedSites,
  mapIndexedSite,
  planCrawl,
  type RefreshCalls,
  type RefreshReport,
  refreshSite,
  type SiteMap,
  searchCopies,
} from "../site/index.ts";
import { type CallContext, checkOptions, hasMethod } from "../support/index.ts";
import type { RunCall } from "../tools/index.ts";
import { methodOptions } from "./method-options.ts";
import type { CrawlOptions, IndexOptions, MapOptions } from "./types.ts";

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

const { frontier: _frontier, source: _source, data: _data, ...sharedSchemas } = crawlOptionSchemas;
const indexOptionSchemas = {
  ...sharedSchemas,
  store: z.custom((value) => hasMethod(value, "begin"), "expected a PageStore"),
};

export async function index(
  urls: Parameters<typeof planCrawl>[0],
  given: IndexOptions | undefined,
  parts: { crawl: ClientParts; indexed: IndexedSites },
  runCall: RunCall,
): Promise<RefreshReport> {
  const { store, ...options } = checkOptions("index", indexOptionSchemas, given);
  const plan = planCrawl(urls, options);
  if (plan.starts.length === 0) throw new WebToolsError("invalid_input", "index needs the URL of a site.");
  let progress = "";
  const withProgress = (context: CallContext): CallContext => ({
    ...context,
    emit: (event) => context.emit(event.type === "progress" ? { ...event, message: progress + event.message } : event),
  });
  const run: RefreshCalls["run"] = (signal, work) =>
    runCall({ ...options, signal }, (context) => work(withProgress(context)), { tool: "index" });
  const onProgress: RefreshCalls["onProgress"] = ({ added, changed, unchanged, failed }) => {
    progress = `${added.length} added, ${changed.length} changed, ${unchanged.length} unchanged, ${failed.length} failed. `;
  };
  const calls = { signal: options.signal, run, onProgress };
  return store ? refreshSite(parts.crawl, plan, store, calls) : parts.indexed.update(plan, calls);
}

/** The index as a search provider. Of `recency` it can tell only by the dates that pages give. */
export function indexSearch(indexed: IndexedSites, finder: Finder): IndexSearch {
  return async ({ text, limit, site, recency }, headers, context) => {
    const { copies, notes } = await indexed.allCopies({ headers, host: site?.host }, context);
    const since = recency ? Date.now() - (RECENCY_DAYS[recency] + 1) * DAY_MS : 0;
    const hits = await searchCopies(copies, { text, limit, path: site?.path ?? "", since }, finder, context);
    return { hits, notes: recency ? [...notes, "Pages without a date were kept."] : notes };
  };
}

export async function map(
  url: string | URL,
  given: MapOptions,
  parts: IndexedParts,
  runCall: RunCall,
): Promise<SiteMap> {
  const options = checkOptions("map", methodOptions.map, given);
  return runCall(options, (context) => mapIndexedSite(parseUrl(String(url ?? "")), options, parts, context), {
    tool: "map",
    url,
  });
}
