import { listAt } from "./int-list.ts";
import type { IndexedText, LexicalIndex } from "./lexical-index.ts";
import { MIN_TELLING_LIKENESS, parseQuery, type Term } from "./query.ts";
import { sharedRarities } from "./rarity.ts";

/** How much of a query stands in and around one text, from 0 to 1. */
export interface TopicMatch {
  inHeadings: number;
  /** In the text or its headings. */
  inText: number;
  /** The same with the texts nearby, and with each word weighed by whether the pages treat it as a topic. */
  nearby: number;
}

/** A word that comes again within this many texts is being talked about. */
const REPEAT_DISTANCE = 3;
/** What is assumed of a word that is seldom seen: so many repeats in so many occurrences. */
const ASSUMED = { repeats: 0.5, occurrences: 4 };
const MAX_PLACES_PER_WORD = 10_000;
const NEARBY_TEXTS = 8;
/** What is left of a word's worth after each step to another text. */
const FADE = { inSection: 0.85, acrossSections: 0.5 };

/**
 * The share of each term's occurrences that closely follow another. Rarity alone cannot tell "deadlock" from "nice":
 * both are rare in a manual, but only a topic comes in bursts.
 */
function burstinessOf(indexes: LexicalIndex[], termsByIndex: Term[][]): number[] {
  return (termsByIndex[0] ?? []).map((_, term) => {
    let { repeats, occurrences } = ASSUMED;
    for (const [at, { places, headingOf }] of indexes.entries()) {
      const texts = (termsByIndex[at]?.[term]?.variants ?? [])
        .filter(({ likeness }) => likeness >= MIN_TELLING_LIKENESS)
        .flatMap(({ word }) => [...listAt(places, word).subarray(0, MAX_PLACES_PER_WORD)])
        .filter((place) => place < headingOf.length)
        .sort((a, b) => a - b);
      occurrences += texts.length;
      repeats += texts.filter((text, next) => next > 0 && text - (texts[next - 1] as number) <= REPEAT_DISTANCE).length;
    }
    return repeats / occurrences;
  });
}

/** Says how well a text or a heading matches each term. */
type TermFinder = (place: number) => Float32Array;

function termFinder({ words }: LexicalIndex, terms: Term[]): TermFinder {
  const termsOfWord = new Map<number, { term: number; likeness: number }[]>();
  for (const [term, { variants }] of terms.entries()) {
    for (const { word, likeness } of variants)
      termsOfWord.set(word, [...(termsOfWord.get(word) ?? []), { term, likeness }]);
  }
  const known = new Map<number, Float32Array>();
  return (place) => {
    const earlier = known.get(place);
    if (earlier) return earlier;
    const found = new Float32Array(terms.length);
    for (const word of listAt(words, place)) {
      for (const { term, likeness } of termsOfWord.get(word) ?? []) found[term] = Math.max(found[term] ?? 0, likeness);
    }
    known.set(place, found);
    return found;
  };
}

function raise(best: Float32Array, found: Float32Array, factor = 1): void {
  for (let term = 0; term < found.length; term++)
    best[term] = Math.max(best[term] as number, factor * (found[term] as number));
}

function shareOf(found: Float32Array, weights: number[]): number {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.reduce((sum, weight, term) => sum + weight * (found[term] ?? 0), 0) / (total || 1);
}

/** Adds the terms of the texts on one side of a text, which count for less with each step. */
function raiseByNeighbours(found: Float32Array, { index, text }: IndexedText, step: number, termsAt: TermFinder): void {
  const { headingOf } = index;
  let worth = 1;
  for (let distance = 1; distance <= NEARBY_TEXTS; distance++) {
    const next = text + step * distance;
    if (next < 0 || next >= headingOf.length) return;
    worth *= headingOf[next] === headingOf[next - step] ? FADE.inSection : FADE.acrossSections;
    raise(found, termsAt(next), worth);
  }
}

/** Matches some texts of the indexes with a query, whose words are weighed over all of the indexes. */
export function topicMatches(texts: IndexedText[], indexes: LexicalIndex[], query: string): TopicMatch[] {
  const termsByIndex = indexes.map((index) => parseQuery(index, query).terms);
  const finders = new Map(indexes.map((index, at) => [index, termFinder(index, termsByIndex[at] ?? [])]));
  const rarities = sharedRarities(indexes, query);
  const byRarity = (termsByIndex[0] ?? []).map(({ isTelling, weight }, term) =>
    isTelling ? weight * (rarities[term] ?? 0) : 0,
  );
  const byTopic = burstinessOf(indexes, termsByIndex).map((burstiness, term) => burstiness * (byRarity[term] ?? 0));

  return texts.map(({ index, text }) => {
    const { headingOf, parentOf } = index;
    const termsAt = finders.get(index) as TermFinder;
    const found = new Float32Array(byRarity.length);
    for (let heading = headingOf[text] ?? -1; heading >= 0; heading = parentOf[heading] ?? -1)
      raise(found, termsAt(headingOf.length + heading));
    const inHeadings = shareOf(found, byRarity);
    raise(found, termsAt(text));
    const inText = shareOf(found, byRarity);
    for (const step of [-1, 1]) raiseByNeighbours(found, { index, text }, step, termsAt);
    return { inHeadings, inText, nearby: shareOf(found, byTopic) };
  });
}
