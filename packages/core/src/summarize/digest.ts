import { buildChunkTable, unlinkedText } from "../chunk/index.ts";
import type { StructuredText } from "../document/index.ts";
import { keySentences } from "./extractive.ts";

/** What a model reads in one call. Small enough for a context of 8,000 tokens. */
export const MAX_PART_CHARS = 12_000;
/** With the call that joins their notes, one summary takes at most nine calls. */
const MAX_PARTS = 8;
const CHUNK_CHARS = 500;

/** A whole page in a few parts that a model can read. A part that is too long is reduced to its key sentences. */
export function digestOf({ title, ...page }: StructuredText & { title: string }): string[] {
  const text = unlinkedText(page);
  if (text.length <= MAX_PART_CHARS) return [text];
  const count = Math.min(MAX_PARTS, Math.ceil(text.length / (MAX_PART_CHARS - 2 * CHUNK_CHARS)));
  const { end } = buildChunkTable(text, { targetChars: CHUNK_CHARS, maxChars: CHUNK_CHARS }).chunks;
  const cutAt = (part: number): number =>
    part === 0 ? 0 : (end.find((at) => at >= (part * text.length) / count) ?? text.length);
  return Array.from({ length: count }, (_, part) => text.slice(cutAt(part), cutAt(part + 1)).trim())
    .map((part) =>
      part.length <= MAX_PART_CHARS ? part : keySentences({ markdown: part, title, maxChars: MAX_PART_CHARS }).text,
    )
    .filter(Boolean);
}
