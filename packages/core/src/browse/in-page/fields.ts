import type { Watcher } from "../../chromium/index.ts";
import type { ControlHelpers } from "./helpers.ts";

export interface FilledField {
  name: string;
  value: string;
  /** True when its place in a table says what it is, and its name is not beside it. */
  isInCell: boolean;
}

/** A frame's fields that hold something, native or made with roles. */
export function filledFields(watcher: Watcher, _input: unknown, helpers: ControlHelpers): FilledField[] {
  const MAX_FIELDS = 200;
  const MAX_VALUE_CHARS = 20_000;
  const NATIVE = "input, select, textarea";
  const CHECKABLES = '[role="switch"], [role="checkbox"], [role="radio"]';
  const LISTS = '[role="combobox"], [aria-haspopup="listbox"]';
  const FIELDS = `${NATIVE}, ${CHECKABLES}, ${LISTS}, [contenteditable="true"], [role="textbox"], [role="slider"],
    [role="spinbutton"], [role="listbox"]`;
  const reader = helpers.createTextReader(watcher);
  const namer = helpers.createNamer(reader);
  const { widgetOf, nativeOf, editorOf, frameOf, isValueHolder, isSeen } = helpers.findWidgets(watcher);

  function contentOf(field: Element): string {
    const editor = editorOf.get(field);
    if (editor) return reader.drawnLinesOf(editor).text;
    if (field.matches(':is([type=checkbox], [type=radio]):not(:checked, [role="switch"])')) return "";
    const frame = frameOf(field);
    if (field.matches(NATIVE)) return watcher.shownValueOf(field) || (frame ? reader.choicesIn(frame).join(", ") : "");
    if (field.matches(CHECKABLES)) return field.ariaChecked === "true" ? "☑" : field.role === "radio" ? "" : "☐";
    if (field.matches(LISTS)) return reader.choicesIn(field).join(", ");
    if (field.role !== "listbox") return field.ariaValueText ?? field.ariaValueNow ?? reader.linesOf(field);
    const chosen = watcher.subtreeOf(field).filter((option) => option.ariaSelected === "true" && isSeen(option));
    return chosen.map(reader.wordsOf).join(", ");
  }

  /** A radio button that is made with a role is the value of its group. */
  function describe(field: Element, value: string): { name: string; value: string } {
    const group = field.role === "radio" ? watcher.closest(field, '[role="radiogroup"]') : undefined;
    const groupName = group && namer.labelOf(group);
    if (groupName) return { name: groupName, value: nameOf(field) };
    return {
      name: nameOf(field),
      value: value.length > MAX_VALUE_CHARS ? `${value.slice(0, MAX_VALUE_CHARS)}…` : value,
    };
  }

  function nameOf(field: Element): string {
    const label = [field, widgetOf.get(field), nativeOf.get(field)]
      .map((each) => each && namer.labelOf(each))
      .find(Boolean);
    return label || (field.matches(CHECKABLES) && reader.wordsOf(field)) || namer.guessFieldName(field).name;
  }

  // Of a widget and its hidden control, a native list knows the value best.
  function isListed(field: Element): boolean {
    if (widgetOf.has(field)) return field.matches("select");
    return field.checkVisibility() && !isValueHolder(field) && !nativeOf.get(field)?.matches("select");
  }

  return watcher
    .queryAll(FIELDS)
    .filter(isListed)
    .map((field) => ({ field, value: contentOf(field) }))
    .filter(({ value }) => value.trim() !== "")
    .slice(0, MAX_FIELDS)
    .map(({ field, value }) => ({
      ...describe(field, value),
      isInCell: field.matches(`td :is(${NATIVE})`),
    }));
}
