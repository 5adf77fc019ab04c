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
export function linksOf({ links, markdown, nextUrl, url }: Page): Link[] {
  const all = links.length < LISTED_LINKS ? links : [...links, ...linksIn(markdown, url)];
  return nextUrl ? [...all, { url: nextUrl, text: "" }] : all;
}
