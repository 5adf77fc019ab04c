import { romanNumeral } from "../../support/index.ts";
import type { Styles } from "../css/cascade.ts";
import type { Style } from "../css/properties.ts";
import { classTest } from "../html/classes.ts";
import { attribute, type Element, firstText } from "../html/tree.ts";

/** How a list counts, as in the `type` attribute, or in Greek letters. */
export type Counting = "1" | "a" | "A" | "i" | "I" | "α";

const STYLE_NAME = /(lower|upper)[_-]?(alpha|latin|roman|greek)|(?:list-style: |counter\([\w-]+, ?)(decimal|disc)/gi;
const PLAIN_CLASS = /(?:^|\s)(?:(?:list|ol|lst)[_-]{1,2})?(alpha|letters?|lettered|roman)(?:[_-]list)?(?:\s|$)/i;
const OWN_LABEL = /^\s{0,100}\(?(?:[a-z]|[ivx]{2,5}|\d{1,3})\)(?:\s|$)/i;
/** These may also be the start of the item's own words, as in "1.5 cups". */
const DOTTED_LABEL = /^\s{0,100}(?:[a-z]\.|\d{1,3}\.(?:\d{1,3}\.?){0,3})\s/i;
const mayNameCounting = classTest(/lower|upper|decimal|^.$/i);
const NO_MARKER = /list-(?:style: )?none|unstyled/;
const LATIN = "abcdefghijklmnopqrstuvwxyz";
const GREEK = "αβγδεζηθικλμνξοπρστυφχψω";

/** How an item is counted, or `undefined` if it has a bullet. */
export function countingOf(item: Element, list: Element, styles: Styles): Counting | undefined {
  const isOrdered = list.tag === "ol";
  if (!isOrdered && !mayStateCounting(item, list)) return undefined;
  // Such a list hides its own numbers, with a style sheet that may not be at hand.
  if (isOrdered && OWN_LABEL.test(firstText(item))) return undefined;
  const markerOf = (element: Element): string =>
    describeMarker(isOrdered ? styles.of(element) : styles.inlineOf(element));
  // The class that a generator gives a list stands for a rule in a sheet that is not at hand.
  const stated = [markerOf(item), attribute(item, "type"), markerOf(list), list.className];
  if (isOrdered) stated.push(attribute(list, "type"));
  if (DOTTED_LABEL.test(firstText(item)) && NO_MARKER.test(stated.join())) return undefined;
  for (const text of stated) {
    const counting = text && countingIn(text);
    if (counting) return counting;
  }
  if (!isOrdered) return undefined;
  const named = PLAIN_CLASS.exec(list.className)?.[1];
  if (!named) return "1";
  return /roman/i.test(named) ? "i" : "a";
}

function describeMarker(style: Style): string {
  const type = style["list-style"] && `list-style: ${style["list-style"]}`;
  return [type, style["::marker"], style["::before"]].filter(Boolean).join(" ");
}

/** Most items are those of menus, and this spares them the rest. */
function mayStateCounting(item: Element, list: Element): boolean {
  const stated = attribute(item, "style") ?? attribute(item, "type") ?? attribute(list, "style");
  return stated !== undefined || mayNameCounting(list);
}

function countingIn(text: string): Counting | undefined {
  if (text.length === 1) return "1aAiI".includes(text) ? (text as Counting) : undefined;
  if (!/lower|upper|decimal/i.test(text)) return undefined;
  const [, letterCase, system, other] = [...text.toLowerCase().matchAll(STYLE_NAME)].at(-1) ?? [];
  if (!system) return other === "decimal" ? "1" : undefined;
  // Browsers know no Greek capitals, and count in digits.
  if (system === "greek") return letterCase === "upper" ? "1" : "α";
  if (system === "roman") return letterCase === "upper" ? "I" : "i";
  return letterCase === "upper" ? "A" : "a";
}

/** What opens an item. Markdown counts only in digits, so a letter follows a bullet. */
export function itemLabel(number: number, counting: Counting): string {
  if (counting === "1" || number < 1 || number > 3999) return `${number}.`;
  if (counting === "α") return `${letters(number, GREEK)}.`;
  const label = counting === "a" || counting === "A" ? letters(number, LATIN) : romanNumeral(number);
  return `${counting === "A" || counting === "I" ? label.toUpperCase() : label}.`;
}

function letters(number: number, alphabet: string): string {
  if (number === 0) return "";
  return letters(Math.floor((number - 1) / alphabet.length), alphabet) + alphabet[(number - 1) % alphabet.length];
}
