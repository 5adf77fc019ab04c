import { withoutLinkTargets } from "../../chunk/index.ts";
import type { Page } from "../../content/index.ts";
import { linksIn } from "../links.ts";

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
const LIST_ITEM = /^( *)(?:[-*+:]|\d{1,9}[.)]) /;

/** What a page's links say about their targets. In a list or an index, the whole entry speaks, with the one above it. */
export function labelsOf({ links, markdown, url: base }: Page): Label[] {
  const labels: Label[] = links.map(({ url, text }) => ({ url, title: text }));
  const above: { indent: number; text: string }[] = [];
  const lines = markdown.split("\n").filter(Boolean);
  for (const [place, line] of lines.entries()) {
    const text = withoutLinkTargets(line).trim();
    const indent = LIST_ITEM.exec(line)?.[1]?.length ?? -1;
    while ((above.at(-1)?.indent ?? -2) >= indent) above.pop();
    const isEntry = text.length <= MAX_ENTRY_CHARS;
    const next = lines[place + 1] ?? "";
    const definition = indent < 0 && next.startsWith(": ") ? withoutLinkTargets(next.slice(0, MAX_ENTRY_CHARS)) : "";
    const entry = `${above.at(-1)?.text ?? ""} ${text} ${definition}`;
    for (const { url, text: title } of linksIn(line, base))
      labels.push({ url, title, text: isEntry ? entry : undefined });
    above.push({ indent, text: text.length <= MAX_ENTRY_CHARS / 3 ? text : "" });
  }
  return labels;
}

/** Whether a page is a list of links, which names things without explaining them. */
export function isListing({ markdown, url }: Page): boolean {
  const lines = markdown.split("\n").filter(Boolean);
  const linkChars = linksIn(markdown, url).reduce((sum, { text }) => sum + text.length, 0);
  const linkedLines = lines.filter((line) => line.includes("](")).length;
  return linkedLines > 0.6 * lines.length && linkChars > 0.35 * withoutLinkTargets(markdown).length;
}
