import type { Page } from "../../content/index.ts";
import { linesOf, type PageLine } from "../links.ts";

/** Something that a site says about one of its addresses. */
export interface Label {
  url: string;
  /** A name for the page, such as a link's text. */
  title?: string;
  /** Other words about it, such as the rest of an index's entry. */
  text?: string;
}

/** A longer line is prose, in which a link's surroundings say little about its target. */
const MAX_ENTRY_CHARS = 300;
/** The least shares of a listing's lines that have a link, and of its text that is their labels. */
const LISTING_SHARE = { lines: 0.6, text: 0.35 };

/** What a page's links say about their targets. In a list or an index, the whole entry speaks, with the one above it. */
export function labelsOf(page: Page, lines = linesOf(page)): Label[] {
  const labels: Label[] = page.links.map(({ url, text }) => ({ url, title: text }));
  const above: { depth: number; text: string }[] = [];
  for (const [place, { kind, depth, text, links }] of lines.entries()) {
    while ((above.at(-1)?.depth ?? -1) >= depth) above.pop();
    const next = lines[place + 1];
    const definition = kind === "term" && next && next.depth > depth ? next.text.slice(0, MAX_ENTRY_CHARS) : "";
    const entry = text.length <= MAX_ENTRY_CHARS ? `${above.at(-1)?.text ?? ""} ${text} ${definition}` : undefined;
    for (const { url, text: title } of links) labels.push({ url, title, text: entry });
    above.push({ depth, text: text.length <= MAX_ENTRY_CHARS / 3 ? text : "" });
  }
  return labels;
}

/** Whether a page is a list of links, which names things without explaining them. */
export function isListing(lines: PageLine[]): boolean {
  const charsOf = (parts: { text: string }[]): number => parts.reduce((sum, { text }) => sum + text.length, 0);
  const linked = lines.filter(({ links }) => links.length > 0);
  const labelChars = charsOf(linked.flatMap(({ links }) => links));
  return linked.length > LISTING_SHARE.lines * lines.length && labelChars > LISTING_SHARE.text * charsOf(lines);
}
