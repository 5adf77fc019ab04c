import { boundsOf, centreOf, overlapOf, widthOf } from "../geometry.ts";
import { countOf, groupAdjacent } from "../lists.ts";
import { isMarkOrNumber, lineRuns, partsOf, wordsIn } from "../text/lines.ts";
import { isCaption } from "../text/patterns.ts";
import type { Box, Phrase } from "../types.ts";
import { type TextRow, textRowsOf } from "./rows.ts";

// In ems.
const MAX_ROW_GAP = 3.2;
const MIN_COLUMN_GAP = 0.9;

/** The areas in which rows of text have gaps, one under another. */
export function unruledRegions(phrases: Phrase[]): Box[] {
  const prose = proseIn(phrases);
  const others = phrases.filter((phrase) => !prose.has(phrase));
  return blocksOf(others, [...prose])
    .flatMap((rows) => blocksOf(withoutOtherColumn(rows, [...prose]), [...prose]))
    .map((rows) => boundsOf(rows.flat()));
}

/** The phrases of captions, and of paragraphs: long lines without gaps, which the file draws one after another. */
function proseIn(phrases: Phrase[]): Set<Phrase> {
  const isPlain = (line: Phrase[]): boolean => partsOf(line).length === 1 && line.length < wordsIn(line) / 2 + 1;
  const paragraphs = groupAdjacent(lineRuns(phrases), (line, previous) => {
    const [first, above] = [line[0], previous[0]] as [Phrase, Phrase];
    const isBelow =
      first.y > above.y && first.y - above.y < 2.2 * first.size && Math.abs(first.x0 - above.x0) < 4 * first.size;
    return isBelow && wordsIn(previous) >= 6 && isPlain(previous) && isPlain(line);
  });
  const isProse = (lines: Phrase[][]): boolean =>
    lines.length > 2 || (lines.length === 2 && wordsIn(lines.flat()) > 16);
  return new Set(paragraphs.filter((lines) => isProse(lines) || isCaption(lines[0] ?? [])).flat(2));
}

export function hasGap(row: TextRow): boolean {
  const cells = isMarkOrNumber(row[0].text) && row.length === 2 && wordsIn(row) > 4 ? [] : row;
  return cells.some((phrase, index) => phrase.x0 - (row[index - 1]?.x1 ?? Infinity) > MIN_COLUMN_GAP * phrase.size);
}

function blocksOf(phrases: Phrase[], prose: Phrase[]): TextRow[][] {
  const runs = groupAdjacent(textRowsOf(phrases), (row, previous) => {
    const [{ y, size }] = row;
    const both = boundsOf([...row, ...previous]);
    const isBetween = (line: Phrase): boolean =>
      line.y > previous[0].y && line.y < y && overlapOf(line, both) > widthOf(both) * 0.6;
    const isAcross = (one: TextRow): boolean =>
      one.length === 1 && wordsIn(one) > 7 && widthOf(one[0]) > widthOf(both) * 0.8;
    return y - previous[0].y < MAX_ROW_GAP * size && !prose.some(isBetween) && !isAcross(row) && !isAcross(previous);
  });
  return runs
    .flatMap(partAtHeadings)
    .map((rows) => rows.slice(rows.findIndex(hasGap), lastRowOf(rows) + 1))
    .filter((rows) => countOf(rows, hasGap) >= 2);
}

/** A line in a larger size than the rows before it starts a new section of the page, and so does code. */
function partAtHeadings(rows: TextRow[]): TextRow[][] {
  return groupAdjacent(rows, (row, previous) => {
    const isAllMono = (one: TextRow): boolean => one.every(({ font }) => font.isMono);
    const isCodeEdge = isAllMono(row) !== isAllMono(previous) && !(hasGap(row) && hasGap(previous));
    return !isCodeEdge && (hasGap(row) || row[0].size < previous[0].size * 1.12);
  });
}

/** The last row with a gap, or the last of the lines into which its cells wrap. */
function lastRowOf(rows: TextRow[]): number {
  let last = rows.findLastIndex(hasGap);
  const margin = rows[last]?.[0].x1 ?? 0;
  const wraps = ([line]: TextRow, [above]: TextRow): boolean => line.x0 > margin && line.y - above.y < 1.4 * line.size;
  while (last >= 0 && rows[last + 1] && wraps(rows[last + 1] as TextRow, rows[last] as TextRow)) last++;
  return last;
}

/** A table in one column of a page takes nothing from the column in which prose runs beside it. */
function withoutOtherColumn(rows: TextRow[], prose: Phrase[]): Phrase[] {
  const { y0, y1 } = boundsOf(rows.flat());
  const beside = prose.filter(({ y }) => y > y0 && y < y1);
  return rows.flat().filter((phrase) => !beside.some(({ x0, x1 }) => centreOf(phrase) > x0 && centreOf(phrase) < x1));
}
