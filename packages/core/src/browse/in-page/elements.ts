import type { Watcher } from "../../chromium/index.ts";
import type { TextReader } from "./text.ts";
import type { Widgets } from "./widgets.ts";

/** What something is that only a script or a style makes interactive. */
export interface ScriptedRole {
  role: "clickable" | "hoverable" | "draggable" | "dropzone" | "row" | "canvas" | "focusable";
  /** False when the evidence is a listener, which may be there for the element's descendants. */
  isCertain: boolean;
}

/** How elements are described to the model. */
export interface Describer {
  /** The role of an element that is a control by its markup. */
  roleOf(element: Element): string | undefined;
  /** `ownCursor` is its cursor, unless it only inherits that. */
  scriptedRoleOf(element: Element, ownCursor: string): ScriptedRole | undefined;
  /** States, value and options, each with a leading space. */
  detailsOf(element: Element): string;
  /** A text as a field's value, with a leading space. */
  valueDetail(text: string): string;
}

export function createDescriber(watcher: Watcher, { linesOf, choicesIn }: TextReader, widgets: Widgets): Describer {
  const ROLES =
    /^(?:button|link|checkbox|radio|switch|tab|menuitem\w*|option|treeitem|textbox|searchbox|combobox|slider|spinbutton)$/;
  const INPUT_ROLES: Record<string, string> = {
    button: "button",
    submit: "button",
    reset: "button",
    image: "button",
    checkbox: "checkbox",
    radio: "radio",
    range: "slider",
    number: "spinbutton",
    search: "searchbox",
    file: "file",
  };
  const CLICK = /^(?:click|dblclick|contextmenu|(?:mouse|pointer)(?:down|up))$/;
  const ANY = /./;
  const PRESS = /^(?:mouse|pointer)down$/;
  const HOVER = /^(?:mouse|pointer)(?:enter|over)$/;
  const DROP = /^(?:drop|dragover)$/;
  const MAX_OPTIONS = 300;
  const MAX_SUGGESTIONS = 20;
  const MAX_VALUE_CHARS = 2000;
  const { isPassword, secretFields, listensFor } = watcher;
  const tidy = (text: string): string => text.slice(0, 2000).replace(/\s+/g, " ").trim();

  function roleOf(element: Element): string | undefined {
    const declared = element.getAttribute("role")?.split(" ")[0] ?? "";
    if (ROLES.test(declared)) return declared;
    if (element instanceof HTMLInputElement) return INPUT_ROLES[element.type] ?? "textbox";
    if (element instanceof HTMLSelectElement) return element.multiple ? "listbox" : "combobox";
    const name = element.localName;
    if (name === "a") return element.hasAttribute("href") ? "link" : undefined;
    if (name === "button" || name === "summary") return "button";
    const isEditable = element.hasAttribute("contenteditable") && (element as HTMLElement).isContentEditable;
    return name === "textarea" || isEditable ? "textbox" : undefined;
  }

  /** Lists and tables often have one listener for all their rows. */
  function isServedByList(element: Element): boolean {
    const list = element.parentElement;
    if (!list || list === document.body) return false;
    if (element.matches("li, tr")) return listensFor(list, CLICK) || listensFor(list.closest("table") ?? list, CLICK);
    if (list.childElementCount < 3 || !listensFor(list, CLICK) || getComputedStyle(list).cursor === "pointer")
      return false;
    const [first, second, third] = [...list.children].slice(0, 3).map((each) => each.localName + each.classList[0]);
    return first === second && second === third;
  }

  function isDraggable(element: Element, ownCursor: string): boolean {
    if (element.getAttribute("draggable") === "true" || /^(?:move|grab)$/.test(ownCursor)) return true;
    const list = element.parentElement;
    const isSortable = list !== null && listensFor(list, DROP) && listensFor(list, PRESS);
    return isSortable && !element.matches("tbody, :only-child:has(div)") && !list.querySelector('[type="file"]');
  }

  /** A quick look that spares most elements the rest. */
  function mayBeScripted(element: Element): boolean {
    const isMarked = element.localName === "tr" || element.hasAttribute("role") || element.hasAttribute("draggable");
    return isMarked || [element, element.parentElement].some((each) => each && listensFor(each, ANY));
  }

  function scriptedRoleOf(element: Element, ownCursor: string): ScriptedRole | undefined {
    if (!ownCursor && !mayBeScripted(element)) return undefined;
    if (isDraggable(element, ownCursor)) return { role: "draggable", isCertain: true };
    if (element.localName === "canvas" && (ownCursor || listensFor(element, /^(?:mouse|pointer|click)/))) {
      return { role: "canvas", isCertain: true };
    }
    if (ownCursor === "pointer" || element.hasAttribute("onclick")) return { role: "clickable", isCertain: true };
    if (listensFor(element, DROP)) return { role: "dropzone", isCertain: true };
    if (element.matches(':is([role="grid"], [role="treegrid"]) [role="row"]')) return { role: "row", isCertain: false };
    // A data grid listens on every cell, and its rows would fall apart.
    if (element.matches('[role="gridcell"]:is([aria-colindex], :not(td))')) return undefined;
    if (listensFor(element, CLICK) || isServedByList(element)) return { role: "clickable", isCertain: false };
    // Terminals and games take keys without being fields.
    if (element.hasAttribute("tabindex") && listensFor(element, /^key/)) return { role: "focusable", isCertain: true };
    return listensFor(element, HOVER) ? { role: "hoverable", isCertain: false } : undefined;
  }

  function statesOf(element: Element): string {
    const field = element as HTMLInputElement;
    const says = (name: string): string | null => element.getAttribute(`aria-${name}`);
    const isInput = element instanceof HTMLInputElement;
    const isSummary = element.localName === "summary";
    const expanded = isSummary ? String(element.parentElement?.hasAttribute("open")) : says("expanded");
    const [min, max] = isInput ? [field.min || 0, field.max || 100] : [says("valuemin"), says("valuemax")];
    const hasRange = isInput ? field.type === "range" : max !== null;
    const states = [
      isPassword(element) && (field.value ? "password, filled" : "password"),
      isInput && /^(?:date|time|month|week|color)/.test(field.type) && field.type,
      hasRange && `${Number(min)} to ${Number(max)}`,
      element.localName === "canvas" && `${element.clientWidth}x${element.clientHeight}`,
      element instanceof HTMLSelectElement && element.multiple && "multiple",
      ((isInput && field.checked) || says("checked") === "true") && "checked",
      ((isInput && field.indeterminate) || says("checked") === "mixed") && "mixed",
      says("pressed") === "true" && "pressed",
      (says("selected") === "true" || says("current") === "page") && "selected",
      expanded === "true" && "expanded",
      expanded === "false" && "collapsed",
      (says("disabled") === "true" || element.matches(":disabled")) && "disabled",
      // A list that cannot be typed into can still be chosen from.
      field.readOnly === true && element.role !== "combobox" && "readonly",
      field.required === true && "required",
      says("invalid") === "true" && "invalid",
    ];
    return states.map((state) => (state ? ` [${state}]` : "")).join("");
  }

  function valueDetail(text: string): string {
    if (text === "") return "";
    if (text.length <= MAX_VALUE_CHARS) return ` value=${JSON.stringify(text)}`;
    return ` [${text.length} characters] value=${JSON.stringify(`${text.slice(0, MAX_VALUE_CHARS)}…`)}`;
  }

  function optionsDetail(list: HTMLSelectElement): string {
    const labels = (options: Iterable<HTMLOptionElement>): string[] =>
      [...options].map(({ label }) => tidy(label)).filter(Boolean);
    const value = ` value=${JSON.stringify(labels(list.selectedOptions).join(", "))}`;
    // A list that fetches its options as one types holds only what was chosen.
    if ([...list.options].every((option) => option.selected || !option.label.trim())) return value;
    return `${value} options: ${listed(labels(list.options), MAX_OPTIONS)}`;
  }

  function suggestionsDetail({ list }: HTMLInputElement): string {
    const values = list instanceof HTMLDataListElement ? [...list.options].map(({ value }) => tidy(value)) : [];
    return values.length > 0 ? ` suggestions: ${listed(values, MAX_SUGGESTIONS)}` : "";
  }

  function listed(labels: string[], max: number): string {
    return labels.slice(0, max).join(" | ") + (labels.length > max ? ` | … (${labels.length} in all)` : "");
  }

  function textIn(element: Element): string {
    const field = element as HTMLInputElement;
    if (element.matches("input, textarea")) {
      const holdsText = !/^(?:button|checkbox|radio)$/.test(INPUT_ROLES[field.type] ?? "");
      if (!holdsText || isPassword(element)) return "";
      if (field.files) return [...field.files].map(({ name }) => name).join(", ");
      const frame = field.value ? undefined : widgets.frameOf(field);
      return frame ? choicesIn(frame).join(", ") : field.value;
    }
    const declared = element.getAttribute("aria-valuetext") ?? element.getAttribute("aria-valuenow");
    return declared ?? (element.hasAttribute("contenteditable") ? linesOf(element) : "");
  }

  function detailsOf(element: Element): string {
    // Pages have thousands of plain links.
    if (element.localName === "a" && !element.getAttributeNames().some((name) => name.startsWith("aria-"))) return "";
    const field = element as HTMLInputElement;
    const text = textIn(element);
    const shown = text && (secretFields.get(element) ?? text);
    const value =
      element instanceof HTMLSelectElement ? optionsDetail(element) : valueDetail(shown) + suggestionsDetail(field);
    const isRefused = field.validationMessage && !watcher.isPrivate(element) && element.matches(":user-invalid");
    return statesOf(element) + value + (isRefused ? ` invalid: ${tidy(field.validationMessage)}` : "");
  }

  return { roleOf, scriptedRoleOf, detailsOf, valueDetail };
}
