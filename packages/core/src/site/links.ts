import type { Link, Page } from "../content/index.ts";
import { structureOf, writtenLinks } from "../document/index.ts";

/** A page's list of links ends here, while its Markdown has them all. */
const LISTED_LINKS = 10_000;

/** The links of a stretch of Markdown, in order. Only Markdown that a site wrote itself has relative ones. */
export function linksIn(markdown: string, base: string, markup?: number[]): Link[] {
  return Array.from(writtenLinks(markdown, markup), ({ text, address }) => ({
    text,
    url: address.startsWith("http") ? address : (URL.parse(address, base)?.href ?? ""),
  }));
}

/** Every link of a page, however many there are. */
export function linksOf(page: Page): Link[] {
  const { links, markdown, nextUrl, url } = page;
  const all = links.length < LISTED_LINKS ? links : [...links, ...linksIn(markdown, url, structureOf(page).links)];
  return withoutRouteAnchors(nextUrl ? [...all, { url: nextUrl, text: "" }] : all, page);
}

const isRecordId = (id: string): boolean => /^[\da-f-]+$/i.test(id) && /\d/.test(id);
const ROUTE = /^([^#]*#[!/][^?#]*)(?:\?id=([^&]*)$|(#))?/;

/**
 * Makes the links to the sections of a hash route lead to its page: `#/guide#knots`, and `#/guide?id=knots` beside a
 * plain `#/guide`. An id that is a number, or that every link to the route has, picks a record instead.
 */
export function withoutRouteAnchors<Target extends { url: string }>(targets: Target[], page: Page): Target[] {
  if (!targets.some(({ url }) => ROUTE.test(url))) return targets;
  const known = new Set([page.url, ...page.links.map(({ url }) => url)]);
  return targets.map((target) => {
    const [, route = "", id, hash] = ROUTE.exec(target.url) ?? [];
    const isAnchor = hash !== undefined || (id !== undefined && known.has(route) && !isRecordId(id));
    return isAnchor ? { ...target, url: route } : target;
  });
}
