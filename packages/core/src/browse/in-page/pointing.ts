import type { OnElement, Watcher } from "../../chromium/index.ts";
import type { ControlHelpers } from "./helpers.ts";

/** A styled checkbox lies under its own decoration or off the screen. Clicks one, and says whether it was one. */
export function clickDecoratedTick(box: Element): boolean {
  if (!(box instanceof HTMLInputElement) || !/^(?:checkbox|radio)$/.test(box.type) || box.disabled) return false;
  box.scrollIntoView({ block: "nearest", behavior: "instant" });
  const { x, y, width, height } = box.getBoundingClientRect();
  const hit = (box.getRootNode() as Document).elementFromPoint(x + width / 2, y + height / 2);
  const isUnderDecoration = hit !== document.body && box.parentElement?.contains(hit);
  if (hit === box || !(width < 2 || !hit || isUnderDecoration)) return false;
  box.click();
  return true;
}

export function elementAt(_watcher: Watcher, { x, y }: { x: number; y: number }): Element {
  let hit = document.elementFromPoint(x, y);
  for (;;) {
    const inner = hit?.shadowRoot?.elementFromPoint(x, y);
    if (!inner || inner === hit) return hit ?? document.documentElement;
    hit = inner;
  }
}

export interface Cover {
  tag: string;
  isDialog: boolean;
  ref?: string;
  words: string;
}

/** What lies over the middle of an element. */
export function coverOf({ element, watcher }: OnElement, _input: unknown, helpers: ControlHelpers): Cover | undefined {
  const DIALOGS = 'dialog[open], [role="dialog"], [role="alertdialog"]';
  const reader = helpers.createTextReader(watcher);
  const namer = helpers.createNamer(reader);
  const { x, y, width, height } = element.getBoundingClientRect();
  const hit = (element.getRootNode() as Document).elementFromPoint(x + width / 2, y + height / 2);
  if (!hit || element.contains(hit)) return undefined;
  let layer = hit;
  while (
    layer.parentElement?.contains(element) === false &&
    !/absolute|fixed|sticky/.test(getComputedStyle(layer).position)
  ) {
    layer = layer.parentElement;
  }
  // A backdrop has no words, and its dialog says what it is about.
  const openDialog = [...document.querySelectorAll(DIALOGS)].find((each) => each.checkVisibility());
  const cover = hit.closest(DIALOGS) ?? (reader.wordsOf(layer) ? layer : (openDialog ?? layer));
  return {
    tag: cover.localName,
    isDialog: cover.matches(DIALOGS),
    ref: watcher.refs.get(cover),
    words: namer.labelOf(cover) || reader.wordsOf(cover) || namer.guessName(cover),
  };
}

/** The part of an element by which it is dragged. */
export function gripOf({ element }: OnElement): Element {
  const grips = (each: Element): boolean => /^(?:move|grab)$/.test(getComputedStyle(each).cursor);
  if (grips(element)) return element;
  const parts = [...element.querySelectorAll("*")].slice(0, 50).filter((part) => part.checkVisibility());
  return parts.find(grips) ?? parts.find((part) => part.matches('[class*="handle" i], [class*="grip" i]')) ?? element;
}

export type ScrollDirection = "down" | "up" | "top" | "bottom" | "left" | "right";

/** Scrolls the pane that an element is, holds or lies in. Says whether it moved. */
export function scrollPane({ element }: OnElement, to: ScrollDirection): boolean {
  const isSideways = to === "left" || to === "right";
  const root = document.scrollingElement ?? document.documentElement;
  function scrolls(pane: Element): boolean {
    const hasMore = isSideways ? pane.scrollWidth > pane.clientWidth + 1 : pane.scrollHeight > pane.clientHeight + 1;
    if (!hasMore || pane === root) return hasMore;
    const { overflowX, overflowY } = getComputedStyle(pane);
    return pane !== document.body && /auto|scroll/.test(isSideways ? overflowX : overflowY);
  }
  const area = (pane: Element): number => pane.clientWidth * pane.clientHeight;
  const largestInside = (): Element | undefined =>
    [...element.querySelectorAll("*")].filter(scrolls).sort((a, b) => area(b) - area(a))[0];
  let pane: Element | null = scrolls(element) ? element : (largestInside() ?? element);
  while (pane && !scrolls(pane)) pane = pane.parentElement;
  pane ??= document.body.scrollHeight > document.body.clientHeight + 1 ? document.body : root;

  const before = pane.scrollTop + pane.scrollLeft;
  const screen = (isSideways ? pane.clientWidth : pane.clientHeight) * 0.9;
  const length = to === "top" || to === "bottom" ? pane.scrollHeight : screen;
  const distance = /^(?:top|up|left)$/.test(to) ? -length : length;
  pane.scrollBy({ [isSideways ? "left" : "top"]: distance, behavior: "instant" });
  return pane.scrollTop + pane.scrollLeft !== before;
}
