import { apply, intersects, type Matrix, multiply, transformBox, uprighting } from "../geometry.ts";
import type { Box, Word } from "../types.ts";
import { type Font, type Glyph, textOf } from "./fonts.ts";

export interface TextState {
  matrix: Matrix;
  /** What is drawn outside it is not seen. A figure that is cropped from another page brings all of that page. */
  clip: Box;
  font?: Font;
  fontSize: number;
  charSpacing: number;
  wordSpacing: number;
  stretch: number;
  rise: number;
  /** Filled and stroked, which is how a font with no bold face is made bold. */
  isOutlined?: boolean;
  headingLevel?: number;
}

/** Letters that one operator draws with no space between them. */
export interface GlyphRun {
  angle: number;
  letters: Word[];
  /** The widest gap inside a word. */
  maxGap: number;
}

/** Where the next glyph goes, and whether a space came before it. */
interface TextCursor {
  matrix: Matrix;
  followsSpace: boolean;
}

type Baseline = Record<"angle" | "left" | "y" | "scale" | "size", number>;

// In ems. The narrowest spaces of justified text are wider, and kerning is narrower.
const MAX_LETTER_GAP = 0.11;
const MAX_TRACKING = 0.45;
const ANGLE_STEP = 15;

/** Places the glyphs of one text operator, among which numbers move the pen, and moves the cursor past them. */
export function placeGlyphs(glyphs: (Glyph | number)[], cursor: TextCursor, state: TextState): GlyphRun[] {
  const { font, fontSize } = state;
  if (!font || !fontSize) return [];
  const { vertical, fontMatrix = [0.001] } = font.data;
  const { angle, left, y, scale, size } = baselineOf(font, cursor, state);
  const style = state.isOutlined ? { ...font.style, isBold: true } : font.style;
  const maxGap = MAX_LETTER_GAP * size + tracking(glyphs, state.charSpacing * scale, size);

  const clip = transformBox(uprighting(angle), state.clip);
  const isLevelSeen = size > 0 && intersects(state.clip, state.clip) && y > clip.y0 && y - 0.6 * size < clip.y1;
  const { headingLevel } = state;
  const runs: GlyphRun[] = [];
  let isSeen = false;
  let pen = 0;
  for (const glyph of glyphs) {
    if (typeof glyph === "number") {
      pen += ((vertical ? glyph : -glyph) * fontSize) / 1000;
      continue;
    }
    const advance = (vertical ? -(glyph.vmetric?.[0] ?? -glyph.width) : glyph.width) * fontSize * (fontMatrix[0] ?? 0);
    const x0 = left + pen * scale;
    const x1 = x0 + advance * scale;
    // What starts to show is kept whole, so that a narrow cell does not shorten its number.
    isSeen ||= isLevelSeen && x1 > clip.x0 - size && x0 < clip.x1 + size;
    const text = isSeen ? textOf(glyph, font) : " ";
    if (text !== " ") {
      const { followsSpace } = cursor;
      const letter = { text, x0, x1, y, size, font: style, followsSpace, headingLevel, isStruck: false };
      addToRuns(runs, letter, angle, maxGap);
    }
    cursor.followsSpace = text === " ";
    const spacing = state.charSpacing + (glyph.isSpace ? state.wordSpacing : 0);
    pen += advance + (vertical ? -spacing : spacing);
  }
  cursor.matrix = multiply(cursor.matrix, vertical ? [1, 0, 0, 1, 0, -pen] : [1, 0, 0, 1, pen * state.stretch, 0]);
  return runs;
}

/** Where the text starts on the page, once that is turned so that the text runs from left to right. */
function baselineOf(font: Font, cursor: TextCursor, state: TextState): Baseline {
  const { vertical } = font.data;
  const matrix = multiply(state.matrix, cursor.matrix);
  const sign = Math.sign(state.fontSize * state.stretch);
  const [dx, dy] = vertical ? [-matrix[2], -matrix[3]] : [matrix[0] * sign, matrix[1] * sign];
  const angle = (Math.round((Math.atan2(dy, dx) * 180) / Math.PI / ANGLE_STEP) * ANGLE_STEP + 360) % 360;
  const upright = multiply(uprighting(angle), matrix);
  const [left, y] = apply(upright, 0, state.rise);
  const scale = vertical ? -upright[2] : upright[0] * state.stretch;
  const size = Math.abs(state.fontSize * emOf(font) * (vertical ? upright[1] : upright[3]));
  return { angle, left, y, scale, size };
}

function addToRuns(runs: GlyphRun[], letter: Word, angle: number, maxGap: number): void {
  const letters = runs.at(-1)?.letters;
  const previous = letters?.at(-1);
  if (previous && !letter.followsSpace && letter.x0 - previous.x1 < maxGap) letters?.push(letter);
  else runs.push({ angle, letters: [letter], maxGap });
}

/** Type 3 fonts choose their own units, so that their nominal size may be far from their real one. */
function emOf({ data: { isType3Font, fontMatrix, bbox } }: Font): number {
  if (!isType3Font || !fontMatrix || !bbox) return 1;
  const height = Math.abs(((bbox[3] ?? 0) - (bbox[1] ?? 0)) * (fontMatrix[3] ?? 0));
  return height > 3 || (height > 0 && height < 0.3) ? height : 1;
}

/** The space between the letters of s p a c e d text. In short runs, files use the same setting for word gaps. */
function tracking(glyphs: unknown[], spacing: number, size: number): number {
  const isTracked = spacing > 0 && spacing < MAX_TRACKING * size && glyphs.length > 3;
  return isTracked && !glyphs.some((glyph) => typeof glyph === "number" && glyph > 100) ? spacing : 0;
}
