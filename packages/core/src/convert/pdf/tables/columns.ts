import { centreOf } from "../geometry.ts";
import { countOf, groupAdjacent } from "../lists.ts";
import { isNumeric } from "../text/phrases.ts";
import type { Phrase } from "../types.ts";
import type { TextRow } from "./rows.ts";

/** A strip that runs down between the text. */
interface Gutter {
  x0: number;
  x1: number;
  /** Rows with a phrase that lies across it. */
  crossings: number;
  /** Rows with text on both sides of it. */
  support: number;
}

/** Where a table's columns part: at its vertical rules, and where its text leaves a gutter. */
export function findSeparators(rows: TextRow[], ruled: number[] = []): number[] {
  const phrases = rows.flat();
  const gutters = guttersOf(rows).filter((gutter) => ruled.length === 0 || isUnruledGutter(gutter, rows, ruled));
  const separators = [...ruled, ...withoutAccidents(gutters, phrases).map(centreOf)].sort((a, b) => a - b);
  return withoutSurplus(separators, rows, ruled);
}

/** The strips that fewer phrases cross than their surroundings. */
function guttersOf(rows: TextRow[]): Gutter[] {
  const events = rows
    .flatMap((row) =>
      row.flatMap(({ x0, x1 }, index) => [
        { x: x0, crossings: 1, support: index > 0 ? -1 : 0 },
        { x: x1, crossings: -1, support: index < row.length - 1 ? 1 : 0 },
      ]),
    )
    .sort((a, b) => a.x - b.x);
  const gutters: Gutter[] = [];
  let crossings = 0;
  let support = 0;
  for (const [index, event] of events.entries()) {
    crossings += event.crossings;
    support += event.support;
    const next = events[index + 1];
    const isValley = event.crossings < 0 && next?.crossings === 1;
    if (isValley && (crossings === 0 || support > crossings * 1.2))
      gutters.push({ x0: event.x, x1: next.x, crossings, support });
  }
  return gutters;
}

/** A stretched line or a ragged edge also leaves a valley, but with no column on one side of it. */
function withoutAccidents(gutters: Gutter[], phrases: Phrase[]): Gutter[] {
  const kept = [...gutters];
  for (const gutter of gutters.filter(({ crossings }) => crossings > 0).sort((a, b) => b.crossings - a.crossings)) {
    const index = kept.indexOf(gutter);
    const between = (from = -Infinity, to = Infinity): number =>
      countOf(phrases, ({ x0, x1 }) => x0 >= from && x1 <= to);
    const fewest = Math.min(between(kept[index - 1]?.x1, gutter.x0), between(gutter.x1, kept[index + 1]?.x0));
    if (fewest < Math.max(2, gutter.crossings)) kept.splice(index, 1);
  }
  return kept;
}

/** Some tables rule off only groups of columns. Inside a ruled column, it takes columns of numbers to part it. */
function isUnruledGutter(gutter: Gutter, rows: TextRow[], ruled: number[]): boolean {
  const parted = countOf(rows, (row) => {
    const index = row.findIndex(({ x0 }) => x0 >= gutter.x1);
    const [left, right] = [row[index - 1], row[index]];
    if (!left || !right || left.x1 > gutter.x0 || ruled.some((x) => x > left.x1 - 2 && x < right.x0 + 2)) return false;
    return isNumeric(right.text) && !right.text.startsWith("(") && right.x0 - left.x1 > 0.6 * right.size;
  });
  return parted >= Math.max(2, rows.length * 0.3);
}

export function columnAt(separators: number[], x: number): number {
  const index = separators.findIndex((separator) => x < separator);
  return index < 0 ? separators.length : index;
}

/** Drops empty columns, and joins two that no row fills both of: a heading at the left and its numbers at the right. */
function withoutSurplus(separators: number[], rows: TextRow[], ruled: number[]): number[] {
  const filled = Array.from({ length: separators.length + 1 }, () => new Set<TextRow>());
  for (const row of rows) for (const phrase of row) filled[columnAt(separators, centreOf(phrase))]?.add(row);
  const used = [...filled.keys()].filter((column) => filled[column]?.size);
  const isRuled = (left: number, right: number): boolean =>
    separators.slice(left, right).some((x) => ruled.includes(x));
  const groups = groupAdjacent(used, (column, previous, group) => {
    const own = [...(filled[column] ?? [])];
    const before = group.flatMap((other) => [...(filled[other] ?? [])]);
    const isApart = !own.some((row) => before.includes(row));
    const isHeading = (part: TextRow[]): boolean => part.every((row) => rows.indexOf(row) < 4) || part.length === 1;
    return isApart && !isRuled(previous, column) && (isHeading(own) || isHeading(before));
  });
  return groups.slice(1).map(([first = 0], index) => {
    const choices = separators.slice(groups[index]?.at(-1), first);
    return choices[choices.length >> 1] as number;
  });
}
