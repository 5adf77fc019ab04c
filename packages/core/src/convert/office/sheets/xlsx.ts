import { type Block, hasText, type RichText, runsOf } from "../../../document/index.ts";
import { absoluteUrl, linkTo } from "../../links.ts";
import type { PackagePart } from "../archive.ts";
import { charsOf, type Spend } from "../budget.ts";
import { diagramBlocks, shapeText } from "../drawing.ts";
import { type FileNotes, UNCOMPUTED_FORMULAS } from "../notes.ts";
import {
  attributeOf,
  childOf,
  childrenOf,
  findAll,
  integerOf,
  isOn,
  isTrue,
  parseXml,
  textOf,
  valueAt,
  type XmlElement,
} from "../xml.ts";
import {
  type CellFont,
  type CellRun,
  type CellStyle,
  type CellValue,
  createFormats,
  excelMargin,
  PLAIN_STYLE,
  shownValue,
} from "./cell-text.ts";
import { type CellRange, createSheet, layOut, type Sheet, type SheetCell } from "./layout.ts";

interface XlsxWorkbook {
  strings: CellRun[][];
  styles: CellStyle[];
  /** Whether it asks for its formulas to be computed when it is opened. */
  isUncomputed: boolean;
  notes: FileNotes;
  spend: Spend;
}

const LINK_FORMULA = /^HYPERLINK\("([^"]{1,2000})" ?(?:[,;] ?"([^"]{0,500})" ?\)$|[,;)])/i;

export function readXlsx(main: PackagePart, notes: FileNotes, spend: Spend): Block[] {
  const countsFrom1904 = isTrue(attributeOf(childOf(main.root(), "workbookPr"), "date1904"));
  const styles = readStyles(main.byType("styles")?.root(), countsFrom1904);
  const isUncomputed = isTrue(attributeOf(childOf(main.root(), "calcPr"), "fullCalcOnLoad"));
  const workbook = { strings: readStrings(main.byType("sharedStrings")), styles, isUncomputed, notes, spend };
  const read = new Set<PackagePart>();
  return findAll(main.root(), "sheet").flatMap((entry) => {
    const { name = "", state = "visible" } = entry.attributes;
    const part = main.byId(attributeOf(entry, ":id"));
    if (state !== "visible") notes.omitted.add("hidden sheets");
    else if (!part) notes.remarks.add("Some sheets are missing from this file, which is damaged.");
    if (state !== "visible" || !part || read.has(part)) return [];
    read.add(part);
    return layOut(readSheet(part, name, workbook), spend);
  });
}

function readStyles(root: XmlElement | undefined, countsFrom1904: boolean): CellStyle[] {
  const codes = childrenOf(childOf(root, "numFmts")).map(
    ({ attributes }) => [Number(attributes.numFmtId), attributes.formatCode ?? ""] as const,
  );
  const formatOf = createFormats(new Map(codes), countsFrom1904);
  const fonts = childrenOf(childOf(root, "fonts")).map(fontOf);
  return childrenOf(childOf(root, "cellXfs")).map(({ attributes }) => ({
    font: fonts[Number(attributes.fontId)] ?? {},
    showNumber: formatOf(integerOf(attributes.numFmtId) ?? 0),
  }));
}

const fontOf = (font: XmlElement): CellFont => ({
  name: valueAt(font, "name") ?? valueAt(font, "rFont"),
  isRaised: valueAt(font, "vertAlign") === "superscript",
  isStruck: isOn(childOf(font, "strike")),
});

function readStrings(part: PackagePart | undefined): CellRun[][] {
  const strings: CellRun[][] = [];
  if (part?.bytes.length)
    parseXml(part.bytes, (element) => element.name === "si" && strings.push(readString(element)) > 0);
  return strings;
}

/** Without its phonetic guide, which Excel does not show unless asked. */
function readString(string: XmlElement | undefined): CellRun[] {
  return childrenOf(string).flatMap((piece) => {
    if (piece.name === "t") return { text: unescaped(textOf(piece)) };
    if (piece.name !== "r") return [];
    const properties = childOf(piece, "rPr");
    return { text: unescaped(textOf(childOf(piece, "t"))), font: properties && fontOf(properties) };
  });
}

/** Characters that XML forbids are written as `_x000D_`. */
const unescaped = (text: string): string =>
  text.replace(/_x([\da-fA-F]{4})_/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));

function readSheet(part: PackagePart, name: string, workbook: XlsxWorkbook): Sheet {
  const { omitted } = workbook.notes;
  const sheet = createSheet(name);
  let rowNumber = -1;
  const root = parseXml(part.bytes, (row, parent) => {
    if (parent.name !== "sheetData") return false;
    rowNumber = (integerOf(row.attributes.r) ?? rowNumber + 2) - 1;
    const isHidden = isTrue(row.attributes.hidden);
    const cells = isHidden ? [] : readRow(row, workbook);
    if (isHidden && hasText(textOf(row))) omitted.add("hidden rows");
    if (cells.length > 0) sheet.rows.set(rowNumber, cells);
    return true;
  });
  for (const { attributes } of findAll(root, "col")) {
    if (!isTrue(attributes.hidden)) continue;
    sheet.hiddenColumns.fill(1, Number(attributes.min) - 1, Number(attributes.max));
    omitted.add("hidden columns");
  }
  sheet.merges = findAll(root, "mergeCell").map(rangeOf);
  sheet.links = findAll(root, "hyperlink").flatMap((link) => {
    const url = linkTo(part.address(attributeOf(link, ":id")), link.attributes.location);
    return url ? { ...rangeOf(link), url } : [];
  });
  sheet.margins = readMargins(childOf(root, "headerFooter"));
  if (childOf(root, "oleObjects")) omitted.add("embedded objects");
  const drawing = part.byType("drawing");
  if (drawing) sheet.drawings = readDrawing(drawing, workbook);
  return sheet;
}

