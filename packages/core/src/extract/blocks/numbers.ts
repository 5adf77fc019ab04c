import { Trait } from "../html/tags.ts";
import { attribute, closest, commonAncestor, type Element, isElement, shortText } from "../html/tree.ts";
import { isForScreenReaders } from "../prepare/visibility.ts";
import type { Collector } from "./collector.ts";
import { CURRENCY } from "./prices.ts";
import { Mark } from "./types.ts";

const ONLY_CURRENCY = new RegExp(`^${CURRENCY}$`, "u");
const ENDS_AN_AMOUNT = new RegExp(`\\d ?${CURRENCY}$`, "u");
const STARTS_WITH_CURRENCY = new RegExp(`^\\d\\d ?${CURRENCY}|^${CURRENCY}`, "u");
/** A number without decimals at the end of a text, perhaps with its currency and a decimal mark that waits. */
const WHOLE_NUMBER = new RegExp(`(${CURRENCY} ?)?(?<![\\d.,])(\\d{1,3}(?:[.,' ]\\d{3}){1,3}|\\d{1,9})( ?[.,])?$`, "u");
const CENTS = new RegExp(`^([.,] ?)?(\\d\\d)( ?${CURRENCY})?$`, "u");
const CENTS_CLASS = /cent(?!er|re|ral)|frac|decimal|minor|pence|penn|super|(?:^|[\s_-])(?:sup|dec)(?:[\s_-]|$)/i;
/** Nobody counts with a leading zero, and prices often end just short of a round number. */
const USUAL_CENTS = /^(?:0\d|9[59])$/;
const COUNT_CLASS = /qty|quantity|count|stock|review|badge/i;
const ITEM_LABEL = /(?:^|[^\p{Sc}\d] )\d{1,3}\.$/u;
const PRICE_CLASS = /price|pricing|amount|cost|money|preis|prix|precio|prezzo|prijs/i;
const DIGIT_CLASS = /digit|odometer|counter-|char\b|letter|drop-?cap|highlight/i;
const COUNTER = /^\p{Sc}?\d{1,3}(?:,\d{3}){1,4}$|^\p{Sc}?\d{1,9}\.\d\d?$/u;
const NUMERATOR_CLASS = /(?:^|[\s_-])(?:num|numerator|top|fup)(?:\s|$)/;
const DENOMINATOR_CLASS = /(?:^|[\s_-])(?:den|denom|denominator|bottom|fdn)(?:\s|$)/;
/** The parts of a price are no further than this many elements below the one that holds them all. */
const PRICE_DEPTH = 3;
const MAX_PRICE_CHARS = 40;
const MAX_PART_CHARS = 12;

/**
 * `text` as it is written when it goes on with a price that the page sets in pieces, such as "$", "14" and "75", or
 * `undefined` if it does not.
 */
export function pricePart(collector: Collector, text: string, parent: Element): string | undefined {
  const { lastText, lastParent } = collector;
  if (text.length > MAX_PART_CHARS && !ONLY_CURRENCY.test(lastText)) return undefined;
  const isCentsLike = CENTS.exec(text);
  const opensAmount = lastText.length <= 3 && /^\d/.test(text) && ONLY_CURRENCY.test(lastText);
  const isDecimalMark = (text === "." || text === ",") && /\d/.test(lastText.slice(-1));
  if (!isCentsLike && !opensAmount && !isDecimalMark) return undefined;
  const box = boxAround(lastParent, parent);
  if (!box || collector.marks & Mark.code || (collector.marks ^ collector.lastMarks) & Mark.struck) return undefined;
  if (opensAmount) {
    const isOnNewLine = !collector.block || collector.gap === "\n";
    return isOnNewLine && !ENDS_AN_AMOUNT.test(collector.tail.slice(-MAX_PART_CHARS)) ? text : undefined;
  }
  if (isDecimalMark) return isWholePrice(box) ? text : undefined;
  return isCentsLike ? centsOf(collector, isCentsLike, parent, box) : undefined;
}

