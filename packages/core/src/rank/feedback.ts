import { lengthAt, listAt } from "./int-list.ts";
import type { IndexedText, LexicalIndex } from "./lexical-index.ts";
import { isStopWord } from "./stop-words.ts";
import { findWord } from "./vocabulary.ts";

/** The best texts, whose words are taken to be those in which the pages speak of the query. */
const FEEDBACK_TEXTS = 15;
/** A word in more than one text of this many says nothing. */
const COMMON_WORD_TEXTS = 7;
/** Keeps a text of two or three words from scoring highest. */
const LENGTH_FLOOR = 10;

function hashesOf({ index: { words, vocabulary }, text }: IndexedText): number[] {
  const hashes = new Set<number>();
  for (const word of listAt(words, text)) hashes.add(vocabulary.hashes[word] as number);
  return [...hashes].filter((hash) => !isStopWord(hash));
}

function rarityIn(indexes: LexicalIndex[], hash: number): number {
  let texts = 0;
  let occurrences = 1;
  for (const { vocabulary, places, headingOf } of indexes) {
    const word = findWord(vocabulary, hash);
    texts += headingOf.length;
    if (word >= 0) occurrences += lengthAt(places, word);
  }
  return Math.max(0, Math.log(texts / occurrences / COMMON_WORD_TEXTS));
}

/** Pseudo-relevance feedback: how far each of the texts, which come best first, shares rare words with the best others. */
export function feedbackScores(ranked: IndexedText[], indexes: LexicalIndex[]): number[] {
  const wordsByText = ranked.map(hashesOf);
  const counts = new Map<number, number>();
  for (const hash of wordsByText.slice(0, FEEDBACK_TEXTS).flat()) counts.set(hash, (counts.get(hash) ?? 0) + 1);
  const rarities = new Map([...counts.keys()].map((hash) => [hash, rarityIn(indexes, hash)]));

  return wordsByText.map((hashes, place) => {
    // A text is no evidence for itself.
    const own = Number(place < FEEDBACK_TEXTS);
    const worthOf = (hash: number): number => Math.sqrt((counts.get(hash) ?? own) - own) * (rarities.get(hash) ?? 0);
    return hashes.reduce((sum, hash) => sum + worthOf(hash), 0) / Math.sqrt(hashes.length + LENGTH_FLOOR);
  });
}
