import { buildChunkTable, type ChunkSizes, type ChunkTable, Kind } from "../chunk/chunk-table.ts";
import { type ChunkedText, chunkText, sectionTitle } from "../chunk/excerpt.ts";
import { buildLexicalIndex, type LexicalIndex } from "../rank/lexical-index.ts";

/** Everything that answering a query on a page needs, apart from the page's text. */
export interface PageIndex {
  table: ChunkTable;
  lexical: LexicalIndex;
}

export interface IndexedPage extends PageIndex {
  markdown: string;
  title: string;
}

export const P = { target: 200, max: 500, block: 0.5, item: 0.5, row: 0.3, colon: 1, section: 0.1 };

function bondToPrevious({ markdown, table: { chunks } }: ChunkedText, chunk: number): number {
  if (chunk === 0) return 0;
  if (markdown[(chunks.end[chunk - 1] ?? 0) - 1] === ":") return P.colon;
  if (chunks.section[chunk] !== chunks.section[chunk - 1]) return P.section;
  if (chunks.kind[chunk] === Kind.table) return P.row;
  if ((chunks.start[chunk] ?? 0) < (chunks.blockEnd[chunk - 1] ?? 0)) return 1;
  return chunks.kind[chunk] === Kind.item ? P.item : P.block;
}

export function indexPage(markdown: string, sizes: ChunkSizes = { targetChars: P.target, maxChars: P.max }): PageIndex {
  const table = buildChunkTable(markdown, sizes);
  const chunked = { markdown, table };
  const lexical = buildLexicalIndex({
    headingOf: table.chunks.section,
    parentOf: table.sections.parent,
    bonds: Float32Array.from(table.chunks.start, (_, chunk) => bondToPrevious(chunked, chunk)),
    textAt: (chunk) => chunkText(chunked, chunk),
    headingAt: (section) => sectionTitle(chunked, section),
  });
  return { table, lexical };
}
