const MAX_REPEATED_CHARS = 80;
const SAMPLE_ROWS = 50;
const MAX_TITLE_ROWS = 10;

/** Markdown has no merged cells, so one's text comes again in each of its places, unless it is a whole paragraph. */
export const repeatOf = (text: string): string => (text.length > MAX_REPEATED_CHARS ? "" : text);

function tableRow(cells: string[]): string {
  return `| ${cells.map((cell) => cell.replaceAll("|", "\\|").replaceAll("\n", "<br>")).join(" | ")} |`;
}

/** A pipe table, whose first row is its header. */
export function markdownTable([header = [], ...rows]: string[][]): string {
  return [header, header.map(() => "---"), ...rows].map(tableRow).join("\n");
}

/** A sheet's cells as a table, with the lines that people put above its header kept as text. */
export function sheetAsMarkdown(rows: string[][]): string {
  const { titles, table } = sheetParts(rows);
  return table.length > 0 ? [...titles, markdownTable(table)].join("\n\n") : "";
}

export function sheetParts(rows: string[][]): { titles: string[]; table: string[][] } {
  const filled = withoutEmptyEdges(rows);
  if (filled.length === 0) return { titles: [], table: [] };
  const usualCells = commonest(filled.slice(0, SAMPLE_ROWS).map(filledCells));
  const firstWide = filled.findIndex(
    (row) => filledCells(row) > Math.min(usualCells / 2, 2) || filledCells(row) === usualCells,
  );
  const headerAt = firstWide > MAX_TITLE_ROWS ? 0 : firstWide;
  const titles = filled.slice(0, headerAt).map((row) => row.filter(Boolean).join(", "));
  const [header = [], ...records] = filled.slice(headerAt);
  const width = records.reduce((widest, row) => Math.max(widest, row.length), header.length);
  const pad = (row: string[]): string[] => Array.from({ length: width }, (_, column) => row[column] ?? "");
  // Padding every row to one freakishly wide row would multiply the size.
  const body = records.map((row) => (width - row.length < 50 ? pad(row) : row));
  return { titles, table: [pad(header), ...body] };
}

function withoutEmptyEdges(rows: string[][]): string[][] {
  const filled = rows.filter((row) => filledCells(row) > 0);
  const margin = filled.reduce((least, row) => Math.min(least, row.findIndex(Boolean)), Number.POSITIVE_INFINITY);
  return filled.map((row) => row.slice(margin, row.findLastIndex(Boolean) + 1));
}

function filledCells(row: string[]): number {
  return row.filter(Boolean).length;
}

/** The larger value wins a tie. */
export function commonest(values: number[]): number {
  const count = (value: number): number => values.filter((other) => other === value).length;
  return values.toSorted((a, b) => count(b) - count(a) || b - a)[0] ?? 0;
}
