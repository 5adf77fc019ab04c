import type { OnElement, Watcher } from "../../chromium/index.ts";
import type { ControlHelpers } from "./helpers.ts";

/** How a control takes a value. */
export type ControlKind =
  /** An input for one line, and a textarea. */
  | "line"
  | "area"
  /** Editable content, or an element that takes text through an EditContext. */
  | "editor"
  | "terminal"
  | "number"
  /** An input whose value has a fixed format: a date, a time or a colour. */
  | "formatted"
  | "slider"
  | "list"
  | "tick"
  | "file"
  /** Takes no text, and must not be clicked to find out. */
  | "button"
  | "other";

export interface ControlInfo {
  kind: ControlKind;
  /** An input's `type`. */
  type: string;
  /** Whether it is one of several short fields that share a code or a number. */
  isCodeBox: boolean;
  isEditableContent: boolean;
  isPassword: boolean;
  /** Whether it is unseen, and something else draws its text. */
  isUnseen: boolean;
  isNamedTerminal: boolean;
  /** Whether it, or the page as a whole, has a listener for keys. */
  listensForKeys: boolean;
  /** Whether it offers options as one types. */
  suggests: boolean;
  isDisabled: boolean;
  isReadOnly: boolean;
  isVisible: boolean;
  language: string;
}

/** The control that takes the input that is meant for an element: itself, its label's field, or the one inside it. */
export function controlFor({ element, watcher }: OnElement, _input: unknown, helpers: ControlHelpers): Element {
  const FIELDS = 'input:not([type="hidden"]), textarea, select, [contenteditable]:not([contenteditable="false"])';
  const widgets = helpers.findWidgets(watcher);
  const field = element instanceof HTMLLabelElement ? (element.control ?? element) : element;
  const shown = widgets.widgetOf.get(field) ?? field;
  const isWhole = shown.matches(`${FIELDS}, a, button, [role="combobox"], [role="listbox"], [role="slider"]`);
  if (widgets.inputOf.has(shown)) return widgets.inputOf.get(shown) ?? shown;
  if (isWhole || widgets.nativeOf.has(shown)) return shown;
  const editor = [...widgets.inputOf].find(([each]) => each.contains(shown) || shown.contains(each));
  const editable = shown.closest('[contenteditable]:not([contenteditable="false"])');
  if (editable) return editable;

  const inside: Element[] = [];
  const stack = [shown];
  for (let next = stack.pop(); next && inside.length < 20; next = stack.pop()) {
    if (next.matches(`${FIELDS}, [role="slider"], [role="combobox"]`)) inside.push(next);
    else stack.push(...[...watcher.childrenOf(next)].filter((child) => child instanceof Element).reverse());
  }
  const visible = inside.filter((each) => each.checkVisibility() && !widgets.widgetOf.has(each));
  const [first] = visible;
  if (editor && visible.every((each) => editor[0].contains(each))) return editor[1];
  const areCodeBoxes = visible.every((each) => (each as HTMLInputElement).maxLength === 1);
  return first && (visible.length === 1 || areCodeBoxes) ? first : shown;
}

