import { centreOf, contains, transformBox, uprighting } from "../geometry.ts";
import { WHITE } from "../read/ink.ts";
import type { PaintedRun } from "../read/operators.ts";
import type { Area } from "../read/shapes.ts";
import type { Box, Word } from "../types.ts";

export const MIN_CONTRAST = 0.03;
export const FAINT_CONTRAST = 0.45;
// Areas are filed by the strips of the page that they touch.
const STRIPS = 64;
// A map has more, and its labels are taken to be seen.
const MAX_AREAS = 20_000;

/**
 * How well a run stands out from what lies under and over it, from 0 to 1. In doubt it stands out fully. Up to three
 * letters are tried, until one is more than faint.
 */
export function createContrastMeter(areas: Area[], page: Box): (run: PaintedRun) => number {
  if (areas.length > MAX_AREAS) return ({ opacity }) => (opacity === undefined ? 0 : 1);
  const stripAt = (y: number): number => Math.max(0, Math.min(STRIPS - 1, Math.floor((y / page.y1) * STRIPS)));
  const strips = Array.from({ length: STRIPS }, (): number[] => []);
  for (const [index, { y0, y1 }] of areas.entries())
    for (let strip = stripAt(y0); strip <= stripAt(y1); strip++) strips[strip]?.push(index);

  function contrastAt(letter: Box, { colour, opacity = 0, areasBefore }: PaintedRun): number {
    const against = (ground?: string): number => opacity * (colour && ground ? contrastOf(colour, ground) : 1);
    const [x, y] = [centreOf(letter), (letter.y0 + letter.y1) / 2];
    const strip = strips[stripAt(y)] ?? [];
    let contrast = 0;
    // From the top of the pile to the bottom.
    for (let at = strip.length - 1; at >= 0; at--) {
      const index = strip[at] as number;
      const area = areas[index] as Area;
      if (x < area.x0 || x > area.x1 || y < area.y0 || y > area.y1) continue;
      const isOver = index >= areasBefore;
      const fillsLetter = area.isSolid && contains(area, letter);
      if (isOver && fillsLetter) return contrast;
      // Unseen text with a picture, or with letters drawn as shapes, says what those show: a scan's OCR is kept so.
      if (!area.isSolid && (opacity === 0 || !area.colour)) return 1;
      if (isOver) continue;
      contrast = Math.max(contrast, against(area.colour));
      if (fillsLetter) return contrast;
    }
    return Math.max(contrast, against(WHITE));
  }

  return (run) => {
    if (run.opacity === undefined) return 0;
    const { letters, angle } = run;
    const toPage = uprighting(-angle);
    let contrast = 0;
    for (const index of new Set([0, letters.length >> 1, letters.length - 1])) {
      contrast = Math.max(contrast, contrastAt(transformBox(toPage, bodyOf(letters[index] as Word)), run));
      if (contrast >= FAINT_CONTRAST) break;
    }
    return contrast;
  };
}

/** The part of a letter by which it is read. */
const bodyOf = ({ x0, x1, y, size }: Word): Box => ({ x0, x1, y0: y - size * 0.6, y1: y });

/** The greatest difference in red, green or blue, from 0 to 1. */
function contrastOf(a: string, b: string): number {
  const [first, second] = [Number.parseInt(a.slice(1), 16), Number.parseInt(b.slice(1), 16)];
  const difference = (shift: number): number => Math.abs(((first >> shift) & 0xff) - ((second >> shift) & 0xff));
  return Math.max(difference(16), difference(8), difference(0)) / 255;
}
