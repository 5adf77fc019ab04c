import type { DataTable } from "../content/index.ts";
import { type StructuredText, structureOf } from "./parse.ts";
import { inlineText } from "./parse-inline.ts";
import { type Span, spansOf } from "./structure.ts";
import { cellKey, rowsOf } from "./table-rows.ts";

/** A document's tables. A heading right above one is its caption, as a sheet's name is. */
export function tablesIn(document: StructuredText): DataTable[] {
  const { markdown } = document;
  const structure = structureOf(document);
  const tables: DataTable[] = [];
  let previous: Span | undefined;
  for (const span of spansOf(structure)) {
    if (span.kind === "table") {
      const [columns = [], ...rows] = Array.from(rowsOf(markdown, span), ({ end, cells }) =>
        cells.map((written, column) => structure.cells[cellKey(end, column)] ?? written),
      );
      const caption = previous?.level ? inlineText(markdown.slice(previous.bodyStart, previous.bodyEnd)) : "";
      tables.push({ ...(caption && { caption }), columns, rows });
    }
    previous = span;
  }
  return tables;
}
