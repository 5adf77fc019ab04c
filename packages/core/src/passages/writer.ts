import {
  chunkText,
  closingOf,
  createCiter,
  headingOf,
  headingPath,
  openingOf,
  sectionsAbove,
  sectionTitle,
  textBetween,
  withoutInlineTargets,
} from "../chunk/index.ts";
import { defuse } from "../content/index.ts";
import { withoutLinkTargets } from "../document/index.ts";
import { truncate } from "../support/index.ts";
import { FULL_VIEW_OFFSET } from "./left-out.ts";
import type { IndexedPage } from "./page-index.ts";

/** A stretch of a page that bears on a query. */
export type Passage = {
  /** Where it starts and ends in the page's Markdown. `web_fetch` reads on from `offset`. */
  offset: number;
  end: number;
  /** The headings above it, outermost first. */
  headings: string[];
  /** The page's own words, with the fence or table header that they need. Only a line that is a link keeps its address. */
  text: string;
  score: number;
  /** Opens the page at the passage's section, or a PDF at its page. Absent for content that has no address. */
  url?: string;
  /** Set when it is from outside the main content. Its offsets are then those of the full view plus 1,000,000,000. */
  leftOut?: true;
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

const LEFT_OUT_LABEL = "(outside the main content)";

export interface PassageLayout {
  maxChars: number;
  /** False drops every address. */
  links?: boolean | undefined;
  /** False leaves the offsets out of the labels, for a reader that cannot use them. */
  offsets?: boolean | undefined;
}

/** Says where a passage is that lies between `start` and `end`, and begins in `chunk`. */
export function placesIn(
  page: IndexedPage,
): (chunk: number, start: number, end: number) => Omit<Passage, "text" | "score"> {
  const isLeftOut = page.part === "leftOut";
  const cite = createCiter(page, { hasGaps: isLeftOut });
  return (chunk, start, end) => {
    const url = cite(chunk);
    return {
      offset: offsetOf(page, start),
      end: offsetOf(page, end),
      headings: headingPath(page, chunk),
      ...(url && { url }),
      ...(isLeftOut && { leftOut: true }),
    };
  };
}

/** A position in a page's Markdown as results give it. */
export const offsetOf = ({ part }: IndexedPage, position: number): number =>
  part === "leftOut" ? FULL_VIEW_OFFSET + position : position;

/** The line above a passage. */
export function labelLine(page: IndexedPage, position: number, { offsets = true }: PassageLayout, path = ""): string {
  const parts = [offsets && `[offset ${offsetOf(page, position)}]`, page.part === "leftOut" && LEFT_OUT_LABEL, path];
  const label = parts.filter(Boolean).join(" ");
  return label && `${label}\n`;
}

export interface PassageWriter {
  /** Adds a chunk if it lengthens the text by no more than `room`, and returns by how much it did. */
  add(chunk: number, score: number, room: number): number | undefined;
  finish(): Excerpt;
}

/** Lays out chosen chunks in page order, merging neighbours, and always knows the exact length of the result. */
export function passageWriter(page: IndexedPage, layout: PassageLayout): PassageWriter {
  const { maxChars, links = true } = layout;
  const { table } = page;
  const { start, end, section, record } = table.chunks;
  const chosen: number[] = [];
  const scores = new Map<number, number>();
  const paths = new Map<number | undefined, string>();
  const pathChars = Math.min(MAX_PATH_CHARS, Math.floor(maxChars / 4));
  const placeOf = placesIn(page);
  const shorten = links ? withoutInlineTargets : withoutLinkTargets;

  function writePath(chunk: number): string {
    const above = sectionsAbove(table, chunk);
    const titles = above.map((each) => sectionTitle(page, each));
    // The result's own first line gives the page's title.
    if (titles[0] && page.title.startsWith(titles[0].replaceAll("`", ""))) titles.shift();
    const plain = titles.pop() ?? "";
    // On a listing, the heading is the link to what the text under it describes.
    const linked = plain && sectionTitle(page, above.at(-1) ?? 0, shorten);
    const nearest = linked.length <= 2 * pathChars && linked !== plain ? linked : truncate(plain, pathChars);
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
    return labelLine(page, start[chunk] as number, layout, path);
  }

  /** A passage stays under one heading, so that its path and its URL hold for all of it. */
  function merges(previous: number | undefined, chunk: number): previous is number {
    if (previous !== chunk - 1 || headingOf(table, previous) !== headingOf(table, chunk)) return false;
    // One card's price must not run on into the next card's name.
    if (record[previous] !== record[chunk]) return false;
    if ((start[chunk] as number) - (end[previous] as number) > MAX_GAP_CHARS) return false;
    // Between two pieces of left-out text there may be main content.
    return page.part !== "leftOut" || gapBefore(chunk).trim() === "";
  }

  const gapBefore = (chunk: number): string => textBetween(page, end[chunk - 1], start[chunk], shorten);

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
    const body = run
      .map((chunk) => (chunk === first ? "" : gapBefore(chunk)) + chunkText(page, chunk, shorten))
      .join("");
    return {
      ...placeOf(first, start[first] as number, end[last] as number),
      // Taking link targets out can join two harmless halves into a line of the tool's own.
      text: defuse(openingOf(page, first) + body + closingOf(page, last)),
      score: Math.round(1000 * run.reduce((top, chunk) => Math.max(top, scores.get(chunk) ?? 0), 0)) / 1000,
    };
  }

  return {
    add(chunk, score, room) {
      if (scores.has(chunk)) return 0;
      const ownChars = chunkText(page, chunk, shorten).length;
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