/** Those of the first and the even pages are stored whether or not they are in use. */
function readMargins(margins: XmlElement | undefined): Block[] {
  const hasOwn = (setting: string): boolean => isTrue(attributeOf(margins, setting));
  const pages = [hasOwn("differentFirst") ? "first" : [], "odd", hasOwn("differentOddEven") ? "even" : []].flat();
  return ["Header", "Footer"].flatMap((kind) => {
    const texts = pages.map((page) => unescaped(textOf(childOf(margins, page + kind))));
    return excelMargin(kind.toLowerCase(), texts.join("\n"));
  });
}

function readRow(row: XmlElement, workbook: XlsxWorkbook): SheetCell[] {
  const cells: SheetCell[] = [];
  let column = -1;
  for (const cell of childrenOf(row, "c")) {
    const { r: reference } = cell.attributes;
    column = reference ? positionOf(reference).column : column + 1;
    const text = readCell(cell, workbook);
    if (!hasText(text)) continue;
    workbook.spend(charsOf(text));
    cells.push({ column, text });
  }
  return cells;
}

function readCell(cell: XmlElement, { strings, styles, isUncomputed, notes }: XlsxWorkbook): RichText {
  const { t: type = "n", s: styleId = "0" } = cell.attributes;
  const style = styles[Number(styleId)] ?? PLAIN_STYLE;
  const value = storedValue(cell, type, strings);
  const formula = childOf(cell, "f");
  if (!formula) return shownValue(value, style);
  const [, address = "", label = address] = LINK_FORMULA.exec(textOf(formula)) ?? [];
  const link = absoluteUrl(address);
  if (link) return runsOf(shownValue(value || label, style)).map((run) => ({ ...run, link }));
  // A program that writes a workbook often leaves its formulas for the spreadsheet to compute, with no result or 0.
  const isPlaceholder = value === "" ? type !== "str" : value === 0 && isUncomputed;
  if (!isPlaceholder) return shownValue(value, style);
  notes.remarks.add(UNCOMPUTED_FORMULAS);
  return `=${textOf(formula) || "…"}`;
}

function storedValue(cell: XmlElement, type: string, strings: CellRun[][]): CellValue {
  const inline = childOf(cell, "is");
  if (inline) return readString(inline);
  const value = textOf(childOf(cell, "v"));
  if (!value.trim()) return "";
  if (type === "s") return strings[Number(value)] ?? "";
  if (type === "b") return isTrue(value) ? "TRUE" : "FALSE";
  return type === "n" && Number.isFinite(Number(value)) ? Number(value) : unescaped(value);
}

/** Of a reference such as `B7`, counted from 0. */
function positionOf(reference: string): { row: number; column: number } {
  const [, letters = "", digits = "1"] = /^\$?([A-Z]{0,3})\$?(\d+)?/.exec(reference.toUpperCase()) ?? [];
  const column = [...letters].reduce((sum, letter) => sum * 26 + Number.parseInt(letter, 36) - 9, 0);
  return { row: Number(digits) - 1, column: column - 1 };
}

function rangeOf({ attributes }: XmlElement): CellRange {
  const [first = "", last = first] = (attributes.ref ?? "").split(":");
  const [from, to] = [positionOf(first), positionOf(last)];
  return { top: from.row, left: from.column, bottom: to.row, right: to.column };
}

/** The text of a sheet's shapes and diagrams, from the top down. A chart's values are in the cells already. */
function readDrawing(part: PackagePart, { notes, spend }: XlsxWorkbook): Block[] {
  spend(part.bytes.length / 8);
  const edge = (anchor: XmlElement, name: string): number => Number(textOf(childOf(anchor, "from", name)));
  const anchors = childrenOf(part.root()).sort(
    (a, b) => edge(a, "row") - edge(b, "row") || edge(a, "col") - edge(b, "col"),
  );
  return anchors
    .flatMap((anchor) => findAll(anchor, "sp", "relIds", "chart"))
    .flatMap((shape) => {
      if (shape.name === "chart") notes.omitted.add("charts");
      const diagram = part.byId(attributeOf(shape, ":dm"));
      if (diagram) spend(diagram.bytes.length / 8);
      if (diagram) return diagramBlocks(diagram);
      const isHidden = isTrue(attributeOf(childOf(shape, "nvSpPr", "cNvPr"), "hidden"));
      if (isHidden && hasText(textOf(childOf(shape, "txBody")))) notes.omitted.add("hidden text");
      return isHidden ? [] : shapeText(childOf(shape, "txBody"), part);
    });
}
