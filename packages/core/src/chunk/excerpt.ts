import { linkMarkupIn, withoutLinkTargets } from "../document/index.ts";
import { type ChunkTable, Kind, TABLE_LEVEL, TERM_LEVEL } from "./chunk-table.ts";
import { strikeMarkAt } from "./struck.ts";

export interface Chunk {
  /** Exactly `markdown.slice(start, end)` of the input. */
  text: string;
  start: number;
  end: number;
  /** The headings above the chunk, outermost first, then the term or signature that it defines. */
  headings: string[];
  /** The chunk as it reads alone: code inside its fence, rows under their header, links reduced to their text. */
  standalone: string;
  /** Opens the page at the chunk's section, or a PDF at its page. Present when a page with a `url` was chunked. */
  url?: string;
}

/** Markdown with its chunks. */
export interface ChunkedText {
  markdown: string;
  table: ChunkTable;
}

/** A stretch of the Markdown, by default without link targets. */
export function textBetween(
  { markdown, table }: ChunkedText,
  start = 0,
  end = 0,
  shorten = withoutLinkTargets,
): string {
  return shorten(markdown.slice(start, end), linkMarkupIn(table.links, start, end));
}

/** The fence in the line that opens a block of code. */
export const fenceOf = (line: string): string | undefined => /`{3,}|~{3,}/.exec(line)?.[0];

/** A section's heading, or a definition's term, on one line. */
export function sectionTitle(text: ChunkedText, section: number, shorten = withoutLinkTargets): string {
  const { textStart, textEnd } = text.table.sections;
  const title = text.table.keyNames?.[section] ?? textBetween(text, textStart[section], textEnd[section], shorten);
  return title
    .replace(/\s+/g, " ")
    .replace(/^\*\*([^*]+)\*\*$/, "$1")
    .trim();
}

/** The headings and terms above a chunk, as sections, outermost first. */
export function sectionsAbove({ chunks, sections }: ChunkTable, chunk: number): number[] {
  const path: number[] = [];
  for (let section = chunks.section[chunk] ?? -1; section >= 0; section = sections.parent[section] ?? -1) {
    if (sections.level[section] !== TABLE_LEVEL) path.unshift(section);
  }
  return path;
}

/** The nearest section above a chunk that has a heading, and not a term or a table's header. -1 if there is none. */
export function headingOf({ chunks, sections }: ChunkTable, chunk: number): number {
  let section = chunks.section[chunk] ?? -1;
  while ((sections.level[section] ?? 0) >= TERM_LEVEL) section = sections.parent[section] ?? -1;
  return section;
}

/** Whether a text announces what follows it. */
export const endsInColon = (text: string): boolean => /[:：][*_]{0,3}$/.test(text);

export function headingPath(text: ChunkedText, chunk: number): string[] {
  return sectionsAbove(text.table, chunk).map((section) => sectionTitle(text, section));
}

/** A chunk's own text, without link targets. */
export function chunkText(text: ChunkedText, chunk: number, shorten = withoutLinkTargets): string {
  const { start, end } = text.table.chunks;
  return textBetween(text, start[chunk], end[chunk], shorten);
}

const indentBefore = (markdown: string, at: number): string =>
  /\n([ \t]*)$/.exec(markdown.slice(Math.max(0, at - 80), at))?.[1] ?? "";

/** What an excerpt needs in front when it starts at this chunk: the opening fence, the table's header or `~~`. */
export function openingOf(text: ChunkedText, chunk: number): string {
  const { markdown } = text;
  const { chunks } = text.table;
  const [start = 0, blockStart = 0, headEnd = 0] = [
    chunks.start[chunk],
    chunks.blockStart[chunk],
    chunks.headEnd[chunk],
  ];
  if (start === blockStart) return "";
  const strike = chunks.kind[chunk] === Kind.code ? "" : strikeMarkAt(markdown, start);
  if (headEnd === blockStart) return strike;
  const head = textBetween(text, blockStart, headEnd);
  if (chunks.kind[chunk] !== Kind.code) return `${head}\n${strike}`;
  return `${head.slice(head.search(/[`~]/))}\n${indentBefore(markdown, start)}`;
}

/** What an excerpt needs behind when it ends at this chunk: the closing fence or `~~`. */
export function closingOf({ markdown, table: { chunks } }: ChunkedText, chunk: number): string {
  const [end = 0, headEnd = 0] = [chunks.end[chunk], chunks.headEnd[chunk]];
  if (chunks.kind[chunk] !== Kind.code) return end === chunks.blockEnd[chunk] ? "" : strikeMarkAt(markdown, end);
  const fence = fenceOf(markdown.slice(chunks.blockStart[chunk], headEnd)) ?? "```";
  return end === chunks.blockEnd[chunk] && end > headEnd && markdown.endsWith(fence, end)
    ? ""
    : `\n${indentBefore(markdown, chunks.blockStart[chunk] ?? 0)}${fence}`;
}
