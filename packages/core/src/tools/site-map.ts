import { LRUCache } from "lru-cache";
import { untrustedText } from "../content/index.ts";
import { type IndexedParts, mapIndexedSite, type SiteMap } from "../site/index.ts";
import type { CallContext } from "../support/index.ts";
import { linkLine, pageHeader } from "./layout.ts";
import { ANSWER_CHARS } from "./site-answer.ts";
import { plural, type SiteRequest } from "./site-follow.ts";
import type { ToolOutput } from "./types.ts";
import { pagedView } from "./views/paging.ts";

const MAX_KEPT_PAGES = 200_000;
const MAPPED_AGAIN = "The site had to be mapped again, so pages may be skipped or repeated here. Read again from 0.";

// An offset holds only in the map that it came from. A toolkit is known here by its reader.
const keptMaps = new WeakMap<object, LRUCache<string, SiteMap>>();

async function mapFor(url: URL, request: SiteRequest, parts: IndexedParts, context: CallContext): Promise<SiteMap> {
  const { query, alternatives, offset, read } = request;
  const sizeCalculation = ({ pages }: SiteMap): number => 100 + pages.length;
  const maps = keptMaps.get(parts.reader) ?? new LRUCache({ maxSize: MAX_KEPT_PAGES, sizeCalculation });
  keptMaps.set(parts.reader, maps);
  const key = JSON.stringify([context.scope, url, query, read?.headers]);
  const kept = offset ? maps.get(key) : undefined;
  if (kept) return kept;
  const map = await mapIndexedSite(url, { ...read, query, alternatives }, parts, context);
  maps.set(key, map);
  return offset ? { ...map, notes: [MAPPED_AGAIN, ...map.notes] } : map;
}

/** `view: "map"`: one line a page. */
export async function mapView(
  url: URL,
  request: SiteRequest,
  parts: IndexedParts,
  context: CallContext,
): Promise<ToolOutput> {
  const { query } = request;
  const maxChars = Math.min(parts.limits.maxChars, request.maxChars ?? (query ? ANSWER_CHARS : Infinity));
  const map = await mapFor(url, request, parts, context);
  const list = map.pages.map(({ url, title }) => linkLine(title, url)).join("\n");
  const notes = [`${plural(map.pages.length, "page")} found${query ? ", the best first" : ""}.`, ...map.notes];
  const header = pageHeader({ title: "", url: map.url, askedUrl: url.href, notes }, maxChars);
  const view = query ? "map, the same query and" : "map";
  const { data, ...laidOut } = pagedView(untrustedText(list), header, { offset: request.offset ?? 0, maxChars, view });
  // Only the pages that the text shows, since a sitemap may have 50,000.
  const first = list.slice(0, data.offset).split("\n").length - 1;
  const pages = map.pages.slice(first, first + data.content.trimEnd().split("\n").length);
  return { ...laidOut, data: { ...map, title: "", view: "map", ...data, pages, totalPages: map.pages.length } };
}
