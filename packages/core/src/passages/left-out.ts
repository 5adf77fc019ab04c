import { buildChunkTable, withoutLinkTargets } from "../chunk/index.ts";
import { CHUNK_SIZES, indexChunks, type PageIndex } from "./page-index.ts";

/**
 * Added to the offsets of passages from outside the main content, which count in the full view. No string is this long,
 * so the number alone says which view to read on in.
 */
export const FULL_VIEW_OFFSET = 1_000_000_000;

/** The two views write an image's address differently. */
const comparable = (line: string): string => withoutLinkTargets(line).trim();

/** An index of those blocks of the full view that the main view lacks. */
export function indexLeftOut({ main, full }: { main: string; full: string }): PageIndex {
  const kept = new Set(main.split("\n").map(comparable));
  const isKept = ({ start, end }: { start: number; end: number }): boolean =>
    full
      .slice(start, end)
      .split("\n")
      .every((line) => kept.has(comparable(line)));
  return indexChunks({ markdown: full, table: buildChunkTable(full, CHUNK_SIZES, isKept) });
}
