import { chunkText, closingOf, headingPath } from "../chunk/excerpt.ts";
import { rankLexically } from "../rank/lexical.ts";
import { defuse } from "../support/markers.ts";
import { truncate } from "../support/text.ts";
import type { Hit } from "./find.ts";
import { type IndexedPage, indexPage } from "./page-index.ts";
import { type Excerpt, type PassageWriter, passageWriter } from "./passage-writer.ts";

/** The share of the best score that a hit needs. It rises as the result grows, so that only a broad query gets a long one. */
const FIRST_FLOOR = 0.15;
const LAST_FLOOR = 0.6;
const LAST_FLOOR_CHARS = 4000;
const MAX_PART_OF_CHUNK_CHARS = 4000;

/** The best part of a chunk that is too long for the whole budget. */
function partOfChunk({ page, chunk, score }: Hit, query: string, maxChars: number): Excerpt {
  const { start, end } = page.table.chunks;
  const source = page.markdown.slice(
    start[chunk],
    Math.min(end[chunk] ?? 0, (start[chunk] ?? 0) + MAX_PART_OF_CHUNK_CHARS),
  );
  const fence = closingOf(page, chunk).trim();
  const room = maxChars - `[offset ${end[chunk]}]\n`.length - (fence ? 2 * fence.length + 2 : 0);
  if (room < 2) return { text: "", passages: [] };
  const parts = { markdown: source, ...indexPage(source, { targetChars: room, maxChars: room }) };
  const part = rankLexically(parts.lexical, query, 1)[0]?.index ?? 0;
  const [from = 0, to = 0] = [parts.table.chunks.start[part], parts.table.chunks.end[part]];
  const body = defuse(truncate(fence ? source.slice(from, to) : chunkText(parts, part), room));
  const text = fence ? `${body.startsWith(fence) ? "" : `${fence}\n`}${body}\n${fence}` : body;
  const offset = (start[chunk] ?? 0) + from;
  const passage = { offset, end: offset + to - from, headings: headingPath(page, chunk), text, score };
  return { text: `[offset ${offset}]\n${text}`, passages: [passage] };
}

/**
 * Fills a budget with the best hits, and returns each page's share. Hits far weaker than the best are left out even
 * when they would fit, since every one costs the reader tokens.
 */
export function selectPassages(pages: IndexedPage[], hits: Hit[], query: string, maxChars: number): Excerpt[] {
  const writers = new Map<IndexedPage, PassageWriter>(pages.map((page) => [page, passageWriter(page, maxChars)]));
  const [top] = hits;
  let usedChars = 0;
  for (const hit of hits) {
    const floor =
      FIRST_FLOOR + (LAST_FLOOR - FIRST_FLOOR) * Math.min(1, usedChars / Math.max(maxChars, LAST_FLOOR_CHARS));
    if (top && hit.score < floor * top.score) break;
    const added = writers.get(hit.page)?.add(hit.chunk, hit.score, maxChars - usedChars);
    if (added === undefined && hit === top) {
      return pages.map((page) => (page === hit.page ? partOfChunk(hit, query, maxChars) : { text: "", passages: [] }));
    }
    usedChars += added ?? 0;
  }
  return Array.from(writers.values(), (writer) => writer.finish());
}
