import { indexTexts, namesOf, placesOf, sidesOf, subjectWordsOf } from "../rank/index.ts";
import type { Hit, Question } from "./hits.ts";
import type { IndexedPage } from "./page-index.ts";

/** Whether some passages are likely to answer a question. */
export interface MatchQuality {
  /** True when they probably do not, or when there are none. */
  weakMatch: boolean;
  /** The query's words and names that none of the pages has in any form. */
  missingWords: string[];
}

// `./run bench passages` and `./run bench sites` report how often these thresholds flag rightly and needlessly.

/** The least best score, once that has been lowered by the share of the query that is missing. */
const MIN_SCORE = 0.17;
/** A missing word that qualifies a found one changes the subject, if it is this much of the query. */
const MIN_QUALIFIER_SHARE = 0.3;
/** The share of the query that a site's best passages must have between them, which is more if no alternative was found. */
const MIN_SITE_SHARE = { alone: 0.6, afterAlternatives: 0.8 };
/** The share of the query that may be on none of a site's pages. */
const MAX_MISSING_SHARE = 0.15;
/** The share of an alternative's words that one passage must have. */
const MIN_ALTERNATIVE_SHARE = 0.75;
/** The hits that a reader would take the answer from. */
const LEADING = { hits: 20, shareOfBest: 0.5 };

/** Says where a word or a name is, in any of its forms. */
interface WordFinder {
  isOnAnyPage(word: string): boolean;
  /** In the hit's chunk, the chunks beside it, its headings or its page's title. */
  isNear(word: string, hit: Hit): boolean;
}

function wordFinder(pages: IndexedPage[]): WordFinder {
  const titles = indexTexts(pages.map(({ title }) => title));
  const known = new Map<object, Map<string, Set<number>>>();

  function placesIn(index: IndexedPage["lexical"], word: string): Set<number> {
    const byWord = known.get(index) ?? new Map<string, Set<number>>();
    const places = byWord.get(word) ?? placesOf(index, word);
    known.set(index, byWord.set(word, places));
    return places;
  }

  return {
    isOnAnyPage: (word) => [titles, ...pages.map(({ lexical }) => lexical)].some((each) => placesIn(each, word).size),
    isNear(word, { page, chunk }) {
      const { headingOf, parentOf } = page.lexical;
      const around = [chunk - 1, chunk, chunk + 1].filter((each) => headingOf[each] === headingOf[chunk]);
      for (let heading = headingOf[chunk] ?? -1; heading >= 0; heading = parentOf[heading] ?? -1)
        around.push(headingOf.length + heading);
      const places = placesIn(page.lexical, word);
      return around.some((place) => places.has(place)) || placesIn(titles, word).has(pages.indexOf(page));
    },
  };
}

/** Longer words are rarer in every language, so letters are a measure of how much of a query some words are. */
function shareOf(some: string[], all: string[]): number {
  return some.join("").length / (all.join("").length || 1);
}

const isCode = (name: string): boolean => /\p{Lu}[-_ ]?\d/u.test(name);

/** Whether the passage is about a sibling of what was asked: "annual leave" for "bereavement leave", E-17 for E-19. */
function isAboutSibling(query: string, missing: string[], isInBest: (word: string) => boolean): boolean {
  const words = subjectWordsOf(query);
  return missing.some((word) => {
    if (isCode(word)) return isInBest(word.replace(/[^\p{L}]+/gu, " ").trim());
    const next = words[words.indexOf(word) + 1];
    const isLongest = words.every((other) => other.length <= word.length);
    const isQualifier = next !== undefined && query.includes(`${word} ${next}`) && isInBest(next);
    return isLongest && isQualifier && shareOf([word], words) >= MIN_QUALIFIER_SHARE;
  });
}

/** Whether one passage has an alternative. One that only repeats a part of the query says nothing of the rest. */
function hasAlternative({ query, alternatives = [] }: Question, leading: Hit[], { isNear }: WordFinder): boolean {
  const lower = (words: string[]): string[] => words.map((word) => word.toLowerCase());
  const ownWords = lower(subjectWordsOf(query));
  const repeated = lower(alternatives.flatMap(subjectWordsOf)).filter((word) => ownWords.includes(word));
  const hasRepeated = repeated.every((word) => leading.some((hit) => isNear(word, hit)));
  return alternatives.some((alternative) => {
    const words = subjectWordsOf(alternative);
    const isNew = lower(words).some((word) => !ownWords.includes(word));
    const isIn = (hit: Hit): boolean =>
      words.filter((word) => isNear(word, hit)).length >= MIN_ALTERNATIVE_SHARE * words.length;
    return words.length > 0 && (isNew || hasRepeated) && leading.some(isIn);
  });
}

/**
 * Judges the hits that were found for a question in some pages. On a site the bar is higher: its pages were picked for
 * having some of the words, so a good score alone does not tell an answer from something near the subject.
 */
export function judgeMatch(searched: IndexedPage[], hits: Hit[], question: Question, isSite = false): MatchQuality {
  const { query, alternatives = [] } = question;
  const pages = [...new Set([...searched, ...hits.map(({ page }) => page)])];
  const finder = wordFinder(pages);
  const words = subjectWordsOf(query);
  const names = namesOf(query);
  const missing = words.filter((word) => !finder.isOnAnyPage(word));
  const missingNames = names.filter((name) => !finder.isOnAnyPage(name));
  const missingWords = [
    ...missingNames,
    ...missing.filter((word) => !missingNames.join(" ").split(" ").includes(word)),
  ];
  const [best] = hits;
  if (!best) return { weakMatch: true, missingWords };

  const leading = hits.slice(0, LEADING.hits).filter(({ score }) => score >= LEADING.shareOfBest * best.score);
  const isShown = (word: string): boolean => leading.some((hit) => finder.isNear(word, hit));

  function isWeak(best: Hit): boolean {
    const unshownNames = isSite ? names.filter((name) => !isShown(name)) : [];
    // Any other name may have a synonym, and in German it may be any noun.
    const isFixed = (name: string): boolean =>
      isCode(name) || (name.includes(" ") && alternatives.some((alternative) => alternative.includes(name)));
    if (unshownNames.some(isFixed)) return true;
    if (hasAlternative(question, leading, finder)) return false;
    // What two things are compared by, such as "lighter", is seldom a word of their pages.
    if (isSite && unshownNames.length === 0 && sidesOf(query).length > 0) return false;
    if (best.score * (1 - shareOf(missing, words)) < MIN_SCORE) return true;
    if (isAboutSibling(query, missing, (word) => finder.isNear(word, best))) return true;
    if (!isSite || words.length === 0) return false;
    if (unshownNames.length > 0) return true;
    const minShare = alternatives.length > 0 ? MIN_SITE_SHARE.afterAlternatives : MIN_SITE_SHARE.alone;
    return shareOf(missing, words) > MAX_MISSING_SHARE || shareOf(words.filter(isShown), words) < minShare;
  }

  return { weakMatch: isWeak(best), missingWords };
}
