import type { Keys } from "../content/index.ts";
import { type Span, type StructuredText, spansOf, structureOf } from "../document/index.ts";
import { partsByKey } from "./key-pieces.ts";
import { type ChunkPiece, piecesOf } from "./pieces.ts";

export const Kind = { paragraph: 0, item: 1, table: 2, code: 3, heading: 4 } as const;

/** Levels 1 to 6 are headings. A definition's term, and a table's header, head their own small sections. */
export const TERM_LEVEL = 7;
export const TABLE_LEVEL = 8;
const MAX_SECTION_DEPTH = 12;
/** People type lists as the lines of one paragraph. */
const TYPED_ITEM = /^[ >]{0,80}(?:[-*+•]|\d{1,9}[.)]) /gm;

const CHUNK_COLUMNS = ["start", "end", "kind", "section", "blockStart", "headEnd", "blockEnd", "record"] as const;
const SECTION_COLUMNS = ["start", "textStart", "textEnd", "level", "parent"] as const;

type Columns<Name extends string, Values> = Record<Name, Values>;

/** A page's chunks and sections as columns of numbers, which pass between threads cheaply. */
export interface ChunkTable {
  /** `headEnd` ends the fence or header that opens a block of code or a table. `section` is -1 before any heading.
   * `record` is the card or post that a chunk belongs to, or 0. */
  chunks: Columns<(typeof CHUNK_COLUMNS)[number], Int32Array>;
  sections: Columns<(typeof SECTION_COLUMNS)[number], Int32Array>;
  /** The markup of links, as in a document's structure. */
  links: Int32Array;
  /** In a JSON or YAML document, the sections are keys, and these are their names. */
  keyNames?: string[];
}

export interface ChunkSizes {
  /** Sentences, rows and lines are gathered up to this length. */
  targetChars: number;
  /** A single one is cut when it is longer than this. */
  maxChars: number;
  /** The same for a table's row, which means little when cut. Default `maxChars`. */
  maxRowChars?: number;
}

function mapColumns<Name extends string, T>(names: readonly Name[], create: (name: Name) => T): Columns<Name, T> {
  return Object.fromEntries(names.map((name) => [name, create(name)])) as Columns<Name, T>;
}

const hasHead = ({ kind }: Span): boolean => kind === "code" || kind === "table";

/** A paragraph or item as one block for each item that is typed in it. */
function* itemsOf(markdown: string, block: Span): Generator<Span> {
  let open = block;
  for (const { 0: mark, index } of markdown.slice(block.start, block.end).matchAll(TYPED_ITEM)) {
    const lineStart = block.start + index;
    if (index > 0) yield { ...open, end: open.start + markdown.slice(open.start, lineStart).trimEnd().length };
    open = { ...block, kind: "item", start: lineStart + mark.length - mark.trimStart().length };
  }
  yield open;
}

function piecesOfBlock(markdown: string, links: Int32Array, block: Span, maxChars: number): ChunkPiece[] {
  if (!hasHead(block)) return piecesOf(markdown, block, "sentences", maxChars, links);
  const body = { start: block.bodyStart, end: block.bodyEnd };
  const pieces = piecesOf(markdown, body, block.kind === "code" ? "lines" : "rows", maxChars, links);
  const [first, last] = [pieces[0], pieces.at(-1)];
  if (!first || !last) return [{ start: block.start, end: block.end, chars: block.end - block.start }];
  first.start = block.start;
  last.end = block.end;
  return pieces;
}

