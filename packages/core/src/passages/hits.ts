import { chunkText, headingPath, openingOf } from "../chunk/index.ts";
import type { Clock, LexicalOptions, ScoredText } from "../rank/index.ts";
import { indexTexts, MAX_EMBEDDED_TEXTS, type Refiners, rankLexically, refine, sharedRarities } from "../rank/index.ts";
import { truncate } from "../support/index.ts";
import { favourSection } from "./named-section.ts";
import type { IndexedPage } from "./page-index.ts";

/** A chunk that matches a query. */
export interface Hit {
  page: IndexedPage;
  chunk: number;
  score: number;
}

export interface Matches {
  /** Best first. */
  hits: Hit[];
  /** False when only the embedder found anything. */
  wordsMatch: boolean;
  notes: string[];
}

/** What is looked for. */
export interface Question {
  query: string;
  /** Other wordings of the query, as the page may put it. */
  alternatives?: readonly string[] | undefined;
}

export interface PassageQuery extends Question {
  /** The room that the hits should be able to fill. */
  maxChars: number;
  /** The least number of hits to look for on each page, however small the room. */
  minHits?: number;
  /** What each page's scores are multiplied by, in place of its `weight`. */
  pageWeights?: number[];
  /** Leaves out what comes before this offset in the first page. */
  offset?: number | undefined;
  /** The offset of a section of the first page that is searched before the rest. */
  sectionOffset?: number | undefined;
}

/** Ranks one page by its words. The toolkit has one that takes large pages to another thread. */
export type RankPage = (
  page: IndexedPage,
  query: string,
  limit: number,
  options: LexicalOptions,
) => ScoredText[] | Promise<ScoredText[]>;

const rankHere: RankPage = ({ lexical }, ...request) => rankLexically(lexical, ...request);

const MAX_MODEL_TEXT_CHARS = 1000;
/** Among several pages, a title that has all of the query adds this to the scores of its page. */
const TITLE_BONUS = 0.15;

/** Wikis and shops often keep a page's name out of its content, whose text then never says what it is about. */
export function titleOutsideText(page: IndexedPage): string | undefined {
  const heading = headingPath(page, 0)[0]?.replaceAll("`", "");
  return heading && page.title.includes(heading) ? undefined : page.title;
}

export function textForModels({ page, chunk }: Hit, withLeadIn: boolean): string {
  const leadIn =
    withLeadIn && page.lexical.bonds[chunk] === 1
      ? `${truncate(chunkText(page, chunk - 1), MAX_MODEL_TEXT_CHARS / 2)} `
      : "";
  const heading = truncate(headingPath(page, chunk).at(-1) ?? "", MAX_MODEL_TEXT_CHARS / 5);
  const opening = truncate(openingOf(page, chunk), MAX_MODEL_TEXT_CHARS / 5);
  return truncate(`${heading}\n${opening}${leadIn}${chunkText(page, chunk)}`.trim(), MAX_MODEL_TEXT_CHARS);
}

/** Ranks the chunks of one or more pages together. */
export async function findHits(
  pages: IndexedPage[],
  search: PassageQuery,
  refiners: Refiners,
  clock: Clock,
  rankPage = rankHere,
): Promise<Matches> {
  const { query, maxChars, minHits = 0, offset = 0, sectionOffset } = search;
  const limit = Math.max(refiners.embedder ? MAX_EMBEDDED_TEXTS : 0, minHits, 20 + Math.ceil(maxChars / 100));
  const firstEnds = pages[0]?.table.chunks.end ?? new Int32Array();
  const from = offset > 0 ? firstEnds.findLastIndex((end) => end <= offset) + 1 : 0;

  const section = pages[0] && sectionOffset !== undefined ? favourSection(pages[0], sectionOffset) : undefined;
  const indexes = pages.map(({ lexical }) => lexical);
  const rarities = indexes.length > 1 ? sharedRarities(indexes, query) : undefined;
  const titleBonus = ({ title }: IndexedPage): number =>
    rarities ? TITLE_BONUS * (rankLexically(indexTexts([title]), query, 1, { rarities })[0]?.score ?? 0) : 0;

  // Chunks are numbered through all the pages.
  const firstChunks: number[] = [];
  const lexical: ScoredText[] = [];
  let count = 0;
  for (const [at, page] of pages.entries()) {
    firstChunks.push(count);
    const weighed = section?.page.whole === page ? section.page : page;
    const options = { from: Math.max(0, from - count), rarities, title: titleOutsideText(page) };
    const ranked = await rankPage(weighed, query, limit, options);
    const bonus = ranked.length > 0 ? titleBonus(page) : 0;
    for (const { index, score } of ranked)
      lexical.push({ index: count + index, score: (score + bonus) * (search.pageWeights?.[at] ?? page.weight ?? 1) });
    count += page.table.chunks.start.length;
  }
  lexical.sort((a, b) => b.score - a.score);

  const hitOf = ({ index, score }: ScoredText): Hit => {
    const at = firstChunks.findLastIndex((first) => first <= index);
    if (at === 0 && section?.holds(index)) return { page: section.page, chunk: index, score };
    return { page: pages[at] as IndexedPage, chunk: index - (firstChunks[at] as number), score };
  };
  const textAt = (index: number): string => textForModels(hitOf({ index, score: 0 }), false);
  const inContextAt = (index: number): string => textForModels(hitOf({ index, score: 0 }), true);
  const { ranked, notes } = await refine(query, lexical, { from, count, textAt, inContextAt }, refiners, clock);
  return { hits: ranked.map(hitOf), wordsMatch: lexical.length > 0, notes };
}
