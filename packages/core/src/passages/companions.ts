// What a passage needs beside it to be of use. That is often the answer itself, in words that no query has.
import { endsInColon, Kind } from "../chunk/index.ts";
import type { Hit } from "./hits.ts";
import type { IndexedPage } from "./page-index.ts";

const POINTS_AHEAD =
  /\b(?:follow(?:s|ing)|below|like (?:this|so)|these|this (?:example|command|snippet)|here(?:'s|’s| is| are))\b/i;
/** A line that does a heading's job without being one, as in many a FAQ. */
const QUESTION_OR_BOLD_LINE = /^\*\*[^*\n]{1,200}\*\*$|^[^\n]{1,200}[?？]$/;
const FOOTNOTE_MARK = /\[\^[\w-]{1,20}\](?!:)/g;
/** A lead-in's last words may be this many chunks after the ones that matched. */
const MAX_LEAD_IN_CHUNKS = 2;
const MAX_ANSWER_CHUNKS = 4;

const textOf = ({ markdown, table: { chunks } }: IndexedPage, chunk: number): string =>
  markdown.slice(chunks.start[chunk], chunks.end[chunk]);

/** The chunks from `first` on, for as long as they belong together. */
function runFrom({ table }: IndexedPage, first: number, belongs: (chunk: number) => boolean, limit = 100): number[] {
  const run: number[] = [];
  for (let next = first; next < table.chunks.start.length && run.length < limit && belongs(next); next++)
    run.push(next);
  return run;
}

/** The chunks of the code, table or list that starts with `first`. */
function blockAt(page: IndexedPage, first: number): number[] {
  const { kind, section, blockStart } = page.table.chunks;
  if (kind[first] !== Kind.item) return runFrom(page, first, (next) => blockStart[next] === blockStart[first]);
  const isIndented = (next: number): boolean => page.markdown[(blockStart[next] ?? 0) - 1] === " ";
  return runFrom(
    page,
    first,
    (next) => section[next] === section[first] && (kind[next] === Kind.item || isIndented(next)),
  );
}

/** Whether the prose that ends with chunk `last` leads in to the next chunk. `isStrong` admits mere hints of that. */
function leadsIn(page: IndexedPage, last: number, isStrong: boolean): boolean {
  const { chunks, sections } = page.table;
  const next = chunks.kind[last + 1];
  if (next !== Kind.code && next !== Kind.item && next !== Kind.table) return false;
  // A table is a section of its own, inside that of its lead-in.
  const nextSection = chunks.section[last + 1] as number;
  if ((next === Kind.table ? sections.parent[nextSection] : nextSection) !== chunks.section[last]) return false;
  const text = textOf(page, last);
  // The first line of a definition scores by its term, which says nothing for a list that the line announces.
  if (text.startsWith(":") && next !== Kind.code) return false;
  if (endsInColon(text)) return true;
  // Code right after a paragraph is its example, whatever the paragraph's last words.
  return isStrong && (next === Kind.code || (next !== chunks.kind[last] && POINTS_AHEAD.test(text)));
}

/** The rest of a lead-in, and what it announces. Of a table too long for the room, that is the rows that match best. */
function announced({ page, chunk }: Hit, { hits, roomChars, isStrong }: CompanionRequest): number[] {
  const { kind, end, blockStart, blockEnd } = page.table.chunks;
  const leadIn = runFrom(
    page,
    chunk,
    (next) => next === chunk || end[next - 1] !== blockEnd[next - 1],
    MAX_LEAD_IN_CHUNKS + 1,
  );
  const last = leadIn.at(-1) ?? chunk;
  if (leadIn.length > (isStrong ? MAX_LEAD_IN_CHUNKS : 1) || !leadsIn(page, last, isStrong)) return [];
  const block = blockAt(page, last + 1);
  const isLong = (end[block.at(-1) ?? 0] ?? 0) - (end[last] ?? 0) > roomChars;
  if (isLong && !isStrong) return [];
  const isRow = (hit: Hit): boolean => hit.page === page && blockStart[hit.chunk] === blockStart[last + 1];
  const rows = isLong && kind[last + 1] === Kind.table ? hits.filter(isRow).map((row) => row.chunk) : [];
  return [...leadIn.slice(1), ...(rows.length > 0 ? rows : block)];
}

function answerTo({ page, chunk }: Hit): number[] {
  const { start, end, section, blockStart, blockEnd } = page.table.chunks;
  const isWholeBlock = start[chunk] === blockStart[chunk] && end[chunk] === blockEnd[chunk];
  if (!isWholeBlock || !QUESTION_OR_BOLD_LINE.test(textOf(page, chunk))) return [];
  const belongs = (next: number): boolean =>
    section[next] === section[chunk] && !QUESTION_OR_BOLD_LINE.test(textOf(page, next));
  return runFrom(page, chunk + 1, belongs, MAX_ANSWER_CHUNKS);
}

function footnotesOf({ page, chunk }: Hit): number[] {
  const { end } = page.table.chunks;
  return [...new Set(textOf(page, chunk).match(FOOTNOTE_MARK))].flatMap((mark) => {
    const at = page.markdown.indexOf(`${mark}: `, end[chunk]);
    const note = at < 0 ? -1 : end.findIndex((each) => each > at);
    return note < 0 ? [] : note;
  });
}

export interface CompanionRequest {
  /** All the hits, best first. */
  hits: Hit[];
  roomChars: number;
  /** A hit about as good as the best brings more. A weaker one only brings a short block that its colon promises. */
  isStrong: boolean;
}

/** The chunks that come with a hit, the most needed first. */
export function companionsOf(hit: Hit, wanted: CompanionRequest): number[] {
  const kind = hit.page.table.chunks.kind[hit.chunk];
  if (kind === Kind.code || kind === Kind.table) return [];
  const block = announced(hit, wanted);
  return wanted.isStrong ? [...block, ...answerTo(hit), ...footnotesOf(hit)] : block;
}
