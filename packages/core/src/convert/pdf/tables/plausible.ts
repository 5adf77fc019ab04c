import { areaOf } from "../geometry.ts";
import { countOf, sumOf } from "../lists.ts";
import { isMarkOrNumber, wordsIn } from "../text/lines.ts";
import { isNumeric } from "../text/phrases.ts";
import { textOfLines } from "../text/styled.ts";
import type { Box, Cell } from "../types.ts";
import type { TableFrame } from "./cells.ts";
import type { TextRow } from "./rows.ts";

interface TableCandidate {
  grid: Cell[][];
  rows: TextRow[];
  frame: TableFrame;
  isRuled: boolean;
  /** Curves inside it. */
  curves: Box[];
  caption?: "table" | "figure";
}

interface TableStats {
  texts: string[][];
  /** The share of places that hold text. */
  fullness: number;
  /** The share of those that are numbers. */
  numbers: number;
  /** Rows with more than one cell. */
  partedRows: number;
}

const MATH = /[=∑∏∫∂√∈∀\u{1d400}-\u{1d7ff}\ufffd]/u;

/** Tells a table from what else has gaps and lines: a chart, a diagram, a list, formulas, code, or columns of prose. */
export function isPlausible(candidate: TableCandidate): boolean {
  const texts = candidate.grid.map((row) => row.map(textOfLines));
  const filled = texts.flat().filter(Boolean);
  const shape: TableStats = {
    texts,
    fullness: filled.length / texts.flat().length,
    numbers: countOf(filled, isNumeric) / filled.length,
    partedRows: countOf(texts, (row) => new Set(row.filter(Boolean)).size > 1),
  };
  if (shape.partedRows < 2 || shape.partedRows < texts.length * 0.3) return false;
  if (candidate.caption !== "table" && (isFigure(candidate, shape) || isFormula(candidate, shape))) return false;
  return candidate.isRuled || (isAligned(candidate, shape) && !isOtherText(candidate, shape));
}

function isFigure({ grid, frame, curves, caption, isRuled }: TableCandidate, { fullness }: TableStats): boolean {
  const places = grid.flat();
  // Labels that are strewn over a chart's grid lines or a diagram's boxes leave most places empty or spanned.
  const ownShare = new Set(places.filter((lines) => lines.length > 0)).size / places.length;
  // Rounded corners, a slash in a header and ticks in cells do not make a drawing.
  const hasDrawing = sumOf(curves, areaOf) > areaOf(frame) * 0.1;
  if (hasDrawing || caption === "figure") return ownShare < 0.8 || (hasDrawing && !isRuled);
  return fullness < 0.2 || (ownShare < 0.5 && (curves.length > 3 || ownShare < fullness * 0.55));
}

function isFormula({ rows, frame }: TableCandidate, { fullness }: TableStats): boolean {
  const phrases = rows.flat();
  const hasSigns = countOf(phrases, ({ text }) => MATH.test(text)) > phrases.length * 0.1;
  const isNumbered = rows.some(
    (row) => /^\(\d{1,3}[a-z]?\)$/.test(row.at(-1)?.text ?? "") && row.some(({ text }) => text.includes("=")),
  );
  return frame.verticals.length < 2 && (isNumbered || (hasSigns && fullness < 0.9));
}

function isAligned({ rows, frame }: TableCandidate, { texts, fullness, numbers, partedRows }: TableStats): boolean {
  const phrases = rows.flat();
  const crossing = countOf(phrases, ({ x0, x1 }) => frame.separators.some((x) => x > x0 + 2 && x < x1 - 2));
  const hasEnoughRows = partedRows >= 3 || (frame.separators.length >= 2 && numbers > 0.25);
  return hasEnoughRows && crossing <= phrases.length * 0.15 && fullness > 0.4 && partedRows >= texts.length * 0.5;
}

function isOtherText({ rows, frame }: TableCandidate, { texts, numbers }: TableStats): boolean {
  const isMark = ([mark = ""]: string[]): boolean => mark === "" || (isMarkOrNumber(mark) && !/^\d+$/.test(mark));
  const isList = frame.separators.length === 1 && numbers < 0.7 && texts.every(isMark);
  const isCode = rows.flat().every(({ font }) => font.isMono) && numbers < 0.3;
  const isWordy = (column: number): boolean => wordsIn(rows.flatMap((row) => row[column] ?? [])) > rows.length * 3.5;
  return isList || isCode || [0, ...frame.separators].every((_, column) => isWordy(column));
}
