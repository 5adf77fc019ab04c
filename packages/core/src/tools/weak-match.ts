import type { MatchQuality } from "../passages/index.ts";
import { oneLine } from "../support/index.ts";

const MAX_NAMED_WORDS = 5;
const MAX_WORD_CHARS = 30;
/** Under these budgets the next step, and then the words, would take the passages' room. */
const MIN_CHARS = { nextStep: 600, words: 400 };

/** The note that opens a result whose passages probably do not answer. Its words are the caller's own, not a page's. */
export function weakMatchNote(
  verdict: string,
  { missingWords }: Pick<MatchQuality, "missingWords">,
  nextStep: string,
  maxChars: number,
): string {
  const words = missingWords.slice(0, MAX_NAMED_WORDS).map((word) => oneLine(word, MAX_WORD_CHARS));
  const missing = words.length > 0 ? `Found nowhere: ${oneLine(words.join(", "), maxChars / 10)}.` : "";
  return [verdict, maxChars >= MIN_CHARS.words && missing, maxChars >= MIN_CHARS.nextStep && nextStep]
    .filter(Boolean)
    .join(" ");
}

export const PROBABLY_NO_ANSWER = "These passages probably do not answer the query.";

/** What to say of other wordings, to a caller who has or has not given some. */
export const otherWords = (alternatives: readonly string[] | undefined): string =>
  alternatives?.length ? "other alternatives" : "alternatives in the site's own words";
