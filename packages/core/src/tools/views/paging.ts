import { WebToolsError } from "../../errors/index.ts";
import { characterBoundary } from "../../support/index.ts";
import { cutLine, layout, roomForContent } from "../layout.ts";
import type { ToolOutput } from "../types.ts";

/** Places to end a part, best first, each with how far into the match the cut goes. */
const BREAKS: [mark: string, keep: number][] = [
  ["\n\n#", 2],
  ["\n\n", 2],
  ["\n", 1],
  [". ", 2],
  ["。", 1],
  [" ", 1],
];

/** One part of a long text. The parts at successive offsets join up to exactly the whole. */
export function pagedView(
  text: string,
  header: string,
  options: { offset: number; maxChars: number; view?: string },
): ToolOutput {
  const { maxChars, view } = options;
  if (options.offset > 0 && options.offset >= text.length) {
    throw new WebToolsError(
      "invalid_input",
      `Offset ${options.offset} is past the end: this view has ${text.length} characters. Use a smaller offset.`,
    );
  }
  // An offset that the model made up may fall inside a surrogate pair.
  const offset = (text.codePointAt(options.offset - 1) ?? 0) > 0xffff ? options.offset - 1 : options.offset;
  const fitsWhole = text.length - offset <= roomForContent(maxChars, header);
  const widestFooter = cutLine(text.length, text.length * 2, view);
  const end = fitsWhole ? text.length : endOfPart(text, offset, roomForContent(maxChars, header, widestFooter));
  const content = text.slice(offset, end);
  return {
    text: layout(header, content, fitsWhole ? "" : cutLine(end, text.length, view)),
    data: { content, offset, ...(!fitsWhole && { nextOffset: end }), totalChars: text.length },
  };
}

function endOfPart(text: string, offset: number, room: number): number {
  const window = text.slice(offset, offset + room);
  for (const [mark, keep] of BREAKS) {
    const at = window.lastIndexOf(mark);
    if (at >= room * 0.75) return characterBoundary(text, offset + at + keep);
  }
  const end = characterBoundary(text, offset + room);
  // A cluster of marks that is longer than the room must still be got through.
  return end > offset ? end : offset + window.replace(/[\ud800-\udbff]$/, "").length;
}
