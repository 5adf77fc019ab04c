import { chunkText, headingPath, openingOf } from "../chunk/index.ts";
import type { Clock, Scored } from "../rank/index.ts";
import { MAX_EMBEDDED_TEXTS, type Refiners, rankLexically, refine } from "../rank/index.ts";
import { truncate } from "../support/index.ts";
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

export interface PassageQuery {
  query: string;
  /** The room that the hits should be able to fill. */
  maxChars: number;
  /** Leaves out what comes before this offset in the first page. */
  offset?: number | undefined;
}

/** Ranks one page by its words. The toolkit has one that takes large pages to another thread. */
export type RankPage = (page: IndexedPage, query: string, limit: number, from: number) => Scored[] | Promise<Scored[]>;

const rankHere: RankPage = ({ lexical }, ...request) => rankLexically(lexical, ...request);

const MAX_MODEL_TEXT_CHARS = 1000;

function textForModels({ page, chunk }: Hit, withLeadIn: boolean): string {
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
  const { query, maxChars, offset = 0 } = search;
  const limit = Math.max(refiners.embedder ? MAX_EMBEDDED_TEXTS : 0, 20 + Math.ceil(maxChars / 100));
  const firstEnds = pages[0]?.table.chunks.end ?? new Int32Array();
  const from = offset > 0 ? firstEnds.findLastIndex((end) => end <= offset) + 1 : 0;

  // Chunks are numbered through all the pages.
  const firstChunks: number[] = [];
  const lexical: Scored[] = [];
  let count = 0;
  for (const page of pages) {
    firstChunks.push(count);
    for (const { index, score } of await rankPage(page, query, limit, Math.max(0, from - count))) {
      lexical.push({ index: count + index, score });
    }
    count += page.table.chunks.start.length;
  }
  lexical.sort((a, b) => b.score - a.score);

  const hitOf = ({ index, score }: Scored): Hit => {
    const at = firstChunks.findLastIndex((first) => first <= index);
    return { page: pages[at] as IndexedPage, chunk: index - (firstChunks[at] as number), score };
  };
  const textAt = (index: number): string => textForModels(hitOf({ index, score: 0 }), false);
  const inContextAt = (index: number): string => textForModels(hitOf({ index, score: 0 }), true);
  const { ranked, notes } = await refine(query, lexical, { from, count, textAt, inContextAt }, refiners, clock);
  return { hits: ranked.map(hitOf), wordsMatch: lexical.length > 0, notes };
}
