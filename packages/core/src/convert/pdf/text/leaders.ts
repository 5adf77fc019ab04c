import { groupAdjacent } from "../lists.ts";
import type { Layer, Rule, Word } from "../types.ts";
import { isOnSameLine } from "./phrases.ts";

// Fewer are an ellipsis, or a table's sign for a missing value.
const MIN_DOTS = 6;
const DOT_EMS = 0.25;

/** Removes the dots that lead the eye from a label to its number. A line of nothing but dots becomes a rule. */
export function withoutLeaders(layer: Layer): Layer {
  const isDots = (word: Word): boolean => dotsAtEnd(word.text) === word.text.length;
  const pieces = layer.words.flatMap(splitOffDots);
  const words: Word[] = [];
  const rules: Rule[] = [];
  for (const run of groupAdjacent(
    pieces,
    (word, previous) => isDots(word) && isDots(previous) && follows(word, previous),
  )) {
    const [first] = run as [Word];
    const before = words.at(-1);
    if (!isDots(first) || run.map(({ text }) => text).join("").length < MIN_DOTS) words.push(...run);
    else if (!before || !follows(first, before)) rules.push({ at: first.y, from: first.x0, to: run.at(-1)?.x1 ?? 0 });
  }
  return { ...layer, words, horizontals: [...layer.horizontals, ...rules] };
}

function follows(word: Word, previous: Word): boolean {
  return isOnSameLine(word, previous) && word.x0 > previous.x0 && word.x0 - previous.x1 < Math.max(8, word.size);
}

function dotsAtEnd(text: string): number {
  let start = text.length;
  while (start > 0 && ".·…".includes(text.charAt(start - 1))) start--;
  return text.length - start;
}

function splitOffDots(word: Word): Word[] {
  const dots = dotsAtEnd(word.text);
  const length = word.text.length - dots;
  if (dots < MIN_DOTS || length === 0) return [word];
  const x = Math.min(word.x1 - dots * DOT_EMS * word.size, word.x0 + length * 0.6 * word.size);
  return [
    { ...word, text: word.text.slice(0, length), x1: Math.max(x, word.x0 + 1) },
    { ...word, text: word.text.slice(length), x0: Math.max(x, word.x0 + 1) },
  ];
}
