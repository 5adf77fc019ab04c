import { Trait } from "../html/tags.ts";
import { attribute, type Element, find, isElement, type Node, squeeze, textOf } from "../html/tree.ts";
import type { Collector } from "./collector.ts";

/** Pages write a huge span for "the whole row". A wider table has a row with that many cells. */
const MIN_COLSPAN_LIMIT = 100;
const MAX_COLUMN_INDEX = 1000;
/** Spans and ragged rows may multiply a table's cells by this much; beyond it the table is read as prose. */
const SLOTS_PER_CELL = { always: 4, whileSpare: 200 };
const TABLE_CUT = "A table with too many merged or missing cells is given cell by cell.";
/** A cell longer than this holds a page's content, not a value. Column headers earn a table more room. */
const MAX_CELL_CHARS = { plain: 700, headed: 4000, nesting: 500 };
const CELL_ROLES = new Set(["cell", "gridcell", "columnheader", "rowheader"]);

/** A data table with its spans laid out. A cell that spans stands in every slot that it covers. */
export interface CellGrid {
  rows: { element: Element; slots: (Element | undefined)[] }[];
  headerRows: number;
  columns: number;
  /** The caption, and whatever else stands in the table outside its cells. */
  strays: Node[];
}

type Row = { element: Element; cells: Element[] };

export function isTable(element: Element): boolean {
  if (element.tag === "table") return true;
  const role = attribute(element, "role");
  return role === "table" || role === "grid" || role === "treegrid";
}

/** The grid of a table that holds data, or `undefined` for one that only lays out a page. */
export function gridOf(collector: Collector, table: Element): CellGrid | undefined {
  const role = attribute(table, "role");
  if (role === "presentation" || role === "none") return undefined;
  const { rows, strays } = readRows(table, collector.isHidden);
  const headerRows = countHeaderRows(rows);
  if (!holdsData(table, rows, headerRows > 0)) return undefined;
  const cellCount = rows.reduce((sum, { cells }) => sum + cells.length, 0);
  const ownSlots = cellCount * SLOTS_PER_CELL.always;
  const budget = Math.min(cellCount * SLOTS_PER_CELL.whileSpare, ownSlots + collector.spareSlots);
  const slots = layOut(rows, budget);
  const used = slots ? slots.length * (slots[0]?.length ?? 0) : budget;
  collector.spareSlots -= Math.max(0, used - ownSlots);
  if (!slots) {
    collector.cuts.add(TABLE_CUT);
    return undefined;
  }
  return {
    rows: rows.map(({ element }, i) => ({ element, slots: slots[i] ?? [] })),
    headerRows,
    columns: slots[0]?.length ?? 0,
    strays,
  };
}

/** What a child of a table, or of one of its parts, is by its tag or its role. */
function partOf(table: Element, child: Element): "cell" | "row" | "group" | undefined {
  const role = child.traits & Trait.tablePart ? "" : (attribute(child, "role") ?? "");
  if (child.tag === "td" || child.tag === "th" || CELL_ROLES.has(role)) return "cell";
  if (child.tag === "tr" || role === "row") return "row";
  const isBox = table.tag !== "table" && (child.tag === "div" || role === "rowgroup");
  return isBox || /^(?:thead|tbody|tfoot|slot)$/.test(child.tag) ? "group" : undefined;
}

function readRows(table: Element, isHidden: (element: Element) => boolean): { rows: Row[]; strays: Node[] } {
  const rows: Row[] = [];
  const footer: Row[] = [];
  const strays: Node[] = [];

  function visit(parent: Element, row: Row | undefined): void {
    for (const child of parent.children) {
      if (isElement(child)) visitPart(child, row);
      else if (child.trim()) strays.push(child);
    }
  }

  function visitPart(element: Element, row: Row | undefined): void {
    if (isHidden(element)) return;
    const part = partOf(table, element);
    if (part === "cell" && row) row.cells.push(element);
    else if (part === "row") addRow(element);
    else if (part === "group") visit(element, row);
    else strays.push(element);
  }

  function addRow(element: Element): void {
    const row: Row = { element, cells: [] };
    visit(element, row);
    if (row.cells.length > 0) (element.parent?.tag === "tfoot" ? footer : rows).push(row);
  }

  visit(table, undefined);
  return { rows: rows.concat(footer), strays };
}

