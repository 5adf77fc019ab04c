import type { Question } from "../../passages/index.ts";
import { keywordsOf, sidesOf, withParts } from "../../rank/index.ts";

/** A question's words, and the ways in which a page may be about it. */
export interface Wordings {
  /** The words that say something, of the query and of its alternatives. */
  words: string[];
  /** The query's own, by their places in `words`. */
  own: number[];
  /** The query with its alternatives, each alternative, and each side of a comparison. */
  others: number[][];
}

export function wordingsOf({ query, alternatives = [] }: Question): Wordings {
  const wordsOf = (text: string): string[] => keywordsOf(text).flatMap(withParts);
  const words = [...new Set([query, ...alternatives].flatMap(wordsOf))];
  const placesOf = (text: string): number[] => [...new Set(wordsOf(text).map((word) => words.indexOf(word)))];
  const joined = alternatives.length > 0 ? [[...words.keys()]] : [];
  const others = [...alternatives, ...sidesOf(query)].map(placesOf);
  return { words, own: placesOf(query), others: [...joined, ...others] };
}
