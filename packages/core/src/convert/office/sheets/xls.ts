import { type Block, hasText } from "../../../document/index.ts";
import { absoluteUrl } from "../../links.ts";
import { charsOf, type Spend } from "../budget.ts";
import { fileError } from "../errors.ts";
import type { FileNotes } from "../notes.ts";
import { type BiffRecord, type BiffString, packedNumberAt, recordsAt, stringAt, stringsIn } from "./biff.ts";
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
import { type CellRange, createSheet, layOut, type Sheet } from "./layout.ts";

interface XlsWorkbook {
  sheets: { name: string; offset: number; isHidden: boolean }[];
  strings: CellRun[][];
  styles: CellStyle[];
}

interface StoredCell {
  row: number;
  column: number;
  styleId: number;
  value: CellValue;
}

const BOOK = { password: 0x2f, dates1904: 0x22, font: 0x31, format: 0x41e, style: 0xe0, sheet: 0x85, strings: 0xfc };
const CELL = { number: 0x203, packed: 0x27e, packedRow: 0xbd, shared: 0xfd, label: 0x204, truth: 0x205, formula: 6 };
const SHEET = { formulaText: 0x207, row: 0x208, columns: 0x7d, merges: 0xe5, link: 0x1b8, comment: 0x1c };
const DRAWN = { object: 0x5d, text: 0x1b6, chart: 0x809 };
const MARGINS: Record<number, string> = { 20: "header", 21: "footer" };
const COMMENT_OBJECT = 0x19;
const CHART_PART = 0x20;
const HIDDEN = { row: 0x20, columns: 1 };
const BIFF8 = 0x600;
const ERRORS: Record<number, string> = {
  0: "#NULL!",
  7: "#DIV/0!",
  15: "#VALUE!",
  23: "#REF!",
  29: "#NAME?",
  36: "#NUM!",
  42: "#N/A",
};
/** The class id that stands before a link's web address. */
const URL_MONIKER = Buffer.from("e0c9ea79f9bace118c8200aa004ba90b", "hex");

/** Whether a stream is of Excel 97 or later. */
export const isBiff8 = (stream: Buffer): boolean => stream.length > 6 && stream.readUInt16LE(4) === BIFF8;

export function readXls(stream: Buffer, notes: FileNotes, spend: Spend): Block[] {
  const workbook = readWorkbook(stream);
  const starts = [...new Set(workbook.sheets.map(({ offset }) => offset))].sort((a, b) => a - b);
  const ends = new Map(starts.map((start, index) => [start, starts[index + 1] ?? stream.length]));
  return workbook.sheets.flatMap(({ name, offset, isHidden }) => {
    if (isHidden) notes.omitted.add("hidden sheets");
    if (isHidden) return [];
    const records = recordsAt(stream.subarray(0, ends.get(offset) ?? 0), offset);
    ends.delete(offset);
    return layOut(readSheet(records, name, workbook, notes, spend), spend);
  });
}

function readWorkbook(stream: Buffer): XlsWorkbook {
  const records = [...recordsAt(stream, 0)];
  const all = (type: number): BiffRecord[] => records.filter((record) => record.type === type);
  if (all(BOOK.password).length > 0) throw fileError("encrypted");
  const fonts = all(BOOK.font).map(fontOf);
  // No font has the number 4.
  fonts.splice(4, 0, {});
  const codes = new Map(all(BOOK.format).map((record) => [record.data.readUInt16LE(), stringAt(record, 2)]));
  const formatOf = createFormats(codes, all(BOOK.dates1904)[0]?.data[0] === 1);
  return {
    sheets: all(BOOK.sheet).map((record) => ({
      name: stringAt(record, 6, 1),
      offset: record.data.readUInt32LE(),
      isHidden: (record.data.readUInt8(4) & 3) !== 0,
    })),
    strings: all(BOOK.strings).flatMap((record) => Array.from(stringsIn(record, 8), (text) => cellRunsOf(text, fonts))),
    styles: all(BOOK.style).map(({ data }) => ({
      font: fonts[data.readUInt16LE()] ?? {},
      showNumber: formatOf(data.readUInt16LE(2)),
    })),
  };
}

const fontOf = (record: BiffRecord): CellFont => ({
  name: stringAt(record, 14, 1),
  isRaised: record.data[8] === 1,
  isStruck: (record.data.readUInt8(2) & 8) !== 0,
});

function cellRunsOf({ text, runs }: BiffString, fonts: CellFont[]): CellRun[] {
  const ordered = runs.toSorted((a, b) => a.start - b.start);
  const styled = ordered.map(({ start, font }, i) => ({
    text: text.slice(start, ordered[i + 1]?.start),
    font: fonts[font],
  }));
  return [{ text: text.slice(0, ordered[0]?.start) }, ...styled];
}

