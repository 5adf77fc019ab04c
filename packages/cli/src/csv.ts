import { type DataTable, WebToolsError } from "@webtools/core";

/** A spreadsheet runs a cell that starts with one of these signs, or with its full-width form. */
const FORMULA = /^\s{0,100}[=+\-@＝＋－＠]/;
const SIGNED_NUMBER = /^[+-](?:\p{Sc}?\d[\d.,]{0,30}%?)?$/u;

/** Prints the tables of a data view, or the one with this number. Notes go to stderr. */
export function printTables(data: unknown, number: string | undefined): void {
  const { tables, notes } = data as { tables: DataTable[]; notes: string[] };
  if (tables.length === 0) {
    throw new WebToolsError("unsupported_content", "The content has no tables. Leave out --csv to read it.");
  }
  const chosen = number === undefined ? tables : tables.slice(Number(number) - 1, Number(number));
  if (chosen.length === 0) {
    throw new WebToolsError("invalid_input", `There is no table ${number}. Give --table from 1 to ${tables.length}.`);
  }
  for (const note of notes) console.error(`[Note: ${note}]`);
  if (chosen.length > 1) console.error(`[Note: These are ${chosen.length} tables; --table <n> prints one.]`);
  console.log(toCsv(chosen));
}

/** Tables as CSV, with an empty line between them. A table that names no columns has no header line. */
function toCsv(tables: DataTable[]): string {
  const written = tables.map(({ columns, rows }) => {
    const lines = columns.some(Boolean) ? [columns, ...rows] : rows;
    return lines.map((cells) => cells.map(writeCell).join(",")).join("\n");
  });
  return written.join("\n\n");
}

function writeCell(cell: string): string {
  const text = FORMULA.test(cell) && !SIGNED_NUMBER.test(cell) ? `'${cell}` : cell;
  // Where lists are separated by semicolons or tabs, a spreadsheet would start a new cell at one.
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
