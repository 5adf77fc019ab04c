import type { RichText } from "../../../document/index.ts";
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
export function shownValue(value: number | string | CellRun[], style: CellStyle): RichText {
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
