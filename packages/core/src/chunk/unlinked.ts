import {
  linkMarkupIn,
  type Range,
  type StructuredText,
  spansOf,
  structureOf,
  withoutRanges,
} from "../document/index.ts";

/** A stretch of Markdown with its links reduced to their text. */
export interface UnlinkedText {
  text: string;
  /** What was taken out, counted from the stretch's start. */
  hidden: Range[];
}

/** The text from `offset` on without link targets, code being left as it is. It may stop once it is past `minChars`. */
export function unlinkedFrom(request: StructuredText & { offset: number; minChars: number }): UnlinkedText {
  const { markdown, offset, minChars } = request;
  const structure = structureOf(request);
  const hidden: Range[] = [];
  let hiddenChars = 0;
  let end = markdown.length;
  for (const block of spansOf(structure)) {
    if (block.start - offset - hiddenChars > minChars) {
      end = block.start;
      break;
    }
    if (block.end <= offset) continue;
    const markup = linkMarkupIn(structure.links, block.start, block.end);
    const shift = block.start - offset;
    for (const [from, to] of hiddenRanges(markdown.slice(block.start, block.end), markup)) {
      const range: Range = [Math.max(0, from + shift), to + shift];
      if (range[1] <= 0) continue;
      if (range[0] - hiddenChars > minChars) {
        return { text: withoutRanges(markdown.slice(offset, offset + range[0]), hidden), hidden };
      }
      hidden.push(range);
      hiddenChars += range[1] - range[0];
    }
  }
  return { text: withoutRanges(markdown.slice(offset, end), hidden), hidden };
}

/** The markup of links, and what would leave a stray comma after a link or an image that has no text. */
function hiddenRanges(text: string, ranges: Range[]): Range[] {
  /** The first of the ranges that touch the current one. */
  let first: Range = [0, 0];
  let previousEnd = -1;
  for (const range of ranges) {
    if (range[0] > previousEnd) first = range;
    const isWordless = text[first[0]] !== "]" && text[range[0]] === "]";
    if (isWordless && text[range[1]] === ",") {
      const before = text.slice(Math.max(0, first[0] - 2), first[0]);
      if (/[\p{L}\p{N})`] $/u.test(before)) first[0]--;
      else if (!/\S$/.test(before)) range[1] += text[range[1] + 1] === " " ? 2 : 1;
    }
    previousEnd = range[1];
  }
  return ranges;
}

/** How much of the Markdown the first `chars` characters of the unlinked text stand for. */
export function linkedLength({ hidden }: UnlinkedText, chars: number): number {
  let length = chars;
  for (const [start, end] of hidden) {
    if (start >= length) break;
    length += end - start;
  }
  return length;
}

/** A whole text in which each link or picture is reduced to its text. */
export function unlinkedText(text: StructuredText): string {
  return withoutRanges(text.markdown, linkMarkupIn(structureOf(text).links, 0, text.markdown.length));
}
