import type { Watcher } from "../../chromium/index.ts";
import type { Widgets } from "./widgets.ts";

/** How an element's text sits among the text around it. A box is a short block that may have others beside it. */
export type Flow = "inline" | "cell" | "box" | "block";

/** The layout that an element takes over from those around it. */
export interface ParentLayout {
  /** Inside a cell, whose blocks stay on the line of its row. */
  isInCell: boolean;
  /** Its parent lays its children out side by side. */
  isInRow: boolean;
}

/** Answers how the browser has laid an element out. */
export interface LayoutReader {
  isHidden(element: Element, style: CSSStyleDeclaration): boolean;
  scrolls(element: Element, style: CSSStyleDeclaration): boolean;
  flowOf(element: Element, display: string, around: ParentLayout): Flow;
  keepsOneLine(element: Element, flow: Flow, around: ParentLayout): boolean;
  isBesidePrevious(element: Element): boolean;
}

export function createLayoutReader(watcher: Watcher, widgets: Widgets): LayoutReader {
  const MAX_CELL_CHARS = 150;
  const MAX_BOX_CHARS = 60;

  function scrolls(element: Element, style: CSSStyleDeclaration): boolean {
    if (style.overflow === "visible" || element === document.body || element.localName === "pre") return false;
    const isScrollable = /auto|scroll/.test(style.overflowY) || watcher.listensFor(element, /wheel/);
    if (isScrollable && element.scrollHeight > element.clientHeight + 20) return true;
    return /auto|scroll/.test(style.overflowX) && element.scrollWidth > element.clientWidth + 20;
  }

  function isClippedAway(element: Element): boolean {
    return [element, element.parentElement].some((each) => each?.clientWidth === 1 && each.clientHeight === 1);
  }

  function isHidden(element: Element, style: CSSStyleDeclaration): boolean {
    if (style.display === "none" || element.hasAttribute("inert") || widgets.widgetOf.has(element)) return true;
    // What is announced to screen readers alone repeats what is displayed.
    if (element.hasAttribute("aria-live") && style.display === "block" && isClippedAway(element)) return true;
    if (element.hasAttribute("tabindex") && widgets.isValueHolder(element)) return true;
    if (/^(?:inline|contents)/.test(style.display) || element === document.body || element.localName === "input")
      return false;
    return style.contentVisibility === "hidden" || (style.overflowY === "hidden" && element.clientHeight === 0);
  }

  function flowOf(element: Element, display: string, around: ParentLayout): Flow {
    if (display === "table-cell" || /^(?:(?:grid)?cell|\w+header)$/.test(element.getAttribute("role") ?? ""))
      return "cell";
    if (element.localName === "br") return "block";
    if (/^(?:inline|contents|math|ruby)/.test(display) || (around.isInCell && !element.matches('li, tr, [role="row"]')))
      return "inline";
    const isShort = around.isInRow && element.childElementCount < 2 && element.textContent.length <= MAX_BOX_CHARS;
    return isShort ? "box" : "block";
  }

  /** A cell with much text is a page's layout, and keeps its blocks. A grid's row may wrap its cells in groups. */
  function keepsOneLine(element: Element, flow: Flow, around: ParentLayout): boolean {
    if (flow === "cell") return element.textContent.trim().length <= MAX_CELL_CHARS;
    return around.isInCell || element.getAttribute("role") === "row";
  }

  function isBesidePrevious(element: Element): boolean {
    const previous = element.previousElementSibling?.getBoundingClientRect();
    return previous !== undefined && element.getBoundingClientRect().top < previous.bottom - 1;
  }

  return { isHidden, scrolls, flowOf, keepsOneLine, isBesidePrevious };
}
