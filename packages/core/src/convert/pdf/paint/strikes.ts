import { centreOf, transformBox, uprighting, widthOf } from "../geometry.ts";
import { groupBy, sumOf } from "../lists.ts";
import type { GlyphRun } from "../read/glyphs.ts";
import type { Box, Word } from "../types.ts";

// In ems above the baseline: clear of an underline, and of a bar over lower-case letters.
const STRIKE_HEIGHT = { min: 0.13, max: 0.5 };
// In ems. A table's or a chart's rule goes on past the text that it crosses.
const MAX_OVERHANG = 1.2;
const MIN_COVERED_SHARE = 0.5;
// In points. Runs are filed by their baseline, and no strike is further above it than three rows.
const ROW = 8;
const MAX_LINES = 3000;

/** Marks the letters that a line is drawn through, and gives those lines. */
export function markStruck(runs: GlyphRun[], lines: Box[]): Set<Box> {
  const strikes = new Set<Box>();
  if (lines.length === 0) return strikes;
  for (const [angle, own] of groupBy(runs, (run) => run.angle)) {
    if (angle % 90 !== 0) continue;
    const rows = groupBy(own, ({ letters }) => Math.floor((letters[0]?.y ?? 0) / ROW));
    for (const line of lines.slice(0, MAX_LINES)) {
      const box = transformBox(uprighting(angle), line);
      if (widthOf(box) < 2 * (box.y1 - box.y0)) continue;
      const row = Math.floor(box.y0 / ROW);
      const near = [0, 1, 2, 3].flatMap((step) => rows.get(row + step) ?? []);
      const crossed = near.flatMap(({ letters }) => lettersCrossed(letters, box));
      if (!isStrike(box, crossed)) continue;
      for (const letter of crossed) letter.isStruck = true;
      strikes.add(line);
    }
  }
  return strikes;
}

function lettersCrossed(letters: Word[], { x0, x1, y0, y1 }: Box): Word[] {
  const [{ y, size }] = letters as [Word];
  const height = (y - (y0 + y1) / 2) / size;
  if (height < STRIKE_HEIGHT.min || height > STRIKE_HEIGHT.max || y1 - y0 > size / 4) return [];
  return letters.filter((letter) => centreOf(letter) > x0 && centreOf(letter) < x1);
}

function isStrike(line: Box, letters: Word[]): boolean {
  const [first] = letters;
  // A chart's legend draws a line through its marker.
  if (!first || !letters.some(({ text }) => /[\p{L}\p{N}\p{P}\p{Sc}]/u.test(text))) return false;
  const slack = first.size * MAX_OVERHANG;
  const startsWithText = letters.some(({ x0 }) => x0 - line.x0 < slack);
  const endsWithText = letters.some(({ x1 }) => line.x1 - x1 < slack);
  return startsWithText && endsWithText && sumOf(letters, widthOf) > widthOf(line) * MIN_COVERED_SHARE;
}
