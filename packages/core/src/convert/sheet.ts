import { type Block, hasText, joinTexts, type RichText, tableRows } from "../document/index.ts";

const SAMPLE_ROWS = 50;
const MAX_TITLE_ROWS = 10;

/** A sheet's cells as a table, with the lines that people put above its header kept as text. */
export function sheetBlocks(rows: RichText[][]): Block[] {
  const filled = withoutEmptyEdges(rows);
  const counts = filled.slice(0, SAMPLE_ROWS).map((row) => row.filter(hasText).length);
  const usual = commonest(counts);
  const firstWide = counts.findIndex((count) => count > Math.min(usual / 2, 2) || count === usual);
  const headerAt = firstWide > MAX_TITLE_ROWS ? 0 : firstWide;
  const titles = filled.slice(0, headerAt).map((row) => joinTexts(row.filter(hasText), ", "));
  return [...titles.map((text): Block => ({ kind: "paragraph", text })), ...tableRows(filled.slice(headerAt))];
}

function withoutEmptyEdges(rows: RichText[][]): RichText[][] {
  const filled = rows.filter((row) => row.some(hasText));
  const margin = filled.reduce((least, row) => Math.min(least, row.findIndex(hasText)), Number.POSITIVE_INFINITY);
  return filled.map((row) =>
    margin === 0 && hasText(row.at(-1)) ? row : row.slice(margin, row.findLastIndex(hasText) + 1),
  );
}

/** The larger value wins a tie. */
function commonest(values: number[]): number {
  const count = (value: number): number => values.filter((other) => other === value).length;
  return values.toSorted((a, b) => count(b) - count(a) || b - a)[0] ?? 0;
}
