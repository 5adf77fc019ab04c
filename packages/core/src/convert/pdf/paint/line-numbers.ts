import { overlapOf, widthOf } from "../geometry.ts";
import { countOf, groupAdjacent } from "../lists.ts";
import { SENTENCE_END } from "../text/patterns.ts";
import { isOnSameLine } from "../text/phrases.ts";
import type { Layer, Word } from "../types.ts";

const MIN_NUMBERS = 4;
// In ems.
const MIN_GAP = 0.6;
const MAX_SPACE = 1.5;
const MAX_MARGIN = 8;
const MIN_PROSE_WIDTH = 15;
const HEADER_HEIGHT = 4;
const MIN_WRAPPED_SHARE = 0.2;

/**
 * Manuscripts, bills and transcripts number their printed lines. Such numbers count up evenly in a strip of their own,
 * which no heading shares, and sentences run on past them. The numbers of a list or a table do not do all of that.
 */
export function withoutLineNumbers({ words }: Layer): Word[] {
  const numbers = words.filter((word, index) => /^\d{1,5}$/.test(word.text) && standsAlone(words, index));
  const strips = groupAdjacent(
    numbers.sort((a, b) => a.x0 - b.x0),
    (number, previous) => overlapOf(number, previous) > 0,
  );
  const series = strips.flatMap((strip) => countingUp(strip.sort((a, b) => a.y - b.y)));
  const dropped = new Set(series.filter((one) => one.length >= MIN_NUMBERS && numbersLines(one, words)).flat());
  return dropped.size > 0 ? words.filter((word) => !dropped.has(word)) : words;
}

function standsAlone(words: Word[], index: number): boolean {
  const word = words[index] as Word;
  const touches = (other: Word | undefined): boolean =>
    other !== undefined && isOnSameLine(word, other) && overlapOf(word, other) > -MIN_GAP * word.size;
  return !touches(words[index - 1]) && !touches(words[index + 1]);
}

/** Every line is numbered, or every fifth or tenth. */
function countingUp(strip: Word[]): Word[][] {
  const stepTo = (number: Word, previous: Word): number => Number(number.text) - Number(previous.text);
  return groupAdjacent(strip, (number, previous, [first, second]) => {
    const step = stepTo(number, previous);
    return first && second ? step === stepTo(second, first) : [1, 5, 10].includes(step);
  });
}

function numbersLines(numbers: Word[], words: Word[]): boolean {
  const [first, last] = [numbers[0], numbers.at(-1)] as [Word, Word];
  const own = new Set(numbers);
  const beside = words.filter((word) => !own.has(word) && word.y > first.y - HEADER_HEIGHT * first.size);
  const text = beside.filter((word) => word.y < last.y + last.size);
  if (text.some((word) => overlapOf(word, last) > 0)) return false;

  const lines = groupAdjacent(text, (word, previous) => {
    return isOnSameLine(word, previous) && overlapOf(word, previous) > -MAX_SPACE * word.size;
  });
  const isBeside = (line: Word[]): boolean => overlapOf(extentOf(line), last) > -MAX_MARGIN * last.size;
  const continued = lines.filter((line, index) => isBeside(line) && runsOn(lines[index - 1], line));
  const numbered = countOf(continued, ([start]) => numbers.some((number) => isOnSameLine(number, start as Word)));
  // A list's or a table's numbers skip the lines into which its entries wrap.
  return numbered >= Math.max(2, numbers.length * MIN_WRAPPED_SHARE);
}

const extentOf = (line: Word[]): { x0: number; x1: number } => ({ x0: line[0]?.x0 ?? 0, x1: line.at(-1)?.x1 ?? 0 });

/** Whether a sentence goes on from the end of a full line into the next. */
function runsOn(line: Word[] | undefined, next: Word[]): boolean {
  const [end, start] = [line?.at(-1), next[0]];
  if (!line || !end || !start) return false;
  const isFull = widthOf(extentOf(line)) > MIN_PROSE_WIDTH * end.size;
  const isBelow = start.y > end.y + end.size / 2 && start.x0 < end.x0;
  return isFull && isBelow && isProse(line) && !SENTENCE_END.test(end.text) && !/^\p{Lu}/u.test(start.text);
}

/** A code listing keeps its numbers, which the text may cite. */
function isProse(line: Word[]): boolean {
  const text = line.map((word) => word.text).join("");
  const letters = text.replace(/\P{L}/gu, "").length;
  return letters > text.length * 0.8 && letters > line.length * 2.5 && !/[;{}]$/.test(text);
}
