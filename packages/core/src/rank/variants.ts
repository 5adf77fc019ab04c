import { stemmer } from "stemmer";
import { lengthAt, listAt } from "./int-list.ts";
import type { LexicalIndex } from "./lexical-index.ts";
import { eachTrigram } from "./vocabulary.ts";

/** A word of the vocabulary that can stand for a word of the query. */
export interface Variant {
  word: number;
  /** 1 for the same word. */
  likeness: number;
}

type Letters = ArrayLike<number>;

const MIN_LIKENESS = 0.45;
const INFLECTION_LIKENESS = 0.7;
const SLIP_LIKENESS = 0.68;
const IN_COMPOUND_LIKENESS = 0.6;
const MAX_VARIANTS = 24;
/** A group of letters that so many words share tells nothing. */
const MAX_WORDS_PER_TRIGRAM = 5000;
const CONSONANTS = new Set(Array.from("bcdfghjklmnpqrstvwxz", (letter) => letter.charCodeAt(0)));

/** Most languages inflect a word at its end, so a shared start is the best sign of a shared stem. */
function likenessByStem(a: Letters, b: Letters, prefix: number): number {
  const shorter = Math.min(a.length, b.length);
  const isShortStem = prefix === 3 && (shorter === 3 || (shorter === 4 && a.length + b.length <= 10));
  if (prefix < 4 && !isShortStem) return 0;
  const share = (2 * prefix) / (a.length + b.length);
  if (prefix === shorter) return 0.9 * share;
  // "parse" and "parsing" part at a vowel, as endings do. "bread" and "break" do not.
  return (prefix < 6 && CONSONANTS.has(a[prefix] ?? 0) && CONSONANTS.has(b[prefix] ?? 0) ? 0.65 : 0.8) * share;
}

const spell = (letters: Letters): string => String.fromCharCode(...Array.from(letters));

/** Whether a word merely begins with a Latin one of three letters, as "walrus" and "walk" do with "WAL". */
function startsAlikeByChance(a: Letters, b: Letters): boolean {
  const [shorter, longer] = a.length < b.length ? [a, b] : [b, a];
  return shorter.length === 3 && /^[a-z]{3}(?!(?:s|[aeiou].?)$)/.test(spell(longer));
}

/** Whether one letter is wrong, missing or swapped with the next, in a word too long for that to be chance. */
function isSlip(a: Letters, b: Letters, prefix: number): boolean {
  const shorter = Math.min(a.length, b.length);
  let suffix = 0;
  while (suffix < shorter - prefix && a[a.length - 1 - suffix] === b[b.length - 1 - suffix]) suffix++;
  const differing = Math.max(a.length, b.length) - prefix - suffix;
  const isSwap = a.length === b.length && differing === 2 && a[prefix] === b[prefix + 1] && a[prefix + 1] === b[prefix];
  return shorter >= 6 && (differing <= 1 || isSwap);
}

/** A word's inflections, the compounds that hold it and its likely misspellings, likest first, without `itself`. */
export function variantsOf({ vocabulary, places }: LexicalIndex, letters: number[], itself: number): Variant[] {
  const { spellings, wordsByTrigram } = vocabulary;
  const { starts, values } = wordsByTrigram;
  const shared = new Map<number, number>();
  eachTrigram(letters, 0, letters.length, starts.length - 1, (bucket) => {
    if (lengthAt(wordsByTrigram, bucket) > MAX_WORDS_PER_TRIGRAM) return;
    for (let at = starts[bucket] as number; at < (starts[bucket + 1] as number); at++) {
      const word = values[at] as number;
      shared.set(word, (shared.get(word) ?? 0) + 1);
    }
  });
  const variants: Variant[] = [];
  const stem = stemmer(spell(letters));
  shared.forEach((trigrams, word) => {
    if (trigrams < 2 || word === itself) return;
    const other = listAt(spellings, word);
    // Where the page has "timespec" itself, "time" is another word, whose many occurrences would drown it.
    if (itself >= 0 && other.length + 4 <= letters.length && lengthAt(places, word) > 3 * lengthAt(places, itself))
      return;
    const shorter = Math.min(letters.length, other.length);
    let prefix = 0;
    while (prefix < shorter && letters[prefix] === other[prefix]) prefix++;
    // English has forms that share too little of their start, such as "copy" and "copied".
    const isInflection = prefix >= 3 && stemmer(spell(other)) === stem;
    if (!isInflection && startsAlikeByChance(letters, other)) return;
    const byLetters = (0.85 * 2 * Math.min(trigrams, shorter - 1)) / (letters.length + other.length - 2);
    const likeness = Math.max(
      likenessByStem(letters, other, prefix),
      // So few shared letters may well be chance.
      trigrams < 4 ? Math.min(byLetters, 0.55) : byLetters,
      letters.length >= 5 && trigrams >= letters.length - 2 && other.length >= letters.length + 3
        ? IN_COMPOUND_LIKENESS
        : 0,
      isInflection ? INFLECTION_LIKENESS : 0,
      isSlip(letters, other, prefix) ? SLIP_LIKENESS : 0,
    );
    if (likeness >= MIN_LIKENESS) variants.push({ word, likeness });
  });
  return variants.sort((a, b) => b.likeness - a.likeness).slice(0, MAX_VARIANTS);
}
