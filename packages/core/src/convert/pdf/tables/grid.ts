import { middleOf } from "../geometry.ts";
import { groupBy } from "../lists.ts";
import { isNumeric } from "../text/phrases.ts";
import { textOfLines } from "../text/styled.ts";
import type { Cell, Phrase, Rule } from "../types.ts";
import { type CellLine, cellLinesOf, type TableFrame } from "./cells.ts";
import { recordsOf } from "./records.ts";
import { textRowsOf } from "./rows.ts";

export function gridOf(phrases: Phrase[], frame: TableFrame): Cell[][] {
  const edges = [frame.x0, ...frame.separators, frame.x1];
  const covers = ({ from, to }: Rule, column: number): boolean => {
    const [left = 0, right = 0] = edges.slice(column, column + 2);
    return Math.min(to, right) - Math.max(from, left) > (right - left) * 0.7;
  };
  const columns = [...edges.keys()].slice(0, -1);
  const dividers = frame.horizontals.filter((rule) => columns.some((column) => covers(rule, column)));
  const bands = [...groupBy(phrases, (phrase) => dividers.filter(({ at }) => at < middleOf(phrase)).length)]
    .sort(([a], [b]) => a - b)
    .map(([, band]) => textRowsOf(band).map((row) => cellLinesOf(row, frame)));
  const records = recordsOf(bands, edges);

  const grid: Cell[][] = [];
  for (const [index, band] of records.entries()) {
    const top = Math.min(...(bands[index]?.[0] ?? []).map(middleOf));
    const bottomAbove = Math.max(...(bands[index - 1]?.at(-1) ?? []).map(middleOf));
    const between = dividers.filter(({ at }) => at > bottomAbove && at < top);
    const rows = band.map((record) => rowOf(record, columns.length));
    const isGrid = frame.verticals.length > 0 && rows.length === 1 && records[index - 1]?.length === 1;
    const open = columns.filter((column) => !between.some((rule) => covers(rule, column)));
    if (index > 0 && isGrid) {
      const isOwnText = (column: number): boolean => areApart(records[index - 1]?.[0] ?? [], band[0] ?? [], column);
      for (const column of open) if (!isOwnText(column)) spanDown(grid, rows[0] ?? [], column);
    }
    for (const row of rows) grid.push(row);
  }
  return grid;
}

function rowOf(record: CellLine[], width: number): Cell[] {
  const row = Array.from({ length: width }, (): Cell => []);
  for (const { text, runs, first, last } of record) {
    const cell = row.slice(first, last + 1).find((lines) => lines.length > 0) ?? [];
    cell.push({ text, runs });
    for (let column = first; column <= last; column++) if (row[column]?.length === 0) row[column] = cell;
  }
  return row;
}

/** Whether both rows have text in a column, with more than a line's space between. */
function areApart(above: CellLine[], below: CellLine[], column: number): boolean {
  const last = above.findLast(({ first }) => first === column);
  const next = below.find(({ first }) => first === column);
  return last !== undefined && next !== undefined && next.y - last.y > 1.7 * next.size;
}

/** Joins a cell to the one above it, from which no rule parts it. */
function spanDown(grid: Cell[][], row: Cell[], column: number): void {
  const above = grid.at(-1)?.[column];
  const own = row[column];
  if (!above || !own || above === own) return;
  const areValues = [above, own].every((lines) => isNumeric(textOfLines(lines)));
  if (areValues) return;
  above.push(...own);
  for (const [index, cell] of row.entries()) if (cell === own) row[index] = above;
}
