import { characterBoundary, truncate } from "../support/index.ts";

export interface SnapshotLine {
  kind: "text" | "heading" | "element";
  /** Whether it is in view, and if so whether in a dialog. */
  place: "dialog" | "view" | "outside";
  /** Whether it is in a menu, a sidebar, or the page's header or footer. */
  isNavigation: boolean;
  /** Its part in a row, an item or a card of several lines. */
  record?: "first" | "further";
  text: string;
}

/** The most that one result shows of a page. */
export const SNAPSHOT_CHARS = 3000;

/** Prose is shortened to this when a page does not fit, since `read` and `query` give all of it. */
const SHORT_LINE_CHARS = 200;
/** Text this close to a field is likely to say how to fill it in. */
const INSTRUCTION_LINES = 3;
const LONG_LINE_CHARS = 700;
const MAX_QUERY_WORDS = 30;
const PHRASE_BONUS = 1.25;
const ELEMENT_BONUS = 1.1;
const MIN_SHARE_OF_BEST = 0.35;
export const FIELD = /^(?:textbox|searchbox|combobox|listbox|checkbox|radio|switch|slider|spinbutton|file) "/;
export const REF = / \[ref=e\d+\]/;

const fold = (text: string): string => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

export const textOf = (lines: SnapshotLine[]): string => lines.map(({ text }) => text).join("\n");

export function shorten(lines: SnapshotLine[], maxChars: number): SnapshotLine[] {
  if (lines.reduce((sum, { text }) => sum + text.length + 1, -1) <= maxChars) return lines;
  return lines.map((line, index) => {
    if (line.text.length <= SHORT_LINE_CHARS) return line;
    const around = lines.slice(Math.max(0, index - INSTRUCTION_LINES), index + INSTRUCTION_LINES + 1);
    const matters = line.kind === "element" || line.place === "dialog" || around.some(({ text }) => FIELD.test(text));
    return { ...line, text: truncate(line.text, matters ? LONG_LINE_CHARS : SHORT_LINE_CHARS) };
  });
}

/** A whole page: an open dialog first, then what is in view, what follows it, and last what was scrolled past. */
export function listPage(all: SnapshotLine[], maxChars: number): string {
  const lines = shorten(all, maxChars);
  const dialog = textOf(lines.filter(({ place }) => place === "dialog"));
  const rest = lines.filter(({ place }) => place !== "dialog");
  const body = textOf(lines).length > maxChars ? listFromView(rest) : [textOf(rest)];
  return [dialog && `(dialog)\n${dialog}\n(end of dialog)`, ...body].filter(Boolean).join("\n");
}

function listFromView(lines: SnapshotLine[]): string[] {
  const start = startOfLongestRun(lines);
  const outside = (some: SnapshotLine[]): string => textOf(some.filter(({ place }) => place === "outside"));
  const inView = textOf(lines.filter(({ place }) => place === "view"));
  const above = outside(lines.slice(0, start));
  return [inView, outside(lines.slice(start)), above && `(further up)\n${above}`];
}

/** Headers and sidebars stay in view too, so the reader's position is where the most text in view runs together. */
function startOfLongestRun(lines: SnapshotLine[]): number {
  let best = { start: 0, chars: 0 };
  let run = { start: 0, chars: 0 };
  for (const [index, { place, kind, text }] of lines.entries()) {
    if (place === "outside") run = { start: index + 1, chars: 0 };
    else run.chars += kind === "element" ? 1 : text.length;
    if (run.chars > best.chars) best = { ...run };
  }
  return best.start;
}

/** The lines that hold most of the query's words, each with its row or else its neighbours. Empty when none has any. */
export function listMatches(lines: SnapshotLine[], query: string): string {
  const phrase = fold(query).trim();
  const words = [...new Set(phrase.match(/[\p{L}\p{N}_]+/gu) ?? [phrase])].slice(0, MAX_QUERY_WORDS);
  const texts = lines.map(({ text }) => fold(text.replace(REF, "")));
  // A rare word counts for more, so that "the" does not decide.
  const rarityOf = (word: string): number =>
    Math.log(1 + lines.length / (1 + texts.filter((text) => text.includes(word)).length));
  const weights = words.map(rarityOf);
  const scores = texts.map((text, index) => {
    let score = words.reduce((sum, word, at) => sum + (text.includes(word) ? (weights[at] ?? 0) : 0), 0);
    if (text.includes(phrase)) score *= PHRASE_BONUS;
    if (text.includes(`"${phrase}"`)) score *= PHRASE_BONUS;
    return lines[index]?.kind === "text" ? score : score * ELEMENT_BONUS;
  });
  const best = scores.reduce((most, score) => Math.max(most, score), 0);
  const hits = [...scores.keys()].filter((index) => (scores[index] ?? 0) > best * MIN_SHARE_OF_BEST);
  hits.sort((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0));

  const shown = new Set<number>();
  const groups: string[] = [];
  for (const hit of hits) {
    if (shown.has(hit)) continue;
    const [first, last] = spanAround(lines, hit);
    const group: string[] = [];
    for (let index = first; index <= last; index++) {
      const line = lines[index];
      if (!line || shown.has(index)) continue;
      shown.add(index);
      const at = Math.min(...words.map((word) => texts[index]?.indexOf(word) ?? -1).filter((found) => found >= 0));
      const isKeptWhole = line.kind === "element" || lines[hit]?.record;
      group.push(Number.isFinite(at) ? excerpt(line, at) : truncate(line.text, isKeptWhole ? LONG_LINE_CHARS : 100));
    }
    groups.push(group.join("\n"));
  }
  return groups.join("\n…\n");
}

/** The first and last line to show for a match. A part of the next row would lend its buttons to this one. */
function spanAround(lines: SnapshotLine[], hit: number): [first: number, last: number] {
  const { record, kind } = lines[hit] as SnapshotLine;
  if (!record) return [Math.max(0, hit - 1), hit + (kind === "element" ? 2 : 3)];
  let [first, last] = [hit, hit];
  while (first > 0 && lines[first]?.record === "further") first--;
  while (lines[last + 1]?.record === "further") last++;
  return [first, last];
}

/** A long line, cut down to the part around `at`. An element keeps its name and ref. */
function excerpt({ text, kind }: SnapshotLine, at: number): string {
  if (text.length <= LONG_LINE_CHARS || at < LONG_LINE_CHARS / 2) return truncate(text, LONG_LINE_CHARS);
  const head = kind === "element" ? `${/^.*?\[ref=e\d+\]/.exec(text)?.[0]} ` : "";
  return `${head}…${truncate(text.slice(characterBoundary(text, at - 100)), LONG_LINE_CHARS / 2)}`;
}

/** The part of a listing that starts at `offset` and fits, ending with a whole line where it can. */
export function pageOfListing(
  listing: string,
  offset: number,
  maxChars: number,
): { text: string; nextOffset?: number } {
  if (listing.length - offset <= maxChars) return { text: listing.slice(offset) };
  const lineEnd = listing.lastIndexOf("\n", offset + maxChars);
  if (lineEnd > offset) return { text: listing.slice(offset, lineEnd), nextOffset: lineEnd + 1 };
  const end = Math.max(offset + 1, characterBoundary(listing, offset + maxChars));
  return { text: listing.slice(offset, end), nextOffset: end };
}
