import type { Block, RichText } from "../../../document/index.ts";
import { marginBlocks } from "../margins.ts";
import { builtInFormat, type NumberFormat, numberFormat } from "../number-format.ts";
import { shownIn } from "../symbols.ts";
import { richText } from "../text.ts";

export interface CellFont {
  name?: string | undefined;
  isRaised?: boolean;
  isStruck?: boolean;
}

export interface CellStyle {
  font: CellFont;
  showNumber: NumberFormat;
}

/** A piece of a cell's text. One without a font has the cell's. */
export interface CellRun {
  text: string;
  font?: CellFont | undefined;
}

export type CellValue = number | string | CellRun[];

/** A font, a size, a colour, a page number with its offset, or a field or switch of one letter. */
const MARGIN_CODE = /&(?:"[^"]{0,200}"|\d{1,3}|K[\da-f+-]{6}|P[+-]\d{1,5}|.)/gi;
const MARGIN_TEXTS: Record<string, string> = { "&&": "&", "&L": "\n", "&C": "\n", "&R": "\n" };

export const PLAIN_STYLE: CellStyle = { font: {}, showNumber: numberFormat("", false) };

/** Finds a number format by its id, among the workbook's own and then the built-in ones. */
export function createFormats(codes: Map<number, string>, countsFrom1904: boolean): (id: number) => NumberFormat {
  const formats = new Map<number, NumberFormat>();
  return (id) => {
    if (!formats.has(id)) formats.set(id, numberFormat(codes.get(id) ?? builtInFormat(id), countsFrom1904));
    return formats.get(id) as NumberFormat;
  };
}

/** What a cell of Excel shows for its value. */
export function shownValue(value: CellValue, style: CellStyle): RichText {
  if (typeof value === "number") return shownValue(style.showNumber(value), style);
  const runs = typeof value === "string" ? [{ text: value }] : value;
  return richText(
    runs.map(({ text, font = style.font }: CellRun) => ({
      text: shownIn(font.name, text),
      isRaised: font.isRaised,
      struck: font.isStruck,
    })),
  );
}

/** A page header or footer of Excel. Its left, centre and right parts are lines, and what Excel fills in is left out. */
export function excelMargin(kind: string, written: string): Block[] {
  const plain = written.replace(MARGIN_CODE, (code) => MARGIN_TEXTS[code] ?? "");
  return marginBlocks(`Page ${kind}`, plain.split("\n"));
}
