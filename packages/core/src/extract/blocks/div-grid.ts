import type { Styles } from "../css/cascade.ts";
import { classTest } from "../html/classes.ts";
import { Trait } from "../html/tags.ts";
import { attribute, classWords, type Element, isElement, shortText } from "../html/tree.ts";
import type { Collector } from "./collector.ts";
import type { CellGrid } from "./grid.ts";

const mayBeGridPart = classTest(/table|tbl|tbody|row|grid|flex|tr\b/i);
const hasTablePartClass = classTest(/table|tbl|tbody|grid-?body/i);
const TABLE_CLASS = /(?:^|[\s-])(?:table|tbl|data-?grid)(?:\s|$)/;
const ROW_CLASS = /(?:^|[\s-])(?:row|tr)(?:\s|$)|(?:^|\s)(?:d-)?flex(?:\s|$)|(?:^|[\s:])grid-cols-/;
const CELL_CLASS = /(?:^|[\s-])(?:cell|td|th)(?:[\s-]|$)/;
const STACKED_CLASS = /(?:^|\s)flex-col(?:umn)?(?:\s|$)/;
const HEADER_CLASS = /head|(?:^|[\s-])th(?:\s|$)|bold/;
const COLUMNS_CLASS = /(?:^|[\s:])grid-cols-(?:(\d+)|\[([^\]\s]{1,80})\])/g;
const MIN_GRID_CELLS = 6;
const MAX_COLUMNS = 20;
/** Boxes that say they are cells may hold a few sentences. Others are taken for cells only if they hold a value. */
const MAX_CELL_CHARS = { named: 400, unnamed: 80 };
const NEVER_IN_CELLS = Trait.table | Trait.preformatted | Trait.heading;

interface BoxRow {
  element: Element;
  cells: Element[];
}

/** The grid of a table that is built from plain boxes, which only classes or styles set in rows and columns. */
export function divGridOf(collector: Collector, box: Element): CellGrid | undefined {
  if (box.children.length < 2 || box.contents & NEVER_IN_CELLS || box.tag === "p") return undefined;
  if (!mayBeGrid(collector, box)) return undefined;
  const children = boxesIn(collector, box) ?? [];
  const strays = children[0] && isCaption(collector, box, children[0]) ? children.splice(0, 1) : [];
  const nested = readRows(collector, children);
  const rows = nested ?? wrapCells(children, columnCount(collector, box));
  const [first, second] = rows ?? [];
  if (!rows || !first || !second) return undefined;
  const columns = first.cells.length;
  if (columns < 2 || columns > MAX_COLUMNS || rows.some(({ cells }) => cells.length > columns)) return undefined;
  const shortRows = rows.filter(({ cells }) => cells.length < columns).length;

  const isNamed = isNamedTable(collector, box) || second.cells.every((cell) => isNamedCell(collector, cell));
  if (shortRows > (isNamed ? rows.length / 3 : 0)) return undefined;
  const texts = cellTexts(rows, isNamed ? MAX_CELL_CHARS.named : MAX_CELL_CHARS.unnamed);
  if (!texts) return undefined;
  const hasHeader = isStyledAsHeader(first, second) || namesColumns(texts);
  if (!isNamed && !holdsRecords(rows, texts, nested !== undefined, hasHeader)) return undefined;
  const slots = rows.map(({ element, cells }) => ({ element, slots: cells }));
  return { rows: slots, headerRows: hasHeader ? 1 : 0, columns, strays };
}

/** A quick test that most boxes fail. It looks at the shape first, which costs less than names and styles. */
function mayBeGrid({ styles }: Collector, box: Element): boolean {
  let count = 0;
  let last: Element | undefined;
  let previous: Element | undefined;
  for (const child of box.children) {
    if (!isElement(child) || child.traits & Trait.silent) continue;
    count++;
    previous = last;
    last = child;
  }
  if (!last || !previous) return false;
  if (hasTablePartClass(box) || hasTablePartClass(last)) return true;
  const width = countElements(last);
  const hasRows = width >= 2 && width === countElements(previous);
  if (hasRows && (mayBeGridPart(last) || hasGridStyle(last, styles))) return true;
  // The rows may be grouped as a head and a body.
  if (count === 2 && width >= 2 && attribute(box, "style")?.includes("table")) return true;
  return count >= MIN_GRID_CELLS && (box.className.includes("grid-cols") || hasGridStyle(box, styles));
}

function countElements({ children }: Element): number {
  let count = 0;
  for (const child of children) if (isElement(child)) count++;
  return count;
}

function hasGridStyle(element: Element, styles: Styles): boolean {
  const { display = "", "grid-template-columns": columns } = styles.of(element);
  return columns !== undefined || /table|grid|flex|contents/.test(display);
}

/** The visible elements in a box, or `undefined` if it has text of its own. */
function boxesIn({ isHidden }: Collector, box: Element): Element[] | undefined {
  const boxes: Element[] = [];
  for (const child of box.children) {
    if (!isElement(child)) {
      if (child.trim()) return undefined;
    } else if (child.tag === "svg" || !(child.traits & (Trait.silent | Trait.void) || isHidden(child)))
      boxes.push(child);
  }
  return boxes;
}

function isCaption(collector: Collector, box: Element, first: Element): boolean {
  return isNamedTable(collector, box) && /caption|title/i.test(first.className + (attribute(first, "style") ?? ""));
}

