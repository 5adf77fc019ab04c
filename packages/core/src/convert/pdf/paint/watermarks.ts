import { apply, boundsOf, centreOf, middleOf, type PdfPoint, uprighting } from "../geometry.ts";
import { countOf, groupBy, median } from "../lists.ts";
import type { PaintedRun } from "../read/operators.ts";
import type { Word } from "../types.ts";

const LARGE = 2.2;
const MIN_OVERLAPPING_SHARE = 0.25;
// Each is compared with all the page's text.
const MAX_TRIED_RUNS = 100;

const firstOf = ({ letters }: PaintedRun): Word => letters[0] as Word;

/**
 * Text that is slanted, large or faint, and lies across the page's own. Slanted text needs only a second of those
 * signs. All that is set in one way is judged together, since a watermark may be drawn letter by letter.
 */
export function findWatermarks(runs: PaintedRun[], faint: Set<PaintedRun>): Set<PaintedRun> {
  const usualSize = median(runs.map((run) => firstOf(run).size));
  const isSlanted = ({ angle }: PaintedRun): boolean => angle % 90 !== 0;
  const isLarge = (run: PaintedRun): boolean => firstOf(run).size > usualSize * LARGE;
  const isUnusual = (run: PaintedRun): boolean => isSlanted(run) || isLarge(run) || faint.has(run);
  const styles = groupBy(runs.filter(isUnusual), (run) =>
    [run.angle, run.colour, Math.round(firstOf(run).size)].join(),
  );
  if (styles.size === 0) return new Set();

  const ordinary = runs.filter((run) => !isUnusual(run)).map(middleOnPage);
  const isWatermark = (style: PaintedRun[]): boolean => {
    const [first] = style as [PaintedRun];
    if (isSlanted(first) && (isLarge(first) || faint.has(first))) return true;
    const tried = style.slice(0, MAX_TRIED_RUNS);
    return countOf(tried, (run) => liesOver(run, ordinary)) >= tried.length * MIN_OVERLAPPING_SHARE;
  };
  return new Set([...styles.values()].filter(isWatermark).flat());
}

function middleOnPage({ letters, angle }: PaintedRun): PdfPoint {
  const letter = letters[letters.length >> 1] as Word;
  return apply(uprighting(-angle), centreOf(letter), middleOf(letter));
}

function liesOver(run: PaintedRun, points: PdfPoint[]): boolean {
  const { x0, x1, y0 } = boundsOf(run.letters);
  const { y: baseline, size } = firstOf(run);
  const turn = uprighting(run.angle);
  return points.some((point) => {
    const [x, y] = apply(turn, ...point);
    // Capitals do not fill their box, which may well reach the lines above and below.
    return x > x0 && x < x1 && y > y0 + size * 0.15 && y < baseline;
  });
}
