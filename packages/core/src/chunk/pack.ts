import type { StructuredText } from "../document/index.ts";
import { buildChunkTable, Kind } from "./chunk-table.ts";
import { type Citable, createCiter } from "./citation.ts";
import {
  type Chunk,
  type ChunkedText,
  chunkText,
  closingOf,
  endsInColon,
  headingOf,
  openingOf,
  sectionsAbove,
  sectionTitle,
  textBetween,
} from "./excerpt.ts";

/** Neighbouring pieces: sentences, rows or lines of code. */
interface PieceRun {
  first: number;
  last: number;
}

interface Pieces extends ChunkedText {
  /** Whether a run may be one chunk. */
  fits(run: PieceRun): boolean;
}

const gapBefore = (text: ChunkedText, piece: number): string =>
  textBetween(text, text.table.chunks.end[piece - 1], text.table.chunks.start[piece]);

/** The definitions' terms that stand above a run's first piece and not above its last, outermost first. */
function termsLeft({ table }: ChunkedText, { first, last }: PieceRun): number[] {
  const above = sectionsAbove(table, last);
  return sectionsAbove(table, first).filter((section) => !above.includes(section));
}

/** A run that goes on past the definition that it opens with starts at that term, which its headings no longer name. */
function startOf(text: ChunkedText, run: PieceRun): number {
  const [term] = termsLeft(text, run);
  return (term === undefined ? text.table.chunks.start[run.first] : text.table.sections.start[term]) as number;
}

function cutIntoPieces(page: StructuredText, maxChars: number): Pieces {
  const table = buildChunkTable(page, { targetChars: 0, maxChars });
  const text = { markdown: page.markdown, table };
  const { start, end, kind, record } = table.chunks;
  // Where each piece starts and ends in the text without link targets.
  const [visibleStart, visibleEnd] = [new Int32Array(start.length), new Int32Array(start.length)];
  for (let piece = 0, at = 0; piece < start.length; piece++) {
    at += piece === 0 ? 0 : gapBefore(text, piece).length;
    visibleStart[piece] = at;
    at += chunkText(text, piece).length;
    visibleEnd[piece] = at;
  }

  function fits(run: PieceRun): boolean {
    const { first, last } = run;
    if (kind[first] === Kind.heading || kind[last] === Kind.heading) return false;
    if (headingOf(table, first) !== headingOf(table, last)) return false;
    if (record[first] !== record[last]) return false;
    const from = startOf(text, run);
    // The rest of a long definition keeps to itself, so that its headings still name the term.
    if (from < (end[first - 1] ?? 0)) return false;
    const termChars = (start[first] as number) - from;
    return termChars + (visibleEnd[last] as number) - (visibleStart[first] as number) <= maxChars;
  }
  return { ...text, fits };
}

function leadsIn(pieces: Pieces, piece: number): boolean {
  const { kind, blockStart } = pieces.table.chunks;
  const isProse = kind[piece] === Kind.paragraph || kind[piece] === Kind.item;
  if (!isProse || blockStart[piece] === blockStart[piece + 1]) return false;
  return kind[piece + 1] === Kind.code || endsInColon(chunkText(pieces, piece));
}

/** Blocks with their lead-ins, each whole if it fits in a chunk and otherwise in smaller parts. */
function unitsOf(pieces: Pieces): PieceRun[] {
  const { blockStart } = pieces.table.chunks;
  const units: PieceRun[] = [];
  const add = (first: number, last: number): void => {
    if (pieces.fits({ first, last })) units.push({ first, last });
    else for (let piece = first; piece <= last; piece++) units.push({ first: piece, last: piece });
  };
  for (let first = 0, last = 0; last < blockStart.length; last++) {
    if (blockStart[last] === blockStart[last + 1]) continue;
    const previous = units.at(-1);
    if (!previous || !leadsIn(pieces, first - 1)) add(first, last);
    else if (pieces.fits({ first: previous.first, last })) previous.last = last;
    else {
      // The lead-in's last sentence goes with as much of the block as there is room for.
      if (previous.first < previous.last) previous.last--;
      else units.pop();
      const end = [last, first].find((each) => pieces.fits({ first: first - 1, last: each })) ?? first - 1;
      units.push({ first: first - 1, last: end });
      if (end < last) add(end + 1, last);
    }
    first = last + 1;
  }
  return units;
}

function chunkOf(pieces: Pieces, run: PieceRun): Chunk {
  const { markdown, table } = pieces;
  const { first, last } = run;
  const [start, end] = [startOf(pieces, run), table.chunks.end[last] as number];
  let standalone = textBetween(pieces, start, table.chunks.start[first]) + openingOf(pieces, first);
  for (let piece = first; piece <= last; piece++) {
    standalone += (piece === first ? "" : gapBefore(pieces, piece)) + chunkText(pieces, piece);
  }
  const left = termsLeft(pieces, run);
  const headings = sectionsAbove(table, first)
    .filter((section) => !left.includes(section))
    .map((section) => sectionTitle(pieces, section));
  return { text: markdown.slice(start, end), start, end, headings, standalone: standalone + closingOf(pieces, last) };
}

/** Chunks that are filled with the neighbouring blocks under one heading. */
export function packedChunks(page: StructuredText & Citable, maxChars: number): Chunk[] {
  const pieces = cutIntoPieces(page, maxChars);
  const runs: PieceRun[] = [];
  for (const unit of unitsOf(pieces)) {
    const open = runs.at(-1);
    if (open && pieces.fits({ first: open.first, last: unit.last })) open.last = unit.last;
    else runs.push(unit);
  }
  const cite = createCiter({ ...page, table: pieces.table });
  return runs.map((run) => {
    const url = cite(run.first);
    return { ...chunkOf(pieces, run), ...(url && { url }) };
  });
}
