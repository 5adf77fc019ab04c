import { buildChunkTable, type ChunkTable, chunkText, sectionTitle, TERM_LEVEL } from "../chunk/index.ts";
import { defuse, type Keys } from "../content/index.ts";
import { type StructuredText, structureOf } from "../document/index.ts";
import { oneLine } from "../support/index.ts";
import { keyEntries, MAX_KEY_LEVEL } from "./key-outline.ts";

export type OutlineEntry = {
  /** 1 to 6 for a heading, and 0 for the first words of a stretch of a page that has no headings. */
  level: number;
  text: string;
  offset: number;
};

export interface PageOutline {
  text: string;
  entries: OutlineEntry[];
  /** The first entry that did not fit. */
  nextOffset?: number;
}

export interface OutlineRequest extends StructuredText {
  maxChars: number;
  offset?: number | undefined;
  /** Leaves out the deeper levels where that lets the outline reach the end of the page. */
  preferWhole?: boolean;
}

const MAX_TITLE_CHARS = 120;
const LANDMARK_CHARS = 60;
const MAX_LANDMARKS = 20;
const MIN_LANDMARK_DISTANCE_CHARS = 1000;
const SHORTEST_LINE_CHARS = 15;

const lineOf = ({ level, text, offset }: OutlineEntry): string =>
  `[offset ${offset}] ${level ? `${"#".repeat(level)} ` : ""}${text}`;

function fit(entries: Iterable<OutlineEntry>, { maxChars, offset = 0 }: OutlineRequest): PageOutline {
  const kept: OutlineEntry[] = [];
  let usedChars = -1;
  let nextOffset: number | undefined;
  for (const entry of entries) {
    if (entry.offset < offset) continue;
    usedChars += lineOf(entry).length + 1;
    if (usedChars > maxChars) {
      nextOffset = entry.offset;
      break;
    }
    kept.push(entry);
  }
  return { text: kept.map(lineOf).join("\n"), entries: kept, ...(nextOffset === undefined ? {} : { nextOffset }) };
}

/** As many levels of keys as fit. If those say little, one more is given in parts. */
function outlineOfKeys(keys: Keys, request: OutlineRequest, titleChars: number): PageOutline {
  const to = (deepest: number, offset = 0): PageOutline =>
    fit(keyEntries(keys, deepest, titleChars), { ...request, offset });
  let deepest = 1;
  while (deepest < MAX_KEY_LEVEL && to(deepest + 1).nextOffset === undefined) deepest++;
  const saysLittle = !request.preferWhole && deepest < MAX_KEY_LEVEL && to(deepest).text.length < request.maxChars / 10;
  return to(saysLittle ? deepest + 1 : deepest, request.offset);
}

/** A page's headings with their offsets. A page with hardly any is outlined by the first words of its parts. */
export function outlineOf(request: OutlineRequest, known?: ChunkTable): PageOutline {
  const { markdown, maxChars, offset = 0 } = request;
  const titleChars = Math.min(MAX_TITLE_CHARS, maxChars - 2 * SHORTEST_LINE_CHARS);
  const keys = request.structure?.keys && structureOf(request).keys;
  if (keys) return outlineOfKeys(keys, request, titleChars);
  const table = known ?? buildChunkTable(request, { targetChars: 500, maxChars: 500 });
  const { sections, chunks } = table;

  function* headings(deepest: number): Generator<OutlineEntry> {
    for (let section = 0; section < sections.level.length; section++) {
      const [level = 0, start = 0] = [sections.level[section], sections.start[section]];
      const isContinued = (sections.textStart[section] ?? 0) < start;
      if (level > deepest || start < offset || isContinued) continue;
      yield { level, text: defuse(oneLine(sectionTitle({ markdown, table }, section), titleChars)), offset: start };
    }
  }

  function* landmarks(): Generator<OutlineEntry> {
    const count = request.preferWhole ? Math.min(MAX_LANDMARKS, maxChars / (LANDMARK_CHARS + 20)) : MAX_LANDMARKS;
    const distance = Math.max(MIN_LANDMARK_DISTANCE_CHARS, markdown.length / count);
    yield* headings(TERM_LEVEL - 1);
    for (let chunk = 0, next = 0; chunk < chunks.start.length; chunk++) {
      const start = chunks.start[chunk] as number;
      if (start < next) continue;
      next = start + distance;
      const text = oneLine(chunkText({ markdown, table }, chunk), Math.min(LANDMARK_CHARS, titleChars));
      yield { level: 0, text: defuse(text), offset: start };
    }
  }

  const isHeading = (level: number): boolean => level < TERM_LEVEL;
  if (sections.level.findIndex(isHeading) === sections.level.findLastIndex(isHeading)) {
    return fit(
      [...landmarks()].sort((a, b) => a.offset - b.offset),
      request,
    );
  }
  const full = fit(headings(TERM_LEVEL - 1), request);
  for (let deepest = TERM_LEVEL - 2; request.preferWhole && full.nextOffset !== undefined && deepest > 0; deepest--) {
    const shallow = fit(headings(deepest), request);
    if (shallow.nextOffset === undefined && shallow.entries.length > 2) return shallow;
  }
  return full;
}
