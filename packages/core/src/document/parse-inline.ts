import { decodeHTML } from "entities/decode";
import { inlineParser, linkParser } from "./markdown-syntax.ts";

/** The parser's worst case for a text is its length times its brackets. */
const MAX_WORK = 200_000;
const MAX_PARSED_CELL_CHARS = 4000;
const ADDRESS_START = /^<?(?:[a-z][a-z\d+.-]{1,15}:[^\s:]|[/#]|\.\.?\/)/i;
const MAY_HAVE_MARKUP = /[\\*_`[<&]/;
const SIGNS = new Set(["EmphasisMark", "CodeMark"]);

export type Range = [start: number, end: number];

/** Parts of `text` that are cheap to parse, cut before a link wherever that is possible. */
function* windowsOf(text: string): Generator<Range> {
  let start = 0;
  let brackets = 0;
  for (const { 0: bracket, index } of text.matchAll(/!?\[|\]/g)) {
    const work = ++brackets * (index - start);
    const opensLink = bracket !== "]" && !/[[\\]/.test(text[index - 1] ?? "");
    if (work < MAX_WORK || (!opensLink && (brackets < 100 || work < 4 * MAX_WORK))) continue;
    yield [start, index];
    start = index;
    brackets = 0;
  }
  yield [start, text.length];
}

/** The parts of Markdown that only serve links and pictures (`[` and `](…)`), in order. */
export function linkMarkup(markdown: string): Range[] {
  const ranges: Range[] = [];
  if (!markdown.includes("](")) return ranges;
  for (const [start, end] of windowsOf(markdown)) {
    const text = markdown.slice(start, end);
    if (!text.includes("](")) continue;
    const cursor = linkParser().parse(text).cursor();
    while (cursor.next()) {
      if (cursor.name !== "Link" && cursor.name !== "Image") continue;
      const [opening, closing, parenthesis] = cursor.node.getChildren("LinkMark");
      if (!opening || !closing || !parenthesis) continue;
      // `handlers[name](event)` is code, unless what follows is plainly an address.
      const followsWord = /[\w\])]/.test(markdown[start + opening.from - 1] ?? "");
      const isPicture = cursor.name === "Image";
      if (followsWord && !isPicture && !ADDRESS_START.test(text.slice(parenthesis.to, parenthesis.to + 20))) continue;
      // In "Wow![A link](…)" the mark ends the sentence.
      const endsSentence = isPicture && /\w/.test(markdown[start + opening.from - 1] ?? "");
      ranges.push([start + opening.from + Number(endsSentence), start + opening.to]);
      ranges.push([start + closing.from, start + cursor.to]);
    }
  }
  return ranges.sort((a, b) => a[0] - b[0]);
}

/** `text` without some sorted ranges of it. */
export function withoutRanges(text: string, ranges: Range[]): string {
  let result = "";
  let from = 0;
  for (const [start, end] of ranges) {
    result += text.slice(from, start);
    from = end;
  }
  return result + text.slice(from);
}

/** Markdown in which each link or picture is reduced to its text. */
export function withoutLinkTargets(text: string, markup = linkMarkup(text)): string {
  return withoutRanges(text, markup);
}

/** What a heading or a cell says, without its markup. Strikes stay. */
export function inlineText(markdown: string): string {
  if (!MAY_HAVE_MARKUP.test(markdown)) return markdown;
  const text = withoutLinkTargets(markdown);
  if (text.length > MAX_PARSED_CELL_CHARS) return text;
  let result = "";
  let done = 0;
  const cursor = inlineParser().parse(text).cursor();
  while (cursor.next()) {
    const { name, from, to } = cursor;
    const plain = plainFormOf(name, text.slice(from, to));
    if (plain === undefined) continue;
    result += text.slice(done, from) + plain;
    done = to;
  }
  return (result + text.slice(done)).trim();
}

function plainFormOf(node: string, written: string): string | undefined {
  if (SIGNS.has(node)) return "";
  if (node === "Escape") return written.slice(1);
  if (node === "Entity") return decodeHTML(written);
  return node === "HTMLTag" && /^<br ?\/?>$/i.test(written) ? "\n" : undefined;
}
