import { parse } from "csv-parse/sync";
import { createDocument, tableRows, textBlocks } from "../document/index.ts";
import { unfenced } from "./document.ts";
import { commonest, sheetParts } from "./table.ts";
import { convertCode } from "./text.ts";
import type { Findings, TextInput } from "./types.ts";

// Commas come last, because they lose ties: they also stand inside the numbers of files that use the others.
const DELIMITERS = ["\t", ";", "|", ","];
const SAMPLE_ROWS = 50;
const SAMPLE_CELLS = 2000;

/** A table, whatever its delimiter. */
export function convertCsv(input: TextInput): Findings {
  const source = unfenced(input.text);
  const [directive = "", declared] = /^"?sep=(.)"?\n/i.exec(source) ?? [];
  const text = source.slice(directive.length);
  const rows = readRows(text, declared ?? detectDelimiter(text));
  // A quote that is never closed leaves the cells in doubt, so the file is shown as it is.
  if (!rows)
    return { ...convertCode(text, "csv"), notes: ["A quote in this CSV never closes, so it is not shown as a table."] };
  const { titles, table } = sheetParts(rows);
  return { document: createDocument({ blocks: [...titles.flatMap(textBlocks), ...tableRows(table)] }) };
}

function readRows(text: string, delimiter: string, maxCells?: number): string[][] | undefined {
  // Each cell is read as a record of its own, since the library builds an error for every row of another length.
  const options = { delimiter: "\0", record_delimiter: [delimiter, "\n"], raw: true, to: maxCells };
  // Trimming reads `a, "b, c"` as meant, but refuses a stray quote inside a cell.
  for (const leniency of [{ trim: delimiter !== "\t" }, { relax_quotes: true }]) {
    try {
      return intoRows(parse(`${text}\n`, { ...options, ...leniency }) as unknown as RawCell[]);
    } catch {}
  }
  return undefined;
}

interface RawCell {
  record: [string];
  raw: string;
}

function intoRows(cells: RawCell[]): string[][] {
  const rows: string[][] = [];
  let row: string[] = [];
  for (const { record, raw } of cells) {
    row.push(record[0].trim());
    if (!raw.endsWith("\n")) continue;
    if (row.length > 1 || row[0]) rows.push(row);
    row = [];
  }
  return row.length > 0 ? [...rows, row] : rows;
}

/** The delimiter that splits most rows into the same number of cells. */
function detectDelimiter(text: string): string {
  const scores = DELIMITERS.map((delimiter) => {
    const sample = text.includes(delimiter) ? readRows(text, delimiter, SAMPLE_CELLS) : [];
    const widths = sample?.slice(0, SAMPLE_ROWS).map((row) => row.length) ?? [];
    const usual = commonest(widths.filter((width) => width > 1));
    const agreeing = widths.filter((width) => width === usual).length;
    return agreeing * 2 >= widths.length || delimiter === "," ? agreeing : 0;
  });
  const best = Math.max(...scores);
  return best === 0 ? "," : (DELIMITERS[scores.indexOf(best)] ?? ",");
}
