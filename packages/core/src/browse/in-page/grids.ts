import type { Watcher } from "../../chromium/index.ts";

/** Makes sense of grids and of lists that draw only the rows in view. */
export interface Grids {
  /** An element's children in the order in which they are seen. Undefined for a row that was read with its twin. */
  childrenOf(element: Element): Iterable<Node> | undefined;
  /** For a grid or list that holds more rows than it draws, such as `1000 rows, 20 shown`. */
  rowCountOf(element: Element, scrolls: boolean): string | undefined;
  /** Whether an element that takes this many lines is one record among others: a row, an item or a card. */
  isRecord(element: Element, lineCount: number): boolean;
}

export function createGrids(watcher: Watcher): Grids {
  const GRIDS = '[role="grid"], [role="treegrid"], [role="table"]';
  const LISTS = `${GRIDS}, ul, ol, [role="listbox"], [role="list"], [role="menu"], [role="tree"], [role="group"], [role="feed"]`;
  const MIN_ROWS = 3;
  const [MAX_ROW_LINES, MAX_CARD_LINES] = [40, 12];
  const rowsRead = new Set<Element>();
  const counted: Element[] = [];
  const NUMBERED = "[aria-rowcount], [aria-rowindex], [aria-colindex], [aria-setsize], [aria-posinset]";
  // Most pages have none, and asking each element is slow.
  const hasNumbers = watcher.roots().some((root) => root.querySelector(NUMBERED));

  function positionOf(node: Node): number {
    if (!(node instanceof Element)) return Number.NaN;
    return Number(node.ariaColIndex ?? node.ariaRowIndex ?? node.ariaPosInSet ?? Number.NaN);
  }

  /** Frozen columns are drawn as rows of their own, with the same index. */
  function partsOf(element: Element): Element[] {
    const index = Number(element.matches('[role="row"]') && element.ariaRowIndex);
    const grid = index > 0 ? element.closest(GRIDS) : null;
    if (!grid?.hasAttribute("aria-rowcount")) return [element];
    const parts = [...grid.querySelectorAll(`[role="row"][aria-rowindex="${index}"]`)];
    return parts.filter((part) => part.closest(GRIDS) === grid);
  }

  function childrenOf(element: Element): Iterable<Node> | undefined {
    if (!hasNumbers) return watcher.childrenOf(element);
    if (rowsRead.has(element)) return undefined;
    const parts = partsOf(element);
    if (parts.length > 1) for (const part of parts) rowsRead.add(part);
    const children = parts.flatMap((part) => [...watcher.childrenOf(part)]);
    const numbered = children.filter((child) => positionOf(child) > 0);
    if (numbered.length < 2) return children;
    // Rows are reused as they scroll by, so their order in the document means nothing.
    numbered.sort((a, b) => positionOf(b) - positionOf(a));
    return children.map((child) => (positionOf(child) > 0 ? (numbered.pop() ?? child) : child));
  }

  /** The items that say how many there are, by their list. Each may have a wrapper of its own. */
  const itemsOf = new Map<Element, Element[]>();
  const sized = hasNumbers ? watcher.queryAll("[aria-setsize]") : [];
  for (const item of sized) {
    const holders = watcher.pathOf(item).slice(1);
    const list =
      holders.slice(0, 4).find((each) => each.matches(LISTS)) ?? holders.find((each) => each.childElementCount > 1);
    if (list && !itemsOf.has(list)) itemsOf.set(list, []);
    if (list) itemsOf.get(list)?.push(item);
  }

  function declaredCount(element: Element): string | undefined {
    const items = itemsOf.get(element) ?? [];
    const total = hasNumbers && Number(element.ariaRowCount ?? items[0]?.ariaSetSize);
    if (!total) return undefined;
    const rows = element.ariaRowCount ? [...element.querySelectorAll('[role="row"], tr')] : items;
    const indexes = (some: Element[]): number => new Set(some.map((row) => row.ariaRowIndex ?? row)).size;
    const headings = indexes(rows.filter((row) => row.querySelector('[role="columnheader"], th:last-child')));
    const shown = indexes(rows) - headings;
    if (total < 0) return `more rows than the ${shown} shown`;
    return total - headings > shown ? `${total - headings} rows, ${shown} shown` : undefined;
  }

  /** A pane that is far higher than its rows of equal height account for. */
  function estimatedCount(pane: Element): string | undefined {
    if (pane.scrollHeight < pane.clientHeight * 3) return undefined;
    const fullest = (holder: Element): Element | undefined =>
      [...holder.children].sort((a, b) => b.childElementCount - a.childElementCount)[0];
    let holder: Element | undefined = pane;
    while (holder && holder.childElementCount <= MIN_ROWS) holder = fullest(holder);
    if (!holder || holder.querySelector("[aria-setsize]")) return undefined;
    const boxes = [...holder.children].map((row) => row.getBoundingClientRect());
    const height = boxes[Math.floor(boxes.length / 2)]?.height ?? 0;
    const rows = boxes.filter((box) => Math.abs(box.height - height) <= height / 2);
    const fillsView = rows.length * height >= pane.clientHeight * 0.8 && rows.length >= boxes.length - 2;
    const isSparse = rows.length * height < pane.scrollHeight / 2;
    const hasOtherText = pane.textContent.length > holder.textContent.length * 1.5;
    if (!fillsView || !isSparse || hasOtherText) return undefined;
    const meanHeight = rows.reduce((sum, box) => sum + box.height, 0) / rows.length;
    return `about ${Math.round(pane.scrollHeight / meanHeight)} rows, ${rows.length} shown`;
  }

  function rowCountOf(element: Element, scrolls: boolean): string | undefined {
    const count = declaredCount(element) ?? (scrolls ? estimatedCount(element) : undefined);
    if (!count || counted.some((outer) => outer.contains(element))) return undefined;
    counted.push(element);
    return count;
  }

  function isRecord(element: Element, lineCount: number): boolean {
    const ROWS = 'tr, [role="row"]';
    const ITEMS = 'li, [role="listitem"]';
    if (lineCount < 2 || lineCount > MAX_ROW_LINES) return false;
    if (element.matches(ROWS)) return !element.querySelector(ROWS);
    if (lineCount > MAX_CARD_LINES || element.matches('td, th, tbody, [role$="cell"]')) return false;
    if (element.matches(ITEMS)) return true;
    const kindOf = (each: Element | null): string => `${each?.localName} ${each?.classList[0]}`;
    const hasTwin = [element.previousElementSibling, element.nextElementSibling].map(kindOf).includes(kindOf(element));
    return hasTwin && (element.classList.length > 0 || element.localName === "article") && !element.querySelector(ROWS);
  }

  return { childrenOf, rowCountOf, isRecord };
}
