import type { Watcher } from "../../chromium/index.ts";
import type { ControlHelpers } from "./helpers.ts";

/** The names and values of a frame's fields that hold something. */
export function filledFields(watcher: Watcher, _input: unknown, helpers: ControlHelpers): [string, string][] {
  const MAX_FIELDS = 200;
  const MAX_VALUE_CHARS = 20_000;
  const reader = helpers.createTextReader(watcher);
  const namer = helpers.createNamer(reader);
  const { widgetOf, editorOf } = helpers.findWidgets(watcher);
  const contentOf = (field: Element): string => {
    const editor = editorOf.get(field);
    if (editor) return reader.drawnLinesOf(editor).text;
    if (field.matches(":is([type=checkbox], [type=radio]):not(:checked)")) return "";
    return watcher.shownValueOf(field) ?? reader.linesOf(field);
  };
  return watcher
    .roots()
    .flatMap((root) => [
      ...root.querySelectorAll('input, select, textarea, [contenteditable="true"], [role="textbox"]'),
    ])
    .filter((field) => field.checkVisibility() || (widgetOf.has(field) && field.matches("select")))
    .map((field): [Element, string] => [field, contentOf(field)])
    .filter(([, value]) => value.trim() !== "")
    .slice(0, MAX_FIELDS)
    .map(([field, value]) => [
      namer.labelOf(field) || namer.guessFieldName(field).name,
      value.length > MAX_VALUE_CHARS ? `${value.slice(0, MAX_VALUE_CHARS)}…` : value,
    ]);
}
