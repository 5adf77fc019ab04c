import { withoutCredentials } from "../../content/index.ts";
import { withoutLinkTargets } from "../../document/index.ts";
import type { Finder } from "../../find/index.ts";
import type { Question } from "../../passages/index.ts";
import { type CallContext, describeAge } from "../../support/index.ts";
import { type MapSettings, mapSite, type SiteMap } from "../explore/map.ts";
import { unlessOutage } from "../time-share.ts";
import type { Copies, Copy } from "./copies.ts";
import type { IndexedParts } from "./indexed-sites.ts";

/** Passages are looked for in this many pages. */
const SHORTLIST = 8;
const SNIPPET_CHARS = 300;

/** The pages in which to look for a question's passages. */
export function shortlist(copies: Copies, question: Question): () => Copy[] {
  const ranked = copies.rank(question, SHORTLIST);
  return () =>
    ranked.flatMap(({ url, relevance }) => {
      const page = copies.get(url);
      return page ? { ...page, relevance } : [];
    });
}

/** One sentence on how much the index holds, and since when. */
export function describeCopies({ sites }: Copies): string {
  const pages = Math.max(...sites.map((site) => site.pages));
  const refreshedAt = Math.max(...sites.map((site) => site.refreshedAt ?? 0));
  const isPart = sites.every(({ isWhole, isSection }) => isSection || !isWhole);
  const age = refreshedAt ? `, refreshed ${describeAge(Date.now() - refreshedAt)} ago` : "";
  const count = pages === 1 ? "1 page" : `${pages} pages`;
  return `From an index of ${isPart ? "only a part of " : ""}the site (${count}${age}).`;
}

/** A site's pages from the index if that has them all, and otherwise with those that the site itself reveals. */
export async function mapIndexedSite(
  url: URL,
  settings: MapSettings,
  parts: IndexedParts,
  context: CallContext,
): Promise<SiteMap> {
  const copies = await parts.indexed.copiesOn(url, settings, context);
  if (!copies) return mapSite(url, settings, parts, context);
  const { query, alternatives, limit = Number.POSITIVE_INFINITY } = settings;
  const listed = copies.list();
  const titles = new Map(listed.map((page) => [page.url, page.title]));
  const fitting = query ? copies.rank({ query, alternatives }, listed.length).map((hit) => hit.url) : [];
  const notes = [describeCopies(copies)];
  if (query && fitting.length === 0) notes.push("No indexed page has a word of the query.");
  let live: SiteMap | undefined;
  if (!copies.has(url) || copies.sites.every(({ isSection }) => isSection)) {
    live = await unlessOutage(context, (within) => mapSite(url, settings, parts, within));
    notes.push(...(live ? ["The site's own lists were read for the rest.", ...live.notes] : [copies.ageOf([])]));
  }
  for (const page of live?.pages ?? []) if (!titles.has(page.url)) titles.set(page.url, page.title);
  const liveUrls = live?.pages.map((page) => page.url) ?? [];
  // Two rankings have no common scale, so they take turns.
  const best = fitting.flatMap((address, place) => [address, ...liveUrls.slice(place, place + 1)]);
  const urls = [...new Set([...best, ...(query ? liveUrls : []), ...titles.keys()])];
  if (urls.length > limit) notes.push(`These are the first ${limit} of ${urls.length} pages found.`);
  const pages = urls.slice(0, limit).map((address) => ({ url: address, title: titles.get(address) ?? "" }));
  return { url: live?.url ?? withoutCredentials(url).href, pages, requests: live?.requests ?? 0, notes };
}

/** Search results from the index, each with its best passage as the snippet. */
export async function searchCopies(
  copies: Copies,
  query: { text: string; limit: number; path: string; since: number },
  finder: Finder,
  context: CallContext,
): Promise<{ url: string; title: string; snippet: string; date: string | undefined }[]> {
  const isFiltered = query.path !== "" || query.since > 0;
  const total = copies.sites.reduce((sum, { pages }) => sum + pages, 0);
  const results = [];
  for (const { url } of copies.rank({ query: query.text }, isFiltered ? total : query.limit)) {
    if (results.length === query.limit) break;
    const page = new URL(url).pathname.startsWith(query.path) ? copies.get(url) : undefined;
    if (!page || Date.parse(page.date ?? "") < query.since) continue;
    const options = { maxChars: SNIPPET_CHARS, links: false, refine: false };
    const [best] = (await finder.findAcross([page], query.text, options, context)).pages[0]?.passages ?? [];
    const snippet = best ? withoutLinkTargets(page.markdown.slice(best.offset, best.end)) : page.description;
    results.push({ url, title: page.title, snippet: snippet ?? "", date: page.date });
  }
  return results;
}
