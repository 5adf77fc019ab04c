import { truncate } from "../../support/index.ts";
import { classTest } from "../html/classes.ts";
import { Trait } from "../html/tags.ts";
import {
  attribute,
  type Element,
  find,
  firstText,
  isElement,
  type Node,
  shortText,
  squeeze,
  textOf,
} from "../html/tree.ts";
import { NOTE_LABEL } from "../prepare/inline-notes.ts";
import { fragmentOnPage } from "../urls.ts";
import { isGutterBesideCode } from "./code.ts";
import { addPiece, addSpace, addText, type Collector } from "./collector.ts";
import { isCurrency, pricePart } from "./numbers.ts";
import { isPricedChoice } from "./prices.ts";
import { Mark } from "./types.ts";

const PERMALINK_TEXT = /^(?:[#¶§^↑⚓∞\s]|↩|🔗|\u200b|\ufe0e|\ufe0f|permalink|link|anchor)*$/iu;
const hasFlexClass = classTest(/(?:^|\s)(?:inline-|d-)?(?:flex|grid)(?:\s|$)/);
const hasToolClass = classTest(
  /editsection|headerlink|backlink|backref|copy-?(?:btn|button|code|icon)|clipboard|viewcode-link/i,
);
const COPY_LABEL = /^(?:copy|copied)(?: code| to clipboard| link)?!?(?:\s*copied!?)?$/i;
const NOTE_ID = /^(?:user-content-|_)?(?:fn|ftn|edn|foot|note|endnote|cite|ref)/i;
const SCRIPT_CLASS = /(?:^|\s)(?:align-|text-|mw-)?(sup|sub)(?:er|(?:er)?script)?(?:\s|$)/;
const NOTE_MARK_CLASS = /(?:foot|end)note|noteref|fn-?ref|(?:^|\s)(?:fn|cite|citation|ref|reference)(?:\s|$)/i;
const HEADING_TOOL_LABEL = /^(?:copy|edit|run|share|expand|collapse|toggle|bookmark|permalink|link to)\b/i;
const PLAIN_SUPERSCRIPT = /^(?:st|nd|rd|th|e|er|re|ème|o|a|TM|SM|[®™©*†‡°+]+|\[.*\])$/;
const FILE_NAME = /^\S+\.(?:png|jpe?g|gif|webp|svg|avif)$|^(?:image|img|photo|picture|icon|logo|avatar|alt)$/i;
export const SIGNATURE_CLASS = /(?:^|\s)sig(?:nature)?(?:\s|$)/;
/** What stands before a name in code, such as "json." or "std::". */
const MODULE_PATH = /^[a-z_][\w.:]{2,80}(?:\.|::)$/;
/** The name of one field of a record, such as an ingredient's unit or a property's label. */
const FIELD_CLASS = /(?:^|[\s_-])(?:label|key|value|name|title|unit|amount|quantity|qty|notes?|date|time)(?:\s|$)/i;
const TAG_CLASS = /(?:^|[\s_-])(?:tag|badge|pill|chip)(?:\s|$)/;
const DISCOUNT = /^[-−–](?:\d{1,2} ?%|\p{Sc}\d)/u;
const HTTP_METHOD = /^(?:get|post|put|patch|delete)$/i;
const MAX_ALT_CHARS = 500;
const MAX_DIAGRAM_CHARS = 1000;
const MAX_SCRIPT_CHARS = 40;

/** Whether an element is a mark that only serves a mouse: a permalink, an edit link, a copy button. */
export function isPageTool(collector: Collector, element: Element): boolean {
  if (isGutterBesideCode(element)) return true;
  if (element.contents & (Trait.preformatted | Trait.heading)) return false;
  if (hasToolClass(element)) {
    const text = squeeze(textOf(element));
    // Some themes make the whole heading its own permalink, and some put the command to copy inside the button.
    if (/editsection|backlink|viewcode/.test(element.className) || PERMALINK_TEXT.test(text) || COPY_LABEL.test(text))
      return true;
  }
  if (element.tag === "button" || (collector.kind === "heading" && actsAsButton(element))) {
    const text = squeeze(textOf(element));
    // A button that is all of a heading unfolds a section, but one after the heading's words acts on it.
    const followsHeading = collector.kind === "heading" && collector.block !== undefined;
    const labels = [text, attribute(element, "aria-label"), attribute(element, "title")];
    return COPY_LABEL.test(text) || (followsHeading && labels.some((label) => HEADING_TOOL_LABEL.test(label ?? "")));
  }
  if (element.tag !== "a" || element.contents & (Trait.image | Trait.block)) return false;
  if (!attribute(element, "href")?.includes("#")) return false;
  const text = textOf(element).trim();
  return PERMALINK_TEXT.test(text) && (collector.kind !== "text" || !/^(?:link|anchor)$/i.test(text));
}

function actsAsButton(element: Element): boolean {
  return attribute(element, "role") === "button" || element.tag.includes("copy");
}

export function addImage(collector: Collector, image: Element): void {
  const alt = squeeze(attribute(image, "alt")?.slice(0, MAX_ALT_CHARS) ?? "");
  if (!alt || FILE_NAME.test(alt) || attribute(image, "width") === "1") {
    collector.isAfterIcon = true;
    return;
  }
  if (alt.length <= 8 && !/[\p{L}\p{N}]/u.test(alt)) {
    addText(collector, alt, image);
    return;
  }
  if (collector.block && collector.lastText === alt) return;
  addSpace(collector);
  addPiece(collector, alt, Mark.image, image).source = attribute(image, "data-src") ?? attribute(image, "src");
  addSpace(collector);
}

/** Adds the labels of a diagram or a chart as its description. A logo has one label at most. */
export function addDrawing(collector: Collector, svg: Element): void {
  const labels = labelsIn(svg, []);
  if (labels.length < 2 || collector.isHidden(svg)) return;
  addSpace(collector);
  addPiece(collector, truncate(`Diagram: ${labels.join("; ")}`, MAX_DIAGRAM_CHARS), Mark.image, svg);
  addSpace(collector);
}

function labelsIn(shape: Element, labels: string[]): string[] {
  for (const child of shape.children) {
    if (!isElement(child) || child.tag === "defs" || child.tag === "symbol") continue;
    const isLabel = child.tag === "text" || child.tag === "foreignobject";
    const label = isLabel ? shortText(child, MAX_ALT_CHARS, " ") : undefined;
    if (label && label !== labels.at(-1)) labels.push(label);
    if (!isLabel) labelsIn(child, labels);
  }
  return labels;
}

/** Adds `[^1]` if `element` cites a footnote. */
export function addNoteReference(collector: Collector, element: Element): boolean {
  if (element.contents & Trait.block) return false;
  const link = element.tag === "a" ? element : find(element, ({ tag }) => tag === "a");
  const id = link && fragmentOnPage(attribute(link, "href") ?? "", collector.base);
  if (!link || !id || !collector.block) return false;
  const isRaised =
    element.tag !== "a" ||
    element.parent?.tag === "sup" ||
    (!collector.gap && (NOTE_ID.test(id) || followsOwnNumber(collector, element))) ||
    link.children.some((child) => isElement(child) && child.tag === "sup") ||
    /footnote|noteref/.test(`${link.className} ${attribute(link, "role")}`);
  const label = isRaised ? NOTE_LABEL.exec(squeeze(textOf(element)))?.[1]?.replace(" ", "-") : undefined;
  if (!label) return false;
  addPiece(collector, `[^${label}]`, Mark.literal, element);
  collector.noteLabels.set(id, label);
  collector.block.notes ??= [];
  collector.block.notes.push(id);
  return true;
}

/** Whether the sentence that an element stands in has a number right before it. */
function followsOwnNumber({ lastParent, lastText }: Collector, element: Element): boolean {
  return lastParent === element.parent && /\d/.test(lastText.slice(-1));
}

/** "sup" or "sub" for an element that its tag, its class or a style sets above or below the line. */
export function scriptTagOf(collector: Collector, element: Element): string | undefined {
  const { tag, className } = element;
  if (tag === "sup" || tag === "sub") return tag;
  // Only a mark that touches the text before it can be mistaken for a part of that text.
  if (collector.gap || !collector.block || element.attributes.length === 0 || tag === "a") return undefined;
  const styled = /^(?:sup|sub)/.exec(collector.styles.of(element)["vertical-align"] ?? "")?.[0];
  if (styled || !className) return styled;
  const isNoteMark = NOTE_MARK_CLASS.test(className) && NOTE_LABEL.test(shortText(element, 10) ?? "");
  if (isNoteMark) return "sup";
  // "sub" and "sup" also name subtitles and supplements.
  return shortText(element, 4) ? SCRIPT_CLASS.exec(className)?.[1] : undefined;
}

/** Adds a superscript or subscript in a form that keeps its meaning: 10^5 is not 105. */
export function addScript(collector: Collector, element: Element, tag: string, position: number): boolean {
  if (!collector.block || element.contents & Trait.block) return false;
  const text = squeeze(scriptText(element));
  if (!text || text.length > MAX_SCRIPT_CHARS || isCurrency(text) || /^[.,]-?$/.test(text)) return false;
  if (find(element, (inner) => inner.tag === "a")) {
    addSpace(collector);
    return false;
  }
  // Written as a power, the mark would change the number before it.
  const label = NOTE_MARK_CLASS.test(element.className) ? NOTE_LABEL.exec(text)?.[1] : undefined;
  if (label) {
    addPiece(collector, `[^${label}]`, Mark.literal, element);
    return true;
  }
  if (isPartOfFraction(element, tag, position)) {
    if (tag === "sup") addSpace(collector);
    return false;
  }
  if (pricePart(collector, text, element) !== undefined) return false;
  const followsWord = /(?:\d|\p{L}{2})$/u.test(collector.lastText.slice(-2));
  if (tag === "sup" && PLAIN_SUPERSCRIPT.test(text) && (followsWord || !/^[a-z]$/.test(text))) return false;
  // Some countries write the currency in place of the decimal mark, as in 14€75.
  const isCents = /\d ?\p{Sc}(?:\d\d)$/u.test(collector.tail.slice(-3) + text);
  addPiece(collector, isCents || /^[.,]\d+$/.test(text) ? text : scripted(tag, text), collector.marks, element);
  return true;
}

/** A raised number, a slash and a lowered number are a fraction. */
function isPartOfFraction(element: Element, tag: string, position: number): boolean {
  const step = tag === "sup" ? 1 : -1;
  const slash = element.parent?.children[position + step];
  const other = element.parent?.children[position + 2 * step];
  const isSlash = typeof slash === "string" && /^ ?[/⁄] ?$/.test(slash);
  return isSlash && isElement(other) && other.tag === (tag === "sup" ? "sub" : "sup");
}

function scriptText(element: Element): string {
  const textIn = (node: Node): string => {
    if (!isElement(node)) return node;
    if (node.traits & Trait.silent) return "";
    return node.tag === "sup" || node.tag === "sub" ? scripted(node.tag, scriptText(node)) : scriptText(node);
  };
  return element.children.map(textIn).join("");
}

function scripted(tag: string, text: string): string {
  if (tag === "sub" && /^\d+$/.test(text)) return text.replace(/\d/g, (digit) => "₀₁₂₃₄₅₆₇₈₉"[Number(digit)] ?? digit);
  return (tag === "sup" ? "^" : "_") + (/^(?:[-−]?\d+|.)$/u.test(text) ? text : `{${text}}`);
}

/**
 * Whether two inline elements with nothing between them are separate items that a style sheet sets apart, such as a
 * label and its value, and not two parts of one word.
 */
export function areSeparateItems(collector: Collector, before: Element, after: Element): boolean {
  const parent = after.parent;
  if (!parent || collector.gap || !collector.block || collector.marks & Mark.code) return false;
  if (isSignature(collector) || isCurrency(collector.lastText)) return false;
  if (MODULE_PATH.test(collector.lastText) && /^\w{1,80}$/.test(firstText(after))) return false;
  if (hasFlexClass(parent) || (before.tag === "kbd" && after.tag === "kbd")) return true;
  if (/\p{L}$/u.test(collector.lastText.slice(-1)) && isPricedChoice(parent)) return true;
  if (before.className === after.className && TAG_CLASS.test(after.className)) return true;
  const isOneFormatting = before.tag === after.tag && before.tag !== "a" && (before.traits & Trait.formatting) > 0;
  if (isOneFormatting) return false;
  const end = collector.lastText.slice(-3);
  const start = firstText(after).slice(0, 5);
  if (before.tag === "a" && after.tag === "a") {
    return attribute(before, "href") !== attribute(after, "href") && /[a-z\d]$/i.test(end) && /^[a-z\d]/i.test(start);
  }
  const isStyledApart = before.className !== after.className || parent.tag !== "p";
  const edges = parent.children.length > 1 ? [parent.children[0], parent.children.at(-1)] : [];
  if (!isStyledApart || edges.some((node) => typeof node === "string" && /\S/.test(node.slice(0, 200)))) return false;
  return startsNewItem(collector.lastText, start, before, after);
}

/** Whether the characters on either side of a seam are unlikely to belong to one word. */
function startsNewItem(lastText: string, start: string, before: Element, after: Element): boolean {
  const end = lastText.slice(-3);
  if (/^\d/.test(start)) return /[\p{L}\d]\p{Ll}[\p{Ll}:]$|\d\p{Ll}$/u.test(end);
  if (/^[\p{Lu}$€£]/u.test(start)) return /[\p{Ll}\d:.!?)%]$/u.test(end);
  if (/^\p{Ll}/u.test(start)) return /[\p{Ll}\d:]$/u.test(end) && areFields(before, after);
  if (DISCOUNT.test(start)) return before.className !== after.className;
  return /^\u200b?\//.test(start) && HTTP_METHOD.test(lastText);
}

function areFields(before: Element, after: Element): boolean {
  return before.className !== after.className && FIELD_CLASS.test(`${before.className} ${after.className}`);
}

/** A signature's parts have classes for their colours, and its spaces are written out. */
function isSignature({ kind, owner }: Collector): boolean {
  return kind === "term" && SIGNATURE_CLASS.test(owner.className);
}
