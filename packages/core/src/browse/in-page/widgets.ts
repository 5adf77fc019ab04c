import type { Watcher } from "../../chromium/index.ts";

/** Pairs hidden native controls with what a person sees in their place. */
export interface Widgets {
  /** The hidden control that a widget stands for, and which has the label. */
  nativeOf: Map<Element, Element>;
  widgetOf: Map<Element, Element>;
  /** The unseen field through which an editor or terminal takes its keys. */
  inputOf: Map<Element, Element>;
  editorOf: Map<Element, Element>;
  isTerminal(element: Element): boolean;
  /** Whether something lies in a layer of its own, as the options of an open list do. */
  floatsAbove(item: Element, list: Element): boolean;
}

export function findWidgets(watcher: Watcher): Widgets {
  const LISTS = '[role="combobox"], [role="listbox"], [aria-haspopup="listbox"]';
  const TICKS = '[role="checkbox"], [role="switch"], [role="radio"]';
  const EDITABLE = '[contenteditable]:not([contenteditable="false"])';
  const MAX_SPECK_PIXELS = 4;
  const nativeOf = new Map<Element, Element>();
  const widgetOf = new Map<Element, Element>();
  const inputOf = new Map<Element, Element>();
  const editorOf = new Map<Element, Element>();
  const everywhere = (selector: string): Element[] =>
    watcher.roots().flatMap((root) => [...root.querySelectorAll(selector)]);
  const isRendered = (element: Element): boolean => element.checkVisibility({ visibilityProperty: true });
  const isTransparent = (element: Element): boolean => getComputedStyle(element).opacity === "0";
  const within = (element: Element, selector: string): Element[] =>
    element.matches(selector) ? [element] : [...element.querySelectorAll(selector)];

  function isSpeck(element: Element): boolean {
    const { width, height, right } = element.getBoundingClientRect();
    return Math.min(width, height) <= MAX_SPECK_PIXELS || right + scrollX < 0;
  }

  function takesKeysUnseen(field: Element): boolean {
    const parent = field.parentElement;
    if (!parent || !isRendered(field) || field.matches('[aria-hidden="true"]')) return false;
    if (Reflect.get(field, "editContext")) return !field.checkVisibility() || field.clientHeight < 30;
    if (!(field instanceof HTMLTextAreaElement)) return false;
    const isClipped = isSpeck(parent) && getComputedStyle(parent).overflow !== "visible";
    const isInkless = field.clientHeight < 30 && getComputedStyle(field).color === "rgba(0, 0, 0, 0)";
    return isSpeck(field) || isTransparent(field) || isClipped || isInkless;
  }

  function editorAround(field: Element): Element | undefined {
    let box = field.parentElement;
    while (box && isSpeck(box)) box = box.parentElement;
    if (!box || box === document.body) return undefined;
    // A trap for bots lies among a form's other fields, and an editor has none.
    const others = [...box.querySelectorAll("input, select, button, label")];
    return others.some((other) => isRendered(other) && !isSpeck(other)) ? undefined : box;
  }

  /** What in a neighbour of a hidden control does that control's job. */
  function standIn(native: Element, neighbour: Element): Element | undefined {
    if (native.matches('[type="checkbox"], [type="radio"]')) return neighbour.matches(TICKS) ? neighbour : undefined;
    if (neighbour.matches("select") || neighbour.querySelector("label, legend")) return undefined;
    if (native instanceof HTMLTextAreaElement) {
      const editor = [...inputOf.keys()].find((each) => neighbour.contains(each));
      return editor ?? within(neighbour, EDITABLE).find(isRendered);
    }
    if (!(native instanceof HTMLSelectElement)) return neighbour.matches('[role="combobox"]') ? neighbour : undefined;
    if (within(neighbour, '[role="combobox"]').filter(isRendered).length > 1) return undefined;
    const chosen = native.selectedOptions[0]?.label.trim();
    const repeatsChoice = chosen && neighbour.textContent.trim().startsWith(chosen) && !neighbour.matches("p, label");
    const opens = (): boolean =>
      [neighbour, ...neighbour.children].some((each) => watcher.listensFor(each, /down|click/));
    return within(neighbour, LISTS).length > 0 || (repeatsChoice && opens()) ? neighbour : undefined;
  }

  function widgetBeside(native: Element): Element | undefined {
    const holder = native.parentElement?.closest(`${LISTS}, ${TICKS}`);
    if (holder && (native.matches("select") || holder.matches(TICKS))) return holder;
    return [native.nextElementSibling, native.previousElementSibling]
      .map((neighbour) => (neighbour && isRendered(neighbour) ? standIn(native, neighbour) : undefined))
      .find((widget) => widget && !nativeOf.has(widget));
  }

  for (const field of everywhere('textarea, [role="textbox"]').filter(takesKeysUnseen)) {
    const editor = editorAround(field);
    if (!editor || inputOf.has(editor)) continue;
    inputOf.set(editor, field);
    editorOf.set(field, editor);
  }
  for (const native of everywhere('select, textarea, input:not([type="hidden"], [role])')) {
    const isHidden = !isRendered(native) || isSpeck(native) || isTransparent(native);
    const widget = isHidden && !editorOf.has(native) ? widgetBeside(native) : undefined;
    if (!widget) continue;
    nativeOf.set(widget, native);
    widgetOf.set(native, widget);
  }

  function isTerminal(element: Element): boolean {
    const words = ["terminal", "xterm", "console"];
    const hints = words.flatMap((word) => ["class", "id", "aria-label"].map((name) => `[${name}*="${word}" i]`));
    const near = [element, element.parentElement, editorOf.get(element)];
    return near.some((each) => each !== document.body && each?.matches(hints.join(", ")));
  }

  function floatsAbove(item: Element, list: Element): boolean {
    let layer: Element | null = item;
    while (layer && !/absolute|fixed/.test(getComputedStyle(layer).position)) layer = layer.parentElement;
    return layer !== null && !layer.contains(list);
  }

  return { nativeOf, widgetOf, inputOf, editorOf, isTerminal, floatsAbove };
}
