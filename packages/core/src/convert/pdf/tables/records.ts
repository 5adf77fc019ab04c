// Decides which printed lines make one row of a table.
import { boxOf, enclosing, widthOf } from "../geometry.ts";
import { countOf, runsOf } from "../lists.ts";
import { isNumeric } from "../text/phrases.ts";
import type { Box, Word } from "../types.ts";
import type { CellLine } from "./cells.ts";

/** The cells on one baseline. */
type PrintedRow = CellLine[];

const MAX_HEADER_LINES = 7;
const MIN_ENTRIES = 3;
// In points.
const MAX_MISALIGNMENT = 0.5;
// In ems, for a space and the cell's padding.
const ROOM_TO_SPARE = 1.6;

const heightOf = (row: PrintedRow): number => row[0]?.y ?? 0;
const sizeOf = (row: PrintedRow): number => Math.max(...row.map(({ size }) => size));
const labelOf = (row: PrintedRow): CellLine | undefined => row.find(({ first }) => first === 0);
const goesOn = ({ text }: CellLine): boolean => /^(?:\p{Ll}|\(\D)/u.test(text);

/** Parts the lines between each two horizontal rules into rows. */
export function recordsOf(bands: PrintedRow[][], edges: number[]): CellLine[][][] {
  const lineCount = bands.flat().length;
  return bands.map((lines, index) => {
    const isHeader = index === 0 && bands.length > 1 && lines.length <= MAX_HEADER_LINES && !hasRecords(lines);
    const isRuledRow = bands.length > 3 && !hasRecords(lines) && (lines.length < lineCount * 0.5 || bands.length > 5);
    const rows = isHeader || isRuledRow ? runsOf(lines, (line, _, row) => !subdivides(line, row)) : byText(lines);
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
  return runsOf(lines, (line, previous, row) => {
    const stacked = line.filter((cell) => cellAbove(cell, row));
    const hasEnded = (cell: CellLine): boolean => !previous.some(isIn(cell));
    const unwrapped = stacked.filter(
      (cell) => hasEnded(cell) || hadRoom(cell, cellAbove(cell, row) as CellLine, edges),
    );
    if (stacked.length < 2 || stacked.length < line.length || unwrapped.length === 0) return true;
    // Centred text is often broken by hand, wherever it looks best.
    const [label] = stacked as [CellLine];
    if (Math.abs(label.x0 - (cellAbove(label, row)?.x0 ?? 0)) > MAX_MISALIGNMENT && !isRightAligned(label, row))
      return true;
    const isDrawnByLine = line.every(({ order }) => previous.every((above) => above.order < order));
    if (isDrawnByLine) return !unwrapped.includes(label) || line.some(isAside);
    return unwrapped.length < stacked.length || line.some(goesOn) || lines.length < MIN_ENTRIES;
  });
}

const isRightAligned = (cell: CellLine, row: PrintedRow[]): boolean =>
  Math.abs(cell.x1 - (cellAbove(cell, row)?.x1 ?? 0)) <= MAX_MISALIGNMENT;

const isAside = ({ text }: CellLine): boolean => /^[([]/.test(text);

function hadRoom(cell: CellLine, above: CellLine, edges: number[]): boolean {
  const [left = 0, right = 0] = [edges[above.first], edges[above.last + 1]];
  const [word = cell] = runsOf(cell.words, (next, previous) => next.x0 - previous.x1 < 0.1 * next.size).map(
    enclosingText,
  );
  return !/[-,/&]$/.test(above.text) && widthOf(above) + widthOf(word) + ROOM_TO_SPARE * cell.size < right - left;
}

const enclosingText = (words: Word[]): Box => enclosing(words.map(boxOf));

/** Whether several of the lines have both a label and numbers. */
function hasRecords(lines: PrintedRow[]): boolean {
  const hasValue = (line: PrintedRow): boolean =>
    line.some(({ first, text }) => first > 0 && isNumeric(text) && !text.startsWith("("));
  const valued = lines.filter(hasValue);
  const isLabelled = (line: PrintedRow): boolean => line.length > 1 && !/^[\p{Ll}(]/u.test(labelOf(line)?.text ?? "a");
  return (
    countOf(valued, isLabelled) >= 2 || countOf(valued, (line) => countOf(line, ({ text }) => isNumeric(text)) > 1) >= 3
  );
}

/** Whether a line has several cells under one of the row's, as the second line of a header does. */
function subdivides(line: PrintedRow, row: PrintedRow[]): boolean {
  const isUnder = (cell: CellLine, wide: CellLine): boolean => cell.first >= wide.first && cell.last <= wide.last;
  const partsUnder = (wide: CellLine): CellLine[] =>
    line.filter((cell) => isUnder(cell, wide) && cell.last - cell.first < wide.last - wide.first);
  return row
    .flat()
    .some(
      (wide) =>
        wide.last > wide.first && partsUnder(wide).length > (isNumeric(partsUnder(wide)[0]?.text ?? "") ? 0 : 1),
    );
}

/** With no rules to go by, the spacing and the text decide. */
function byText(lines: PrintedRow[]): PrintedRow[][] {
  const steps = lines.slice(1).map((line, index) => (heightOf(line) - heightOf(lines[index] ?? [])) / sizeOf(line));
  const tightest = steps.reduce((least, step) => (step > 0.9 ? Math.min(least, step) : least), Infinity);
  const isLoose = (step: number): boolean => step > Math.min(tightest + 0.17, 1.55);
  // Then rows are further apart than the lines of a cell.
  const hasTwoSpacings = countOf(steps, isLoose) > steps.length * 0.25;
  const labels = lines.flatMap((line) => (line.length > 1 && labelOf(line)) || []);
  const hasCapitals = countOf(labels, goesOn) < labels.length * 0.7;

  return runsOf(lines, (line, previous, row) => {
    const step = (heightOf(line) - heightOf(previous)) / sizeOf(line);
    const above = (cell: CellLine): CellLine | undefined => cellAbove(cell, row);
    if (line.some((cell) => isSecondValue(cell, above(cell))) || subdivides(line, row)) return false;
    if (step < 0.9) return true;
    const label = labelOf(line);
    if (isLoose(step)) return step < 2.1 && line.every(goesOn) && (!label || (line.length === 1 && hasCapitals));
    if (hasTwoSpacings && (!label || line.length < row.flat().length)) return true;
    if (!label) return line.every((cell) => !above(cell)) || line.some(goesOn) || line.length < (row[0]?.length ?? 0);
    return (
      !above(label) ||
      (hasCapitals && (goesOn(label) || /^\(\d{4}/.test(label.text))) ||
      /(?:[-,/&]| and| of| or)$/.test(above(label)?.text ?? "")
    );
  });
}

const isIn =
  (cell: CellLine) =>
  (other: CellLine): boolean =>
    other.first === cell.first;

function cellAbove(cell: CellLine, row: PrintedRow[]): CellLine | undefined {
  return row.findLast((line) => line.some(isIn(cell)))?.find(isIn(cell));
}

function isSecondValue(cell: CellLine, above: CellLine | undefined): boolean {
  if (!above || (/[-–,±(]$/.test(above.text) && above.text.length > 1)) return false;
  return isNumeric(cell.text) && isNumeric(above.text);
}
