import { apply, intersects, type Matrix, multiply, transformBox, uprighting } from "../geometry.ts";
import { RIGHT_TO_LEFT } from "../text/bidi.ts";
import type { Box, Word } from "../types.ts";
import { type Font, type Glyph, textOf, UNKNOWN } from "./fonts.ts";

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

export interface WordCollector {
  byAngle: Map<number, Word[]>;
  followsSpace: boolean;
  unknownChars: number;
}

// In ems. The narrowest spaces of justified text are wider, and kerning is narrower.
const MAX_LETTER_GAP = 0.11;
const MAX_TRACKING = 0.45;
const ANGLE_STEP = 15;
const ACCENTS: Record<string, string> = Object.fromEntries(
  [..."´ˆ˜¨˚ˇ¸¯˘˙`"].map((accent, index) => [
    accent,
    "\u0301\u0302\u0303\u0308\u030a\u030c\u0327\u0304\u0306\u0307\u0300"[index] ?? "",
  ]),
);

/** Adds the glyphs of one text operator, among which numbers move the pen. Returns the text matrix after them. */
export function addGlyphs(
  collector: WordCollector,
  glyphs: (Glyph | number)[],
  textMatrix: Matrix,
  state: TextState,
): Matrix {
  const { font, fontSize } = state;
  if (!font || !fontSize) return textMatrix;
  const { vertical, fontMatrix = [0.001] } = font.data;
  const matrix = multiply(state.matrix, textMatrix);
  const sign = Math.sign(fontSize * state.stretch);
  const [dx, dy] = vertical ? [-matrix[2], -matrix[3]] : [matrix[0] * sign, matrix[1] * sign];
  const angle = (Math.round((Math.atan2(dy, dx) * 180) / Math.PI / ANGLE_STEP) * ANGLE_STEP + 360) % 360;
  const upright = multiply(uprighting(angle), matrix);
  const [left, y] = apply(upright, 0, state.rise);
  const scale = vertical ? -upright[2] : upright[0] * state.stretch;
  const size = Math.abs(fontSize * emOf(font) * (vertical ? upright[1] : upright[3]));
  const style = state.isOutlined ? { ...font.style, isBold: true } : font.style;
  const maxGap = MAX_LETTER_GAP * size + tracking(glyphs, state.charSpacing * scale, size);

  const words = collector.byAngle.get(angle) ?? [];
  collector.byAngle.set(angle, words);
  const clip = transformBox(uprighting(angle), state.clip);
  const isLevelSeen = size > 0 && intersects(state.clip, state.clip) && y > clip.y0 && y - 0.6 * size < clip.y1;
  let isSeen = false;
  let pen = 0;
  for (const glyph of glyphs) {
    if (typeof glyph === "number") {
      pen += ((vertical ? glyph : -glyph) * fontSize) / 1000;
      continue;
    }
    const advance = (vertical ? -(glyph.vmetric?.[0] ?? -glyph.width) : glyph.width) * fontSize * (fontMatrix[0] ?? 0);
    const x0 = left + pen * scale;
    // What starts to show is kept whole, so that a narrow cell does not shorten its number.
    isSeen ||= isLevelSeen && x0 + advance * scale > clip.x0 - size && x0 < clip.x1 + size;
    const text = isSeen ? textOf(glyph, font) : " ";
    if (text === UNKNOWN) collector.unknownChars++;
    if (text === " ") collector.followsSpace = true;
    else {
      const { followsSpace } = collector;
      const { headingLevel } = state;
      addLetter(
        words,
        { text, x0, x1: x0 + advance * scale, y, size, font: style, followsSpace, headingLevel },
        maxGap,
      );
      collector.followsSpace = false;
    }
    const spacing = state.charSpacing + (glyph.isSpace ? state.wordSpacing : 0);
    pen += advance + (vertical ? -spacing : spacing);
  }
  return multiply(textMatrix, vertical ? [1, 0, 0, 1, 0, -pen] : [1, 0, 0, 1, pen * state.stretch, 0]);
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
  return isTracked && glyphs.filter((glyph) => typeof glyph === "number" && glyph > 100).length === 0 ? spacing : 0;
}

function addLetter(words: Word[], letter: Word, maxGap: number): void {
  const word = words.at(-1);
  const gap = word ? letter.x0 - word.x1 : Infinity;
  if (word && gap < -0.15 * letter.size && gap > -letter.size && addAccent(word, letter)) return;
  const isRightToLeft = letter.text >= "\u0590" && RIGHT_TO_LEFT.test(letter.text);
  const continues =
    word &&
    gap < (letter.followsSpace ? 0.03 * letter.size : maxGap) &&
    gap > -0.6 * letter.size &&
    Math.abs(word.y - letter.y) < 0.1 * letter.size &&
    Math.abs(word.size - letter.size) < 0.1 * letter.size &&
    word.font.name === letter.font.name &&
    (letter.text === "." || !word.text.endsWith("....")) &&
    isRightToLeft === (word.text >= "\u0590" && RIGHT_TO_LEFT.test(word.text));
  if (!continues) return void words.push(letter);
  // Glyphs come from left to right. Reversing them one by one keeps the letters inside a ligature in order.
  const goesFirst = isRightToLeft && letter.x1 > word.x0 + 0.01;
  word.text = goesFirst ? letter.text + word.text : word.text + letter.text;
  word.x0 = Math.min(word.x0, letter.x0);
  word.x1 = Math.max(word.x1, letter.x1);
}

/** TeX draws an accent and its letter one over the other. */
function addAccent(word: Word, letter: Word): boolean {
  const last = word.text.at(-1) ?? "";
  const [base, accent] = ACCENTS[last] ? [letter.text, ACCENTS[last]] : [last, ACCENTS[letter.text]];
  if (!accent || !/^\p{L}$/u.test(base) || Math.abs(word.y - letter.y) > 0.5 * letter.size) return false;
  word.text = word.text.slice(0, -1) + (base.replace("ı", "i") + accent).normalize("NFC");
  word.x1 = Math.max(word.x1, letter.x1);
  return true;
}
