import { chunkText } from "../chunk/index.ts";
import {
  type Clock,
  indexTexts,
  keywordsOf,
  placesOf,
  type Refiners,
  refine,
  scoreTexts,
  withParts,
} from "../rank/index.ts";
import { type AnswerCandidate, oddsOf, signsOf } from "./answer-signs.ts";
import { findHits, type Hit, type Matches, type PassageQuery, type RankPage, textForModels } from "./hits.ts";
import type { IndexedPage } from "./page-index.ts";

/** The best hits by their words are judged, and so is what stands around the very best. */
const JUDGED_HITS = 300;
const SURROUNDED_HITS = 60;
const POINTERS_A_PAGE = 5;
/** A link to a section speaks for this many of its chunks, and less for each. */
const POINTED = { chunks: 6, fade: 0.7 };
/** The difference in log-odds that halves a score. */
const HALVING_ODDS = 6;
/** The very best by their words keep this share of their score, since an answer may also be a table's row or code. */
const KEPT = { hits: 3, share: 0.9 };
const SHORT = { maxChars: 1200, pages: 2, minShare: 0.85, keptShare: 0.75 };
/** A shorter text, such as "Default: off", says something else under each heading. */
const MIN_REPEATED_CHARS = 60;

/** What a page's passages lose when its text as a whole has nothing to do with the query. */
const OFF_TOPIC_PENALTY = 0.4;
/** A word of the title counts as this many of the text. */
const TITLE_COUNT = 5;

/** A passage counts for more on a page that is about the query as a whole. */
function weighPages(pages: IndexedPage[], query: string): number[] {
  const words = keywordsOf(query).flatMap(withParts);
  const titles = indexTexts(pages.map(({ title }) => title));
  const titlesWith = words.map((word) => placesOf(titles, word));
  const counted = pages.map(({ lexical }, page) => ({
    length: lexical.words.values.length,
    counts: words.map((word, at) => placesOf(lexical, word).size + (titlesWith[at]?.has(page) ? TITLE_COUNT : 0)),
  }));
  return scoreTexts(counted, words).map(
    (score, at) => (pages[at]?.weight ?? 1) * (1 - OFF_TOPIC_PENALTY * (1 - score)),
  );
}

/** How well the links that lead to each chunk match the query. */
function pointedChunks({ pointers = [], table: { chunks } }: IndexedPage): Map<number, number> {
  const pointed = new Map<number, number>();
  const best = pointers.toSorted((a, b) => b.score - a.score).slice(0, POINTERS_A_PAGE);
  for (const { offset, score } of best) {
    const first = chunks.end.findIndex((end) => end > offset);
    if (first < 0) continue;
    for (let chunk = first; chunk < Math.min(first + POINTED.chunks, chunks.end.length); chunk++)
      pointed.set(chunk, Math.max(pointed.get(chunk) ?? 0, score * POINTED.fade ** (chunk - first)));
  }
  return pointed;
}

/** An answer may have no word of the query, when it opens the section that has them or follows the sentence that does. */
function surroundingsOf({ page, chunk }: Hit): number[] {
  const { section } = page.table.chunks;
  const opening = page.lexical.firstUnder[section[chunk] ?? -1] ?? 0;
  return [opening, opening + 1, chunk - 1, chunk + 1].filter((each) => each >= 0 && each < section.length);
}

/** The best hits, the chunks around them and those that links lead to, best first by their words. */
function candidatesOf(hits: Hit[], pages: IndexedPage[]): AnswerCandidate[] {
  const judged = hits.slice(0, Math.max(JUDGED_HITS, hits.length / pages.length));
  const candidates = pages.flatMap((page) => {
    const isOnPage = (hit: Hit): boolean => hit.page === page;
    const scores = new Map(hits.filter(isOnPage).map(({ chunk, score }) => [chunk, score]));
    const pointed = pointedChunks(page);
    const chunks = new Set([
      ...judged.filter(isOnPage).map(({ chunk }) => chunk),
      ...hits.slice(0, SURROUNDED_HITS).filter(isOnPage).flatMap(surroundingsOf),
      ...pointed.keys(),
    ]);
    return Array.from(chunks, (chunk) => ({
      page,
      chunk,
      score: scores.get(chunk) ?? 0,
      pointedAt: pointed.get(chunk),
    }));
  });
  return candidates.sort((a, b) => b.score - a.score);
}

