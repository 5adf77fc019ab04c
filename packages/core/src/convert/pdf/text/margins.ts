import { groupBy } from "../lists.ts";
import type { PageItem, PdfLine, PerPage } from "../types.ts";

const EDGE_ROWS = 3;
const PAGE_NUMBER = /^(?:page |p\. ?|[-–] ?)?\d{1,4}(?: ?[-–]| ?(?:of|\/) ?\d{1,4})?$/i;

/**
 * Removes running headers, footers and page numbers: lines at a page's edge that come again in the same place. Where
 * one first appears it stays, as a line that belongs to no paragraph, since it may name the document.
 */
export function withoutRunningLines(pages: PerPage<PageItem>, bodySize: number): PerPage<PageItem> {
  const candidates = pages.flatMap((items, page) => edgeLines(items).map((line) => ({ line, page })));
  const dropped = new Set<PageItem>();
  const keyOf = ({ line }: { line: PdfLine }): string => line.text.replace(/\d+/g, "").replace(/[\s|]/g, "");
  for (const alike of groupBy(candidates, keyOf).values()) {
    const sorted = alike.toSorted((a, b) => a.page - b.page);
    for (const [index, one] of sorted.entries()) {
      const neighbours = sorted.slice(Math.max(0, index - 6), index + 7);
      const repeats = neighbours.filter((other) => isRepeat(one, other, mayNumberPages(one.line, bodySize)));
      if (repeats.length < (pages.length > 4 && !PAGE_NUMBER.test(one.line.text) ? 2 : 1)) continue;
      const isFirst = repeats.every(({ page }) => page > one.page) && !PAGE_NUMBER.test(one.line.text);
      if (isFirst) one.line.isRunning = true;
      else dropped.add(one.line);
    }
  }
  return pages.map((items) => items.filter((item) => !dropped.has(item)));
}

/** "Section 2" and "Invoice 1002" also count up with the pages, and are content. */
function mayNumberPages({ text, size, isInMargin, hasGaps }: PdfLine, bodySize: number): boolean {
  if (PAGE_NUMBER.test(text)) return true;
  const isSetApart = /\bpage \d|\d (?:of|\/) \d/i.test(text) || (hasGaps && /^\d{1,4} \||\| \d{1,4}$/.test(text));
  return isSetApart || (isInMargin === true && size < bodySize - 0.2);
}

/** The same line on another page. A number in it may differ only as the page numbers do: other figures are content. */
function isRepeat(a: { line: PdfLine; page: number }, b: typeof a, mayCount: boolean): boolean {
  if (a.page === b.page || Math.abs(a.line.y - b.line.y) > 3 || Math.abs(a.line.size - b.line.size) > 1) return false;
  const ours = (a.line.text.match(/\d+/g) ?? []).map(Number);
  const theirs = (b.line.text.match(/\d+/g) ?? []).map(Number);
  const hasTwin = (value: number): boolean =>
    theirs.includes(value) || (mayCount && theirs.includes(value + b.page - a.page));
  return ours.length === theirs.length && ours.every(hasTwin);
}

/** The lines of the first and last rows that space sets apart from the rest, and those that run along a side. */
function edgeLines(items: PageItem[]): PdfLine[] {
  const lines = items.filter((item) => item.kind === "line");
  const found = new Set<PdfLine>();
  for (const [layer, own] of groupBy(lines, (line) => line.layer)) {
    const spans = items
      .filter((item) => item.layer === layer)
      .map((item) => (item.kind === "line" ? [item.y - item.size, item.y] : [item.y0, item.y1]) as [number, number]);
    const top = marginEnd(spans);
    const bottom = -marginEnd(spans.map(([from, to]) => [-to, -from]));
    const hasBody = top < bottom || layer > 0;
    for (const line of own) {
      const isAtEdge = line.y <= top || line.y - line.size >= bottom;
      if (isAtEdge && (hasBody || line.isInMargin)) found.add(line);
    }
  }
  return [...found];
}

/** Where the last of the first few rows ends that has a line's space after it. */
function marginEnd(spans: [number, number][]): number {
  let end = -Infinity;
  let margin = -Infinity;
  let rows = 0;
  for (const [from, to] of spans.toSorted((a, b) => a[0] - b[0])) {
    if (from - end > 6) margin = end;
    if (from > end - 2 && ++rows > EDGE_ROWS) return margin;
    end = Math.max(end, to);
  }
  return end;
}
