import { lengthAt, listAt } from "./int-list.ts";
import type { LexicalIndex } from "./lexical-index.ts";
import { parseQuery, type Query, type Term } from "./query.ts";
import { Token } from "./tokens.ts";
import type { Scored } from "./types.ts";

export const W = {
  k1: 0.4,
  b: 0.3,
  forward: 0.45,
  backward: 0.35,
  heading: 0.5,
  ancestor: 0.6,
  deep: 0.15,
  headMatch: 0.5,
  headDecay: 0.5,
  headPow: 1,
  pair: 0.2,
  lead: 0.05,
  leadSpan: 10,
  idfPow: 1,
  headDf: 1,
  dfLike: 1,
  exact: 0,
  wide: 0,
};
/** How many texts to each side a word lends weight to. */
const REACH = 6;
/** The best texts by their words alone are read again for the order of those words. */
const REREAD_TEXTS = 40;
const MIN_TELLING_LIKENESS = 0.6;

/** How strongly each text and heading holds one term, from 0 to 1. */
function findTerm(index: LexicalIndex, term: Term, likeness: Float32Array, counts: Float32Array): number[] {
  const found: number[] = [];
  for (const variant of term.variants) {
    for (const place of listAt(index.places, variant.word)) {
      if (counts[place] === 0) {
        found.push(place);
        likeness[place] = variant.likeness;
      }
      (counts[place] as number) += 1;
    }
  }
  return found;
}

function scoreWords(index: LexicalIndex, terms: Term[]): { scores: Float32Array; weights: number[] } {
  const { headingOf, bonds, firstUnder, endUnder, words } = index;
  const textCount = headingOf.length;
  const placeCount = words.starts.length - 1;
  const meanWords = (words.starts[textCount] as number) / textCount || 1;
  const scores = new Float32Array(textCount);
  const likeness = new Float32Array(placeCount);
  const counts = new Float32Array(placeCount);
  const near = new Float32Array(textCount);
  const above = new Float32Array(textCount);
  const headingScores = new Map<number, number>();

  const weights = terms.map((term) => {
    const found = findTerm(index, term, likeness, counts);
    let frequency = 0;
    let best = 0;
    for (const place of found) best = Math.max(best, likeness[place] as number);
    for (const place of found)
      frequency += ((likeness[place] as number) / best) ** W.dfLike * (place < textCount ? 1 : W.headDf);
    const weight = term.weight * Math.log(1 + (placeCount + 1) / (frequency + 0.5)) ** W.idfPow;
    const touched: number[] = [];
    const raise = (field: Float32Array, text: number, value: number): void => {
      if (near[text] === 0 && above[text] === 0) touched.push(text);
      if (value > (field[text] as number)) field[text] = value;
    };
    const strengthAt = (text: number): number => {
      const count = counts[text] as number;
      return (
        count &&
        ((likeness[text] as number) * count) / (count + W.k1 * (1 - W.b + (W.b * lengthAt(words, text)) / meanWords))
      );
    };
    for (const place of found) {
      const like = likeness[place] as number;
      if (place >= textCount) {
        const heading = place - textCount;
        headingScores.set(heading, (headingScores.get(heading) ?? 0) + weight * like);
        const first = firstUnder[heading] as number;
        for (let text = first; text < (endUnder[heading] as number); text++) {
          raise(
            above,
            text,
            1e-6 +
              (like * W.heading * (headingOf[text] === heading ? 1 : W.ancestor)) /
                (1 + W.deep * Math.log(1 + text - first)),
          );
        }
        continue;
      }
      raise(near, place, 1e-6);
      for (let text = place + 1, value = like; text <= place + REACH && text < textCount; text++) {
        value *= (bonds[text] as number) * (text === place + 1 ? W.forward : W.wide || W.forward);
        if (value < 0.02) break;
        raise(near, text, value);
      }
      for (let text = place - 1, value = like; text >= place - REACH && text >= 0; text--) {
        value *= (bonds[text + 1] as number) * (text === place - 1 ? W.backward : W.wide || W.backward);
        if (value < 0.02) break;
        raise(near, text, value);
      }
    }
    for (const text of touched) {
      (scores[text] as number) +=
        weight * (1 - (1 - strengthAt(text)) * (1 - (near[text] as number)) * (1 - (above[text] as number)));
      near[text] = above[text] = 0;
    }
    for (const place of found) counts[place] = 0;
    return weight;
  });

  for (const [heading, score] of headingScores) {
    const first = firstUnder[heading] as number;
    let bonus = (W.headMatch * score) / (1 + 0.05 * W.headPow * lengthAt(words, textCount + heading));
    for (let text = first; text < Math.min(first + REACH, endUnder[heading] as number); text++) {
      above[text] = Math.max(above[text] as number, bonus);
      bonus *= W.headDecay;
    }
  }
  for (let text = 0; text < textCount; text++) {
    scores[text] = ((scores[text] as number) + (above[text] as number)) * (1 + W.lead / (1 + text / W.leadSpan));
  }
  return { scores, weights };
}

