import { linkMarkup, linkMarkupIn, type Range, withoutRanges } from "../document/index.ts";

/** What opens an item, a heading, a table's row or a definition's term, up to its text. */
const ENTRY_MARKS = /^[ >]{0,40}(?:[-*+•|]|#{1,6}|\d{1,9}[.)]) [*_]{0,3}$/;
const MIN_LABEL_SHARE = 0.6;

interface LinkMarks {
  /** Absent when the link began before this line or chunk. */
  opener: Range | undefined;
  target: Range;
}

const countLetters = (text: string): number => text.replace(/[^\p{L}\p{N}]/gu, "").length;

/** The links that lead to another page. Images are not among them. */
function outwardLinks(line: string, markup: Range[]): LinkMarks[] {
  const openers: Range[] = [];
  const links: LinkMarks[] = [];
  for (const range of markup) {
    if (line[range[0]] !== "]") {
      openers.push(range);
      continue;
    }
    const opener = openers.pop();
    const isImage = opener !== undefined && line[opener[0]] === "!";
    if (!isImage && line[range[0] + 2] !== "#") links.push({ opener, target: range });
  }
  return links;
}

/** All the links of a line that is little else, or the one that opens an entry in a list. */
function linksThatMatter(line: string, markup: Range[]): LinkMarks[] {
  const links = outwardLinks(line, markup);
  const [first] = links;
  if (!first) return [];
  const wholeLinks = links.map(
    ({ opener, target }, at): Range => [opener?.[0] ?? links[at - 1]?.target[1] ?? 0, target[1]],
  );
  const otherLetters = countLetters(withoutRanges(line, wholeLinks));
  if (otherLetters <= (1 - MIN_LABEL_SHARE) * countLetters(withoutRanges(line, markup))) return links;
  return first.opener && ENTRY_MARKS.test(line.slice(0, first.opener[0])) ? [first] : [];
}

/** Markdown in which links in running text are reduced to their text, while a line that is a link keeps its address. */
export function withoutInlineTargets(text: string, allMarkup = linkMarkup(text)): string {
  if (allMarkup.length === 0) return text;
  const links = allMarkup.flat();
  let lineStart = 0;
  const shorten = (line: string): string => {
    const markup = linkMarkupIn(links, lineStart, lineStart + line.length);
    lineStart += line.length + 1;
    const kept = new Set(linksThatMatter(line, markup).flatMap(({ opener, target }) => [opener, target]));
    return withoutRanges(
      line,
      markup.filter((range) => !kept.has(range)),
    );
  };
  return text.split("\n").map(shorten).join("\n");
}
