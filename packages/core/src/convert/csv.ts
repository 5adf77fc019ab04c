import { parse } from "csv-parse/sync";
import type { Document } from "../content/index.ts";
import { plainDocument } from "./document.ts";
import { bareLinks } from "./markdown.ts";
import { convertCode } from "./text.ts";

// Commas come last, because they lose ties: they also stand inside the numbers of files that use the others.
const DELIMITERS = ["\t", ";", "|", ","];
const SAMPLE_ROWS = 50;
const MAX_TITLE_ROWS = 10;

/** A table, with the lines that spreadsheets put above its header kept as text. */
export function convertCsv(source: string): Document {
  const [directive = "", declared] = /^"?sep=(.)"?\n/i.exec(source) ?? [];
  const text = source.slice(directive.length);
  const rows = readRows(text, declared ?? detectDelimiter(text));
  // A quote that is never closed leaves the cells in doubt, so the file is shown as it is.
  if (!rows) return convertCode(text, "csv");
  const filled = withoutEmptyEdges(rows);
  if (filled.length === 0) return plainDocument("");

  const usualCells = commonest(filled.slice(0, SAMPLE_ROWS).map(filledCells));
  const firstWide = filled.findIndex(
    (row) => filledCells(row) > Math.min(usualCells / 2, 2) || filledCells(row) === usualCells,
  );
  const headerAt = firstWide > MAX_TITLE_ROWS ? 0 : firstWide;
  const titles = filled.slice(0, headerAt).map((row) => row.filter(Boolean).join(", "));
  const [header = [], ...records] = filled.slice(headerAt);
  const width = records.reduce((widest, row) => Math.max(widest, row.length), header.length);
  const pad = (row: string[], filler: string): string[] =>
    Array.from({ length: width }, (_, column) => row[column] ?? filler);
  // Padding every row to one freakishly wide row would multiply the size.
  const body = records.map((row) => (width - row.length < 50 ? pad(row, "") : row));
  const table = [pad(header, ""), pad([], "---"), ...body].map(tableRow).join("\n");
  return plainDocument([...titles, table].join("\n\n"), { links: bareLinks(table) });
}

function readRows(text: string, delimiter: string, to?: number): string[][] | undefined {
  const options = { delimiter, record_delimiter: "\n", relax_column_count: true, skip_empty_lines: true, to };
  // Trimming reads `a, "b, c"` as meant, but refuses a stray quote inside a cell.
  for (const leniency of [{ trim: delimiter !== "\t" }, { relax_quotes: true }]) {
    try {
      return parse(text, { ...options, ...leniency }).map((row) => row.map((cell) => cell.trim()));
    } catch {}
  }
  return undefined;
}

/** The delimiter that splits most rows into the same number of cells. */
function detectDelimiter(text: string): string {
  const scores = DELIMITERS.map((delimiter) => {
    const widths = (text.includes(delimiter) ? (readRows(text, delimiter, SAMPLE_ROWS) ?? []) : []).map(
      (row) => row.length,
    );
    const usual = commonest(widths.filter((width) => width > 1));
    const agreeing = widths.filter((width) => width === usual).length;
    return agreeing * 2 >= widths.length || delimiter === "," ? agreeing : 0;
  });
  const best = Math.max(...scores);
  return best === 0 ? "," : (DELIMITERS[scores.indexOf(best)] ?? ",");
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
function commonest(values: number[]): number {
  const count = (value: number): number => values.filter((other) => other === value).length;
  return values.toSorted((a, b) => count(b) - count(a) || b - a)[0] ?? 0;
}

function tableRow(cells: string[]): string {
  return `| ${cells.map((cell) => cell.replaceAll("|", "\\|").replaceAll("\n", "<br>")).join(" | ")} |`;
}
