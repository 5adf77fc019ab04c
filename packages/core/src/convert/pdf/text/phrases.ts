import { dominant, groupAdjacent } from "../lists.ts";
import type { Phrase, Rule, StyledText, Word } from "../types.ts";
import { inReadingOrder, isRightToLeft } from "./bidi.ts";
import { joinStyled, styled } from "./styled.ts";

// In ems. A wider gap may lie between two cells.
const MAX_SPACE = { words: 0.65, numbers: 0.42, mono: 1 };
const MAX_SCRIPT_CHARS = 24;
const MIN_SPACE = 0.11;
const PLAIN_SUPERSCRIPT = /^(?:st|nd|rd|th|TM|[®™©*∗†‡°+′’”]+|\[.*\])$/;
const NUMBER = /^[-−–+<>≤≥~±($€£¥]{0,3} ?\.?\d[\d.,]{0,20}(?![\d.,]{0,20} ?\p{L}{3})/u;
const UNSPACED_SCRIPT = /^[\u3000-\u9fff\uff00-\uffef]{2}$/;

/** Whether a cell's text is a number, with at most a short unit or further numbers after it. */
export const isNumeric = (text: string): boolean => NUMBER.test(text) && !/\p{L}{4}/u.test(text);

export function isOnSameLine(a: Pick<Word, "y" | "size">, b: Pick<Word, "y" | "size">): boolean {
  return Math.abs(a.y - b.y) < 0.55 * Math.max(a.size, b.size);
}

/** Joins words that follow each other closely, with no rule between them. */
export function phrasesOf(words: Word[], verticals: Rule[]): Phrase[] {
  const isRuledOff = (left: Word, right: Word): boolean =>
    verticals.some(({ at, from, to }) => at > left.x1 - 1 && at < right.x0 + 1 && from < right.y && to > right.y - 1);
  const runs = groupAdjacent(words, (word, previous) => {
    const isLeftward = word.x1 < previous.x0 + 1;
    if (!isOnSameLine(word, previous)) return false;
    if (isLeftward && !isRightToLeft(word) && !isRightToLeft(previous)) return false;
    const [left, right] = isLeftward ? [word, previous] : [previous, word];
    const gap = (right.x0 - left.x1) / Math.max(word.size, previous.size);
    return gap < maxSpace(previous, word) && (gap < MIN_SPACE || !isRuledOff(left, right));
  });
  return runs.map(phraseOf);
}

function maxSpace(previous: Word, word: Word): number {
  if (previous.font.isMono) return MAX_SPACE.mono;
  return /[\d)%]$/.test(previous.text) && isNumeric(word.text) ? MAX_SPACE.numbers : MAX_SPACE.words;
}

export function phraseOf(words: Word[], order: number): Phrase {
  const lettered = words.filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
  const largest = (lettered.length > 0 ? lettered : words).reduce((most, { size }) => Math.max(most, size), 0);
  // A long superscript must not pass for the line, nor a dropped capital.
  const full = words.filter(({ size }) => size > 0.85 * largest && size <= largest);
  const candidates = largest < 1.6 * (words.at(-1)?.size ?? 0) || words.length < 3 ? full : words;
  const main = dominant(candidates, ({ font, size }) => `${font.name} ${Math.round(size)}`) as Word;
  return {
    words,
    order,
    ...joinWords(words, main),
    x0: words.reduce((least, { x0 }) => Math.min(least, x0), Infinity),
    x1: words.reduce((most, { x1 }) => Math.max(most, x1), -Infinity),
    y: main.y,
    size: main.size,
    font: main.font,
    headingLevel: main.headingLevel,
  };
}

function joinWords(words: Word[], main: Word): StyledText {
  if (words.some(isRightToLeft)) return joinRightToLeft(words);
  const groups = groupAdjacent(words, (word, before) => word.url === before.url && word.isStruck === before.isStruck);
  const texts = groups.map((group) => {
    const [{ url, isStruck }] = group as [Word];
    return styled([{ text: withScripts(group, main), link: url, struck: isStruck }]);
  });
  return joinStyled(texts, (index) => spaceBetween(groups[index]?.at(-1), groups[index + 1]?.[0] as Word));
}

function joinRightToLeft(words: Word[]): StyledText {
  const printed = words.toSorted((a, b) => a.x0 - b.x0);
  const groups = groupAdjacent(printed, (word, before) => word.isStruck === before.isStruck).reverse();
  const texts = groups.map((group) => styled([{ text: inReadingOrder(group), struck: group[0]?.isStruck }]));
  return joinStyled(texts, () => " ");
}

function spaceBetween(previous: Word | undefined, word: Word): string {
  if (!previous) return "";
  const gap = (word.x0 - previous.x1) / Math.max(word.size, previous.size);
  if (!word.followsSpace && gap < 0.5 && UNSPACED_SCRIPT.test(`${previous.text.at(-1)}${word.text[0]}`)) return "";
  // Two numbers that are drawn over each other must not become one.
  const overlaps = gap < -1 && /\d\d/.test(`${previous.text.at(-1)}${word.text[0]}`);
  return overlaps || gap >= MIN_SPACE || (word.followsSpace && gap > 0.02) ? " " : "";
}

/** Superscripts and subscripts are written so that they keep their meaning: 10^5 is not 105. */
function withScripts(words: Word[], main: Word): string {
  const shiftOf = ({ y, size }: Word): number => {
    const drop = (y - main.y) / main.size;
    return size < 0.88 * main.size && (drop < -0.15 || drop > 0.08) ? Math.sign(drop) : 0;
  };
  let text = "";
  let previous: Word | undefined;
  for (const run of groupAdjacent(words, (word, before) => shiftOf(word) === shiftOf(before))) {
    const first = run[0] as Word;
    const plain = run.map((word, index) => spaceBetween(run[index - 1], word) + word.text).join("");
    text += spaceBetween(previous, first) + scripted(plain, shiftOf(first));
    previous = run.at(-1);
  }
  return text;
}

function scripted(text: string, shift: number): string {
  if (shift < 0 && text === "◦") return "°";
  if (shift === 0 || text.length > MAX_SCRIPT_CHARS || PLAIN_SUPERSCRIPT.test(text)) return text;
  if (shift < 0) return /^(?:[-−]?\d+|.)$/u.test(text) ? `^${text}` : `^{${text}}`;
  return /^\d+$/.test(text) ? text.replace(/\d/g, (digit) => "₀₁₂₃₄₅₆₇₈₉"[Number(digit)] ?? digit) : `_${text}`;
}
