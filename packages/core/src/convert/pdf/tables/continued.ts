import { boundsOf, centreOf } from "../geometry.ts";
import { groupAdjacent } from "../lists.ts";
import { isCaption } from "../text/patterns.ts";
import type { Box, PdfTable, Phrase } from "../types.ts";
import { columnAt } from "./columns.ts";
import { type TextRow, textRowsOf } from "./rows.ts";

// A running header may come first.
const MAX_ROWS_ABOVE = 2;
const SLACK = 24;

/**
 * The rows at the top of a page that fall into the columns of the table with which the page before ended. They may be
 * too few to be known for a table, or leave one of its columns empty.
 */
export function continuedRegion(phrases: Phrase[], before: PdfTable): Box | undefined {
  const fits = (row: TextRow): boolean => {
    const columns = row.map((phrase) => columnAt(before.separators, centreOf(phrase)));
    const isInside = ({ x0, x1 }: Phrase): boolean =>
      x0 > before.x0 - SLACK && x1 < before.x1 + SLACK && !before.separators.some((x) => x > x0 + 2 && x < x1 - 2);
    const hasOwnColumns = new Set(columns).size === row.length;
    return row.every(isInside) && hasOwnColumns && Math.abs(row[0].size - before.size) < 0.6 && !isCaption(row);
  };
  const rows = textRowsOf(phrases);
  const runs = groupAdjacent(
    rows,
    (row, previous) => fits(row) && fits(previous) && row[0].y - previous[0].y < 3 * row[0].size,
  );
  const isFull = (row: TextRow): boolean => row.length > Math.max(1, before.separators.length / 2) && fits(row);
  const run = runs.slice(0, MAX_ROWS_ABOVE + 1).find((one) => one.some(isFull));
  if (!run || rows.indexOf(run[0] as TextRow) > MAX_ROWS_ABOVE) return undefined;
  const own = run.slice(run.findIndex(isFull), run.findLastIndex((row) => row.length > 1) + 1);
  const box = boundsOf(own.flat());
  // One row with a gap in it is more often a header with a page number.
  if (own.length === 1 && own.flat().length < 3) return undefined;
  return { ...box, x0: Math.min(box.x0, before.x0), x1: Math.max(box.x1, before.x1) };
}
