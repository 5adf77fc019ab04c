// Ranks whole pages by two kinds of evidence: what others call them, which is all that is known of an unread page, and
// the words of their own text.
// The constants were set with the site benchmark. None of them is sharp.
import { sharesOfBest } from "./types.ts";
import { isIdentifier } from "./words.ts";

/** A link, index entry or snippet that has words of the question. */
export interface LabelMatch {
  text: string;
  /** How well it matches each word, from 0 to 1. */
  byWord: Float32Array;
  /** The section that it is about. Absent when it is about the whole page. */
  fragment: string | undefined;
  /** The share of its own words that the question has. */
  precision: number;
}

/** What a site says of one of its pages. */
export interface PageLabels {
  matches: LabelMatch[];
  /** The most labels that one other page has for it. */
  labelCount: number;
  /** For each word, its best match in any label. */
  covered: Float32Array;
  /** For each word, how near a label comes to having only the question's words, and that one among them. */
  named: Float32Array;
}

/** How often a page's text has each word, and its length in any unit. */
export interface CountedPage {
  counts: ArrayLike<number>;
  length: number;
}

/** A word that no label has counts for this much of its weight in the whole. */
const UNSAID_SHARE = 0.3;
/** A word is fully one of the site's terms when it is this much of a label, and counts for at least `floor` of one. */
const TERM = { share: 0.5, floor: 0.2 };
const SECTION_FACTOR = 0.9;
const PRECISION_BONUS = 0.3;
/** A page with a thousand labels has most words among them by chance. */
const SIZE_PENALTY = { bestLabel: 0.07, allLabels: 0.3 };
/** BM25's k1 and b, for whole pages. */
const SATURATION = 1.2;
const LENGTH_PENALTY = 0.6;

const emphasisOf = (word: string): number => (isIdentifier(word) ? 2 : 1);
const rarityAmong = (pages: number, pagesWithWord: number): number => Math.log(1 + pages / (pagesWithWord + 1));

/** What a word counts for, and whether any label has it. */
export interface WordWeight {
  weight: number;
  isSaid: boolean;
}

/**
 * A word counts by how few pages it is said of, and by whether the site names anything by it: an everyday word is rare
 * in labels too, but turns up only as a small part of a long one.
 */
export function weighWords(pages: PageLabels[], words: string[]): WordWeight[] {
  const matching = pages.filter(({ matches }) => matches.length > 0);
  return words.map((word, place) => {
    let pagesWithWord = 0;
    let bestNamed = 0;
    for (const { covered, named } of matching) {
      // A distant form, or a part of an identifier, hardly makes the word less rare.
      pagesWithWord += (covered[place] ?? 0) ** 3;
      bestNamed = Math.max(bestNamed, named[place] ?? 0);
    }
    const isSaid = pagesWithWord > 0.05;
    const asTerm = isSaid ? Math.min(1, Math.max(TERM.floor, bestNamed / TERM.share)) : 1;
    return { weight: rarityAmong(pages.length, pagesWithWord) ** 2 * asTerm * emphasisOf(word), isSaid };
  });
}

/** Says what share of a wording some words are. */
export type WordingShare = (byWord: Float32Array) => number;

/** `wording` holds the places of its words among those that were weighed. */
export function wordingShare(weights: WordWeight[], wording: number[]): WordingShare {
  const own = wording.map((place) => ({ place, ...(weights[place] as WordWeight) }));
  const total = own.reduce((sum, { weight, isSaid }) => sum + (isSaid ? weight : UNSAID_SHARE * weight), 0) || 1;
  return (byWord) => own.reduce((sum, { place, weight }) => sum + (byWord[place] ?? 0) ** 1.5 * weight, 0) / total;
}

/** About the share of a wording that is said of a page, by its best label and by all its labels together. */
export function scoreLabels(page: PageLabels, shareOf: WordingShare): { score: number; bestText: string } {
  let best = { text: "", score: 0 };
  if (page.matches.length === 0) return { score: 0, bestText: "" };
  for (const { text, byWord, fragment, precision } of page.matches) {
    const fit = (fragment === undefined ? 1 : SECTION_FACTOR) * (1 + PRECISION_BONUS * (2 * precision - 1));
    const score = fit * shareOf(byWord);
    if (score > best.score) best = { text, score };
  }
  const size = Math.log(1 + page.labelCount);
  const byBestLabel = best.score / (1 + SIZE_PENALTY.bestLabel * size);
  const byAllLabels = shareOf(page.covered) / (1 + SIZE_PENALTY.allLabels * size);
  return { score: (byBestLabel + byAllLabels) / 2, bestText: best.text };
}

/** BM25 for whole pages, as shares of the best. */
export function scoreTexts(pages: CountedPage[], words: string[]): number[] {
  const meanLength = pages.reduce((sum, { length }) => sum + length, 0) / pages.length || 1;
  const weights = words.map(
    (word, place) => emphasisOf(word) * rarityAmong(pages.length, pages.filter(({ counts }) => counts[place]).length),
  );
  const scores = pages.map(({ counts, length }) => {
    const damping = SATURATION * (1 - LENGTH_PENALTY + (LENGTH_PENALTY * length) / meanLength);
    const shareAt = (place: number): number => (counts[place] ?? 0) / ((counts[place] ?? 0) + damping);
    return weights.reduce((sum, weight, place) => sum + weight * shareAt(place), 0);
  });
  return sharesOfBest(scores);
}
