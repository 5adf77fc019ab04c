import { type Block, hasText, type RichText } from "../../../document/index.ts";
import { charsOf, type Spend } from "../budget.ts";
import { type FileNotes, UNCOMPUTED_FORMULAS } from "../notes.ts";
import { type OdfStyles, paragraphsOf, readMasterPages, readOdfMargins, readOdfStyles } from "../open-document-text.ts";
import { linesOf } from "../text.ts";
import { attributeOf, childrenOf, findAll, integerOf, parseXml, type XmlElement } from "../xml.ts";
import { createSheet, layOut, MAX_COLUMNS, type Sheet, type SheetCell } from "./layout.ts";

/** A repeated cell counts as if it were written out, or a tiny file could take the memory of a huge one. */
const CELL_MARKUP_CHARS = 64;
const VALUES = ["string-value", "date-value", "time-value", "boolean-value", "value"];

const countOf = (element: XmlElement, name: string): number => Math.max(1, integerOf(attributeOf(element, name)) ?? 1);
const isCollapsed = (line: XmlElement): boolean => /^(?:collapse|filter)$/.test(attributeOf(line, "visibility") ?? "");

/** One element may stand for a million rows or cells. They are paid for before they are made, and empty ones never are. */
export function readOds(content: Uint8Array, common: XmlElement | undefined, notes: FileNotes, spend: Spend): Block[] {
  const sheets: Block[][] = [];
  const masters = readMasterPages(common);
  let styles = readOdfStyles([common]);
  let sheet = createSheet("");
  let rowNumber = 0;

  function addRow(row: XmlElement): void {
    const repeats = countOf(row, "number-rows-repeated");
    const cells = readRow(row, rowNumber, sheet, styles, notes);
    if (cells.length > 0 && isCollapsed(row)) notes.omitted.add("hidden rows");
    else if (cells.length > 0) {
      for (const cell of cells) {
        const copies = (cell.repeats ?? 1) * repeats;
        spend(charsOf(cell.text) * copies + CELL_MARKUP_CHARS * (copies - 1));
      }
      for (let i = 0; i < repeats; i++) sheet.rows.set(rowNumber + i, cells);
    }
    rowNumber += repeats;
  }

  function finishSheet(table: XmlElement): void {
    if (styles(table).isHidden) notes.omitted.add("hidden sheets");
    else {
      hideColumns(table, sheet, notes);
      const drawings = [
        ...childrenOf(table, "shapes").flatMap((shapes) => shapeBlocks(shapes, styles, notes)),
        ...sheet.drawings,
      ];
      const margins = readOdfMargins(masters.get(styles(table).get("master-page-name")), styles);
      sheets.push(layOut({ ...sheet, name: attributeOf(table, "name") ?? "", drawings, margins }, spend));
    }
    sheet = createSheet("");
    rowNumber = 0;
  }

  parseXml(content, (element, parent) => {
    if (element.name === "automatic-styles") styles = readOdfStyles([common, element]);
    else if (element.name === "annotation") notes.omitted.add("comments");
    else if (element.name === "table-row") addRow(element);
    else if (element.name === "table" && parent.name === "spreadsheet") finishSheet(element);
    else return false;
    return true;
  });
  return sheets.flat();
}

function hideColumns(table: XmlElement, sheet: Sheet, notes: FileNotes): void {
  let column = 0;
  for (const element of findAll(table, "table-column")) {
    const start = column;
    column += countOf(element, "number-columns-repeated");
    if (!isCollapsed(element)) continue;
    sheet.hiddenColumns.fill(1, start, column);
    notes.omitted.add("hidden columns");
  }
}

function readRow(row: XmlElement, top: number, sheet: Sheet, styles: OdfStyles, notes: FileNotes): SheetCell[] {
  const cells: SheetCell[] = [];
  let next = 0;
  for (const cell of childrenOf(row)) {
    const column = next;
    next += countOf(cell, "number-columns-repeated");
    const shapes = { ...cell, children: childrenOf(cell).filter(({ name }) => name !== "p" && name !== "h") };
    for (const block of shapeBlocks(shapes, styles, notes)) sheet.drawings.push(block);
    const text = cell.name === "table-cell" && column < MAX_COLUMNS ? readCell(cell, styles, notes) : "";
    if (!hasText(text)) continue;
    cells.push({ column, text, repeats: Math.min(next, MAX_COLUMNS) - column });
    const bottom = top + countOf(cell, "number-rows-spanned") - 1;
    const right = column + countOf(cell, "number-columns-spanned") - 1;
    if (bottom > top || right > column) sheet.merges.push({ top, left: column, bottom, right });
  }
  return cells;
}

/** The file holds the text that each cell shows, unless a program wrote only its value or its formula. */
function readCell(cell: XmlElement, styles: OdfStyles, notes: FileNotes): RichText {
  const paragraphs = childrenOf(cell).filter(({ name }) => name === "p" || name === "h");
  if (paragraphs.length > 0) return linesOf(paragraphsOf({ ...cell, children: paragraphs }, styles));
  const value = VALUES.map((name) => attributeOf(cell, name)).find((stored) => stored !== undefined);
  const formula = attributeOf(cell, "formula");
  if (value !== undefined || !formula || attributeOf(cell, "value-type")) return value ?? "";
  notes.remarks.add(UNCOMPUTED_FORMULAS);
  return formula.slice(Math.max(0, formula.indexOf("=")));
}

function shapeBlocks(shapes: XmlElement, styles: OdfStyles, notes: FileNotes): Block[] {
  if (shapes.children.length === 0) return [];
  if (findAll(shapes, "object", "object-ole").length > 0) notes.omitted.add("embedded objects");
  return paragraphsOf(shapes, styles);
}