function readSheet(
  records: Iterable<BiffRecord>,
  name: string,
  workbook: XlsWorkbook,
  notes: FileNotes,
  spend: Spend,
): Sheet {
  const sheet = createSheet(name);
  const hiddenRows = new Set<number>();
  let previousFormula: BiffRecord | undefined;
  let objectKind = 0;

  function addCell({ row, column, styleId, value }: StoredCell): void {
    const text = shownValue(value, workbook.styles[styleId] ?? PLAIN_STYLE);
    if (!hasText(text)) return;
    spend(charsOf(text));
    if (!sheet.rows.has(row)) sheet.rows.set(row, []);
    sheet.rows.get(row)?.push({ column, text });
  }

  function addOther(record: BiffRecord): void {
    const { type, data } = record;
    const word = (offset: number): number => data.readUInt16LE(offset);
    if (type === SHEET.merges) sheet.merges.push(...offsetsIn(data, 2, 8).map((at) => rangeAt(data, at)));
    else if (type === SHEET.columns && word(8) & HIDDEN.columns) sheet.hiddenColumns.fill(1, word(0), word(2) + 1);
    else if (type === SHEET.row && word(12) & HIDDEN.row) hiddenRows.add(word(0));
    else if (type === SHEET.link) sheet.links.push(...linkOf(data));
    else if (MARGINS[type]) sheet.margins.push(...excelMargin(MARGINS[type], stringAt(record, 0)));
    else if (type === SHEET.comment) notes.omitted.add("comments");
    else if (type === DRAWN.chart && word(2) === CHART_PART) notes.omitted.add("charts");
    else if (type === DRAWN.object) objectKind = data[4] ?? 0;
    else if (type === DRAWN.text && objectKind !== COMMENT_OBJECT) sheet.drawings.push(textBoxOf(record));
  }

  for (const record of records) {
    cellsIn(record, previousFormula, workbook).forEach(addCell);
    if (record.type === CELL.formula) previousFormula = record;
    else addOther(record);
  }
  for (const row of hiddenRows) if (sheet.rows.delete(row)) notes.omitted.add("hidden rows");
  if (sheet.hiddenColumns.includes(1)) notes.omitted.add("hidden columns");
  return sheet;
}

/** Where the entries of a list start, which fills the rest of a record. */
const offsetsIn = (data: Buffer, start: number, size: number): number[] =>
  Array.from({ length: (data.length - start) / size }, (_, index) => start + index * size);

function cellsIn(record: BiffRecord, previousFormula: BiffRecord | undefined, workbook: XlsWorkbook): StoredCell[] {
  const { type, data } = record;
  const cellAt = (place: Buffer, value: CellValue): StoredCell => ({
    row: place.readUInt16LE(),
    column: place.readUInt16LE(2),
    styleId: place.readUInt16LE(4),
    value,
  });
  if (type === SHEET.formulaText && previousFormula) return [cellAt(previousFormula.data, stringAt(record, 0))];
  if (type === CELL.packedRow) {
    return offsetsIn(data, 4, 6).map((at, index) => {
      const cell = cellAt(data, packedNumberAt(data, at + 2));
      return { ...cell, column: cell.column + index, styleId: data.readUInt16LE(at) };
    });
  }
  const value = valueOfCell(record, workbook);
  return value === undefined ? [] : [cellAt(data, value)];
}

function valueOfCell(record: BiffRecord, { strings }: XlsWorkbook): CellValue | undefined {
  const { type, data } = record;
  if (type === CELL.number) return data.readDoubleLE(6);
  if (type === CELL.packed) return packedNumberAt(data, 6);
  if (type === CELL.shared) return strings[data.readUInt32LE(6)];
  if (type === CELL.label) return stringAt(record, 6);
  if (type === CELL.truth) return truthOrError(data.readUInt8(6), data[7] === 1);
  if (type !== CELL.formula) return undefined;
  if (data.readUInt16LE(12) !== 0xffff) return data.readDoubleLE(6);
  // A result that is text comes in a record of its own.
  return data[6] === 1 || data[6] === 2 ? truthOrError(data.readUInt8(8), data[6] === 2) : undefined;
}

function truthOrError(code: number, isError: boolean): string {
  if (isError) return ERRORS[code] ?? "#N/A";
  return code ? "TRUE" : "FALSE";
}

function rangeAt(data: Buffer, at: number): CellRange {
  const word = (index: number): number => data.readUInt16LE(at + 2 * index);
  return { top: word(0), bottom: word(1), left: word(2), right: word(3) };
}

function linkOf(data: Buffer): Sheet["links"] {
  const at = data.indexOf(URL_MONIKER);
  const [address = ""] = data.toString("utf16le", at + URL_MONIKER.length + 4).split("\0");
  const url = at > 0 && absoluteUrl(address);
  return url ? [{ ...rangeAt(data, 0), url }] : [];
}

/** Its text is in the pieces that follow it, each of which starts with its characters' width. */
function textBoxOf({ data, continued }: BiffRecord): Block {
  const pieces = continued.map((piece) => piece.toString(piece[0] === 1 ? "utf16le" : "latin1", 1));
  return { kind: "paragraph", text: pieces.join("").slice(0, data.readUInt16LE(10)) };
}