export function inspectControl({ element, watcher }: OnElement, _input: unknown, helpers: ControlHelpers): ControlInfo {
  const INPUT_KINDS: [RegExp, ControlKind][] = [
    [/^(?:checkbox|radio)$/, "tick"],
    [/^(?:button|submit|reset|image)$/, "button"],
    [/^(?:date|time|month|week|color)/, "formatted"],
    [/^range$/, "slider"],
    [/^number$/, "number"],
    [/^file$/, "file"],
  ];
  const widgets = helpers.findWidgets(watcher);
  const field = element as HTMLInputElement;

  // Keys would work a button, whatever else listens.
  const listeners = element.matches("a, button")
    ? []
    : [element, element.parentElement, document.body, document, window];

  function isCodeBox(): boolean {
    const isShort = (box: HTMLInputElement): boolean =>
      (box.maxLength > 0 && box.maxLength <= 4) || box.clientWidth < 70;
    const row = element.parentElement?.parentElement?.querySelectorAll("input") ?? [];
    return field.maxLength === 1 || (isShort(field) && [...row].filter(isShort).length > 1);
  }

  function kindOf(): ControlKind {
    if (field.readOnly && element.matches('[role="combobox"]')) return "list";
    if (element instanceof HTMLInputElement) return INPUT_KINDS.find(([type]) => type.test(field.type))?.[1] ?? "line";
    if (widgets.editorOf.has(element) && widgets.isTerminal(element)) return "terminal";
    if (element instanceof HTMLTextAreaElement) return "area";
    if (field.isContentEditable || Reflect.get(element, "editContext")) return "editor";
    if (
      element.matches('select, [role="combobox"], [role="listbox"], [aria-haspopup="listbox"], [aria-haspopup="menu"]')
    )
      return "list";
    if (widgets.nativeOf.get(element) instanceof HTMLSelectElement) return "list";
    if (element.matches('[aria-checked], [aria-pressed], [role="checkbox"], [role="switch"], [role="radiogroup"]'))
      return "tick";
    if (element.matches('[role="slider"], [role="spinbutton"]')) return "slider";
    const isButton = element.closest('a[href], button, summary, [onclick], [role="button"], [role="link"]');
    // A click on something that holds several controls could land on any of them.
    const holdsControls = !element.hasAttribute("tabindex") && element.querySelector("a[href], button, input, select");
    return isButton || holdsControls || getComputedStyle(element).cursor === "pointer" ? "button" : "other";
  }

  return {
    kind: kindOf(),
    type: element instanceof HTMLInputElement ? field.type : "",
    isCodeBox: element instanceof HTMLInputElement && isCodeBox(),
    isEditableContent: field.isContentEditable === true,
    isPassword: field.type === "password" || watcher.passwordFields.has(element),
    isUnseen: widgets.editorOf.has(element),
    isNamedTerminal: widgets.isTerminal(element),
    listensForKeys: listeners.some((each) => each && watcher.listensFor(each, /^key/)),
    suggests: element.matches('[role="combobox"], [aria-autocomplete="list"], [aria-autocomplete="both"]'),
    isDisabled: element.matches(':disabled, [aria-disabled="true"]'),
    isReadOnly: field.readOnly === true || element.ariaReadOnly === "true",
    isVisible: element.checkVisibility({ visibilityProperty: true }),
    language: document.documentElement.lang.slice(0, 35),
  };
}

/** What has the focus in this frame, through shadow roots. It is the body if nothing does. */
export function focusedElement(watcher: Watcher): Element {
  let focused = document.activeElement ?? document.documentElement;
  for (;;) {
    const inner = watcher.roots().find((root) => root instanceof ShadowRoot && root.host === focused)?.activeElement;
    if (!inner) return focused;
    focused = inner;
  }
}

/** Whether a checkbox, switch or radio button is on. Undefined for anything else. */
export function isTicked({ element }: OnElement): boolean | undefined {
  if (!element.isConnected) return undefined;
  if (element.matches('input:is([type="checkbox"], [type="radio"])')) return (element as HTMLInputElement).checked;
  const declared = element.ariaChecked ?? element.ariaPressed;
  return declared === null ? undefined : declared === "true";
}

/** This checkbox or radio button, or another of its group, whose label or value is the text. */
export function tickNamed({ element, watcher }: OnElement, text: string, helpers: ControlHelpers): Element | undefined {
  const reader = helpers.createTextReader(watcher);
  const namer = helpers.createNamer(reader);
  const { name, form } = element as HTMLInputElement;
  const holder = form ?? element.closest('[role="radiogroup"]') ?? (element.getRootNode() as Document);
  const ticks = [...holder.querySelectorAll<HTMLInputElement>('input, [role="radio"]')];
  const group = ticks.filter((tick) => (name ? tick.name === name : element.contains(tick) || tick.role === "radio"));
  const namesOf = (tick: HTMLInputElement): string[] => [
    namer.labelOf(tick) || reader.wordsOf(tick) || namer.guessFieldName(tick).name,
    tick.getAttribute("value") ?? "",
  ];
  return group.find((tick) => namesOf(tick).some((each) => each && each.toLowerCase() === text.trim().toLowerCase()));
}

