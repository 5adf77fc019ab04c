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
  /** Whether it is rendered with a size, and not clipped away for screen readers alone. It may be scrolled out of view. */
  isSeen(element: Element): boolean;
  /** Whether it is a field that only carries a widget's value for the form. */
  isValueHolder(element: Element): boolean;
  /** The box that a person takes for a combobox, where the field itself is only the place of the caret. */
  frameOf(field: Element): Element | undefined;
}

export function findWidgets(watcher: Watcher): Widgets {
  const LISTS = '[role="combobox"], [role="listbox"], [aria-haspopup="listbox"]';
  const CHECKABLES = '[role="checkbox"], [role="switch"], [role="radio"]';
  const EDITABLE = '[contenteditable]:not([contenteditable="false"])';
  const MAX_TINY_PIXELS = 4;
  const nativeOf = new Map<Element, Element>();
  const widgetOf = new Map<Element, Element>();
  const inputOf = new Map<Element, Element>();
  const editorOf = new Map<Element, Element>();
  const isRendered = (element: Element): boolean => element.checkVisibility({ visibilityProperty: true });
  const isTransparent = (element: Element): boolean => getComputedStyle(element).opacity === "0";
  const within = (element: Element, selector: string): Element[] =>
    element.matches(selector) ? [element] : [...element.querySelectorAll(selector)];

  function isTiny(element: Element): boolean {
    const { width, height, right } = element.getBoundingClientRect();
    return Math.min(width, height) <= MAX_TINY_PIXELS || right + scrollX < 0;
  }

  function isSeen(element: Element): boolean {
    if (!isRendered(element) || isTiny(element)) return false;
    for (const holder of watcher.pathOf(element).slice(0, 4)) {
      if (holder === document.body) break;
      const { overflow, position, display } = getComputedStyle(holder);
      if (overflow !== "visible" && display !== "contents" && isTiny(holder)) return false;
      if (position === "absolute" || position === "fixed") break;
    }
    return true;
  }

  function isValueHolder(element: Element): boolean {
    const UNFOCUSABLE =
      ':is(input, select, textarea)[tabindex="-1"]:not([type="checkbox"], [type="radio"], [type="file"])';
    if (!element.matches(UNFOCUSABLE)) return false;
    return element.closest('[aria-hidden="true"]') !== null && (!isSeen(element) || isTransparent(element));
  }

  function frameOf(field: Element): Element | undefined {
    const MAX_PADDING_PIXELS = 16;
    if (!field.matches('input[role="combobox"]')) return undefined;
    const isPainted = (box: Element): boolean => {
      const { borderBottomWidth, backgroundColor, boxShadow } = getComputedStyle(box);
      return borderBottomWidth !== "0px" || backgroundColor !== "rgba(0, 0, 0, 0)" || boxShadow !== "none";
    };
    const frame = watcher.pathOf(field).slice(0, 6).find(isPainted);
    if (!frame || frame === field) return undefined;
    const fitsClosely =
      frame.getBoundingClientRect().bottom - field.getBoundingClientRect().bottom < MAX_PADDING_PIXELS;
    const isForeign = (each: Element): boolean => each.matches("label, input, select, textarea") && each !== field;
    const holdsOther = (): boolean =>
      watcher.subtreeOf(frame).some((each) => isForeign(each) && isSeen(each) && !isValueHolder(each));
    return fitsClosely && !holdsOther() ? frame : undefined;
  }

  function takesKeysUnseen(field: Element): boolean {
    const parent = field.parentElement;
    if (!parent || !isRendered(field) || field.matches('[aria-hidden="true"]')) return false;
    if (Reflect.get(field, "editContext")) return !field.checkVisibility() || field.clientHeight < 30;
    if (!(field instanceof HTMLTextAreaElement)) return false;
    const isClipped = isTiny(parent) && getComputedStyle(parent).overflow !== "visible";
    const hasClearText = field.clientHeight < 30 && getComputedStyle(field).color === "rgba(0, 0, 0, 0)";
    return isTiny(field) || isTransparent(field) || isClipped || hasClearText;
  }

  function editorAround(field: Element): Element | undefined {
    let box = field.parentElement;
    while (box && isTiny(box)) box = box.parentElement;
    if (!box || box === document.body) return undefined;
    // A trap for bots lies among a form's other fields, and an editor has none.
    const others = [...box.querySelectorAll("input, select, button, label")];
    return others.some((other) => isRendered(other) && !isTiny(other)) ? undefined : box;
  }

  /** What in a neighbour of a hidden control does that control's job. */
  function widgetIn(native: Element, neighbour: Element): Element | undefined {
    if (native.matches('[type="checkbox"], [type="radio"]'))
      return neighbour.matches(CHECKABLES) ? neighbour : undefined;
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
    const [, ...holders] = watcher.pathOf(native);
    const holder = holders.find((each) => each.matches(`${LISTS}, ${CHECKABLES}`));
    if (holder && (native.matches("select") || holder.matches(CHECKABLES))) return holder;
    // What hides it may be a wrapper of its own.
    const wrapper = holders.slice(0, 2).findLast((each) => each.childElementCount === 1 && isTiny(each)) ?? native;
    // A script that dresses up a labelled control puts its widget after it. A component ends with its hidden control.
    const sides = [wrapper.nextElementSibling, wrapper.previousElementSibling];
    const isComponentPart = native.closest('[aria-hidden="true"]') && !native.id && !native.className;
    const candidates = (isComponentPart ? sides.reverse() : sides)
      .flatMap((neighbour) => (neighbour && isRendered(neighbour) ? (widgetIn(native, neighbour) ?? []) : []))
      .filter((widget) => !nativeOf.has(widget));
    const chosen = native instanceof HTMLSelectElement ? native.selectedOptions[0]?.label.trim() : undefined;
    return candidates.find((widget) => chosen && widget.textContent.includes(chosen)) ?? candidates[0];
  }

  for (const field of watcher.queryAll('textarea, [role="textbox"]').filter(takesKeysUnseen)) {
    const editor = editorAround(field);
    if (!editor || inputOf.has(editor)) continue;
    inputOf.set(editor, field);
    editorOf.set(field, editor);
  }
  for (const native of watcher.queryAll('select, textarea, input:not([type="hidden"], [role])')) {
    const isHidden = !isSeen(native) || isTransparent(native);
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

  return { nativeOf, widgetOf, inputOf, editorOf, isTerminal, isSeen, isValueHolder, frameOf };
}
