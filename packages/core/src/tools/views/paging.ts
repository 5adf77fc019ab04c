import { linkedLength, type UnlinkedText } from "../../chunk/index.ts";
import { defuse } from "../../content/index.ts";
import { WebToolsError } from "../../errors/index.ts";
import { characterBoundary } from "../../support/index.ts";
import { cutLine, type LaidOut, layout, roomForContent } from "../layout.ts";

/** Places to end a part, best first, each with how far into the match the cut goes. */
const BREAKS: [mark: string, keep: number][] = [
  ["\n\n#", 2],
  ["\n\n", 2],
  ["\n", 1],
  [". ", 2],
  ["。", 1],
  [" ", 1],
];

/** Where a part starts that was asked for at `offset`. Throws when that is past the end. */
export function startOfPart(text: string, offset: number): number {
  if (offset > 0 && offset >= text.length) {
    throw new WebToolsError(
      "invalid_input",
      `Offset ${offset} is past the end: this view has ${text.length} characters. Use a smaller offset.`,
    );
  }
  // An offset that the model made up may fall inside a surrogate pair.
  return (text.codePointAt(offset - 1) ?? 0) > 0xffff ? offset - 1 : offset;
}

export interface PagingOptions {
  offset: number;
  maxChars: number;
  /** What the next call must give as `view`. */
  view?: string | undefined;
  /** Shown in place of the text from `offset` on. Offsets still count in the text itself. */
  unlinked?: UnlinkedText | undefined;
}

type TextPart = { content: string; offset: number; nextOffset?: number; totalChars: number };

/** One part of a long text. The parts at successive offsets join up to exactly the whole. */
export function pagedView(text: string, header: string, options: PagingOptions): LaidOut & { data: TextPart } {
  const { maxChars, view, unlinked } = options;
  const offset = startOfPart(text, options.offset);
  const rest = unlinked?.text ?? text.slice(offset);
  const fitsWhole = rest.length <= roomForContent(maxChars, header);
  const widestFooter = cutLine(text.length, text.length * 2, view);
  const shownChars = fitsWhole ? rest.length : endOfPart(rest, roomForContent(maxChars, header, widestFooter));
  const end = offset + (unlinked ? linkedLength(unlinked, shownChars) : shownChars);
  // Taking link targets out can join two harmless halves into a line of the tool's own.
  const content = unlinked ? defuse(rest.slice(0, shownChars)) : rest.slice(0, shownChars);
  return {
    ...layout(header, content, fitsWhole ? "" : cutLine(end, text.length, view)),
    data: { content, offset, ...(!fitsWhole && { nextOffset: end }), totalChars: text.length },
  };
}

function endOfPart(text: string, room: number): number {
  const window = text.slice(0, room);
  for (const [mark, keep] of BREAKS) {
    const at = window.lastIndexOf(mark);
    if (at >= room * 0.75) return characterBoundary(text, at + keep);
  }
  // A cluster of marks that is longer than the room must still be got through.
  return characterBoundary(text, room) || window.replace(/[\ud800-\udbff]$/, "").length;
}
