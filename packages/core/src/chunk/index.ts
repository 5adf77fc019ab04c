import type { StructuredText } from "../document/index.ts";
import { WebToolsError } from "../errors/index.ts";
import { buildChunkTable } from "./chunk-table.ts";
import { type Citable, createCiter } from "./citation.ts";
import { type Chunk, chunkText, closingOf, headingPath, openingOf } from "./excerpt.ts";
import { packedChunks } from "./pack.ts";

export { buildChunkTable, type ChunkSizes, type ChunkTable, Kind, TABLE_LEVEL, TERM_LEVEL } from "./chunk-table.ts";
export { type Citable, createCiter } from "./citation.ts";
export {
  type Chunk,
  type ChunkedText,
  chunkText,
  closingOf,
  endsInColon,
  fenceOf,
  headingOf,
  headingPath,
  openingOf,
  sectionsAbove,
  sectionTitle,
  textBetween,
} from "./excerpt.ts";
export { withoutInlineTargets } from "./link-lines.ts";
export { piecesOf } from "./pieces.ts";
export { strikeMarkAt } from "./struck.ts";
export { linkedLength, type UnlinkedText, unlinkedFrom, unlinkedText } from "./unlinked.ts";

export interface ChunkOptions {
  /** The most characters in a chunk, not counting link targets, fences and table headers. Default 500. */
  maxChars?: number;
  /**
   * Fills each chunk with neighbouring blocks under the same heading, as a vector store wants, and keeps a lead-in with
   * its code or list. By default a chunk is one block, or a part of one.
   */
  pack?: boolean;
}

const MIN_CHUNK_CHARS = 20;

/** Splits Markdown, plain text or a page at headings and sentences, and tables and code at lines. */
export function chunk(
  source: string | (StructuredText & Citable),
  { maxChars = 500, pack = false }: ChunkOptions = {},
): Chunk[] {
  const page = typeof source === "string" ? { markdown: source } : source;
  if (typeof page?.markdown !== "string") {
    throw new WebToolsError("invalid_input", "chunk() takes Markdown as a string, or a page with a `markdown` string.");
  }
  if (!Number.isInteger(maxChars) || maxChars < MIN_CHUNK_CHARS) {
    throw new WebToolsError("invalid_input", `maxChars must be a whole number of at least ${MIN_CHUNK_CHARS}.`);
  }
  if (typeof pack !== "boolean") throw new WebToolsError("invalid_input", "pack must be true or false.");
  if (pack) return packedChunks(page, maxChars);
  const { markdown } = page;
  const chunked = { ...page, table: buildChunkTable(page, { targetChars: maxChars, maxChars }) };
  const cite = createCiter(chunked);
  return Array.from(chunked.table.chunks.start, (start, index) => {
    const end = chunked.table.chunks.end[index] ?? start;
    const standalone = openingOf(chunked, index) + chunkText(chunked, index) + closingOf(chunked, index);
    const [headings, url] = [headingPath(chunked, index), cite(index)];
    return { text: markdown.slice(start, end), start, end, headings, standalone, ...(url && { url }) };
  });
}
