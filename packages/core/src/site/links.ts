import { linkMarkup } from "../chunk/index.ts";
import type { Link, Page } from "../content/index.ts";

/** A page's list of links ends here, while its Markdown has them all. */
const LISTED_LINKS = 10_000;

/** The links of a stretch of Markdown, in order. Only Markdown that a site wrote itself has relative ones. */
export function linksIn(markdown: string, base: string): Link[] {
  const links: Link[] = [];
  const openers: number[] = [];
  for (const [start, end] of linkMarkup(markdown)) {
    if (markdown[start] !== "]") {
      openers.push(end);
      continue;
    }
    const [target = ""] = markdown.slice(start + 2, end - 1).split(" ", 1);
    const written = target.replace(/^<|>$|\\/g, "");
    const url = written.startsWith("http") ? written : (URL.parse(written, base)?.href ?? "");
    links.push({ text: markdown.slice(openers.pop() ?? start, start), url });
  }
  return links;
}

/** Every link of a page, however many there are. */
export function linksOf(page: Page): Link[] {
  const { links, markdown, nextUrl, url } = page;
  const all = links.length < LISTED_LINKS ? links : [...links, ...linksIn(markdown, url)];
  return withoutRouteAnchors(nextUrl ? [...all, { url: nextUrl, text: "" }] : all, page);
}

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
    const isAnchor =
      hash !== undefined || (id !== undefined && known.has(route) && !/^[\da-f-]*\d[\da-f-]*$/i.test(id));
    return isAnchor ? { ...target, url: route } : target;
  });
}
