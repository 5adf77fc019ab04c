import { attribute, childElements, closest, type Element, find, squeeze, textOf } from "../html/tree.ts";
import { CURRENCY } from "./prices.ts";

const NO_TEXT_TYPE = /^(?:hidden|password|checkbox|radio|submit|button|reset|image|file|range|color)$/i;
const MAX_OPTIONS = 40;
const AMOUNT = new RegExp(`${CURRENCY} ?\\d[\\d.,]*|\\d(?:[.,][-–])? ?${CURRENCY}(?! ?\\d)`, "gu");
const NAME = /\p{L}/u;
const BOUND = /^(?:under|over|up to|from|below|above|less|more)\b/i;

const has = (element: Element, name: string): boolean => attribute(element, name) !== undefined;
const isDisabledGroup = (element: Element): boolean => element.tag === "fieldset" && has(element, "disabled");

function isReadOnly(field: Element): boolean {
  if (has(field, "readonly") || has(field, "disabled") || attribute(field, "aria-readonly") === "true") return true;
  return closest(field, isDisabledGroup) !== undefined;
}

/** Whether a field that could be changed is there to be read: a text to copy, or a recipe's servings. */
function isFilledIn(field: Element): boolean {
  if (field.tag === "textarea" && textOf(field).trim().includes("\n")) return true;
  // An order's quantity starts at 1.
  if (attribute(field, "type") === "number") return Number(attribute(field, "value")) > 1;
  return ["onclick", "onfocus"].some((name) => attribute(field, name)?.includes("select()"));
}

/** "[x]" or "[ ]" for a box that shows a state, as in a task list or a table of features, or else "". */
export function readOnlyBox(field: Element): string {
  if (attribute(field, "type") !== "checkbox" || !has(field, "disabled")) return "";
  return has(field, "checked") ? "[x]" : "[ ]";
}

/** The choices of a menu that gives each a price, such as a product's sizes. One that filters by price has ranges. */
function pricedOptions(select: Element): string {
  const options = childElements(select).flatMap((child) => (child.tag === "optgroup" ? childElements(child) : child));
  if (options.length > MAX_OPTIONS) return "";
  const texts = options.map((option) => squeeze(textOf(option)));
  const isPriced = (text: string): boolean => text.match(AMOUNT)?.length === 1 && NAME.test(text) && !BOUND.test(text);
  return 2 * texts.filter(isPriced).length >= texts.length ? texts.filter(Boolean).join("; ") : "";
}

/** What a field shows that a visitor is meant to read and not to change, or "". */
export function readOnlyValue(field: Element): string {
  // A shop's disabled button says why, as in "Sold out".
  if (attribute(field, "type") === "submit" && has(field, "disabled")) return attribute(field, "value") ?? "";
  const prices = field.tag === "select" ? pricedOptions(field) : "";
  if (prices) return prices;
  if (!isReadOnly(field) && !isFilledIn(field)) return "";
  if (field.tag === "textarea") return textOf(field).replace(/\r\n?/g, "\n").replace(/^\n/, "").trimEnd();
  if (field.tag === "select") {
    const chosen = find(field, (option) => attribute(option, "selected") !== undefined) ?? childElements(field)[0];
    return chosen ? squeeze(textOf(chosen)) : "";
  }
  return NO_TEXT_TYPE.test(attribute(field, "type") ?? "") ? "" : squeeze(attribute(field, "value") ?? "");
}
