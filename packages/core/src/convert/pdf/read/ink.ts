import { OPS } from "unpdf/pdfjs";
import type { Font } from "./fonts.ts";

/** How shapes and text are painted. A colour is `#rrggbb`, and absent for a pattern. */
export interface Ink {
  fill: string | undefined;
  stroke: string | undefined;
  alpha: number;
  lineWidth: number;
  textMode: number;
  /** Under a blend mode, a soft mask or a group that has one, a colour does not show as it is. */
  isBlended: boolean;
  isMasked: boolean;
  isInBlendedGroup: boolean;
}

export interface TextInk {
  /** Absent when it cannot be told. */
  colour: string | undefined;
  /** From 0 to 1. Absent in a layer that is switched off. */
  opacity: number | undefined;
}

export const WHITE = "#ffffff";
export const PLAIN_INK: Ink = {
  fill: "#000000",
  stroke: "#000000",
  alpha: 1,
  lineWidth: 1,
  textMode: 0,
  isBlended: false,
  isMasked: false,
  isInBlendedGroup: false,
};

const TextMode = { fill: 0, stroke: 1, fillAndStroke: 2, invisible: 3 } as const;

/** The ink after an operator. */
// biome-ignore lint/suspicious/noExplicitAny: each operator has arguments of its own
export function withInk(ink: Ink, operator: number, args: any): Ink {
  switch (operator) {
    case OPS.setFillRGBColor:
      return { ...ink, fill: args[0] };
    case OPS.setStrokeRGBColor:
      return { ...ink, stroke: args[0] };
    case OPS.setFillColorN:
    case OPS.setFillTransparent:
      return { ...ink, fill: undefined };
    case OPS.setStrokeColorN:
    case OPS.setStrokeTransparent:
      return { ...ink, stroke: undefined };
    case OPS.setLineWidth:
      return { ...ink, lineWidth: args[0] };
    case OPS.setTextRenderingMode:
      return { ...ink, textMode: args[0] };
    case OPS.setGState:
      return (args[0] as [string, unknown][]).reduce(withSetting, ink);
    case OPS.beginGroup:
      return { ...ink, isInBlendedGroup: !isOpaque(ink) || Boolean(args[0].smask) };
    default:
      return ink;
  }
}

function withSetting(ink: Ink, [key, value]: [string, unknown]): Ink {
  if (key === "ca") return { ...ink, alpha: value as number };
  if (key === "LW") return { ...ink, lineWidth: value as number };
  if (key === "BM") return { ...ink, isBlended: value !== "source-over" };
  return key === "SMask" ? { ...ink, isMasked: Boolean(value) } : ink;
}

const showsAsItIs = (ink: Ink): boolean => !ink.isBlended && !ink.isMasked && !ink.isInBlendedGroup;

export const isOpaque = (ink: Ink): boolean => ink.alpha === 1 && showsAsItIs(ink);

export function inkOfText(ink: Ink, font: Font | undefined): TextInk {
  const { textMode, fill, stroke, alpha } = ink;
  if (textMode === TextMode.invisible) return { colour: undefined, opacity: 0 };
  const isFilled = textMode === TextMode.fill || (textMode === TextMode.fillAndStroke && stroke === fill);
  if (!isFilled) return { colour: undefined, opacity: 1 };
  // A Type 3 glyph may bring its own colours.
  return { colour: showsAsItIs(ink) && !font?.data.isType3Font ? fill : undefined, opacity: alpha };
}
