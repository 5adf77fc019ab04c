import Papa from "papaparse";
import { createDocument } from "../document/index.ts";
import { convertCode, unfenced } from "./code.ts";
import { sheetBlocks } from "./sheet.ts";
import type { ConverterResult, TextInput } from "./types.ts";

// The earlier wins a tie, and commas also stand inside the numbers of files that use the others. People type a space
// after a comma, and a quote opens a cell only straight after the delimiter.
const DELIMITERS = ["\t", ";", "|", ",", ", "];
/** How Excel lets a file name its delimiter. */
const DIRECTIVE = /^"?sep=(.)"?\n/i;

/** A table, whatever its delimiter. */
export function convertCsv(input: TextInput): ConverterResult {
  const source = unfenced(input.text);
  const isTabbed = input.content.mediaType === "text/tab-separated-values" || input.content.extension === "tsv";
  const [directive = "", delimiter = isTabbed ? "\t" : ""] = DIRECTIVE.exec(source) ?? [];
  const text = source.slice(directive.length);
  const { data, errors } = Papa.parse<string[]>(text, {
    delimiter,
    delimitersToGuess: DELIMITERS,
    newline: "\n",
    skipEmptyLines: true,
  });
  const doubt = doubtOf(errors, text);
  if (doubt) return { ...convertCode(text, "csv"), notes: [`${doubt}, so it is not shown as a table.`] };
  return { document: createDocument({ blocks: sheetBlocks(data) }) };
}

/** Cells that may be cut in the wrong places are worse than none. */
function doubtOf(errors: Papa.ParseError[], text: string): string | undefined {
  if (errors.some(({ type }) => type === "Quotes")) return "A quote in this CSV does not close where its cell ends";
  const isUnclear = errors.some(({ type }) => type === "Delimiter") && /[\t;]/.test(text);
  return isUnclear ? "This CSV's delimiter is unclear" : undefined;
}
