import { attribute, childElements, type Element, find, squeeze, textOf } from "../html/tree.ts";

const NO_TEXT_TYPE = /^(?:hidden|password|checkbox|radio|submit|button|reset|image|file|range|color)$/i;

/** What a field shows that a visitor can read but not change, or "". */
export function readOnlyValue(field: Element): string {
  const has = (name: string): boolean => attribute(field, name) !== undefined;
  if (!has("readonly") && !has("disabled") && attribute(field, "aria-readonly") !== "true") return "";
  if (field.tag === "textarea") return textOf(field).replace(/\r\n?/g, "\n").replace(/^\n/, "").trimEnd();
  if (field.tag === "select") {
    const chosen = find(field, (option) => attribute(option, "selected") !== undefined) ?? childElements(field)[0];
    return chosen ? squeeze(textOf(chosen)) : "";
  }
  return NO_TEXT_TYPE.test(attribute(field, "type") ?? "") ? "" : squeeze(attribute(field, "value") ?? "");
}
