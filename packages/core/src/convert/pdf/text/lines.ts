import { dominant, groupAdjacent, sumOf } from "../lists.ts";
import type { PdfLine, Phrase, Word } from "../types.ts";
import { isRightToLeft } from "./bidi.ts";
import { LIST_MARK } from "./patterns.ts";
import { isOnSameLine, phraseOf } from "./phrases.ts";
import { joinStyled } from "./styled.ts";

// In ems. Justified text stays below it.
const WIDE_GAP = 1.5;

/** The phrases that the file draws one after another on a baseline. */
export function lineRuns(phrases: Phrase[]): Phrase[][] {
  return groupAdjacent(phrases, (phrase, previous) => {
    const goesOn = phrase.x0 > previous.x0 || isRightToLeft(phrase) || isRightToLeft(previous);
    const isDrawnNext = phrase.order <= previous.order + 1;
    return goesOn && isDrawnNext && isOnSameLine(phrase, previous) && !areInTwoColumns(previous, phrase);
  });
}

function areInTwoColumns(left: Phrase, right: Phrase): boolean {
  return left.words.length >= 5 && right.words.length >= 5 && right.x0 - left.x1 > right.size;
}

/** A line's parts, between gaps that are wider than any in a sentence. */
export function partsOf(run: Phrase[]): Phrase[][] {
  const gaps = run.slice(1).map((phrase, index) => gapBetween(run[index] as Phrase, phrase));
  const isJustified = gaps.length >= 3 && gaps.every((gap) => Math.abs(gap - (gaps[0] ?? 0)) < 0.1 && gap < 3);
  return groupAdjacent(run, (phrase, previous, part) => {
    const isMark = part.length === 1 && previous === run[0] && isMarkOrNumber(previous.text);
    return (isJustified && /\p{Ll}/u.test(phrase.text)) || gapBetween(previous, phrase) < (isMark ? 5 : WIDE_GAP);
  });
}

export const isMarkOrNumber = (text: string): boolean =>
  LIST_MARK.exec(`${text} `)?.[0] === `${text} ` || /^\d{1,2}(?:\.\d{1,2}){0,4}\.?$/.test(text);

function gapBetween(a: Phrase, b: Phrase): number {
  return Math.max(b.x0 - a.x1, a.x0 - b.x1) / Math.max(a.size, b.size);
}

export function lineOf(run: Phrase[], layer: number): PdfLine {
  const parts = partsOf(run).map(mergePhrases);
  const words = run.flatMap((phrase) => phrase.words);
  const { words: _, ...main } = dominant(parts, ({ size }) => Math.round(size)) as Phrase;
  const lettered = words.filter(({ text, size }) => size > 0.85 * main.size && /\p{L}{2}/u.test(text));
  const [opening = [], ...others] = groupAdjacent(lettered, (word, previous) => isSameWeight(word, previous));
  const openingEnd = words.indexOf(others[0]?.[0] as Word);
  const first = words[0] as Word;
  return {
    ...main,
    kind: "line",
    layer,
    order: run[0]?.order ?? 0,
    ...joinStyled(parts, () => (main.font.isMono ? "   " : " | ")),
    x0: Math.min(first.x0, ...parts.slice(0, 100).map(({ x0 }) => x0)),
    x1: Math.max(main.x1, ...parts.slice(-100).map(({ x1 }) => x1)),
    runInHeading: openingEnd > 0 && opening[0]?.font.isBold ? phraseOf(words.slice(0, openingEnd), 0).text : undefined,
    isUniform: others.length === 0,
    hasGaps: parts.length > 1,
    firstWordWidth: (first.x1 - first.x0) / (/^[\u3000-\u9fff]/.test(first.text) ? first.text.length : 1),
  };
}

/** Names of species and titles are in italics, in headings too. */
function isSameWeight(a: Word, b: Word): boolean {
  return a.font.name === b.font.name || (a.font.isBold === b.font.isBold && a.font.isItalic !== b.font.isItalic);
}

export function mergePhrases(phrases: Phrase[]): Phrase {
  const [first] = phrases as [Phrase];
  if (phrases.length === 1) return first;
  const words = phrases.flatMap((phrase) => phrase.words);
  return phraseOf(words, first.order);
}

export const wordsIn = (phrases: Phrase[]): number =>
  sumOf(phrases, ({ text }) => text.split(/ |(?=[\u3040-\u9fff]{2})/).length);
