import { closingOf, fenceOf, headingPath, Kind, piecesOf, withoutLinkTargets } from "../chunk/index.ts";
import { defuse } from "../content/index.ts";
import { indexTexts, rankLexically } from "../rank/index.ts";
import { truncate } from "../support/index.ts";
import type { Hit } from "./hits.ts";
import type { IndexedPage } from "./page-index.ts";
import { type Excerpt, type PassageWriter, passageWriter } from "./writer.ts";

/** A smaller budget than this does not count as full when it is used up. */
const AMPLE_CHARS = 4000;
/** Hits about as good as the best bring along what they announce, up to this length in all. */
const ANNOUNCING_SHARE = 0.75;
const MAX_ANNOUNCED_CHARS = 1400;
const MIN_PART_CHARS = 20;

/**
 * The bar rises as the result fills, and with the share of the query that the best hit covers: a precise question
 * gets a short answer, and one that the page puts in other words gets more to choose from.
 */
function weakestWorthAdding(topScore: number, filled: number): number {
  const certainty = Math.max(0, Math.min(1, 2 * topScore - 1));
  return topScore * (0.15 + 0.15 * certainty + 0.5 * filled ** 2);
}

/** The best part of a chunk that is too long for the whole budget. */
function partOfChunk({ page, chunk, score }: Hit, query: string, maxChars: number): Excerpt {
  const { markdown, table } = page;
  const { start, end, kind, blockStart, headEnd } = table.chunks;
  const isCode = kind[chunk] === Kind.code;
  const fence = isCode ? (fenceOf(markdown.slice(blockStart[chunk], headEnd[chunk])) ?? "```") : "";
  const room = maxChars - `[offset ${end[chunk]}]\n`.length - (isCode ? 2 * fence.length + 2 : 0);
  const body = {
    start: Math.max(start[chunk] ?? 0, headEnd[chunk] ?? 0),
    end: (end[chunk] ?? 0) - (isCode && !closingOf(page, chunk) ? fence.length : 0),
  };
  const pieces = room < MIN_PART_CHARS ? [] : piecesOf(markdown, body, isCode ? "lines" : "sentences", room);
  const texts = pieces
    .map(({ start, end }) => markdown.slice(start, end))
    .map((text) => (isCode ? text : withoutLinkTargets(text)));
  const at = rankLexically(indexTexts(texts), query, 1)[0]?.index ?? 0;
  const piece = pieces[at];
  if (!piece) return { text: "", passages: [] };
  const shown = defuse(truncate(texts[at] ?? "", room));
  const text = isCode ? `${fence}\n${shown}\n${fence}` : shown;
  const passage = { offset: piece.start, end: piece.end, headings: headingPath(page, chunk), text, score };
  return { text: `[offset ${piece.start}]\n${text}`, passages: [passage] };
}

/** The list or table that a chunk announces by ending in a colon. It is the answer, in words that no query has. */
function* announcedBy({ page: { markdown, table }, chunk }: Hit): Generator<number> {
  const { start, end, kind } = table.chunks;
  // The first line of a definition scores by its term, which says nothing for what the line announces.
  if (markdown[(end[chunk] ?? 0) - 1] !== ":" || markdown[start[chunk] ?? 0] === ":") return;
  for (let next = chunk + 1; kind[next] === Kind.item || kind[next] === Kind.table; next++) yield next;
}

/**
 * Fills a budget with the best hits, and returns each page's share. Hits far weaker than the best are left out even
 * when they would fit, since every one costs the reader tokens.
 */
export function selectPassages(pages: IndexedPage[], hits: Hit[], query: string, maxChars: number): Excerpt[] {
  const writers = new Map<IndexedPage, PassageWriter>(pages.map((page) => [page, passageWriter(page, maxChars)]));
  const top = hits[0] ?? { score: 0 };
  let usedChars = 0;
  let announcedRoom = Math.min(MAX_ANNOUNCED_CHARS, maxChars / 3);
  for (const hit of hits) {
    if (hit.score < weakestWorthAdding(top.score, usedChars / Math.max(maxChars, AMPLE_CHARS))) break;
    const added = writers.get(hit.page)?.add(hit.chunk, hit.score, maxChars - usedChars);
    if (added === undefined && hit === top) {
      return pages.map((page) => (page === hit.page ? partOfChunk(hit, query, maxChars) : { text: "", passages: [] }));
    }
    usedChars += added ?? 0;
    if (added === undefined || hit.score < ANNOUNCING_SHARE * top.score) continue;
    for (const chunk of announcedBy(hit)) {
      const more = writers.get(hit.page)?.add(chunk, hit.score, Math.min(announcedRoom, maxChars - usedChars));
      if (more === undefined) break;
      usedChars += more;
      announcedRoom -= more;
    }
  }
  return Array.from(writers.values(), (writer) => writer.finish());
}