/** Splits a text into chunks that never cross a heading, a record or a block that is skipped. Linear in its length. */
export function buildChunkTable(
  source: string | StructuredText,
  sizes: ChunkSizes,
  skips?: (block: Span) => boolean,
): ChunkTable {
  const text = typeof source === "string" ? { markdown: source } : source;
  const { markdown } = text;
  const structure = structureOf(text);
  const links = Int32Array.from(structure.links);
  const { targetChars, maxChars, maxRowChars = maxChars } = sizes;
  const chunks = mapColumns(CHUNK_COLUMNS, (): number[] => []);
  const sections = mapColumns(SECTION_COLUMNS, (): number[] => []);
  const open: { id: number; level: number; block: Span; chunksBefore: number; isContinued?: boolean }[] = [];
  const currentSection = (): number => open.at(-1)?.id ?? -1;
  const keyNames: string[] = [];
  let lastChars = 0;

  function addChunk(piece: ChunkPiece, block: Span, kind: number): void {
    chunks.start.push(piece.start);
    chunks.end.push(piece.end);
    chunks.kind.push(kind);
    chunks.section.push(currentSection());
    chunks.blockStart.push(block.start);
    chunks.headEnd.push(hasHead(block) ? block.bodyStart : block.start);
    chunks.record.push(block.record);
    chunks.blockEnd.push(block.end);
    lastChars = piece.chars;
  }

  function openSection(block: Span, level: number, textStart: number, textEnd: number, isContinued = false): void {
    sections.parent.push(currentSection());
    sections.start.push(block.start);
    sections.textStart.push(textStart);
    sections.textEnd.push(textEnd);
    const id = sections.level.push(level) - 1;
    open.push({ id, level, block, chunksBefore: chunks.start.length, isContinued });
  }

  function closeSections(ends: (section: (typeof open)[number]) => boolean): void {
    for (let section = open.at(-1); section && ends(section); section = open.at(-1)) {
      open.pop();
      if (section.chunksBefore < chunks.start.length || section.isContinued) continue;
      // A heading with nothing under it, as in a list of headlines, is itself the content.
      for (const piece of piecesOf(markdown, section.block, "rows", maxChars, links))
        addChunk(piece, section.block, Kind.heading);
    }
  }

  function openHeading(block: Span): void {
    const runningOn =
      block.kind === "page" ? open.filter(({ level }) => level > block.level && level < TERM_LEVEL) : [];
    closeSections(({ level }) => level >= block.level);
    openSection(block, block.level, block.bodyStart, block.bodyEnd);
    // A section goes on after a page break, under the words of its heading on an earlier page.
    for (const { id, level } of runningOn) {
      openSection(block, level, sections.textStart[id] as number, sections.textEnd[id] as number, true);
    }
  }

  function addKeys(block: Span, keys: Keys): void {
    const parts = partsByKey(keys, block.start, maxChars);
    let outer: number[] = [];
    for (const [index, { start, path }] of parts.entries()) {
      const shared = path.findLastIndex((key, depth) => key === outer[depth]) + 1;
      closeSections(() => open.length > shared);
      for (const key of path.slice(shared)) {
        const keyStart = keys.starts[key] as number;
        openSection({ ...block, start: keyStart }, Math.min(open.length + 1, TERM_LEVEL - 1), keyStart, keyStart, true);
        keyNames.push(String(keys.names[key]));
      }
      outer = path;
      const end = parts[index + 1]?.start ?? block.bodyEnd;
      const pieces = piecesOf(markdown, { start, end }, "lines", maxChars);
      const [first, last] = [pieces[0], pieces.at(-1)];
      if (last && index === parts.length - 1) last.end = block.end;
      // A value that fits is one piece, with the lines that open and close what it is in.
      const isWhole = first && last && last.end - first.start <= maxChars;
      addContent(
        block,
        Kind.code,
        isWhole ? [{ start: first.start, end: last.end, chars: last.end - first.start }] : pieces,
      );
    }
  }

  function addContent(block: Span, kind: number, pieces?: ChunkPiece[]): void {
    // Rows and lines say less than sentences, so more of them make a chunk.
    const fullChars = kind === Kind.code ? Math.min(maxChars, targetChars * 2) : targetChars;
    for (const piece of pieces ?? piecesOfBlock(markdown, links, block, kind === Kind.table ? maxRowChars : maxChars)) {
      const last = chunks.start.length - 1;
      const joinedChars = lastChars + piece.start - (chunks.end[last] ?? 0) + piece.chars;
      const sameBlock = chunks.blockEnd[last] === block.end;
      const bothShort = kind <= Kind.item && chunks.kind[last] === kind && lastChars < targetChars / 3;
      const belongTogether = chunks.section[last] === currentSection() && chunks.record[last] === block.record;
      if ((sameBlock || bothShort) && belongTogether && joinedChars <= fullChars) {
        chunks.end[last] = piece.end;
        chunks.blockEnd[last] = block.end;
        lastChars = joinedChars;
      } else {
        addChunk(piece, block, kind);
      }
    }
  }

  function addBlock(block: Span): void {
    closeSections(({ level, block: head }) => {
      // A card's heading says nothing of the cards after it, nor a term of what follows its definition.
      const hasLeftRecord = level > 1 && head.record !== 0 && block.record !== head.record;
      return level === TABLE_LEVEL || (level === TERM_LEVEL && block.depth <= head.depth) || hasLeftRecord;
    });
    if (block.kind === "heading" || block.kind === "page") {
      openHeading(block);
    } else if (block.kind === "term") {
      closeSections(() => open.length >= MAX_SECTION_DEPTH);
      openSection(block, TERM_LEVEL, block.start, block.end);
    } else if (block.kind === "code" && structure.keys) {
      addKeys(block, structure.keys);
    } else if (hasHead(block)) {
      if (block.kind === "table") openSection(block, TABLE_LEVEL, block.start, block.bodyStart);
      addContent(block, Kind[block.kind]);
    } else {
      for (const part of itemsOf(markdown, block)) addContent(part, part.kind === "item" ? Kind.item : Kind.paragraph);
    }
  }

  for (const block of spansOf(structure)) {
    if (skips?.(block)) {
      closeSections(() => true);
      lastChars = Number.POSITIVE_INFINITY;
    } else addBlock(block);
  }
  closeSections(() => true);
  return {
    chunks: mapColumns(CHUNK_COLUMNS, (name) => Int32Array.from(chunks[name])),
    sections: mapColumns(SECTION_COLUMNS, (name) => Int32Array.from(sections[name])),
    links,
    ...(structure.keys && { keyNames }),
  };
}