/** The options of a native list, or of the one that a widget stands for. */
export function nativeOptions(
  { element, watcher }: OnElement,
  _input: unknown,
  helpers: ControlHelpers,
): { isOwn: boolean; isMultiple: boolean; options: { label: string; value: string; selected: boolean }[] } | undefined {
  const list = helpers.findWidgets(watcher).nativeOf.get(element) ?? element;
  if (!(list instanceof HTMLSelectElement)) return undefined;
  const options = [...list.options].map(({ label, value, selected }) => ({ label, value, selected }));
  return { isOwn: list === element, isMultiple: list.multiple, options };
}

/** The part of a closed list widget to click. Its middle may be the button that removes a choice. Undefined if it is open. */
export function openerOf({ element }: OnElement): Element | undefined {
  const OPEN = '[aria-expanded="true"]';
  if (element.matches(`[role="listbox"], ${OPEN}`) || element.querySelector(OPEN)) return undefined;
  const takesClicks = (field: Element): boolean => {
    const { x, y, width, height } = field.getBoundingClientRect();
    return (field.getRootNode() as Document).elementFromPoint(x + width / 2, y + height / 2) === field;
  };
  element.scrollIntoView({ block: "nearest", behavior: "instant" });
  return [...element.querySelectorAll("input, textarea")].find(takesClicks) ?? element;
}

/** The field in which an open list widget is searched. It does not always have the focus. */
export function searchFieldOf(
  { element, watcher }: OnElement,
  _input: unknown,
  helpers: ControlHelpers,
): Element | undefined {
  const { floatsAbove } = helpers.findWidgets(watcher);
  const list = element.getBoundingClientRect();
  const distance = (field: Element): number => {
    const { x, y } = field.getBoundingClientRect();
    return field.matches(":focus") ? 0 : Math.hypot(x - list.x, y - list.y);
  };
  const fields = watcher
    .roots()
    .flatMap((root) => [...root.querySelectorAll('input:is([type="search"], [type="text"], :not([type])), textarea')])
    .filter((field) => field.matches(":read-write") && field.checkVisibility({ visibilityProperty: true }))
    .filter((field) => element.contains(field) || (floatsAbove(field, element) && distance(field) < 400));
  return fields.sort((a, b) => distance(a) - distance(b))[0];
}

/** The displayed option that has the text, nearest to a list. With `partly`, also the only one that contains it. */
export function optionNear(
  { element, watcher }: OnElement,
  { text, partly }: { text: string; partly: boolean },
  helpers: ControlHelpers,
): Element | undefined {
  const OPTIONS = '[role="option"], [role^="menuitem"]';
  const { wordsOf } = helpers.createTextReader(watcher);
  const { floatsAbove } = helpers.findWidgets(watcher);
  const fold = (words: string): string => words.normalize().replace(/\s+/g, " ").trim().toLowerCase();
  const list = element.getBoundingClientRect();
  const distance = (option: Element): number => {
    const { x, y } = option.getBoundingClientRect();
    return Math.hypot(x - list.x, y - list.y);
  };
  const shown = watcher
    .roots()
    .flatMap((root) => [...root.querySelectorAll(`${OPTIONS}, li, [class*="option" i]:not(option, :has(li))`)])
    .filter((each) => each.checkVisibility({ visibilityProperty: true }) && each.ariaDisabled !== "true")
    .filter((each) => each.matches(OPTIONS) || floatsAbove(each, element))
    .map((option) => ({ option, words: fold(wordsOf(option)) }));
  const exact = shown.filter(({ words }) => words === fold(text)).map(({ option }) => option);
  if (exact.length > 0 || !partly) return exact.sort((a, b) => distance(a) - distance(b))[0];
  // "No results for …" and "Add …" hold the text too, but not at their start.
  const starting = shown.filter(({ option, words }) => option.matches(OPTIONS) && words.startsWith(fold(text)));
  return starting.length === 1 ? starting[0]?.option : undefined;
}
