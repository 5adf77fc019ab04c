import { type Block, hasText, type RichText, repeatOf, tableRows } from "../../document/index.ts";
import { linesOf } from "./text.ts";

/** A merged cell is the same object in each of its places. */
export interface GridCell {
  blocks: Block[];
}

export type OfficeGrid = (GridCell | undefined)[][];

/** A table, or the content of one that only frames it. */
export function tableBlocks(grid: OfficeGrid): Block[] {
  const rows = grid.map((row) => [...new Set(row)].filter((cell) => cell !== undefined));
  const holdsTable = ({ blocks }: GridCell): boolean => blocks.some(({ kind }) => kind === "row" || kind === "heading");
  const isFrame = rows.every((row) => row.length < 2) || (rows.length === 1 && rows.flat().some(holdsTable));
  const content = (): Block[] => [...new Set(rows.flat())].flatMap(({ blocks }) => blocks);
  if (isFrame) return content();
  const texts = cellTexts(grid).filter((row, y) => y === 0 || row.some(hasText));
  return texts.some((row) => row.length > 1) ? tableRows(texts) : content();
}

/** A title, which is alone in its row, is not repeated. Nor is a column kept in which no cell with text starts. */
export function cellTexts(grid: OfficeGrid): RichText[][] {
  const texts = new Map<GridCell, RichText>();
  const usedColumns = new Set<number>();
  const rows = grid.map((row) => {
    const isTitle = row.every((cell) => cell === row[0] || !cell?.blocks.length);
    return row.map((cell, x) => {
      if (!cell) return "";
      const known = texts.get(cell);
      if (known !== undefined) return isTitle && x > 0 ? "" : repeatOf(known);
      const text = linesOf(cell.blocks);
      texts.set(cell, text);
      if (hasText(text)) usedColumns.add(x);
      return text;
    });
  });
  return rows.map((row) => row.filter((_, x) => usedColumns.has(x)));
}