/** The highest `limit` scores above zero from `from` on, best first, and earlier first among equals. */
function best(scores: Float32Array, from: number, limit: number): Scored[] {
  let kept: Scored[] = [];
  let floor = 0;
  const trim = (): Scored[] => kept.sort((a, b) => b.score - a.score || a.index - b.index).slice(0, limit);
  for (let index = from; index < scores.length; index++) {
    const score = scores[index] as number;
    if (score <= floor || kept.push({ index, score }) < limit * 2) continue;
    kept = trim();
    floor = kept.at(-1)?.score ?? 0;
  }
  return trim();
}

/** Rewards words that stand together in the text as they do in the query. */
function pairScorer(index: LexicalIndex, { terms, sequence }: Query, weights: number[]): (text: number) => number {
  const termOfWord = new Map<number, number>();
  terms.forEach((term, position) => {
    for (const { word, likeness } of term.variants)
      if (likeness === 1 || !termOfWord.has(word)) termOfWord.set(word, position);
  });
  const pairs = new Map<number, number>();
  for (let at = 1; at < sequence.length; at++) {
    const [a = 0, b = 0] = [sequence[at - 1], sequence[at]];
    pairs.set(a * terms.length + b, Math.sqrt((weights[a] ?? 0) * (weights[b] ?? 0)));
  }
  return (text) => {
    const seen: number[] = [];
    let total = 0;
    let previous = -1;
    for (const word of listAt(index.words, text)) {
      if (index.vocabulary.types[word] === Token.syllable) continue;
      const term = termOfWord.get(word) ?? -1;
      const key = previous * terms.length + term;
      if (previous >= 0 && term >= 0 && !seen.includes(key)) {
        seen.push(key);
        total += pairs.get(key) ?? 0;
      }
      previous = term;
    }
    return total;
  };
}

/** The texts that hold a phrase, or that come first under a heading that does. */
function textsWithPhrase({ places, words, headingOf, firstUnder }: LexicalIndex, phrase: number[]): number[] {
  const rarest = phrase.reduce((a, b) => (lengthAt(places, b) < lengthAt(places, a) ? b : a));
  const holds = (place: number): boolean => {
    const text = listAt(words, place);
    return text.some((_, at) => phrase.every((word, step) => text[at + step] === word));
  };
  return [...new Set(listAt(places, rarest))]
    .filter(holds)
    .map((place) => (place < headingOf.length ? place : (firstUnder[place - headingOf.length] as number)));
}

/** Ranks the texts from position `from` on, and keeps the best `limit`. Empty when no telling word occurs. */
export function rankLexically(index: LexicalIndex, queryText: string, limit: number, from = 0): Scored[] {
  const query = parseQuery(index.vocabulary, queryText);
  const isFound = (term: Term): boolean => (term.variants[0]?.likeness ?? 0) >= MIN_TELLING_LIKENESS;
  const quoted = query.phrases.flatMap((phrase) => textsWithPhrase(index, phrase));
  if (quoted.length === 0 && !query.terms.some((term) => term.isTelling && isFound(term))) return [];
  const { scores, weights } = scoreWords(index, query.terms);
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  for (const text of quoted) (scores[text] as number) += total;
  const ranked = best(scores, from, Math.max(limit, REREAD_TEXTS));
  const scorePairs = pairScorer(index, query, weights);
  for (const entry of ranked.slice(0, REREAD_TEXTS)) entry.score += W.pair * scorePairs(entry.index);
  // As shares of the query's weight, scores from different pages can be compared.
  for (const entry of ranked) entry.score /= total;
  return ranked.sort((a, b) => b.score - a.score).slice(0, limit);
}
