import type { OnElement } from "../../chromium/index.ts";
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
  | "checkable"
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
  /** Whether the browser itself offers them, from a `datalist`, where they cannot be clicked. */
  hasDatalist: boolean;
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
    if (next.matches(`${FIELDS}, [role="slider"], [role="combobox"], [aria-haspopup="listbox"]`)) inside.push(next);
    else stack.push(...[...watcher.childrenOf(next)].filter((child) => child instanceof Element).reverse());
  }
  const visible = inside.filter(
    (each) => each.checkVisibility() && !widgets.widgetOf.has(each) && !widgets.isValueHolder(each),
  );
  const [first] = visible;
  if (editor && visible.every((each) => editor[0].contains(each))) return editor[1];
  const areCodeBoxes = visible.every((each) => (each as HTMLInputElement).maxLength === 1);
  return first && (visible.length === 1 || areCodeBoxes) ? first : shown;
}

export function inspectControl({ element, watcher }: OnElement, _input: unknown, helpers: ControlHelpers): ControlInfo {
  const INPUT_KINDS: [RegExp, ControlKind][] = [
    [/^(?:checkbox|radio)$/, "checkable"],
    [/^(?:button|submit|reset|image)$/, "button"],
    [/^(?:date|time|month|week|color)/, "formatted"],
    [/^range$/, "slider"],
    [/^number$/, "number"],
    [/^file$/, "file"],
  ];
  const LISTS = `select, [role="combobox"], [role="listbox"], [aria-haspopup="listbox"], [aria-haspopup="tree"],
    [aria-haspopup="menu"], [aria-haspopup="true"]`;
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
    if (element.matches(LISTS)) return "list";
    if (widgets.nativeOf.get(element) instanceof HTMLSelectElement) return "list";
    if (element.matches('[aria-checked], [aria-pressed], [role="checkbox"], [role="switch"], [role="radiogroup"]'))
      return "checkable";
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
    isPassword: watcher.isPassword(element),
    isUnseen: widgets.editorOf.has(element),
    isNamedTerminal: widgets.isTerminal(element),
    listensForKeys: listeners.some((each) => each && watcher.listensFor(each, /^key/)),
    suggests: element.matches('[role="combobox"], [aria-autocomplete="list"], [aria-autocomplete="both"]'),
    hasDatalist: Boolean(field.list),
    isDisabled: element.matches(':disabled, [aria-disabled="true"]'),
    isReadOnly: field.readOnly === true || element.ariaReadOnly === "true",
    isVisible: element.checkVisibility({ visibilityProperty: true }),
    language: document.documentElement.lang.slice(0, 35),
  };
}
