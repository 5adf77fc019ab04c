import { centreOf, middleOf, widthOf } from "../geometry.ts";
import { countOf, groupBy } from "../lists.ts";
import { isNumeric, phraseOf } from "../text/phrases.ts";
import { joinStyled } from "../text/styled.ts";
import type { Box, Phrase, Rule, Word } from "../types.ts";
import { columnAt } from "./columns.ts";
import type { TextRow } from "./rows.ts";

/** A table's area, with what divides it. */
export interface TableFrame extends Box {
  separators: number[];
  horizontals: Rule[];
  verticals: Rule[];
}

/** One printed line of a cell, with the columns that the cell covers. */
export interface CellLine extends Phrase {
  first: number;
  last: number;
}

/** Puts a row's phrases into their columns. */
export function cellLinesOf(row: TextRow, frame: TableFrame): CellLine[] {
  const cells: CellLine[] = [];
  for (const phrase of row.flatMap((one) => splitNumbers(one, frame.separators))) {
    const [first, last] = columnsOf(phrase, frame);
    const previous = cells.at(-1);
    if (previous && previous.last >= first && (previous.first === first || previous.last >= last)) {
      Object.assign(previous, {
        ...joinStyled([previous, phrase], () => " "),
        x1: phrase.x1,
        last: Math.max(last, previous.last),
      });
      continue;
    }
    if (previous) previous.last = Math.min(previous.last, Math.max(previous.first, first - 1));
    cells.push({ ...phrase, first, last });
  }
  for (const [index, cell] of cells.entries())
    widen(cell, cells[index - 1]?.last ?? -1, cells[index + 1]?.first, frame);
  return cells;
}

/** In a tight table, only a space parts a number from the cell before it. */
function splitNumbers(phrase: Phrase, separators: number[]): Phrase[] {
  const columnOf = (word: Word): number => columnAt(separators, centreOf(word));
  const parts = [...groupBy(phrase.words, columnOf).values()];
  if (parts.length < 2) return [phrase];
  const pieces = parts.map((words) => phraseOf(words, phrase.order));
  const isClean = pieces.every((piece, index) => {
    const left = pieces[index - 1];
    if (!left) return true;
    const isInGap = separators.some((x) => x > left.x1 - piece.size && x < piece.x0 + piece.size);
    const gap = (piece.x0 - left.x1) / piece.size;
    return isInGap && (gap > 0.45 || (gap > 0.15 && isNumeric(piece.text) && isNumeric(left.text)));
  });
  return isClean ? pieces : [phrase];
}

function columnsOf(phrase: Phrase, { separators }: TableFrame): [number, number] {
  const slack = Math.min(phrase.size * 0.5, widthOf(phrase) / 2);
  return [columnAt(separators, phrase.x0 + slack), columnAt(separators, phrase.x1 - slack)];
}

/** A cell also covers the empty columns from which no rule parts it, and those that a short rule under it gathers. */
function widen(cell: CellLine, before: number, after: number | undefined, frame: TableFrame): void {
  const { separators } = frame;
  const y = middleOf(cell);
  const here = frame.verticals.filter(({ from, to }) => from < y && to > y);
  const underline = frame.horizontals.find(({ at, from, to }) => {
    const isUnder = at > cell.y && at < cell.y + 1.6 * cell.size && from < cell.x0 + 2 && to > cell.x1 - 2;
    return isUnder && to - from < widthOf(frame) * 0.92;
  });
  const isOpen = (separator: number): boolean => {
    const x = separators[separator] as number;
    const isAt = ({ at }: Rule): boolean => Math.abs(at - x) < 3;
    if (frame.verticals.some(isAt))
      return !here.some(isAt) && countOf(here, ({ at }) => at > frame.x0 + 10 && at < frame.x1 - 10) > 0;
    return underline !== undefined && x > underline.from + cell.size && x < underline.to - cell.size;
  };
  let { first, last } = cell;
  while (first > before + 1 && isOpen(first - 1)) first--;
  while (last < (after ?? separators.length + 1) - 1 && isOpen(last)) last++;
  // A sum under a column also has a short rule, and is no heading.
  if (y < frame.y0 + 6 * cell.size || !isNumeric(cell.text)) Object.assign(cell, { first, last });
}
