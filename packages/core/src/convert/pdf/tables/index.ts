import { areaOf, boundsOf, enclosing, holds, intersects, overlapOf } from "../geometry.ts";
import { countOf, groupAdjacent } from "../lists.ts";
import { FIGURE_CAPTION, isCaption } from "../text/patterns.ts";
import type { Box, Layer, PdfTable, Phrase, Rule } from "../types.ts";
import type { TableFrame } from "./cells.ts";
import { findSeparators } from "./columns.ts";
import { continuedRegion } from "./continued.ts";
import { gridOf } from "./grid.ts";
import { pageColumnsOf } from "./page-columns.ts";
import { isPlausible } from "./plausible.ts";
import { textRowsOf } from "./rows.ts";
import { ruledRegions } from "./ruled-regions.ts";
import { hasGap, unruledRegions } from "./unruled-regions.ts";

type FoundTable = Omit<PdfTable, "layer">;

const MAX_COLUMNS = 100;

/**
 * A layer's tables, and the phrases that are in none. Rules are the better evidence, so they come first. `before` is
 * the table with which the page before ended.
 */
export function findTables(
  phrases: Phrase[],
  layer: Layer,
  before?: PdfTable,
): { tables: FoundTable[]; rest: Phrase[] } {
  const tables: FoundTable[] = [];
  let rest = phrases;
  const take = (table: FoundTable | undefined): void => {
    if (!table) return;
    tables.push(table);
    rest = rest.filter((phrase) => !holds(table, phrase));
  };
  for (const region of ruledRegions(phrases, layer)) take(tableIn(withRowsBeyond(region, rest), rest, layer, true));
  const top = before && continuedRegion(phrases, before);
  if (top && !tables.some((table) => intersects(table, top))) take(continuation(top, rest, layer, before));
  for (const region of pageColumnsOf(rest).flatMap(unruledRegions)) take(tableIn(region, rest, layer, false));
  return { tables, rest };
}

/** Nothing when the rows also make a table by themselves that has all the columns, since that may go on further. */
function continuation(region: Box, all: Phrase[], layer: Layer, { separators }: PdfTable): FoundTable | undefined {
  if ((tableIn(region, all, layer, false)?.separators.length ?? 0) >= separators.length) return undefined;
  const phrases = all.filter((phrase) => holds(region, phrase));
  return tableOf(phrases, { ...region, separators, ...rulesIn(region, layer) });
}

function tableOf(phrases: Phrase[], frame: TableFrame): FoundTable {
  const { x0, x1, y0, y1, separators } = frame;
  const order = phrases.reduce((least, phrase) => Math.min(least, phrase.order), Infinity);
  const size = phrases.at(-1)?.size ?? 0;
  return { kind: "table", x0, x1, y0, y1, separators, order, size, rows: gridOf(phrases, frame) };
}

function rulesIn(region: Box, layer: Layer): Pick<TableFrame, "horizontals" | "verticals"> {
  const isAcross = ({ at, from, to }: Rule): boolean => intersects(region, { x0: from, x1: to, y0: at, y1: at });
  const isDown = ({ at, from, to }: Rule): boolean => intersects(region, { x0: at, x1: at, y0: from + 3, y1: to - 3 });
  return { horizontals: layer.horizontals.filter(isAcross), verticals: layer.verticals.filter(isDown) };
}

/** A header may stand above the first rule, and the rows below the last. */
function withRowsBeyond(region: Box, phrases: Phrase[]): Box {
  const rows = textRowsOf(phrases.filter((phrase) => overlapOf(phrase, region) > 0));
  const inside = rows.filter(([first]) => holds(region, first));
  const separators = findSeparators(inside);
  const grown = { ...region };
  const above = rows.filter(([{ y }]) => y < region.y0).reverse();
  const below = rows.filter(([{ y, size }]) => y - size * 0.3 > region.y1);
  for (const side of [above, below]) {
    for (const row of side) {
      const box = boundsOf(row);
      const isNear = Math.max(grown.y0 - box.y1, box.y0 - grown.y1) < row[0].size * 1.1;
      const fits = box.x0 > region.x0 - 5 && box.x1 < region.x1 + 5 && hasGap(row) && !isCaption(row);
      const crossings = countOf(row, ({ x0, x1 }) => countOf(separators, (x) => x > x0 && x < x1) > 0);
      if (!isNear || !fits || crossings > row.length / 3 || row.length < separators.length / 2) break;
      Object.assign(grown, enclosing([grown, box]));
    }
  }
  return grown;
}

function tableIn(region: Box, all: Phrase[], layer: Layer, isRuled: boolean): FoundTable | undefined {
  const phrases = all.filter((phrase) => holds(region, phrase));
  const rows = textRowsOf(phrases);
  if (rows.length < 2) return undefined;
  const rules = rulesIn(region, layer);
  const separators = findSeparators(rows, ruledSeparators(rules.verticals, boundsOf(phrases)));
  if (separators.length === 0 || separators.length > MAX_COLUMNS) return undefined;
  const frame: TableFrame = { ...region, ...rules, separators };
  const table = tableOf(phrases, frame);
  const curves = layer.curves.filter((curve) => intersects(curve, region) && areaOf(curve) < areaOf(region) * 0.9);
  const caption = captionOf(region, all);
  return isPlausible({ grid: table.rows, rows, frame, isRuled, curves, caption }) ? table : undefined;
}

/** A table's caption is usually above it, and a figure's below, after the labels of its axes. */
function captionOf(region: Box, phrases: Phrase[]): "table" | "figure" | undefined {
  const captions = phrases.filter((phrase) => overlapOf(phrase, region) > -100 && isCaption([phrase]));
  const isFigure = (phrase: Phrase): boolean => isCaption([phrase], FIGURE_CAPTION);
  const above = captions.filter(({ y, size }) => y < region.y0 + size && y > region.y0 - 7 * size);
  const below = captions.filter(({ y, size }) => y > region.y1 && y < region.y1 + 7 * size);
  if (above.some((phrase) => !isFigure(phrase))) return "table";
  return below.some(isFigure) ? "figure" : undefined;
}

function ruledSeparators(verticals: Rule[], text: Box): number[] {
  const inner = verticals.map(({ at }) => at).filter((x) => x > text.x0 && x < text.x1);
  inner.sort((a, b) => a - b);
  return groupAdjacent(inner, (x, previous) => x - previous < 3).map(([x = 0]) => x);
}
