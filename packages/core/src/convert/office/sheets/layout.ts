// A sheet is held as the cells that have text, so that its cost follows its content and not its extent.

import { type Block, hasText, plainText, type RichText, repeatOf, runsOf } from "../../../document/index.ts";
import { sheetBlocks } from "../../sheet.ts";
import { charsOf, type Spend } from "../budget.ts";

export interface SheetCell {
  column: number;
  text: RichText;
  /** In how many columns it stands, if more than one. */
  repeats?: number;
}

/** Its edges are included. */
export interface CellRange {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

export interface Sheet {
  name: string;
  /** The rows that are shown, by their number. */
  rows: Map<number, SheetCell[]>;
  /** By their number. */
  hiddenColumns: Uint8Array;
  merges: CellRange[];
  links: (CellRange & { url: string })[];
  /** The text of its shapes. */
  drawings: Block[];
  /** Its page headers and footers. */
  margins: Block[];
}

export const MAX_COLUMNS = 16_384;

export const createSheet = (name: string): Sheet => ({
  name,
  rows: new Map(),
  hiddenColumns: new Uint8Array(MAX_COLUMNS),
  merges: [],
  links: [],
  drawings: [],
  margins: [],
});

/** A sheet under its name, without the rows and columns that are empty. Its reader has spent what its cells cost. */
export function layOut(sheet: Sheet, spend: Spend): Block[] {
  const rowNumbers = [...sheet.rows.keys()].sort((a, b) => a - b);
  const columnNumbers = usedColumns(sheet);
  const rowAt = new Map(rowNumbers.map((number, y) => [number, y]));
  const columnAt = new Map(columnNumbers.map((number, x) => [number, x]));
  const sparse = rowNumbers.map((number) => sheet.rows.get(number) ?? []);
  const widths = sparse.map((cells) => widthOf(cells, columnAt));
  // The gaps between the cells are written too.
  for (const [y, cells] of sparse.entries()) spend(2 * Math.max(0, (widths[y] ?? 0) - cellCount(cells)));
  const rows = sparse.map((cells, y) => filledRow(cells, widths[y] ?? 0, columnAt));

  function change({ top, left, bottom, right }: CellRange, changed: (text: RichText) => RichText): void {
    for (let y = rowAt.get(top) ?? rows.length; (rowNumbers[y] ?? Number.NaN) <= bottom; y++) {
      const row = rows[y] as RichText[];
      for (let x = columnAt.get(left) ?? MAX_COLUMNS; (columnNumbers[x] ?? Number.NaN) <= right; x++) {
        spend(2 * Math.max(0, x - row.length));
        while (row.length < x) row.push("");
        row[x] = changed(row[x] ?? "");
        spend(charsOf(row[x] as RichText));
      }
    }
  }

  for (const { url, ...range } of sheet.links) {
    change(range, (text) => (hasText(text) ? runsOf(text).map((run) => ({ ...run, link: url })) : text));
  }
  for (const merge of sheet.merges) {
    const x = columnAt.get(merge.left) ?? -1;
    const origin = rows[rowAt.get(merge.top) ?? -1]?.[x] ?? "";
    if (!plainText(origin)) continue;
    const isTitle = x === 0 && sheet.rows.get(merge.top)?.length === 1;
    let count = 0;
    change(isTitle ? { ...merge, right: merge.left } : merge, () => (count++ === 0 ? origin : repeatOf(origin)));
  }
  const blocks = [...sheetBlocks(rows), ...sheet.drawings];
  return blocks.length > 0 ? [{ kind: "heading", level: 2, text: sheet.name }, ...blocks, ...sheet.margins] : [];
}

const cellCount = (cells: SheetCell[]): number => cells.reduce((sum, { repeats = 1 }) => sum + repeats, 0);

function usedColumns({ rows, hiddenColumns }: Sheet): number[] {
  const used = new Set<number>();
  for (const cells of new Set(rows.values())) {
    for (const { column, repeats = 1 } of cells) for (let i = 0; i < repeats; i++) used.add(column + i);
  }
  return [...used].filter((column) => !hiddenColumns[column]).sort((a, b) => a - b);
}

function widthOf(cells: SheetCell[], columnAt: Map<number, number>): number {
  let width = 0;
  for (const { column, repeats = 1 } of cells) {
    for (let i = 0; i < repeats; i++) width = Math.max(width, (columnAt.get(column + i) ?? -1) + 1);
  }
  return width;
}

function filledRow(cells: SheetCell[], width: number, columnAt: Map<number, number>): RichText[] {
  const row = new Array<RichText>(width).fill("");
  for (const { column, text, repeats = 1 } of cells) {
    for (let i = 0; i < repeats; i++) {
      const x = columnAt.get(column + i);
      if (x !== undefined) row[x] = text;
    }
  }
  return row;
}
