import { readBlocks } from "./blocks.ts";
import { linkMarkup, type Range, withoutRanges } from "./links.ts";

/** A stretch of Markdown with its links reduced to their text. */
export interface UnlinkedText {
  text: string;
  /** What was taken out, counted from the stretch's start. */
  hidden: Range[];
}

/** The text from `offset` on without link targets, code being left as it is. It may stop once it is past `minChars`. */
export function unlinkedFrom(request: { markdown: string; offset: number; minChars: number }): UnlinkedText {
  const { markdown, offset, minChars } = request;
  const hidden: Range[] = [];
  let hiddenChars = 0;
  let end = markdown.length;
  for (const block of readBlocks(markdown)) {
    if (block.start - offset - hiddenChars > minChars) {
      end = block.start;
      break;
    }
    if (block.end <= offset || block.kind === "code") continue;
    const shift = block.start - offset;
    for (const [from, to] of linkMarkup(markdown.slice(block.start, block.end))) {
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

/** How much of the Markdown the first `chars` characters of the unlinked text stand for. */
export function linkedLength({ hidden }: UnlinkedText, chars: number): number {
  let length = chars;
  for (const [start, end] of hidden) {
    if (start >= length) break;
    length += end - start;
  }
  return length;
}
