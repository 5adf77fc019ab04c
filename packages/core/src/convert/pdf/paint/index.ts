// What a reader sees of the glyphs that a page draws. It runs before words are built.
import type { GlyphRun } from "../read/glyphs.ts";
import type { PaintedRun } from "../read/operators.ts";
import type { Shapes } from "../read/shapes.ts";
import type { Box } from "../types.ts";
import { createContrastMeter, FAINT_CONTRAST, MIN_CONTRAST } from "./contrast.ts";
import { createOverprintFilter } from "./overprints.ts";
import { markStruck } from "./strikes.ts";
import { findWatermarks } from "./watermarks.ts";

interface PaintedPage {
  text: GlyphRun[];
  watermarks: GlyphRun[];
  /** The lines that strike nothing out, and so may rule a table. */
  lines: Box[];
  hasHiddenText: boolean;
}

export function asPainted(runs: PaintedRun[], shapes: Shapes, page: Box): PaintedPage {
  const contrastOf = createContrastMeter(shapes.areas, page);
  const shown: PaintedRun[] = [];
  const hidden: PaintedRun[] = [];
  const faint = new Set<PaintedRun>();
  for (const run of runs) {
    const contrast = contrastOf(run);
    (contrast < MIN_CONTRAST ? hidden : shown).push(run);
    if (contrast < FAINT_CONTRAST) faint.add(run);
  }
  const isNew = createOverprintFilter();
  const distinct = shown.filter(isNew);
  const watermarks = findWatermarks(distinct, faint);
  const text = distinct.filter((run) => !watermarks.has(run));
  const strikes = markStruck(text, shapes.lines);
  return {
    text,
    watermarks: [...watermarks],
    lines: shapes.lines.filter((line) => !strikes.has(line)),
    // A halo in the paper's colour only repeats what is shown, and a lone mark is a spacer.
    hasHiddenText: hidden.filter(isNew).flatMap(({ letters }) => letters).length > 3,
  };
}
