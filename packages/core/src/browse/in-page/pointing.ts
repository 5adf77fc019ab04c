import type { OnElement } from "../../chromium/index.ts";
import type { ControlHelpers } from "./helpers.ts";

/**
 * How the pointer reaches an element: `through` a part of its own widget that lies over it, by its `label` if it is a
 * styled checkbox that hides its field, or else `directly`, which fails if something covers it.
 */
export function approachTo(
  { element, watcher }: OnElement,
  position: { x: number; y: number } | undefined,
  helpers: ControlHelpers,
): "directly" | "through" | "label" {
  const MAX_WIDGET_LEVELS = 5;
  const { contains, pathOf } = watcher;
  function hitIn(target: Element, point?: { x: number; y: number }): Element | undefined {
    const { x, y, width, height } = target.getBoundingClientRect();
    return watcher.elementAt(x + (point?.x ?? width / 2), y + (point?.y ?? height / 2));
  }
  if (element.matches(':disabled, [aria-disabled="true"]') || watcher.closest(element, "[inert]")) return "directly";
  const isCheckable = element.matches('input:is([type="checkbox"], [type="radio"])');
  const label = isCheckable
    ? [...((element as HTMLInputElement).labels ?? [])].find((each) => each.checkVisibility())
    : undefined;
  if (isCheckable || !hitIn(element, position))
    (label ?? element).scrollIntoView({ block: "nearest", behavior: "instant" });
  const hit = hitIn(element, position);
  if (hit && contains(element, hit)) return "directly";

  const widgets = helpers.findWidgets(watcher);
  if (isCheckable) {
    const holder = label ?? pathOf(element).slice(1).find(widgets.isSeen);
    const hits = [hit, holder && hitIn(holder)];
    const isUncovered = holder && hits.some((each) => each && contains(holder, each));
    return isUncovered || !hits.some(Boolean) ? "label" : "directly";
  }
  if (!hit) return "directly";
  const frame = widgets.frameOf(element);
  if (frame && contains(frame, hit) && !watcher.closest(hit, 'button, [role="button"], [role="option"]'))
    return "through";

  const area = (box: Element): number => box.getBoundingClientRect().width * box.getBoundingClientRect().height;
  const widget = pathOf(element)
    .slice(0, MAX_WIDGET_LEVELS)
    .find((each) => contains(each, hit));
  if (!widget || area(widget) > area(element) * 2) return "directly";
  const isClear = (layer: Element): boolean =>
    getComputedStyle(layer).backgroundColor === "rgba(0, 0, 0, 0)" &&
    !layer.matches("a, button, input, iframe, dialog");
  const layers = pathOf(hit).slice(0, pathOf(hit).indexOf(widget));
  const hasWords = layers.some((layer) => helpers.createTextReader(watcher).wordsOf(layer));
  return layers.every(isClear) && !hasWords ? "through" : "directly";
}

/** Whether an element is a canvas, lies over one, or takes the keys for one. */
export function isDrawn({ element, watcher }: OnElement, _input: unknown, helpers: ControlHelpers): boolean {
  if (element.localName === "canvas") return true;
  if (element.matches("a, button, input, select, body, html")) return false;
  const area = (box: Element): number => box.clientWidth * box.clientHeight;
  const isFilled = (holder: Element): boolean =>
    !holder.matches("body, html") &&
    [...holder.querySelectorAll("canvas")].some((canvas) => area(canvas) > area(holder) / 2);
  if (watcher.pathOf(element).slice(0, 4).some(isFilled)) return true;
  return (
    element.matches("textarea") && Boolean(helpers.findWidgets(watcher).editorOf.get(element)?.querySelector("canvas"))
  );
}

/** Where an element lies, however the page is scrolled. `content` differs once something inside it has moved. */
export function placeOf({
  element,
  watcher,
}: OnElement): { x: number; y: number; width: number; height: number; content: string } | undefined {
  if (!element.isConnected) return undefined;
  const box = element.getBoundingClientRect();
  const path = watcher.pathOf(element);
  const fixedAt = path.findIndex((each) => getComputedStyle(each).position === "fixed");
  const scrollers = path.slice(1, fixedAt < 0 ? undefined : fixedAt + 1);
  const inner = watcher
    .subtreeOf(element)
    .slice(0, 200)
    .map((each) => each.getBoundingClientRect());
  return {
    x: Math.round(scrollers.reduce((sum, each) => sum + each.scrollLeft, box.x)),
    y: Math.round(scrollers.reduce((sum, each) => sum + each.scrollTop, box.y)),
    width: Math.round(box.width),
    height: Math.round(box.height),
    content: inner.map(({ x, y, width }) => [x - box.x, y - box.y, width].map(Math.round)).join(),
  };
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
export function dragHandleOf({ element }: OnElement): Element {
  const grips = (each: Element): boolean => /^(?:move|grab)$/.test(getComputedStyle(each).cursor);
  if (grips(element)) return element;
  const parts = [...element.querySelectorAll("*")].slice(0, 50).filter((part) => part.checkVisibility());
  return parts.find(grips) ?? parts.find((part) => part.matches('[class*="handle" i], [class*="grip" i]')) ?? element;
}