function centsOf(collector: Collector, cents: RegExpExecArray, parent: Element, box: Element): string | undefined {
  const [, ownMark, digits = "", unit = ""] = cents;
  const [, currency, whole, waitingMark] = WHOLE_NUMBER.exec(collector.tail.slice(-MAX_PRICE_CHARS)) ?? [];
  if (!whole || (ownMark && waitingMark) || parent === box) return undefined;
  const isNamedPrice = hasAncestor(box, isPriceBox);
  if (!currency && !unit && !isNamedPrice && !isFollowedByCurrency(parent, box)) return undefined;
  const isSetAsCents = hasAncestor(parent, looksLikeCents, box);
  if (waitingMark) return isSetAsCents || isWholePrice(box) ? digits + unit : undefined;
  if (ownMark) return ownMark.trim() + digits + unit;
  const isPowerOfTen = whole === "10" && /^1[0-8]$/.test(digits) && !isNamedPrice;
  // The currency, the whole number and the cents are each a piece, or are all that their box holds.
  const isThirdPiece = Boolean(currency) && collector.lastText === whole && collector.lastParent !== box;
  // An amount that has an element to itself, currency included, is complete: what follows may be any number.
  const isComplete = Boolean(currency) && collector.lastText !== whole && collector.lastParent !== box;
  const mayBeCount = COUNT_CLASS.test(parent.className) || (isComplete && !USUAL_CENTS.test(digits));
  const isBare = !collector.gap && !mayBeCount && (isThirdPiece || isWholePrice(box));
  if (isPowerOfTen || !(isSetAsCents || isBare)) return undefined;
  return (whole.includes(".") ? "," : ".") + digits + unit;
}

export function isCurrency(text: string): boolean {
  return ONLY_CURRENCY.test(text);
}

/** The element that holds two neighbouring texts, unless they are far apart or in separate cells, items or paragraphs. */
function boxAround(first: Element, second: Element): Element | undefined {
  const box = commonAncestor(first, second);
  const isNear = (start: Element): boolean => {
    let element: Element | undefined = start;
    for (let steps = 0; element && element !== box && steps < PRICE_DEPTH; steps++) {
      if (element.traits & Trait.block && element.tag !== "div") return false;
      element = element.parent;
    }
    return element === box;
  };
  return isNear(first) && isNear(second) ? box : undefined;
}

/** Whether `start` or one of its nearest ancestors below `limit` passes `test`. */
function hasAncestor(start: Element, test: (element: Element) => boolean, limit?: Element): boolean {
  let element: Element | undefined = start;
  for (let steps = 0; element && element !== limit && steps < PRICE_DEPTH; steps++) {
    if (test(element)) return true;
    element = element.parent;
  }
  return false;
}

function isPriceBox(element: Element): boolean {
  const isNamed = PRICE_CLASS.test(element.className) || attribute(element, "itemprop") === "price";
  return isNamed && shortText(element, MAX_PRICE_CHARS) !== undefined;
}

function looksLikeCents(element: Element): boolean {
  if (element.tag === "sup" || element.tag === "small" || CENTS_CLASS.test(element.className)) return true;
  return /vertical-align/.test(attribute(element, "style") ?? "");
}

const WHOLE_PRICE = new RegExp(`^(?:${CURRENCY}[\\d.,]+(?:/\\D*)?|[\\d.,]+${CURRENCY})$`, "u");

/** Whether an element holds one amount of money and no other words, except what it is paid for: "/month". */
function isWholePrice(box: Element): boolean {
  return WHOLE_PRICE.test(shortText(box, MAX_PRICE_CHARS)?.replaceAll(" ", "") ?? "");
}

function isFollowedByCurrency(cents: Element, box: Element): boolean {
  const child = closest(cents, ({ parent }) => parent === box);
  const position = child && box.children.length <= MAX_PRICE_CHARS ? box.children.indexOf(child) : -1;
  const following = position < 0 ? [] : box.children.slice(position + 1, position + 3);
  const text = following.map((node) =>
    isElement(node) ? (shortText(node, MAX_PART_CHARS) ?? "?") : node.slice(0, 99),
  );
  return STARTS_WITH_CURRENCY.test(text.join("").trim());
}

