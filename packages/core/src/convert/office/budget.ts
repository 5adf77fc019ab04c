import { type Block, type RichText, runsOf } from "../../document/index.ts";
import { tooLarge } from "../../support/index.ts";

/** Counts the characters of a file's text before they are made. Throws `too_large`. */
export type Spend = (chars: number) => void;

/** What the writer puts around a cell's text. */
const CELL_CHARS = 3;

export function createBudget(maxBytes: number): Spend {
  let left = maxBytes;
  return (chars) => {
    left -= chars;
    if (left < 0) throw tooLarge(maxBytes, "as text");
  };
}

export const charsOf = (text: RichText): number =>
  runsOf(text).reduce((sum, run) => sum + run.text.length + (run.link?.length ?? 0), CELL_CHARS);

/** Merged cells and links repeat their text, so it can be far larger than the file. */
export function refuseIfTooLong(blocks: Block[], maxBytes: number): void {
  const spend = createBudget(maxBytes);
  for (const block of blocks) {
    if (block.kind === "row") for (const cell of block.cells) spend(charsOf(cell));
    else if (block.kind !== "page") spend(charsOf(block.text));
  }
}
