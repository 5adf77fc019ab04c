import type { Link, Page } from "../content/index.ts";
import { linkMarkupIn, type Span, spansOf, structureOf, withoutRanges, writtenLinks } from "../document/index.ts";

/** A line of a page: a block, a table's row, or a part of a block between two line breaks. */
export interface PageLine extends Pick<Span, "kind" | "depth"> {
  /** Without the targets of its links. */
  text: string;
  links: Link[];
}

/** A page's list of links ends here, while its Markdown has them all. */
const LISTED_LINKS = 10_000;

/** Only Markdown that a site wrote itself has relative links. */
function resolvedLinks(markdown: string, markup: number[], base: string): Link[] {
  return Array.from(writtenLinks(markdown, markup), ({ text, address }) => ({
    text,
    url: address.startsWith("http") ? address : (URL.parse(address, base)?.href ?? ""),
  }));
}

/** The links of a page's Markdown, or of a stretch of it, in order. */
export function linksInText(page: Page, start = 0, end = page.markdown.length): Link[] {
  const markup = linkMarkupIn(structureOf(page).links, start, end);
  return resolvedLinks(page.markdown.slice(start, end), markup.flat(), page.url);
}

export function linesOf(page: Page): PageLine[] {
  const structure = structureOf(page);
  const lines: PageLine[] = [];
  for (const { kind, depth, start, end } of spansOf(structure)) {
    let at = start;
    for (const line of page.markdown.slice(start, end).split("\n")) {
      const markup = linkMarkupIn(structure.links, at, at + line.length);
      const text = withoutRanges(line, markup).trim();
      if (line) lines.push({ kind, depth, text, links: resolvedLinks(line, markup.flat(), page.url) });
      at += line.length + 1;
    }
  }
  return lines;
}

/** Every link of a page, however many there are. */
export function linksOf(page: Page): Link[] {
  const { links, nextUrl } = page;
  const all = links.length < LISTED_LINKS ? links : [...links, ...linksInText(page)];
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
