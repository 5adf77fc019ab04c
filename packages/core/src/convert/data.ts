import type { DataTable } from "../content/index.ts";
import { decodeText, untrustedText } from "../content/index.ts";
import { type StructuredText, tableRows, tablesIn, writeMarkdown } from "../document/index.ts";
import { type DataRecord, type ExtractOptions, extractData, type SheetOptions } from "../extract/index.ts";

/** Beyond this, handing the tables from one thread to another would stall the one that receives them. */
const MAX_CELLS = 500_000;
const MAX_RECORD_CHARS = 5_000_000;
/** What nearly every page of a site says of the site, which goes after what it says of itself. */
const SITE_TYPE = /^(?:WebSite|WebPage|BreadcrumbList|Organization|SiteNavigationElement|WP[A-Z]\w{1,20}|ImageObject)$/;

/** A page as it was sent, or the Markdown of any other format. */
type DataInput =
  | ({ html: Uint8Array | string; contentType?: string } & SheetOptions &
      Pick<ExtractOptions, "url" | "include" | "exclude">)
  | StructuredText;

/** A page's own structured data and its tables. */
export interface PageData {
  records: DataRecord[];
  tables: DataTable[];
  /** Both for a model to read: a line of JSON for each record, then pipe tables. */
  text: string;
  notes: string[];
}

export function readData(input: DataInput): PageData {
  const found = findData(input);
  const notes = [...found.notes];
  const isAboutSite = (record: DataRecord): number => Number(SITE_TYPE.test(String(record["@type"])));
  const ordered = found.records.toSorted((a, b) => isAboutSite(a) - isAboutSite(b));
  const lines = linesWithin(ordered, MAX_RECORD_CHARS);
  const records = ordered.slice(0, lines.length);
  if (records.length < ordered.length) notes.push(`Only the first ${records.length} of ${ordered.length} records fit.`);
  const tables = tablesWithin(found.tables, MAX_CELLS);
  if (countRows(tables) < countRows(found.tables)) {
    notes.push(
      `Only the first ${countRows(tables)} of ${countRows(found.tables)} rows fit; view: "full" has them all.`,
    );
  }
  const sections = [lines.length > 0 ? `## Records\n\n${lines.join("\n")}` : [], tables.map(writeTable)].flat();
  return { records, tables, text: untrustedText(sections.join("\n\n")), notes };
}

function findData(input: DataInput): Omit<PageData, "text"> {
  if ("markdown" in input) return { records: [], tables: tablesIn(input), notes: [] };
  const { html, contentType, ...options } = input;
  return extractData(typeof html === "string" ? html : decodeText(html, { contentType, isHtml: true }), options);
}

function linesWithin(records: DataRecord[], maxChars: number): string[] {
  const lines: string[] = [];
  let charsLeft = maxChars;
  for (const record of records) {
    const line = JSON.stringify(record);
    charsLeft -= line.length;
    if (charsLeft < 0) break;
    lines.push(line);
  }
  return lines;
}

/** As many rows as fit, each padded to the width of its table. */
function tablesWithin(tables: DataTable[], maxCells: number): DataTable[] {
  const kept: DataTable[] = [];
  let cellsLeft = maxCells;
  for (const table of tables) {
    const width = table.rows.reduce((widest, row) => Math.max(widest, row.length), table.columns.length);
    const rowCount = Math.min(table.rows.length, Math.floor(cellsLeft / width) - 1);
    if (rowCount < 0) break;
    cellsLeft -= (rowCount + 1) * width;
    const pad = (row: string[]): string[] => row.concat(new Array(width - row.length).fill(""));
    kept.push({ ...table, columns: pad(table.columns), rows: table.rows.slice(0, rowCount).map(pad) });
  }
  return kept;
}

function countRows(tables: DataTable[]): number {
  return tables.reduce((sum, { rows }) => sum + rows.length, 0);
}

function writeTable({ caption, columns, rows }: DataTable, index: number): string {
  const title = `Table ${index + 1}${caption ? `: ${caption}` : ""}`;
  // These are values to copy, so nothing in them is escaped.
  const cells = [columns, ...rows].map((row) => row.map((text) => [{ text, literal: true }]));
  return writeMarkdown([{ kind: "heading", level: 2, text: title }, ...tableRows(cells)]).markdown;
}

/** A text as it was sent, without the characters that could hide text or imitate the markers. */
export function readSourceText(input: { body: Uint8Array | string; contentType?: string; isHtml: boolean }): string {
  const { body, ...options } = input;
  return untrustedText(typeof body === "string" ? body : decodeText(body, options));
}
