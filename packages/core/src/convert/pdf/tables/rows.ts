import { groupAdjacent } from "../lists.ts";
import { mergePhrases } from "../text/lines.ts";
import { BULLET } from "../text/patterns.ts";
import { isNumeric } from "../text/phrases.ts";
import type { Phrase } from "../types.ts";

/** The phrases on one baseline, from left to right. */
export type TextRow = [Phrase, ...Phrase[]];

export function textRowsOf(phrases: Phrase[]): TextRow[] {
  const sorted = phrases.toSorted((a, b) => a.y - b.y);
  const rows = groupAdjacent(
    sorted,
    (phrase, _, [first = phrase]) => phrase.y - first.y < 0.42 * Math.max(first.size, phrase.size),
  );
  for (const row of rows) row.sort((a, b) => a.x0 - b.x0);
  return rows.map((row) => groupAdjacent(row, belongsToPrevious).map(mergePhrases) as TextRow);
}

/** A currency sign at the left of a cell, a bullet and a percent sign are no cells of their own. */
function belongsToPrevious(phrase: Phrase, previous: Phrase): boolean {
  const gap = (phrase.x0 - previous.x1) / phrase.size;
  if (gap < 0.1 && gap > -0.5) return true;
  if (/^[$€£¥]$/.test(previous.text)) return isNumeric(phrase.text);
  if (/^[%)]$/.test(phrase.text)) return gap < 1 && isNumeric(previous.text);
  if (phrase.text.startsWith("±") || previous.text.endsWith("±")) return gap < 1.5;
  return gap < 3 && BULLET.test(previous.text) && !/[–—*-]/.test(previous.text) && !isNumeric(phrase.text);
}
