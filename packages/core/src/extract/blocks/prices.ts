import { attribute, type Element, isElement, shortText } from "../html/tree.ts";

const CODES = "USD|EUR|GBP|CHF|CAD|AUD|NZD|JPY|CNY|INR|SEK|NOK|DKK|PLN|CZK|HUF|BRL|MXN|ZAR|AED";
export const CURRENCY = String.raw`(?:[A-Z]{0,2}\p{Sc}|(?<![a-zA-Z])(?:${CODES}|Rs\.?|kr\.?|zł|Kč|Ft|lei)(?![a-zA-ZÀ-ɏ])|[円元원]|руб)`;
export const PRICE = new RegExp(String.raw`${CURRENCY} ?\d|\d(?:[.,][-–])? ?${CURRENCY}`, "u");

const MAX_CHOICE_CHARS = 160;
const MAX_SIBLINGS = 200;

/** Whether an element is one of several choices that each have a price, such as a product's sizes. */
export function isPricedChoice(element: Element): boolean {
  const { tag, parent } = element;
  if (tag !== "label" && tag !== "button" && !/^(?:radio|option)$/.test(attribute(element, "role") ?? "")) return false;
  const isPriced = (choice: Element): boolean => PRICE.test(shortText(choice, MAX_CHOICE_CHARS, " ") ?? "");
  if (!parent || parent.children.length > MAX_SIBLINGS || !isPriced(element)) return false;
  return parent.children.some((other) => other !== element && isElement(other) && other.tag === tag && isPriced(other));
}