/** The rows among `boxes`, which may be grouped as a head and a body. */
function readRows(collector: Collector, boxes: Element[], isInGroup = false): BoxRow[] | undefined {
  const rows: BoxRow[] = [];
  for (const element of boxes) {
    const cells = boxesIn(collector, element);
    if (!cells?.[0]) return undefined;
    const isGroup = !isInGroup && !isRow(collector, element) && isRow(collector, cells[0]);
    const isHeader = element === boxes[0] && HEADER_CLASS.test(classWords(element.className));
    if (isGroup) {
      const inner = readRows(collector, cells, true);
      if (!inner) return undefined;
      for (const row of inner) rows.push(row);
    } else if (isRow(collector, element) || isHeader || isNamedCell(collector, cells[0])) rows.push({ element, cells });
    else return undefined;
  }
  return rows;
}

function isRow({ styles }: Collector, element: Element): boolean {
  const { display = "", "grid-template-columns": columns } = styles.of(element);
  if (columns || /^(?:table-row|flex|contents)$/.test(display))
    return !styles.valueOf(element, "flex-direction")?.startsWith("column");
  const words = mayBeGridPart(element) ? classWords(element.className) : "";
  return ROW_CLASS.test(words) && !STACKED_CLASS.test(words);
}

function isNamedTable({ styles }: Collector, box: Element): boolean {
  return TABLE_CLASS.test(classWords(box.className)) || styles.of(box).display === "table";
}

function isNamedCell({ styles }: Collector, box: Element): boolean {
  return CELL_CLASS.test(classWords(box.className)) || styles.of(box).display === "table-cell";
}

/** How many columns a CSS grid has on a wide screen, or 0. */
function columnCount({ styles }: Collector, box: Element): number {
  const [, count, tracks] = [...box.className.matchAll(COLUMNS_CLASS)].at(-1) ?? [];
  if (count) return Number(count);
  const declared = styles.of(box)["grid-template-columns"];
  const template = (tracks?.replaceAll("_", " ") ?? declared ?? "").slice(0, 200);
  if (template.includes("auto-fi")) return 0;
  const sizes = template.replace(/minmax\([^()]*\)/g, "1fr").match(/repeat\(\d[^()]{0,40}\)|[^\s()]+/g) ?? [];
  return sizes.reduce((sum, size) => sum + (size.startsWith("repeat(") ? Number.parseInt(size.slice(7), 10) : 1), 0);
}

/** The rows of a CSS grid, whose cells follow each other with no box for a row. */
function wrapCells(cells: Element[], columns: number): BoxRow[] | undefined {
  if (columns < 2 || cells.some(spansColumns)) return undefined;
  const rows: BoxRow[] = [];
  for (let i = 0; i < cells.length; i += columns) {
    rows.push({ element: cells[i] as Element, cells: cells.slice(i, i + columns) });
  }
  return rows;
}

function spansColumns(cell: Element): boolean {
  return cell.className.includes("col-span") || (attribute(cell, "style")?.includes("grid-column") ?? false);
}

function cellTexts(rows: BoxRow[], maxChars: number): string[][] | undefined {
  const texts: string[][] = [];
  for (const { cells } of rows) {
    const row = cells.map((cell) => shortText(cell, maxChars));
    if (row.includes(undefined)) return undefined;
    texts.push(row as string[]);
  }
  return texts;
}

function isStyledAsHeader(first: BoxRow, second: BoxRow): boolean {
  const looksLikeHeader = ({ element, cells }: BoxRow): boolean => {
    const cell = cells.at(-1) as Element;
    const names = classWords(`${element.parent?.className} ${element.className} ${cell.className}`);
    const isBold = [cell, cell.children[0]].some((node) => isElement(node) && /^(?:b|strong)$/.test(node.tag));
    return isBold || HEADER_CLASS.test(names) || /font-weight: ?(?:bold|[6-9]00)/.test(attribute(cell, "style") ?? "");
  };
  return looksLikeHeader(first) && !looksLikeHeader(second);
}

/** Whether the first row is all words, above a column of numbers. Two columns are more often names and values. */
function namesColumns([first = [], ...rest]: string[][]): boolean {
  if (first.length < 3 || first.some((text, x) => /\d/.test(text) || (x > 0 && !text))) return false;
  return first.some((_, x) => rest.some((row) => row[x]) && rest.every((row) => !row[x] || /\d/.test(row[x] ?? "")));
}

/** Whether boxes that nothing calls a table hold data, and are not cards, menus or a form that are set in columns. */
function holdsRecords(rows: BoxRow[], texts: string[][], hasRowBoxes: boolean, hasHeader: boolean): boolean {
  const cells = rows.flatMap((row) => row.cells);
  if (rows.length < 3 || cells.some((cell) => cell.contents & Trait.field || countLines(cell) > 1)) return false;
  if (cells.filter(isLink).length * 2 >= cells.length) return false;
  const filledColumns = texts[0]?.filter((_, x) => texts.some((row) => row[x])).length ?? 0;
  if (filledColumns < 2) return false;
  return hasHeader || (hasRowBoxes && filledColumns >= 3);
}

function isLink(cell: Element): boolean {
  return cell.tag === "a" || cell.children.some((node) => isElement(node) && node.tag === "a");
}

function countLines(box: Element): number {
  let lines = 0;
  for (const child of box.children) {
    if (isElement(child) && (child.traits | child.contents) & Trait.block) lines += countLines(child);
  }
  return Math.max(1, lines);
}
