// What a visitor sees in an element is not always its text: a script counts up to it, or a style adds to it.

import type { Styles } from "../css/cascade.ts";
import { classTest } from "../html/classes.ts";
import { attribute, type Element, textBeside } from "../html/tree.ts";

const MAX_CHARS = 100;
const VALUE_TAGS = new Set(["time", "progress", "meter"]);
const NUMBER = /^\d[\d.,]{0,20}$/;
/** What an animated counter holds before it starts, such as "0", "0.0%" or "$0". */
const ZERO = /^(\p{Sc}?)0(?:[.,]0{1,3})?( ?[+%kKM]{0,2})$/u;
const hasCounterClass = classTest(/count|odometer|timer|number/i);
const COUNTER_END = /^data-(?:(?:count(?:er|up)?|purecounter)(?:-?(?:to|end))?|to|to-value|end|stop|target|number)$/;
const NEGATIVE_CLASS = /neg|minus|loss|down|debit|discount/i;
const SIGN = /^["'] ?([^"' ]{1,8}) ?["']$/;

/** What an element that holds one text or nothing shows, if that is another text. */
export function shownText(element: Element, styles: Styles): string | undefined {
  const written = element.children.length === 0 ? "" : element.children[0];
  if (typeof written !== "string" || written.length > MAX_CHARS) return undefined;
  const text = written.trim();
  const shown = text
    ? (reversed(element, text, styles) ?? completeNumber(element, text, styles))
    : statedValue(element);
  return shown === undefined ? undefined : written.replace(text, () => shown);
}

function statedValue(element: Element): string | undefined {
  if (!VALUE_TAGS.has(element.tag)) return undefined;
  // A bar or a date often has its figures printed next to it.
  if (/\d/.test(textBeside(element, MAX_CHARS))) return undefined;
  return element.tag === "time" ? attribute(element, "datetime")?.slice(0, MAX_CHARS) : levelOf(element);
}

function levelOf(element: Element): string | undefined {
  const numberIn = (name: string, fallback: number): number => Number(attribute(element, name) ?? fallback);
  const [value, min, max] = [numberIn("value", Number.NaN), numberIn("min", 0), numberIn("max", 1)];
  // An empty bar is usually waiting for a script.
  if (!(value > min && value <= max)) return undefined;
  return min === 0 && (max === 1 || max === 100) ? ` ${Math.round((100 * value) / max)}% ` : ` ${value} of ${max} `;
}

/** Sites write addresses and telephone numbers backwards, to keep them from robots. */
function reversed(element: Element, text: string, styles: Styles): string | undefined {
  const isOverridden = element.tag === "bdo" || styles.of(element)["unicode-bidi"] === "bidi-override";
  if (!isOverridden || (styles.valueOf(element, "direction") ?? attribute(element, "dir")) !== "rtl") return undefined;
  // Scripts that run from right to left are stored in the order in which they are read.
  return /^[ -~]+$/.test(text) ? [...text].reverse().join("") : undefined;
}

function completeNumber(element: Element, text: string, styles: Styles): string | undefined {
  const counted = hasCounterClass(element) ? counterEnd(element, text) : undefined;
  const style = styles.of(element);
  if (!(style["::before"] || style["::after"]) || !NUMBER.test(counted ?? text)) return counted;
  const before = signIn(style["::before"]);
  // A dash is also a bullet or a separator.
  const isDash = before === "-" && !NEGATIVE_CLASS.test(element.className);
  return (isDash ? "" : before) + (counted ?? text) + signIn(style["::after"]);
}

function counterEnd(element: Element, text: string): string | undefined {
  const zero = ZERO.exec(text);
  const name = zero && element.attributes.find((each, i) => i % 2 === 0 && COUNTER_END.test(each));
  const end = (name && attribute(element, name)) ?? "";
  return zero && NUMBER.test(end) ? `${zero[1]}${end}${zero[2]}` : undefined;
}

function signIn(content = ""): string {
  const sign = SIGN.exec(content)?.[1] ?? "";
  return sign.startsWith("\\") ? String.fromCharCode(Number.parseInt(sign.slice(1), 16)) : sign;
}
