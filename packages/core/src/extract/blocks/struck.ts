import type { Styles } from "../css/cascade.ts";
import { classTest } from "../html/classes.ts";
import { Trait } from "../html/tags.ts";
import { attribute, childElements, classWords, type Element, shortText } from "../html/tree.ts";
import { CURRENCY } from "./prices.ts";

const mayBeStruck = classTest(
  /through|stri[kc]|struck|crossed|slash|old(?<!bold)|was|compare|origin|previous|before|former|barr|streich|tachado|anterior|ancien|regular|list-?_?price|rrp|msrp/i,
);
/** A utility class, without a variant such as `hover:`. */
const UTILITY_CLASS = /(?:^|\s)(?:[a-z]{1,10}-){0,2}line-?through(?:\s|$)/;
const STRUCK_WORD =
  /(?:^|[\s-])(?:line-?through|strike(?:d|through|thru|out)?|struck|crossed|slashed|barre|barrato|streichpreis|tachado)(?:[\s-]|$)/;
/** A box may say how an old price would look in it, whether or not it has one. */
const STYLE_OF_STRIKE =
  /(?:through|strike|struck)-(?:highlight|colou?r|style|position|align|top|bottom|left|right|inline)/;
const OLD_PRICE_CLASS =
  /(?:^|[\s-])(?:(?:old|was|compare(?:-at)?|original|previous|former)-?price|price-?(?:item-)?(?:old|was|compare|original|previous|before)|compare-at|was|old|anterior|ancien)(?:[\s-]|$)/;
/** These also name the price to pay, unless a sale price stands beside it. */
const USUAL_PRICE_CLASS = /(?:^|[\s-])(?:(?:regular|list)-?price|price-(?:item-)?regular|rrp|msrp)(?:\s|$)/;
/** Shops give this name to an old price, and brokers to the price at which an option is exercised. */
const STRIKE_PRICE = /strike-price|option-strike/;
const OPTION_WORD = /\b(?:calls?|puts?|strike|expir[a-z]{1,5})\b/i;
const SALE_CLASS = /sale|special|discount|final/i;
const AMOUNT = /\d[\d.,]*%?/g;
const BARE_PRICE = new RegExp(`^\\P{N}{0,8}${CURRENCY} ?[\\d.,]+$|^[\\d.,]+ ?${CURRENCY}$|^[\\d,]+\\.\\d\\d$`, "u");
const HAS_PRICE = new RegExp(`${CURRENCY} ?\\d|\\d ?${CURRENCY}|\\d[.,]\\d\\d\\b`, "u");
const MAX_PRICE_CHARS = 60;
const MAX_SIBLINGS = 12;

/** Whether a style or a class draws a line through an element, as `<s>` does. */
export function isStruck(element: Element, styles: Styles): boolean {
  // Link checkers strike a link to say that it is dead, not that its words are withdrawn.
  const decoration = (element.tag === "a" ? styles.inlineOf(element) : styles.of(element))["text-decoration"];
  if (decoration?.includes("line-through")) return true;
  if (element.attributes.length === 0) return false;
  if (element.tag === "span" && hasStrikeAttribute(element)) return true;
  // Where classes are generated, only the name that tests go by says which price this is.
  const testId = attribute(element, "data-testid");
  const priceName = testId && /price/i.test(testId) ? ` ${testId}` : "";
  if (!priceName && !mayBeStruck(element)) return false;
  const words = classWords((element.className + priceName).replace(/\S+/g, withoutVariant));
  if (UTILITY_CLASS.test(words)) return true;
  // A table of options has a column of strike prices.
  if (element.traits & Trait.tablePart && /strike(?!-?thr)/.test(words)) return false;
  const isNamedStruck = STRUCK_WORD.test(words);
  const isNamedOld = OLD_PRICE_CLASS.test(words) || (USUAL_PRICE_CLASS.test(words) && isBesideSalePrice(element));
  if (!isNamedStruck && !isNamedOld) return false;
  if (/^(?:strike-?through|strike|struck)$/.test(words) && !(element.traits & Trait.block)) return true;
  // Other names are also given to the box around both prices, and even to the price to pay.
  const text = shortText(element, MAX_PRICE_CHARS) ?? "";
  if (STRIKE_PRICE.test(words)) return isUndercutNearby(element, text) && !isBesideOptionWord(element);
  return (isNamedStruck && !STYLE_OF_STRIKE.test(words) && BARE_PRICE.test(text)) || isUndercutNearby(element, text);
}

function isBesideOptionWord({ parent }: Element): boolean {
  return OPTION_WORD.test((parent && shortText(parent, 3 * MAX_PRICE_CHARS, " ")) ?? "");
}

function isBesideSalePrice(element: Element): boolean {
  const { parent } = element;
  const siblings = parent && parent.children.length <= MAX_SIBLINGS ? childElements(parent) : [];
  const sale = siblings.find((sibling) => sibling !== element && SALE_CLASS.test(sibling.className));
  // Themes also keep one box for each state, and show one of them: the box for a sale then holds two prices.
  return sale !== undefined && amountsIn(shortText(sale, MAX_PRICE_CHARS, " ") ?? "").length === 1;
}

/** A variant for wide screens applies as the page first looks, unlike one for a state such as `hover:`. */
function withoutVariant(written: string): string {
  const name = written.replace(/^(?:(?:sm|md|lg):)?!?/, "");
  return /:|(?:^|[_-])(?:no|not|has|with)[_-]/.test(name) ? "" : name;
}

function hasStrikeAttribute({ attributes }: Element): boolean {
  for (let i = 0; i < attributes.length; i += 2) {
    if (attributes[i + 1] === "true" && attributes[i]?.endsWith("strike")) return true;
  }
  return false;
}

/** The distinct numbers in a text, in hundredths, leaving out percentages. */
function amountsIn(text: string): number[] {
  const written = (text.match(AMOUNT) ?? []).filter((amount) => !amount.endsWith("%"));
  const inHundredths = (amount: string): number =>
    Number(amount.replace(/\D/g, "")) * (/[.,]\d\d$/.test(amount) ? 1 : 100);
  return [...new Set(written.map(inHundredths))];
}

/** Whether `text` is one price, and the nearest box with other prices has none that is higher. */
function isUndercutNearby({ parent }: Element, text: string): boolean {
  const [own, ...more] = amountsIn(text);
  if (own === undefined || more.length > 0) return false;
  for (const box of [parent, parent?.parent]) {
    const around = (box && shortText(box, 3 * MAX_PRICE_CHARS, " ")) ?? "";
    const others = amountsIn(around).filter((amount) => amount !== own);
    if (others.length > 0) return HAS_PRICE.test(around) && others.every((amount) => amount < own);
  }
  return false;
}
