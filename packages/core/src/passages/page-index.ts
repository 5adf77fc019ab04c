import {
  buildChunkTable,
  type ChunkedText,
  type ChunkSizes,
  type ChunkTable,
  type Citable,
  chunkText,
  Kind,
  sectionTitle,
  TABLE_LEVEL,
} from "../chunk/index.ts";
import type { StructuredText } from "../document/index.ts";
import { buildLexicalIndex, type LexicalIndex } from "../rank/index.ts";

/** Everything that answering a query on a page needs, apart from the page's text. */
export interface PageIndex {
  table: ChunkTable;
  lexical: LexicalIndex;
}

/** What passages are found in. With the optional fields of a `Page`, they also get a URL. */
export interface PageText extends Citable, StructuredText {
  title: string;
  /** What its scores are multiplied by among several pages. Default 1. */
  weight?: number;
}

/** What the rest of a site says of one of its pages. Scores tell how well that matches the query, from 0 to 1. */
export interface LinkEvidence {
  /** The score of all its labels. */
  relevance?: number;
  /** The places in it that links lead to, each with the score of its link. */
  pointers?: { offset: number; score: number }[];
}

export interface IndexedPage extends PageIndex, PageText, LinkEvidence {
  /** Set when this stands for a part of a page: the section that the URL names, or what the main view left out. */
  part?: "named" | "leftOut";
  /** The page that it is part of. */
  whole?: IndexedPage;
}

/** Small chunks let a budget reach many places. Neighbours that both match are merged again when they are shown. */
export const CHUNK_SIZES: ChunkSizes = { targetChars: 200, maxChars: 500, maxRowChars: 900 };
const BACK_MATTER =
  /^[\d. ]*(?:references|footnotes|citations|bibliography|external links|further reading|(?:table of )?contents)\W*(?:edit\W*)?$/i;
const PRIOR_BY_KIND: Record<number, number> = { [Kind.code]: 0.9, [Kind.heading]: 0.8 };

function bondToPrevious({ markdown, table: { chunks } }: ChunkedText, chunk: number): number {
  if (chunk === 0 || chunks.record[chunk] !== chunks.record[chunk - 1]) return 0;
  if (markdown[(chunks.end[chunk - 1] ?? 0) - 1] === ":") return 1;
  if (chunks.section[chunk] !== chunks.section[chunk - 1] || chunks.kind[chunk] === Kind.table) return 0.3;
  return (chunks.start[chunk] ?? 0) < (chunks.blockEnd[chunk - 1] ?? 0) ? 1 : 0.5;
}

/** Whether a section lists sources or contents, which repeat a page's words without saying anything. */
export const isBackMatter = (title: string): boolean => BACK_MATTER.test(title);

/** Answers come a little more often early on a page and at the start of a paragraph. */
function priorsOf({ chunks }: ChunkTable, titles: string[]): Float32Array {
  const backMatter = titles.map(isBackMatter);
  return new Float32Array(chunks.start.length).map(
    (_, chunk) =>
      (PRIOR_BY_KIND[chunks.kind[chunk] ?? 0] ?? 1) *
      (backMatter[chunks.section[chunk] ?? -1] ? 0.5 : 1) *
      (chunks.start[chunk] === chunks.blockStart[chunk] ? 1.05 : 1) *
      (1 + 1 / (10 + chunk)),
  );
}

export function indexChunks(chunked: ChunkedText): PageIndex {
  const { table } = chunked;
  const titles = Array.from(table.sections.level, (_, section) => sectionTitle(chunked, section));
  const lexical = buildLexicalIndex({
    headingOf: table.chunks.section,
    parentOf: table.sections.parent,
    isTable: Uint8Array.from(table.sections.level, (level) => Number(level === TABLE_LEVEL)),
    bonds: new Float32Array(table.chunks.start.length).map((_, chunk) => bondToPrevious(chunked, chunk)),
    priors: priorsOf(table, titles),
    textAt: (chunk) => chunkText(chunked, chunk),
    headingAt: (section) => titles[section] ?? "",
  });
  return { table, lexical };
}

export function indexPage(source: string | StructuredText): PageIndex {
  const markdown = typeof source === "string" ? source : source.markdown;
  return indexChunks({ markdown, table: buildChunkTable(source, CHUNK_SIZES) });
}
