// Decides which printed lines make one row of a table.
import { boundsOf, widthOf } from "../geometry.ts";
import { countOf, groupAdjacent } from "../lists.ts";
import { isNumeric } from "../text/phrases.ts";
import type { CellLine } from "./cells.ts";

/** The cells on one baseline. */
type PrintedRow = CellLine[];

const MAX_HEADER_LINES = 7;
const MIN_ENTRIES = 3;
// In points.
const MAX_MISALIGNMENT = 0.5;
// In ems, for a space and the cell's padding.
const ROOM_TO_SPARE = 1.6;
const UNFINISHED = /(?:[-,/&]| and| of| or)$/;
const CITED_YEAR = /^\(\d{4}/;

const baselineOf = (row: PrintedRow): number => row[0]?.y ?? 0;
const sizeOf = (row: PrintedRow): number => Math.max(...row.map(({ size }) => size));
const labelOf = (row: PrintedRow): CellLine | undefined => row.find(({ first }) => first === 0);
const continuesSentence = ({ text }: CellLine): boolean => /^(?:\p{Ll}|\(\D)/u.test(text);

/** Parts the lines between each two horizontal rules into rows. */
export function recordsOf(bands: PrintedRow[][], edges: number[]): CellLine[][][] {
  const lineCount = bands.flat().length;
  return bands.map((lines, index) => {
    const isHeader = index === 0 && bands.length > 1 && lines.length <= MAX_HEADER_LINES && !hasRecords(lines);
    const isRuledRow = bands.length > 3 && !hasRecords(lines) && (lines.length < lineCount * 0.5 || bands.length > 5);
    const rows =
      isHeader || isRuledRow ? groupAdjacent(lines, (line, _, row) => !subdivides(line, row)) : byText(lines);
    // A header's lines are often broken by hand.
    const parted =
      isHeader && countOf(lines, labelOf) < MIN_ENTRIES ? rows : rows.flatMap((row) => partAtEntries(row, edges));
    return parted.map((row) => row.flat());
  });
}

/**
 * A cell wraps because its next word does not fit, and a file draws a wrapped cell whole before the next. Lines that
 * are set otherwise are entries of their own, though no rule parts them.
 */
function partAtEntries(lines: PrintedRow[], edges: number[]): PrintedRow[][] {
  return groupAdjacent(lines, (line, previous, row) => {
    const stacked = line.filter((cell) => cellAbove(cell, row));
    const hasEnded = (cell: CellLine): boolean => !previous.some(inColumnOf(cell));
    const unwrapped = stacked.filter(
      (cell) => hasEnded(cell) || hadRoom(cell, cellAbove(cell, row) as CellLine, edges),
    );
    if (stacked.length < 2 || stacked.length < line.length || unwrapped.length === 0) return true;
    // Centred text is often broken by hand, wherever it looks best.
    const [label] = stacked as [CellLine];
    if (Math.abs(label.x0 - (cellAbove(label, row)?.x0 ?? 0)) > MAX_MISALIGNMENT && !isRightAligned(label, row))
      return true;
    const isDrawnByLine = line.every(({ order }) => previous.every((above) => above.order < order));
    if (isDrawnByLine) return !unwrapped.includes(label) || line.some(isInBrackets);
    return unwrapped.length < stacked.length || line.some(continuesSentence) || lines.length < MIN_ENTRIES;
  });
}

const isRightAligned = (cell: CellLine, row: PrintedRow[]): boolean =>
  Math.abs(cell.x1 - (cellAbove(cell, row)?.x1 ?? 0)) <= MAX_MISALIGNMENT;

const isInBrackets = ({ text }: CellLine): boolean => /^[([]/.test(text);

function hadRoom(cell: CellLine, above: CellLine, edges: number[]): boolean {
  const [left = 0, right = 0] = [edges[above.first], edges[above.last + 1]];
  const [word = cell] = groupAdjacent(cell.words, (next, previous) => next.x0 - previous.x1 < 0.1 * next.size).map(
    boundsOf,
  );
  return !/[-,/&]$/.test(above.text) && widthOf(above) + widthOf(word) + ROOM_TO_SPARE * cell.size < right - left;
}

/** Whether several of the lines have both a label and numbers. */
function hasRecords(lines: PrintedRow[]): boolean {
  const hasValue = (line: PrintedRow): boolean =>
    line.some(({ first, text }) => first > 0 && isNumeric(text) && !text.startsWith("("));
  const valued = lines.filter(hasValue);
  const isLabelled = (line: PrintedRow): boolean => line.length > 1 && !/^[\p{Ll}(]/u.test(labelOf(line)?.text ?? "a");
  const hasSeveralNumbers = (line: PrintedRow): boolean => countOf(line, ({ text }) => isNumeric(text)) > 1;
  return countOf(valued, isLabelled) >= 2 || countOf(valued, hasSeveralNumbers) >= 3;
}

/** Whether a line has several cells under one of the row's, as the second line of a header does. */
function subdivides(line: PrintedRow, row: PrintedRow[]): boolean {
  const isUnder = (cell: CellLine, wide: CellLine): boolean => cell.first >= wide.first && cell.last <= wide.last;
  const partsUnder = (wide: CellLine): CellLine[] =>
    line.filter((cell) => isUnder(cell, wide) && cell.last - cell.first < wide.last - wide.first);
  return row.flat().some((wide) => {
    const parts = partsUnder(wide);
    return parts.length > 1 || isNumeric(parts[0]?.text ?? "");
  });
}

/** With no rules to go by, the spacing and the text decide. */
function byText(lines: PrintedRow[]): PrintedRow[][] {
  const steps = lines.slice(1).map((line, index) => (baselineOf(line) - baselineOf(lines[index] ?? [])) / sizeOf(line));
  const tightest = steps.reduce((least, step) => (step > 0.9 ? Math.min(least, step) : least), Infinity);
  const isLoose = (step: number): boolean => step > Math.min(tightest + 0.17, 1.55);
  // Then rows are further apart than the lines of a cell.
  const hasTwoSpacings = countOf(steps, isLoose) > steps.length * 0.25;
  const labels = lines.flatMap((line) => (line.length > 1 && labelOf(line)) || []);
  const hasCapitals = countOf(labels, continuesSentence) < labels.length * 0.7;

  return groupAdjacent(lines, (line, previous, row) => {
    const step = (baselineOf(line) - baselineOf(previous)) / sizeOf(line);
    const above = (cell: CellLine): CellLine | undefined => cellAbove(cell, row);
    if (line.some((cell) => isSecondValue(cell, above(cell))) || subdivides(line, row)) return false;
    // Lines that overlap belong to cells that are centred beside each other.
    if (step < 0.9) return true;
    const label = labelOf(line);
    if (isLoose(step)) {
      const labelMayWrap = !label || (line.length === 1 && hasCapitals);
      return step < 2.1 && line.every(continuesSentence) && labelMayWrap;
    }
    if (hasTwoSpacings && (!label || line.length < row.flat().length)) return true;
    if (!label) {
      const fillsGaps = line.every((cell) => !above(cell));
      return fillsGaps || line.some(continuesSentence) || line.length < (row[0]?.length ?? 0);
    }
    const labelAbove = above(label);
    if (!labelAbove || UNFINISHED.test(labelAbove.text)) return true;
    return hasCapitals && (continuesSentence(label) || CITED_YEAR.test(label.text));
  });
}

const inColumnOf =
  (cell: CellLine) =>
  (other: CellLine): boolean =>
    other.first === cell.first;

function cellAbove(cell: CellLine, row: PrintedRow[]): CellLine | undefined {
  return row.findLast((line) => line.some(inColumnOf(cell)))?.find(inColumnOf(cell));
}

function isSecondValue(cell: CellLine, above: CellLine | undefined): boolean {
  if (!above || (/[-–,±(]$/.test(above.text) && above.text.length > 1)) return false;
  return isNumeric(cell.text) && isNumeric(above.text);
}