/** A price as it is written for screen readers, if `element` draws the same digits without their decimal mark. */
export function spokenPrice(element: Element, position: number): string | undefined {
  if (attribute(element, "aria-hidden") !== "true") return undefined;
  const drawn = shortText(element, MAX_PART_CHARS);
  if (!drawn || !/\d{3}/.test(drawn.replaceAll(" ", "")) || /[.,]\d\d(?!\d)/.test(drawn)) return undefined;
  const digitsOf = (text: string): string => text.replace(/\D/g, "");
  for (const sibling of element.parent?.children.slice(Math.max(0, position - 2), position + 3) ?? []) {
    const spoken = isElement(sibling) && isForScreenReaders(sibling.className) && shortText(sibling, MAX_PRICE_CHARS);
    if (spoken && /\d[.,]\d\d(?!\d)/.test(spoken) && digitsOf(spoken) === digitsOf(drawn)) return spoken;
  }
  return undefined;
}

/** What goes between two numbers that touch in the markup: nothing if they are one number, or else what parts them. */
export function gapBetweenNumbers(collector: Collector, text: string, parent: Element): string {
  const { lastParent, lastText } = collector;
  if (collector.marks & Mark.code) return "";
  if (collector.isAfterIcon) return " ";
  if (lastParent === parent) return "";
  if (NUMERATOR_CLASS.test(lastParent.className) && DENOMINATOR_CLASS.test(parent.className)) return "/";
  const box = commonAncestor(lastParent, parent);
  const sides = [lastParent, parent].filter((side) => side !== box);
  if (sides.every((side) => DIGIT_CLASS.test(side.className))) return "";
  // A counter that rolls has a box for each character, its separators included.
  if (lastText.length === 1 && text.length === 1 && COUNTER.test(shortText(box, MAX_PRICE_CHARS) ?? "")) return "";
  const isValueAlready = /\p{Sc} ?[\d.,]+$|^[\d,]+\.\d+$/u.test(lastText.slice(-MAX_PRICE_CHARS)) && lastParent !== box;
  const isStruckInPart = (collector.marks ^ collector.lastMarks) & Mark.struck;
  const repeatsDecimalMark = /\.\d{1,9}$/.test(lastText.slice(-10)) && /^\d{1,9}\.\d/.test(text);
  if (isStruckInPart || repeatsDecimalMark) return " ";
  if (isValueAlready) return collector.owner.tag === "p" && areRunsOfOneFont(lastParent, parent) ? "" : " ";
  return isSplitByEditor(collector, sides, box) ? "" : " ";
}

/** Whether the last text is an item's own number, such as "1.", and `text` opens the item with another number. */
export function followsItemLabel(collector: Collector, text: string, parent: Element): boolean {
  const { lastParent, lastText, tail } = collector;
  if (lastText.length > 4 || lastParent === parent || collector.marks & Mark.code) return false;
  if (!ITEM_LABEL.test(tail) || !/^\d{1,9} \p{L}/u.test(text) || looksLikeCents(parent)) return false;
  const box = commonAncestor(lastParent, parent);
  if (lastParent === box || areRunsOfOneFont(lastParent, parent)) return false;
  return !isSplitByEditor(collector, parent === box ? [lastParent] : [lastParent, parent], box);
}

/** A word processor starts a new run wherever a figure was corrected, and repeats the font in each. */
function areRunsOfOneFont(first: Element, second: Element): boolean {
  const style = attribute(first, "style") ?? "";
  return style.includes("font-") && !/margin|padding/.test(style) && style === attribute(second, "style");
}

/** Editors and highlighters split a sentence into runs anywhere, even inside a number, and give the runs no names. */
function isSplitByEditor(collector: Collector, sides: Element[], box: Element): boolean {
  const [first, second = box] = sides as [Element, Element?];
  if (sides.some(({ tag }) => tag === "a" || tag === "time" || tag === "small")) return false;
  if (second === box ? first.className !== "" : first.className !== second.className) return false;
  const isFormatting = (side: Element): boolean => (side.traits & Trait.formatting) > 0 || side.tag === "mark";
  const isStyledRun = (side: Element): boolean => (attribute(side, "style") ?? attribute(side, "lang")) !== undefined;
  const isInSentence = box.children.slice(0, MAX_PART_CHARS).some((node) => !isElement(node) && /\p{L}/u.test(node));
  if (isInSentence) return true;
  const isProse = collector.owner.tag === "p" || collector.kind === "heading";
  return (
    isProse &&
    /\p{L}/u.test(collector.tail.slice(-MAX_PRICE_CHARS)) &&
    sides.every((side) => isFormatting(side) || isStyledRun(side))
  );
}
