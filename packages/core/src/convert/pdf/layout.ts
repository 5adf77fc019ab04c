import { apply, centreOf, holds, middleOf, uprighting } from "./geometry.ts";
import { findTables } from "./tables/index.ts";
import { ruledRegions } from "./tables/ruled-regions.ts";
import { withDrawnBullets } from "./text/bullets.ts";
import { withoutLeaders } from "./text/leaders.ts";
import { lineOf, lineRuns } from "./text/lines.ts";
import { phrasesOf } from "./text/phrases.ts";
import type { Layer, PageItem, PdfTable, Phrase } from "./types.ts";

// Finding tables compares rules and phrases with each other. No page of tables comes near these; a map may.
const MAX_RULES = 600;
const MAX_PHRASES = 6000;
const MARGIN_SHARE = 0.085;

/** One page's lines and tables, in the order in which the file draws them. */
export function layOutPage(layers: Layer[], pageBefore: PageItem[] = []): PageItem[] {
  const ruled = layers
    .map(withoutLeaders)
    .map(withDrawnBullets)
    .map((layer) => {
      const isCrowded = layer.horizontals.length > MAX_RULES || layer.verticals.length > MAX_RULES;
      return isCrowded ? { ...layer, horizontals: [], verticals: [] } : layer;
    });
  const phrases = ruled.map(({ words, verticals }) => phrasesOf(words, verticals));
  moveTurnedCells(ruled, phrases);
  return ruled.flatMap((layer, index) => {
    const own = phrases[index] ?? [];
    const { tables, rest } =
      own.length > MAX_PHRASES
        ? { tables: [], rest: own }
        : findTables(own, layer, index === 0 ? endingTable(pageBefore) : undefined);
    const lines = lineRuns(rest).map((run) => lineOf(run, index));
    const { y0, y1 } = layer.page;
    for (const line of lines) line.isInMargin = Math.min(line.y - y0, y1 - line.y) < (y1 - y0) * MARGIN_SHARE;
    return [...lines, ...tables.map((table) => ({ ...table, layer: index }))].sort((a, b) => a.order - b.order);
  });
}

function endingTable(items: PageItem[]): PdfTable | undefined {
  const last = items.findLast((item) => item.layer === 0 && (item.kind === "table" || !item.isInMargin));
  return last?.kind === "table" ? last : undefined;
}

/** A narrow column's heading is often set on its side. It joins the table's own layer, as a point at its centre. */
function moveTurnedCells([main, ...others]: Layer[], phrases: Phrase[][]): void {
  const upright = phrases[0] ?? [];
  if (!main || others.length === 0 || upright.length > MAX_PHRASES) return;
  const regions = ruledRegions(upright, main);
  const tables = regions.length > 0 ? findTables(upright, main).tables : [];
  for (const [index, { angle, isWatermark }] of others.entries()) {
    if (isWatermark || angle === main.angle) continue;
    phrases[index + 1] = (phrases[index + 1] ?? []).filter((phrase) => {
      const [x, y] = apply(uprighting(main.angle - angle), centreOf(phrase), middleOf(phrase));
      const moved = { ...phrase, x0: x - 1, x1: x + 1, y: y + phrase.size * 0.3 };
      const table = tables.find((box) => holds(box, moved));
      if (!table || !regions.some((box) => holds(box, moved))) return true;
      upright.push({ ...moved, order: table.order, words: [moved] });
      return false;
    });
  }
}
