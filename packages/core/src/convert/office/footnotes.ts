import { type Block, hasText } from "../../document/index.ts";
import { linesOf } from "./text.ts";

/** A footnote's blocks, as the paragraph that `[^label]` cites and then its tables. */
export function withNoteLabel(label: string, blocks: Block[]): Block[] {
  const firstRow = blocks.findIndex(({ kind }) => kind === "row");
  const prose = firstRow < 0 ? blocks : blocks.slice(0, firstRow);
  const rest = blocks.slice(prose.length);
  const text = linesOf(prose);
  return [{ kind: "paragraph", note: label, text: hasText(text) || rest.length === 0 ? text : "(table)" }, ...rest];
}
