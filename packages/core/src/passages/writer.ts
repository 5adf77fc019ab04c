import {
  chunkText,
  closingOf,
  headingPath,
  openingOf,
  sectionsAbove,
  sectionTitle,
  withoutLinkTargets,
} from "../chunk/index.ts";
import { defuse } from "../content/index.ts";
import { truncate } from "../support/index.ts";
import type { IndexedPage } from "./page-index.ts";

/** A stretch of a page that bears on a query. */
export type Passage = {
  /** Where it starts and ends in the page's Markdown. */
  offset: number;
  end: number;
  /** The headings above it, outermost first. */
  headings: string[];
  /** The page's own words, without link targets, and with the fence or table header that they need. */
  text: string;
  score: number;
};

/** Passages, and the text that shows them. */
export interface Excerpt {
  text: string;
  passages: Passage[];
}

export const PASSAGE_SEPARATOR = "\n\n";
/** Neighbouring chunks merge unless more than this lies between them. */
const MAX_GAP_CHARS = 600;
const MAX_PATH_CHARS = 240;

export interface PassageWriter {
  /** Adds a chunk if it lengthens the text by no more than `room`, and returns by how much it did. */
  add(chunk: number, score: number, room: number): number | undefined;
  finish(): Excerpt;
}

/** Lays out chosen chunks in page order, merging neighbours, and always knows the exact length of the result. */
export function passageWriter(page: IndexedPage, budgetChars: number): PassageWriter {
  const { markdown, table } = page;
  const { start, end, section } = table.chunks;
  const chosen: number[] = [];
  const scores = new Map<number, number>();
  const paths = new Map<number | undefined, string>();
  const pathChars = Math.min(MAX_PATH_CHARS, Math.floor(budgetChars / 4));

  function writePath(chunk: number): string {
    const titles = sectionsAbove(table, chunk).map((above) => sectionTitle(page, above));
    // The result's own first line gives the page's title.
    if (titles[0] && page.title.startsWith(titles[0].replaceAll("`", ""))) titles.shift();
    const nearest = truncate(titles.pop() ?? "", pathChars);
    const outer = titles.map((title) => truncate(title, (pathChars / 4) | 0));
    while (outer.length > 0 && [...outer, nearest].join(" > ").length > pathChars) outer.shift();
    return defuse([...outer, nearest].join(" > "));
  }

  function pathOf(chunk: number): string {
    const path = paths.get(section[chunk]) ?? writePath(chunk);
    paths.set(section[chunk], path);
    return path;
  }

  /** A passage's own line. It repeats no heading path that the passage before it is still under. */
  function labelOf(chunk: number, previous: number | undefined): string {
    const path = previous !== undefined && pathOf(previous) === pathOf(chunk) ? "" : pathOf(chunk);
    return `[offset ${start[chunk]}]${path && ` ${path}`}\n`;
  }

  const merges = (previous: number | undefined, chunk: number): previous is number =>
    previous === chunk - 1 && (start[chunk] as number) - (end[previous] as number) <= MAX_GAP_CHARS;
  const gapBefore = (chunk: number): string => withoutLinkTargets(markdown.slice(end[chunk - 1], start[chunk]));

  /** The length of all that stands between two chosen chunks, either of which may be the text's edge. */
  function jointChars(previous: number | undefined, next: number | undefined): number {
    if (next !== undefined && merges(previous, next)) return gapBefore(next).length;
    const closing = previous === undefined ? 0 : closingOf(page, previous).length;
    if (next === undefined) return closing;
    const separator = previous === undefined ? 0 : PASSAGE_SEPARATOR.length;
    return closing + separator + labelOf(next, previous).length + openingOf(page, next).length;
  }

  function passageOf(run: number[]): Passage {
    const [first = 0, last = 0] = [run[0], run.at(-1)];
    const body = run.map((chunk) => (chunk === first ? "" : gapBefore(chunk)) + chunkText(page, chunk)).join("");
    return {
      offset: start[first] as number,
      end: end[last] as number,
      headings: headingPath(page, first),
      // Taking link targets out can join two harmless halves into a line of the tool's own.
      text: defuse(openingOf(page, first) + body + closingOf(page, last)),
      score: Math.round(1000 * run.reduce((top, chunk) => Math.max(top, scores.get(chunk) ?? 0), 0)) / 1000,
    };
  }

  return {
    add(chunk, score, room) {
      if (scores.has(chunk)) return 0;
      const ownChars = chunkText(page, chunk).length;
      const at = chosen.findLastIndex((other) => other < chunk) + 1;
      const [previous, next] = [chosen[at - 1], chosen[at]];
      if (ownChars > room && previous !== chunk - 1 && next !== chunk + 1) return undefined;
      const added = ownChars + jointChars(previous, chunk) + jointChars(chunk, next) - jointChars(previous, next);
      if (added > room) return undefined;
      chosen.splice(at, 0, chunk);
      scores.set(chunk, score);
      return added;
    },
    finish() {
      const runs: number[][] = [];
      for (const [at, chunk] of chosen.entries()) {
        if (merges(chosen[at - 1], chunk)) runs.at(-1)?.push(chunk);
        else runs.push([chunk]);
      }
      const passages = runs.map(passageOf);
      const texts = runs.map((run, at) => labelOf(run[0] as number, runs[at - 1]?.at(-1)) + passages[at]?.text);
      return { text: texts.join(PASSAGE_SEPARATOR), passages };
    },
  };
}
