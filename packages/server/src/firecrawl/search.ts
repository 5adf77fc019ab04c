import type { CallOptions, SearchResult } from "@webtools/core";
import { failureOf } from "../errors.ts";
import { type MapRequest, RECENCIES, type SearchRequest } from "./requests.ts";
import { scrape, type TenantToolkit, warningOf } from "./scrape.ts";

/** The reply to `POST /v2/search`. */
export async function search(request: SearchRequest, toolkit: TenantToolkit, call: CallOptions): Promise<object> {
  const { query, limit, includeDomains, excludeDomains, scrapeOptions } = request;
  const start = performance.now();
  const recency = RECENCIES[request.tbs as keyof typeof RECENCIES];
  const options = { ...call, limit, recency, timeoutMs: request.timeout };
  const sites = includeDomains.length > 0 ? includeDomains : [undefined];
  const responses = await Promise.all(sites.map((site) => toolkit.web.search(query, { ...options, site })));
  const found = bestFirst(responses.map(({ results }) => results));
  const results = found.filter(({ url }) => !excludeDomains.some((domain) => isOn(domain, url))).slice(0, limit);

  async function withPage(url: string): Promise<object | undefined> {
    if (scrapeOptions.formats.length === 0) return undefined;
    const leftMs = request.timeout && Math.max(1, request.timeout - (performance.now() - start));
    const timeout = Math.min(leftMs ?? Infinity, scrapeOptions.timeout ?? toolkit.web.limits.timeoutMs);
    return scrape(url, { ...scrapeOptions, timeout }, toolkit, call).catch((error) => ({
      metadata: { sourceURL: url, url, error: failureOf(error).message },
    }));
  }

  const web = await Promise.all(
    results.map(async ({ url, title, snippet }, index) => ({
      url,
      title,
      description: snippet,
      position: index + 1,
      ...(await withPage(url)),
    })),
  );
  const notes = new Set(responses.flatMap((response) => response.notes ?? []));
  const hasOtherSources = request.sources.some((source) => source !== "web");
  return { data: { web }, warning: warningOf([...notes, hasOtherSources && 'Of sources, only "web" was searched.']) };
}

/** Each list's first result, then each one's second, and so on. */
function bestFirst(lists: SearchResult[][]): SearchResult[] {
  const placed = lists.flatMap((list) => list.map((result, place) => ({ result, place })));
  placed.sort((a, b) => a.place - b.place);
  return [...new Map(placed.map(({ result }) => [result.url, result])).values()];
}

function isOn(domain: string, url: string): boolean {
  const address = domain.includes("://") ? domain : `http://${domain}`;
  return URL.canParse(address) && `.${new URL(url).hostname}`.endsWith(`.${new URL(address).hostname}`);
}

/** The reply to `POST /v2/map`. */
export async function map(request: MapRequest, { web }: TenantToolkit, call: CallOptions): Promise<object> {
  const { url, limit, search: query, ignoreCache: fresh, timeout: timeoutMs, sitemap = "include" } = request;
  const { pages, notes } = await web.map(url, { ...call, query, limit, fresh, timeoutMs });
  return {
    links: pages.map((page) => ({ url: page.url, title: page.title || undefined })),
    // Applications send these two by default, so they cannot be refused.
    warning: warningOf([
      ...notes,
      sitemap !== "include" && "sitemap had no effect: a map uses both sitemaps and links.",
      request.includeSubdomains && "includeSubdomains had no effect: a map covers one host.",
    ]),
  };
}
