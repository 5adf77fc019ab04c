import { MAX_REPEATED_CHARS } from "../../document/index.ts";
import { Trait } from "../html/tags.ts";
import { attribute, type Element, find, type Node, squeeze, textOf } from "../html/tree.ts";
import { isForScreenReaders } from "../prepare/visibility.ts";
import { addText, type Collector, startBlock } from "./collector.ts";
import type { CellGrid } from "./grid.ts";
import { describeEmptyCell, iconInCell, isIcon, meaningOf } from "./icons.ts";
import { isStruck } from "./struck.ts";
import { Mark, type PageTable, type TextPiece } from "./types.ts";

const REPEATS_CUT = "In the later tables, a cell that spans rows stands only in the first of them.";
const SPACE: TextPiece = { text: " ", marks: 0, link: undefined };

/** What reading a table needs from the walk over the page. */
export interface CellVisitor {
  children(collector: Collector, element: Element, children: Node[]): void;
  code(collector: Collector, element: Element): void;
}

/** Adds a block for each row of a data table. Code that a cell cannot hold follows its row. */
export function addRows(collector: Collector, element: Element, grid: CellGrid, walk: CellVisitor): void {
  const table: PageTable = { element, header: undefined, columns: [] };
  const isUsed = new Array<boolean>(grid.columns).fill(false);
  const read = new Map<Element, TextPiece[]>();
  const { owner } = collector;
  // Several header rows become one, since Markdown has only one.
  const groups = grid.rows.slice(grid.headerRows).map((row) => [row]);
  if (grid.headerRows > 0) groups.unshift(grid.rows.slice(0, grid.headerRows));

  for (const [y, group] of groups.entries()) {
    const deferredCode: Element[] = [];
    collector.owner = group[0]?.element ?? element;
    if (collector.owner.id) collector.ids.push(collector.owner.id);
    const block = startBlock(collector, collector.owner);
    collector.deferredCode = deferredCode;
    const cells = readCells(collector, group, read, walk);
    for (const [x, pieces] of cells.entries()) isUsed[x] ||= pieces.length > 0;
    Object.assign(block, { kind: "row", holder: collector.owner, row: { table, cells }, pieces: cells.flat() });
    if (block.pieces.length === 0) collector.blocks.pop();
    else if (y === 0 && grid.headerRows > 0) table.header = block;
    collector.deferredCode = undefined;
    collector.block = undefined;
    for (const code of deferredCode) walk.code(collector, code);
  }
  table.columns = [...isUsed.keys()].filter((x) => isUsed[x]);
  collector.owner = owner;
}

/** The cells of one row, or of the header rows joined column by column. `read` remembers cells that span. */
function readCells(
  collector: Collector,
  rows: CellGrid["rows"],
  read: Map<Element, TextPiece[]>,
  walk: CellVisitor,
): TextPiece[][] {
  const cells = rows[0]?.slots.map((): TextPiece[] => []) ?? [];
  for (const [y, { slots }] of rows.entries()) {
    for (const [x, cell] of slots.entries()) {
      if (!cell || rows[y - 1]?.slots[x] === cell) continue;
      const known = read.get(cell);
      // A heading over several columns names each of them, but other cells stand only in their first.
      if (known && slots[x - 1] === cell && y === rows.length - 1) continue;
      const pieces = known ? repeated(collector, known) : readCell(collector, cell, walk);
      if (!known) read.set(cell, pieces);
      const above = cells[x] ?? [];
      cells[x] = above.length > 0 && pieces.length > 0 ? [...above, SPACE, ...pieces] : above.concat(pieces);
    }
  }
  return cells;
}

/** The text of a cell that spans, for another of its slots. Empty if it is too long to repeat. */
function repeated(collector: Collector, pieces: TextPiece[]): TextPiece[] {
  const length = lengthOf(pieces);
  if (length > MAX_REPEATED_CHARS) return [];
  collector.repeatedCharsLeft -= length;
  if (collector.repeatedCharsLeft >= 0) return pieces.map(({ text, marks }) => ({ text, marks, link: undefined }));
  collector.cuts.add(REPEATS_CUT);
  return [];
}

function lengthOf(pieces: TextPiece[]): number {
  return pieces.length > MAX_REPEATED_CHARS ? pieces.length : pieces.reduce((sum, piece) => sum + piece.text.length, 0);
}

function readCell(collector: Collector, cell: Element, walk: CellVisitor): TextPiece[] {
  const pieces: TextPiece[] = [];
  collector.pieces = pieces;
  if (cell.id) collector.ids.push(cell.id);
  const { marks } = collector;
  if (isStruck(cell, collector.styles)) collector.marks |= Mark.struck;
  const icon = iconInCell(cell, collector.isHidden);
  const answer = icon && meaningOf(icon);
  if (answer) collector.answerIcons.set(icon, answer);
  // A cell of a grid of boxes may itself be a link or be bold.
  walk.children(collector, cell, cell.traits & Trait.block ? cell.children : [cell]);
  // An icon that has its cell to itself needs no brackets, and may have a better label.
  if (pieces.length === 1 && pieces[0]?.text === `(${answer})`) pieces.pop();
  if (pieces.length === 0) addText(collector, iconLabel(cell, answer && icon) || describeEmptyCell(cell, icon), cell);
  collector.marks = marks;
  return pieces;
}

/** What a cell that shows only an icon, such as a tick, says to a screen reader. */
function iconLabel(cell: Element, answer: Element | undefined): string {
  const labelOf = (element: Element): string | undefined =>
    element.tag === "title" || isForScreenReaders(element.className)
      ? textOf(element)
      : (attribute(element, "aria-label") ?? attribute(element, "title"));
  const icon = find(cell, (element) => Boolean(labelOf(element)));
  // The label of a hint beside a tick is not the tick's.
  if (!icon || (answer && icon !== answer && isIcon(icon))) return "";
  return squeeze(labelOf(icon) ?? "").slice(0, MAX_REPEATED_CHARS);
}