function isHeaderCell(cell: Element): boolean {
  return cell.tag === "th" || attribute(cell, "role") === "columnheader";
}

function countHeaderRows(rows: Row[]): number {
  const isHeader = ({ element, cells }: Row): boolean =>
    element.parent?.tag === "thead" ||
    (cells.some(isHeaderCell) && cells.every((cell, i) => isHeaderCell(cell) || (i === 0 && !textOf(cell).trim())));
  let count = 0;
  // Only a row that spans can have another header row under it.
  for (const row of rows.slice(0, 3)) {
    if (!isHeader(row)) break;
    count++;
    if (!row.cells.some((cell) => spanOf(cell, "colspan") > 1 || spanOf(cell, "rowspan") > 1)) break;
  }
  if (count > 0) return count === rows.length ? 1 : count;
  return rows.length > 1 && rows[0]?.cells.every(isAllBold) ? 1 : 0;
}

function isAllBold(cell: Element): boolean {
  if (cell.contents & Trait.table) return false;
  const bold = find(cell, ({ tag }) => tag === "b" || tag === "strong");
  return textOf(cell).trim() === (bold ? textOf(bold).trim() : undefined);
}

function holdsData(table: Element, rows: Row[], hasHeader: boolean): boolean {
  const wideRows = rows.filter(({ cells }) => cells.length > 1).length;
  if (hasHeader ? rows.length < 2 && wideRows === 0 : wideRows === 0) return false;
  const nests = (table.contents & Trait.table) > 0;
  const isHeaded = hasHeader || rows.some(({ cells }) => cells.length > 1 && cells.some(isHeaderCell));
  const cells = rows.flatMap((row) => row.cells);
  const holdsLayout = nests || (table.contents & (Trait.heading | Trait.preformatted)) > 0;
  if (!isHeaded && (holdsLayout || (wideRows === 1 && cells.some(isColumnOfPage)))) return false;

  const limit = MAX_CELL_CHARS[nests ? "nesting" : isHeaded ? "headed" : "plain"];
  return cells.every((cell) => {
    const text = textOf(cell);
    // A long run of bare text is still one value.
    return text.length <= limit || squeeze(text).length <= limit || (hasHeader && !(cell.contents & Trait.block));
  });
}

const isColumnOfPage = (cell: Element): boolean =>
  (cell.contents & (Trait.block | Trait.image)) > 0 || textOf(cell).length > 200;

function spanOf(cell: Element, name: "colspan" | "rowspan"): number {
  const span = Number.parseInt(attribute(cell, name) ?? ariaOf(cell, name) ?? "1", 10);
  if (name === "rowspan" && span === 0) return Number.POSITIVE_INFINITY;
  return Math.max(span || 1, 1);
}

/** Boxes that act as cells state their spans and places as ARIA attributes. */
function ariaOf(cell: Element, name: "colspan" | "rowspan" | "colindex"): string | undefined {
  return cell.traits & Trait.tablePart ? undefined : attribute(cell, `aria-${name}`);
}

/** Gives each cell its slots, leaving out columns in which no cell starts. */
function layOut(rows: Row[], budget: number): (Element | undefined)[][] | undefined {
  const slots: (Element | undefined)[][] = rows.map(() => []);
  const starts = new Set<number>();
  const maxColspan = rows.reduce((most, { cells }) => Math.max(most, cells.length), MIN_COLSPAN_LIMIT);
  let filled = 0;
  for (const [y, { element, cells }] of rows.entries()) {
    let x = 0;
    for (const cell of cells) {
      const place = Number.parseInt(ariaOf(cell, "colindex") ?? "", 10);
      if (place > x && place <= MAX_COLUMN_INDEX) x = place - 1;
      while (slots[y]?.[x]) x++;
      starts.add(x);
      const width = Math.min(spanOf(cell, "colspan"), maxColspan);
      const bottom = y + spanOf(cell, "rowspan");
      for (let covered = y; covered < bottom && rows[covered]?.element.parent === element.parent; covered++) {
        filled += width;
        if (filled > budget) return undefined;
        for (let i = 0; i < width; i++) (slots[covered] as Element[])[x + i] = cell;
      }
      x += width;
    }
  }
  if (starts.size * rows.length > budget) return undefined;
  const columns = [...starts].sort((a, b) => a - b);
  return slots.map((row) => columns.map((x) => row[x]));
}
