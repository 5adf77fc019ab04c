import { buildChunkTable } from "../chunk/index.ts";
import type { StructuredText } from "../document/index.ts";
import { CHUNK_SIZES, indexChunks, type PageIndex } from "./page-index.ts";

/**
 * Added to the offsets of passages from outside the main content, which count in the full view. No string is this long,
 * so the number alone says which view to read on in.
 */
export const FULL_VIEW_OFFSET = 1_000_000_000;

/** An index of those blocks of the full view that the main view lacks. */
export function indexLeftOut(full: StructuredText): PageIndex {
  const table = buildChunkTable(full, CHUNK_SIZES, ({ isBoilerplate }) => !isBoilerplate);
  return indexChunks({ markdown: full.markdown, table });
}
