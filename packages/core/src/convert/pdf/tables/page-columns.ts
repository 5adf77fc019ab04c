import { boundsOf, overlapOf } from "../geometry.ts";
import { countOf, groupAdjacent } from "../lists.ts";
import { lineRuns } from "../text/lines.ts";
import type { Box, Phrase } from "../types.ts";

// In ems. The pen goes up less far for the next cell of a row.
const MIN_CLIMB = 8;
const MIN_PARTED_LINES = 3;
// Running headers, and the like, reach into the next column.
const MAX_STRAY_SHARE = 0.05;

/**
 * The columns of a page such as a reference card, each of which has tables of its own. The file draws one, row by row,
 * and then climbs to the top of the next. A table that is drawn column by column has no rows inside its columns.
 */
export function pageColumnsOf(phrases: Phrase[]): Phrase[][] {
  const descents = groupAdjacent(phrases, (phrase, previous) => phrase.y > previous.y - MIN_CLIMB * phrase.size);
  const columns: Phrase[][] = [];
  for (const descent of descents) {
    const column = columns.at(-1);
    if (column && !areSideBySide(column, descent)) for (const phrase of descent) column.push(phrase);
    else columns.push(descent);
  }
  return columns;
}

function areSideBySide(before: Phrase[], next: Phrase[]): boolean {
  if (!hasRows(next) || !hasRows(before)) return false;
  const extent = mainExtentOf(next);
  const level = before.filter(({ y }) => y > extent.y0 && y < extent.y1);
  const strays = countOf(level, (phrase) => overlapOf(phrase, extent) > 0);
  return level.length > 0 && strays <= level.length * MAX_STRAY_SHARE;
}

const hasRows = (phrases: Phrase[]): boolean => countOf(lineRuns(phrases), isRow) >= MIN_PARTED_LINES;

function mainExtentOf(phrases: Phrase[]): Box {
  const strays = Math.floor(phrases.length * MAX_STRAY_SHARE);
  const lefts = phrases.map(({ x0 }) => x0).sort((a, b) => a - b);
  const rights = phrases.map(({ x1 }) => x1).sort((a, b) => b - a);
  return { ...boundsOf(phrases), x0: lefts[strays] ?? 0, x1: rights[strays] ?? 0 };
}

/** The ticks of a chart's axis are no row. */
const isRow = (line: Phrase[]): boolean => line.length > 1 && line.some(({ text }) => /\p{L}{4}/u.test(text));
