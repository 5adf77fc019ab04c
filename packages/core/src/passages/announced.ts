import { Kind } from "../chunk/index.ts";
import type { IndexedPage } from "./page-index.ts";

const ENDS_IN_COLON = /[:：][*_]{0,3}$/;
const POINTS_AHEAD =
  /\b(?:follow(?:s|ing)|below|like (?:this|so)|these|this (?:example|command|snippet)|here(?:'s|’s| is| are))\b/i;
/** A lead-in's last words may be this many chunks after the ones that matched. */
const MAX_LEAD_IN_CHUNKS = 2;

/** The last chunk of the paragraph or item that `chunk` is part of, unless that is far off. */
function endOfLeadIn({ table: { chunks } }: IndexedPage, chunk: number): number | undefined {
  for (let last = chunk; last < chunk + MAX_LEAD_IN_CHUNKS; last++) {
    if (chunks.end[last] === chunks.blockEnd[last]) return last;
  }
  return undefined;
}

/** The code, list or table that a chunk announces. It is the answer, in words that no query has. */
export function* announcedBy(page: IndexedPage, chunk: number): Generator<number> {
  const { markdown } = page;
  const { start, end, kind, section, blockStart } = page.table.chunks;
  const last = endOfLeadIn(page, chunk);
  if (last === undefined || kind[chunk] === Kind.code || kind[chunk] === Kind.table) return;
  const first = last + 1;
  const announced = kind[first];
  if (announced !== Kind.code && announced !== Kind.item && announced !== Kind.table) return;
  // A table is a section of its own, inside that of its lead-in.
  const home = announced === Kind.table ? page.table.sections.parent[section[first] ?? 0] : section[first];
  if (home !== section[last]) return;

  const leadIn = markdown.slice(start[last], end[last]);
  // The first line of a definition scores by its term, which says nothing for the list that the line announces.
  if (markdown[start[chunk] ?? 0] === ":" && announced !== Kind.code) return;
  const isAnnounced = ENDS_IN_COLON.test(leadIn) || (announced !== kind[last] && POINTS_AHEAD.test(leadIn));
  // Code right after a paragraph is its example, whatever the paragraph's last words.
  if (!isAnnounced && (announced !== Kind.code || last !== chunk)) return;

  const belongs = (next: number): boolean =>
    announced === Kind.item
      ? section[next] === section[first] && (kind[next] === Kind.item || isIndented(markdown, blockStart[next] ?? 0))
      : blockStart[next] === blockStart[first];
  for (let next = chunk + 1; next <= last || (next < start.length && belongs(next)); next++) yield next;
}

/** Whether a block stands inside a list's item. */
const isIndented = (markdown: string, blockStart: number): boolean => markdown[blockStart - 1] === " ";
