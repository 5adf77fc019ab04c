import { lengthAt, listAt } from "./int-list.ts";
import { indexTexts, type LexicalIndex } from "./lexical-index.ts";
import { MIN_TELLING_LIKENESS, type ParsedQuery, parseQuery, type Term } from "./query.ts";
import { Token } from "./tokens.ts";
import { bestFirst, type ScoredText } from "./types.ts";
import { scoreWords } from "./word-scores.ts";

/** The best texts by their words alone are read again, for the order of those words and for figures. */
const REREAD_TEXTS = 40;
const MAX_PHRASE_PLACES = 10_000;
const PAIR_BONUS = 0.1;
const WANTED_FIGURE_FACTOR = 1.4;

/** The highest `limit` scores above zero, from position `from` on. */
function best(scores: Float32Array, from: number, limit: number): ScoredText[] {
  const kept: ScoredText[] = [];
  let floor = 0;
  for (let index = from; index < scores.length; index++) {
    const score = scores[index] as number;
    if (score <= floor || kept.push({ index, score }) < limit * 2) continue;
    kept.sort(bestFirst).length = limit;
    floor = kept.at(-1)?.score ?? 0;
  }
  return kept.sort(bestFirst).slice(0, limit);
}

/** Rewards words that stand together as they do in the query, and the kind of figure that the query asks for. */
function reread(
  { words, vocabulary }: LexicalIndex,
  query: ParsedQuery,
  weights: Map<Term, number>,
  entries: ScoredText[],
): void {
  const { terms, sequence, wantedToken } = query;
  const { types } = vocabulary;
  // Each word's term, counted from 1.
  const termOfWord = new Uint8Array(types.length);
  terms.forEach(({ variants }, at) => {
    for (const { word, likeness } of variants) if (likeness === 1 || termOfWord[word] === 0) termOfWord[word] = at + 1;
  });
  for (const entry of entries) {
    const paired: Term[] = [];
    let hasFigure = false;
    let previous: Term | undefined;
    for (let at = words.starts[entry.index] as number; at < (words.starts[entry.index + 1] as number); at++) {
      const word = words.values[at] as number;
      if (types[word] === Token.syllable) continue;
      const term = termOfWord[word] === 0 ? undefined : terms[(termOfWord[word] as number) - 1];
      if (!term) hasFigure ||= types[word] === wantedToken;
      else if (previous && sequence[sequence.indexOf(previous) + 1] === term && !paired.includes(term)) {
        paired.push(term);
        entry.score += PAIR_BONUS * Math.sqrt((weights.get(previous) ?? 0) * (weights.get(term) ?? 0));
      }
      previous = term;
    }
    if (hasFigure) entry.score *= WANTED_FIGURE_FACTOR;
  }
}

/** The texts that hold a phrase, or that come first under a heading that does. */
function textsWithPhrase({ places, words, headingOf, firstUnder }: LexicalIndex, phrase: number[]): number[] {
  const rarest = phrase.reduce((a, b) => (lengthAt(places, b) < lengthAt(places, a) ? b : a));
  const holds = (place: number): boolean => {
    const text = listAt(words, place);
    for (let at = text.indexOf(phrase[0] ?? -1); at >= 0; at = text.indexOf(phrase[0] ?? -1, at + 1)) {
      if (phrase.every((word, step) => text[at + step] === word)) return true;
    }
    return false;
  };
  return [...new Set(listAt(places, rarest).subarray(0, MAX_PHRASE_PLACES))]
    .filter(holds)
    .map((place) => (place < headingOf.length ? place : (firstUnder[place - headingOf.length] as number)));
}

export interface LexicalOptions {
  /** Leaves out the texts before this position. */
  from?: number | undefined;
  /** From `sharedRarities`, when other indexes are ranked too. */
  rarities?: number[] | undefined;
  /** A title that the index lacks. It counts as a heading above all the texts. */
  title?: string | undefined;
}

const likenessOf = ({ variants }: Term): number => variants[0]?.likeness ?? 0;

/** The best `limit` texts. Empty when no telling word occurs. */
export function rankLexically(
  index: LexicalIndex,
  queryText: string,
  limit: number,
  options: LexicalOptions = {},
): ScoredText[] {
  const { from = 0, rarities, title } = options;
  const query = parseQuery(index, queryText);
  const inTitle = title ? parseQuery(indexTexts([title]), queryText).terms.map(likenessOf) : [];
  const isFound = (term: Term, at: number): boolean =>
    term.isTelling && Math.max(likenessOf(term), inTitle[at] ?? 0) >= MIN_TELLING_LIKENESS;
  const quoted = query.phrases.flatMap((phrase) => textsWithPhrase(index, phrase));
  if (quoted.length === 0 && !query.terms.some(isFound)) return [];
  const { scores, weights } = scoreWords(index, query.terms, rarities, inTitle);
  const totalWeight = [...weights.values()].reduce((sum, weight) => sum + weight, 0);
  for (const text of quoted) (scores[text] as number) += totalWeight;
  const ranked = best(scores, from, Math.max(limit, REREAD_TEXTS));
  reread(index, query, weights, ranked.slice(0, REREAD_TEXTS));
  // As shares of the query's weight, scores from different pages can be compared.
  for (const entry of ranked) entry.score /= totalWeight;
  return ranked.sort(bestFirst).slice(0, limit);
}
