import { RIGHT_TO_LEFT } from "../text/bidi.ts";
import type { Word } from "../types.ts";
import type { GlyphRun } from "./glyphs.ts";

const ACCENTS: Record<string, string> = Object.fromEntries(
  [..."´ˆ˜¨˚ˇ¸¯˘˙`"].map((accent, index) => [
    accent,
    "\u0301\u0302\u0303\u0308\u030a\u030c\u0327\u0304\u0306\u0307\u0300"[index] ?? "",
  ]),
);

/** Joins the letters of runs that share a direction. */
export function wordsOf(runs: GlyphRun[]): Word[] {
  const words: Word[] = [];
  for (const { letters, maxGap } of runs) for (const letter of letters) addLetter(words, letter, maxGap);
  return words;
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
    word.isStruck === letter.isStruck &&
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
