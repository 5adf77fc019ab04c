import { enclosing, holds, middleOf, overlapOf, widthOf } from "../geometry.ts";
import { countOf, groupAdjacent, groupBy, sumOf } from "../lists.ts";
import { wordsIn } from "../text/lines.ts";
import { isCaption } from "../text/patterns.ts";
import type { Box, Layer, Phrase, Rule } from "../types.ts";
import { findSeparators } from "./columns.ts";
import { type TextRow, textRowsOf } from "./rows.ts";

/** The space between two rules of the same width. */
interface Band extends Box {
  /** `filler` may lie inside a table, but does not show that there is one. */
  kind: "cells" | "filler" | "other";
  isBoxed: boolean;
}

const TOUCH = 3;
const SAME_END = 6;
const MIN_WIDTH = 40;

/** The areas that rules mark out as tables, whether by a whole grid or by a line above and below. Widest first. */
export function ruledRegions(phrases: Phrase[], layer: Layer): Box[] {
  const rules = [...layer.horizontals, ...gridEdges(layer)].filter(({ from, to }) => to - from > MIN_WIDTH);
  const regions = stacksOf(rules).flatMap((stack) => {
    const bands = stack.slice(1).map((rule, index) => {
      const box = { x0: rule.from - TOUCH, x1: rule.to + TOUCH, y0: stack[index]?.at ?? 0, y1: rule.at };
      const through = layer.verticals.filter((vertical) => runsThrough(vertical, box));
      return { ...box, kind: kindOf(box, phrases, through), isBoxed: through.length > 1 };
    });
    const runs = groupAdjacent<Band>(bands, (band, previous, run) => {
      // The sides of a grid stop between two tables.
      const isBetween =
        !band.isBoxed && band.kind === "filler" && band.y1 - band.y0 > 8 && run.slice(-3).every((one) => one.isBoxed);
      return band.kind !== "other" && previous.kind !== "other" && !(isBetween && run.length > 2);
    });
    return runs.map((run) => run.filter(({ kind }) => kind === "cells")).filter((run) => run.length > 0);
  });
  return regions.map(enclosing).sort((a, b) => widthOf(b) - widthOf(a));
}

/** The top and the bottom of each set of rules that touch, which need not be drawn. */
function gridEdges({ horizontals, verticals }: Layer): Rule[] {
  const parents = new Map<Rule, Rule>();
  const rootOf = (rule: Rule): Rule => {
    let root = rule;
    while (parents.has(root)) root = parents.get(root) as Rule;
    if (root !== rule) parents.set(rule, root);
    return root;
  };
  const reaches = ({ from, to }: Rule, at: number): boolean => at > from - TOUCH && at < to + TOUCH;
  for (const across of horizontals) {
    for (const down of verticals) {
      const isNew = reaches(across, down.at) && reaches(down, across.at) && rootOf(across) !== rootOf(down);
      if (isNew) parents.set(rootOf(across), rootOf(down));
    }
  }
  const acrossByGrid = groupBy(horizontals, rootOf);
  return [...groupBy(verticals, rootOf)].flatMap(([root, downs]) => {
    const boxes = [
      ...downs.map(({ at, from, to }) => ({ x0: at, x1: at, y0: from, y1: to })),
      ...(acrossByGrid.get(root) ?? []).map(({ at, from, to }) => ({ x0: from, x1: to, y0: at, y1: at })),
    ];
    const { x0, x1, y0, y1 } = enclosing(boxes);
    return [y0, y1].map((at) => ({ at, from: x0, to: x1 }));
  });
}

/** Rules with the same ends, from top to bottom. */
function stacksOf(rules: Rule[]): Rule[][] {
  const near = (items: Rule[], end: "from" | "to"): Rule[][] =>
    groupAdjacent(
      items.sort((a, b) => a[end] - b[end]),
      (rule, previous) => rule[end] - previous[end] < SAME_END,
    );
  return near(rules, "from")
    .flatMap((group) => near(group, "to"))
    .map((stack) => stack.sort((a, b) => a.at - b.at));
}

function runsThrough({ at, from, to }: Rule, band: Box): boolean {
  return at > band.x0 && at < band.x1 && Math.min(to, band.y1) - Math.max(from, band.y0) > (band.y1 - band.y0) * 0.45;
}

function kindOf(band: Box, phrases: Phrase[], through: Rule[]): Band["kind"] {
  const height = band.y1 - band.y0;
  const level = phrases.filter((phrase) => middleOf(phrase) > band.y0 && middleOf(phrase) < band.y1);
  const inside = level.filter((phrase) => holds(band, phrase));
  if (inside.length === 0) return height < 8 || through.length > 0 ? "filler" : "other";
  if (level.some((phrase) => overlapOf(band, phrase) > 10 && overlapOf(band, phrase) < widthOf(phrase) - 20))
    return "other";
  const rows = textRowsOf(inside);
  const isDivided = through.some(({ at }) => at > band.x0 + 15 && at < band.x1 - 15);
  if (rows.some((row) => isCaption(row)) && !(isDivided && rows[0]?.[1])) return "other";
  if (isProse(inside, rows.length, widthOf(band)) && (!isDivided || rows.length > 20)) return "other";
  if (isDivided) return "cells";
  const parted = countOf(rows, (row) => row.length > 1);
  if (parted >= rows.length * 0.2 && findSeparators(rows).length > 0) return "cells";
  const isShort = rows.length <= 2 && height < 4 * (inside[0]?.size ?? 0);
  if (through.length === 0 && opensNextTable(band, rows)) return "other";
  return isShort || (through.length > 0 && rows.length <= 4) ? "filler" : "other";
}

/** A heading with an empty line above it, and none below. */
function opensNextTable(band: Box, rows: TextRow[]): boolean {
  const [{ y, size }] = rows[0] as TextRow;
  const [last] = rows.at(-1) as TextRow;
  const blankAbove = y - size - band.y0;
  return blankAbove > 0.9 * size && blankAbove > 2 * (band.y1 - last.y);
}

/** Running text, in one column or two, between a page's own rules. */
function isProse(phrases: Phrase[], rowCount: number, width: number): boolean {
  const long = phrases.filter((phrase) => widthOf(phrase) > width * 0.28 && wordsIn([phrase]) >= 5);
  const filled = sumOf(long, widthOf) / (rowCount * width);
  const isMostlyWide = countOf(phrases, (phrase) => widthOf(phrase) > width * 0.55) > Math.max(12, rowCount * 0.35);
  const fullLines = countOf(phrases, (phrase) => widthOf(phrase) > width * 0.85);
  return (rowCount > 12 && filled > 0.5 && wordsIn(long) > wordsIn(phrases) * 0.8) || isMostlyWide || fullLines >= 3;
}
