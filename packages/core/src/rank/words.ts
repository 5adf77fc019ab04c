import { fillersFor } from "./fillers.ts";
import { listAt } from "./int-list.ts";
import type { LexicalIndex } from "./lexical-index.ts";
import { MAX_QUERY_CHARS, OTHER_NAME_LIKENESS, parseQuery, type Term } from "./query.ts";
import { isStopWord } from "./stop-words.ts";
import { hashOf, Token, tokenize } from "./tokens.ts";

const MAX_WORDS = 24;
const MIN_PART_CHARS = 3;
const MAX_PLACES_PER_WORD = 50_000;
const WORD = /[\p{L}\p{M}\p{N}_][\p{L}\p{M}\p{N}_.:+#-]*/gu;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

/** Whether a word looks like a name from code, which a question uses only because it is about that very thing. */
export const isIdentifier = (word: string): boolean =>
  /\p{L}[_.:]{1,2}\p{L}|\p{Lu}{2}|\p{Ll}\p{Lu}|\p{L}\d/u.test(word);

function isTelling(word: string): boolean {
  const hashes: number[] = [];
  tokenize(word, (letters, from, to) => hashes.push(hashOf(letters, from, to)));
  return !hashes.every(isStopWord);
}

function segmented(run: string): string[] {
  if (!UNSPACED.test(run)) return [run.replace(/[.:-]$/, "")];
  const segments = [...new Intl.Segmenter(undefined, { granularity: "word" }).segment(run)];
  // Among the words of such a script, a single character is nearly always a particle.
  return segments.map(({ segment }) => segment).filter((word) => word.length > 1 || segments.length === 1);
}

const runsOf = (query: string): RegExpExecArray[] => [...query.slice(0, MAX_QUERY_CHARS).matchAll(WORD)];

/** The words of a query that say something, as they were typed. An identifier stays whole. */
export function keywordsOf(query: string): string[] {
  const words = runsOf(query).flatMap(([run]) => segmented(run));
  return [...new Set(words)].filter(isTelling).slice(0, MAX_WORDS);
}

/** The keywords that say what a question is about, which a person would type into a search box. */
export function subjectWordsOf(query: string): string[] {
  const words = keywordsOf(query);
  const all = runsOf(query).map(([run]) => run);
  const fillers = fillersFor(all);
  // A word in capitals, such as SQL's USE, is meant as a name.
  const subject = words.filter((word) => !fillers.has(word.toLowerCase()) || isIdentifier(word));
  return subject.length > 0 ? subject : words;
}

/** A site may name a page after one part of `dict:update` or `hyper-threading`, and never write the whole. */
export function withParts(word: string): string[] {
  return [word, ...word.split(/[.:-]/).filter((part) => part.length >= MIN_PART_CHARS && isTelling(part))];
}

/** The names in a query: runs of capitalised words, such as "Kestrel Tent XL", and codes, such as "SC-4471". */
export function namesOf(query: string): string[] {
  const runs = runsOf(query);
  const hasCase = runs.some(([run]) => /^\p{Ll}/u.test(run));
  const names: { start: number; end: number }[] = [];
  for (const [place, { 0: run, index: start }] of runs.entries()) {
    const isCapitalised = hasCase && place > 0 && /^\p{Lu}/u.test(run);
    const isCode = /\d/.test(run) && /\p{Lu}/u.test(run);
    if (!(isCapitalised || isCode) || !isTelling(run) || UNSPACED.test(run)) continue;
    const previous = names.at(-1);
    const end = start + run.replace(/[.:-]$/, "").length;
    if (previous && query.slice(previous.end, start) === " ") previous.end = end;
    else names.push({ start, end });
  }
  return [...new Set(names.map(({ start, end }) => query.slice(start, end)))].slice(0, MAX_WORDS);
}

const CONJUNCTION = /(?:^,| (?:and|or|than|vs\.?|versus|und|oder|als|et|ou|que|y|o|e|en|dan|и|или|чем|ve|veya)) /u;
const MAX_SIDES = 4;

/** The things that a query compares, as in "Which is lighter, the Alder Tent or the Pike Tent?". Empty if it names no two. */
export function sidesOf(query: string): string[] {
  const names = namesOf(query);
  const sides = names.slice(1).flatMap((name, at) => {
    const previous = names[at] as string;
    const between = query.slice(query.indexOf(previous) + previous.length, query.lastIndexOf(name));
    return CONJUNCTION.test(between) && between.split(" ").length <= 6 ? [previous, name] : [];
  });
  return [...new Set(sides)].slice(0, MAX_SIDES);
}

function placesOfTerm({ places }: LexicalIndex, { variants }: Term): Set<number> {
  const found = new Set<number>();
  for (const { word, likeness } of variants) {
    if (likeness < OTHER_NAME_LIKENESS) continue;
    for (const place of listAt(places, word).subarray(0, MAX_PLACES_PER_WORD)) found.add(place);
  }
  return found;
}

/**
 * The texts and headings that have a word or a name in any form, numbered as in the index's `words`. One with several
 * parts needs them all, unless it is there as one word. "Price" is also wherever an amount of money is.
 */
export function placesOf(index: LexicalIndex, word: string): Set<number> {
  const terms = parseQuery(index, word).terms.filter(({ isTelling }) => isTelling);
  const isEnough = ({ type, isEntity }: Term): boolean => isEntity || (type === Token.compound && !word.includes(" "));
  const [first = [], ...others] = terms
    .filter((term) => !term.isEntity && term.type !== Token.compound)
    .map((term) => placesOfTerm(index, term));
  const withAllParts = [...first].filter((place) => others.every((places) => places.has(place)));
  return new Set([...withAllParts, ...terms.filter(isEnough).flatMap((term) => [...placesOfTerm(index, term)])]);
}
