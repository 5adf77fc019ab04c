import type { Span } from "./structure.ts";

const CELL_BORDER = /(?<!\\)\|/;
const QUOTE_MARKS = /^[\s>]+/;

/** One line of a table, with its cells as they are written. */
interface WrittenRow {
  start: number;
  end: number;
  cells: string[];
}

export const cellKey = (rowEnd: number, column: number): string => `${rowEnd}:${column}`;

/** A table's header and rows, without the rule between them. */
export function* rowsOf(markdown: string, { start, end, depth }: Span): Generator<WrittenRow> {
  const lines = markdown.slice(start, end).split("\n");
  const cellsOf = (line: string): string[] => {
    const cells = (depth > 0 ? line.replace(QUOTE_MARKS, "") : line).trim().split(CELL_BORDER);
    if (cells[0] === "") cells.shift();
    if (cells.at(-1) === "") cells.pop();
    return cells.map((cell) => cell.trim());
  };
  let at = start;
  for (const [index, line] of lines.entries()) {
    // The mark of an item may stand before the header, so its cells are counted from the end.
    const cells = index === 0 ? cellsOf(line).slice(-cellsOf(lines[1] ?? "").length) : cellsOf(line);
    if (index !== 1) yield { start: at, end: at + line.length, cells };
    at += line.length + 1;
  }
}
