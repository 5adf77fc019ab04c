import { hashOf, isStopWord, tokenize } from "../../rank/index.ts";

const MAX_QUERY_CHARS = 1000;
const MAX_WORDS = 24;
const MIN_PART_CHARS = 3;

/** Whether a word looks like a name from code, which a question uses only because it is about that very thing. */
const isIdentifier = (word: string): boolean => /\p{L}[_.:]{1,2}\p{L}|\p{Lu}{2}|\p{Ll}\p{Lu}|\p{L}\d/u.test(word);

export const emphasisOf = (word: string): number => (isIdentifier(word) ? 2 : 1);

function isTelling(word: string): boolean {
  let hasContent = false;
  tokenize(word, (letters, from, to) => {
    hasContent ||= !isStopWord(hashOf(letters, from, to));
  });
  return hasContent;
}

/** A site may name a page after one part of `dict:update` or `hyper-threading`, and never write the whole. */
function withParts(word: string): string[] {
  const parts = word.split(/[.:-]/).filter((part) => part.length >= MIN_PART_CHARS);
  return [word, ...parts];
}

/** The words of a query that say something. An identifier stays whole, and is followed by its parts. */
export function wordsOf(query: string): string[] {
  const words = query.slice(0, MAX_QUERY_CHARS).match(/[\p{L}\p{M}\p{N}_][\p{L}\p{M}\p{N}_.:+#-]*/gu) ?? [];
  const distinct = new Set(words.map((word) => word.replace(/[.:-]$/, "")).flatMap(withParts));
  return [...distinct].filter(isTelling).slice(0, MAX_WORDS);
}

/** How often a text has each of the words, in any form that begins alike. */
export function countWords(text: string, words: string[]): number[] {
  const lower = text.toLowerCase();
  return words.map((word) => {
    const stem = stemOf(word).toLowerCase();
    let count = 0;
    for (let at = lower.indexOf(stem); at >= 0; at = lower.indexOf(stem, at + stem.length)) count++;
    return count;
  });
}

function stemOf(word: string): string {
  if (!isIdentifier(word)) return word.slice(0, Math.max(4, word.length - 3));
  return word.split(/::|\./).findLast(Boolean) ?? word;
}