/** A short page that matches best is shown whole, as a person would read it: its other lines may say it in other words. */
function withShortPagesWhole(hits: Hit[]): Hit[] {
  const best = new Map<IndexedPage, number>();
  for (const { page, score } of hits) {
    if (best.size === SHORT.pages || score < SHORT.minShare * (hits[0]?.score ?? 0)) break;
    if (!best.has(page)) best.set(page, score);
  }
  const whole = [...best].filter(([page]) => page.markdown.length <= SHORT.maxChars);
  const added = whole.flatMap(([page, top]) => {
    const scores = new Map(hits.filter((hit) => hit.page === page).map(({ chunk, score }) => [chunk, score]));
    const scoreOf = (chunk: number): number => Math.max(scores.get(chunk) ?? 0, SHORT.keptShare * top);
    return Array.from(page.table.chunks.start, (_, chunk) => ({ page, chunk, score: scoreOf(chunk) }));
  });
  const others = hits.filter((hit) => !whole.some(([page]) => page === hit.page));
  return [...others, ...added].sort((a, b) => b.score - a.score);
}

/** Sites repeat whole paragraphs, as on the pages of two versions or of a class and its alias. */
function withoutRepeats(hits: Hit[]): Hit[] {
  const firstPages = new Map<string, IndexedPage>();
  return hits.filter(({ page, chunk }) => {
    const text = chunkText(page, chunk);
    if (!firstPages.has(text)) firstPages.set(text, page);
    return text.length < MIN_REPEATED_CHARS || firstPages.get(text) === page;
  });
}

/** The chunks of a site's pages that are worth judging, best first by their words. None if no word matches. */
export async function findCandidates(
  pages: IndexedPage[],
  search: PassageQuery,
  clock: Clock,
  rankPage?: RankPage,
): Promise<AnswerCandidate[]> {
  const pageWeights = weighPages(pages, search.query);
  const { hits } = await findHits(pages, { ...search, pageWeights, minHits: JUDGED_HITS }, {}, clock, rankPage);
  return hits.length > 0 ? candidatesOf(hits, pages) : [];
}

/** `findHits` for the pages that were read on one site: it weighs more than the words that a chunk has. */
export async function findAnswers(
  pages: IndexedPage[],
  search: PassageQuery,
  refiners: Refiners,
  clock: Clock,
  rankPage?: RankPage,
): Promise<Matches> {
  const { query } = search;
  const candidates = await findCandidates(pages, search, clock, rankPage);
  const [top] = candidates;
  if (!top) return findHits(pages, search, refiners, clock, rankPage);

  const odds = signsOf(candidates, pages, query).map(oddsOf);
  const bestOdds = Math.max(...odds);
  // The best score keeps saying how much of the query was found.
  const scoreAt = (at: number): number => top.score * 2 ** (((odds[at] ?? 0) - bestOdds) / HALVING_ODDS);
  const judged = candidates.map(({ page, chunk, score }, at) => {
    const floor = at < KEPT.hits ? KEPT.share * score : 0;
    return { page, chunk, score: Math.max(scoreAt(at), floor) };
  });
  const answers = withoutRepeats(withShortPagesWhole(judged.sort((a, b) => b.score - a.score)));

  const texts = {
    from: 0,
    count: answers.length,
    isShortlist: true,
    textAt: (at: number) => textForModels(answers[at] as Hit, false),
    inContextAt: (at: number) => textForModels(answers[at] as Hit, true),
  };
  const scored = answers.map(({ score }, index) => ({ index, score }));
  const { ranked, notes } = await refine(query, scored, texts, refiners, clock);
  return { hits: ranked.map(({ index, score }) => ({ ...(answers[index] as Hit), score })), wordsMatch: true, notes };
}
