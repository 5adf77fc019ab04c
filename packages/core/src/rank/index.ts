import { WebToolsError } from "../errors/index.ts";
import { standaloneClock } from "./clock.ts";
import { rankLexically } from "./lexical.ts";
import { buildLexicalIndex, type TextCorpus } from "./lexical-index.ts";
import { refine } from "./refine.ts";
import type { Embedder, Reranker } from "./types.ts";

export { type Clock, standaloneClock } from "./clock.ts";
export { coverageOf } from "./coverage.ts";
export { similarities } from "./dense.ts";
export { feedbackScores } from "./feedback.ts";
export { IntList } from "./int-list.ts";
export { type LexicalOptions, rankLexically } from "./lexical.ts";
export { buildLexicalIndex, indexTexts, type LexicalIndex } from "./lexical-index.ts";
export {
  type LabelMatch,
  type PageLabels,
  scoreLabels,
  scoreTexts,
  type WordingShare,
  weighWords,
  wordingShare,
} from "./pages.ts";
export { MAX_QUERY_CHARS } from "./query.ts";
export { sharedRarities } from "./rarity.ts";
export { failureNote, MAX_EMBEDDED_TEXTS, type Refiners, refine } from "./refine.ts";
export { isStopWord } from "./stop-words.ts";
export { hashOf, Token, tokenize } from "./tokens.ts";
export { topicMatches } from "./topics.ts";
export { type Embedder, type Reranker, type ScoredText, sharesOfBest } from "./types.ts";
export { vocabularyBuilder } from "./vocabulary.ts";
export { keywordsOf, namesOf, placesOf, sidesOf, subjectWordsOf, withParts } from "./words.ts";

/** A string, a result of `chunk`, or any object with a `text`. */
export type Rankable = string | { text: string; headings?: readonly string[]; standalone?: string };

export interface RankOptions {
  /** The most results. Default: every item that matches. */
  limit?: number;
  /** Adds ranking by meaning. Its vectors are cached for as long as the object lives. */
  embedder?: Embedder;
  /** Reorders the best candidates. */
  reranker?: Reranker;
  /** Told why, when the embedder or reranker fails and ranking goes on without it. */
  onNote?: (note: string) => void;
  signal?: AbortSignal;
}

export interface Ranked<Item> {
  item: Item;
  /** The item's position in the input. */
  index: number;
  /** Higher is better. Comparable only within one result. */
  score: number;
}

const textOf = (item: Rankable | undefined): string =>
  typeof item === "object" ? (item.standalone ?? item.text) : (item ?? "");
const headingsOf = (item: Rankable | undefined): readonly string[] => (typeof item === "object" && item.headings) || [];

/** Items under the same headings are read as consecutive parts of one text, and all others as unrelated. */
function corpusOf(items: readonly Rankable[]): TextCorpus {
  const titles: string[] = [];
  const parents: number[] = [];
  const path: number[] = [];
  const headingOf = Int32Array.from(items, (item) => {
    const headings = headingsOf(item);
    const shared = headings.findIndex((title, depth) => titles[path[depth] ?? -1] !== title);
    path.length = shared < 0 ? headings.length : shared;
    for (const title of headings.slice(path.length)) {
      parents.push(path.at(-1) ?? -1);
      path.push(titles.push(title) - 1);
    }
    return path.at(-1) ?? -1;
  });
  return {
    headingOf,
    parentOf: Int32Array.from(parents),
    isTable: new Uint8Array(parents.length),
    bonds: Float32Array.from(headingOf, (heading, at) => (heading >= 0 && heading === headingOf[at - 1] ? 0.5 : 0)),
    priors: new Float32Array(items.length).fill(1),
    textAt: (index) => textOf(items[index]),
    headingAt: (index) => titles[index] ?? "",
  };
}

/** The items that match a query, best first. */
export async function rank<Item extends Rankable>(
  items: readonly Item[],
  query: string,
  options: RankOptions = {},
): Promise<Ranked<Item>[]> {
  if (
    !Array.isArray(items) ||
    !items.every((item) => typeof (item?.text ?? item) === "string") ||
    typeof query !== "string"
  ) {
    throw new WebToolsError("invalid_input", "rank() takes a list of strings or chunks, then the query as a string.");
  }
  const { limit = Number.POSITIVE_INFINITY } = options;
  if (!(limit >= 1)) throw new WebToolsError("invalid_input", "limit must be at least 1.");
  const lexical = rankLexically(buildLexicalIndex(corpusOf(items)), query, items.length);
  const textAt = (index: number): string => [...headingsOf(items[index]).slice(-1), textOf(items[index])].join("\n");
  const candidates = { from: 0, count: items.length, textAt, inContextAt: textAt };
  const { ranked, notes } = await refine(query, lexical, candidates, options, standaloneClock(options.signal));
  for (const note of notes) options.onNote?.(note);
  return ranked.slice(0, limit).map(({ index, score }) => ({ item: items[index] as Item, index, score }));
}
