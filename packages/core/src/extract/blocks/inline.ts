import { Trait } from "../html/tags.ts";
import { attribute, type Element, find, isElement, type Node, squeeze, textOf } from "../html/tree.ts";
import { fragmentOnPage } from "../urls.ts";
import { isGutterBesideCode } from "./code.ts";
import { addPiece, addSpace, addText, type Collector } from "./collector.ts";
import { Mark } from "./types.ts";

const PERMALINK_TEXT = /^(?:[#¶§^↑⚓∞\s]|↩|🔗|\u200b|\ufe0e|\ufe0f|permalink|link|anchor)*$/iu;
const TOOL_CLASS = /editsection|headerlink|backlink|backref|copy-?(?:btn|button|code|icon)|clipboard|viewcode-link/i;
const COPY_LABEL = /^(?:copy|copied)(?: code| to clipboard| link)?!?(?:\s*copied!?)?$/i;
const NOTE_LABEL = /^[[(]?(\d{1,4}|[a-z*†‡]|note \d{1,3})[\])]?$/i;
const PLAIN_SUPERSCRIPT = /^(?:st|nd|rd|th|e|er|re|ème|o|a|TM|SM|[®™©*†‡°+]+|\[.*\])$/;
const WHOLE_PRICE = /[$€£] ?[\d,]+$/;
const FILE_NAME = /^\S+\.(?:png|jpe?g|gif|webp|svg|avif)$|^(?:image|img|photo|picture|icon|logo|avatar|alt)$/i;
const MAX_ALT_CHARS = 500;
const MAX_SCRIPT_CHARS = 40;

/** Whether an element is a mark that only serves a mouse: a permalink, an edit link, a copy button. */
export function isPageTool(collector: Collector, element: Element): boolean {
  if (isGutterBesideCode(element)) return true;
  if (element.contents & (Trait.preformatted | Trait.heading)) return false;
  if (element.className.length > 6 && TOOL_CLASS.test(element.className)) {
    const text = squeeze(textOf(element));
    // Some themes make the whole heading its own permalink, and some put the command to copy inside the button.
    if (/editsection|backlink|viewcode/.test(element.className) || PERMALINK_TEXT.test(text) || COPY_LABEL.test(text))
      return true;
  }
  if (element.tag === "button") return COPY_LABEL.test(squeeze(textOf(element)));
  if (element.tag !== "a" || element.contents & (Trait.image | Trait.block)) return false;
  if (!attribute(element, "href")?.includes("#")) return false;
  const text = textOf(element).trim();
  return PERMALINK_TEXT.test(text) && (collector.kind !== "text" || !/^(?:link|anchor)$/i.test(text));
}

export function addImage(collector: Collector, image: Element): void {
  const alt = squeeze(attribute(image, "alt")?.slice(0, MAX_ALT_CHARS) ?? "");
  if (!alt || FILE_NAME.test(alt) || attribute(image, "width") === "1") return;
  if (alt.length <= 8 && !/[\p{L}\p{N}]/u.test(alt)) {
    addText(collector, alt, image);
    return;
  }
  if (collector.block && collector.lastText === alt) return;
  addSpace(collector);
  addPiece(collector, alt, Mark.image, image).source = attribute(image, "data-src") ?? attribute(image, "src");
  addSpace(collector);
}

/** Adds `[^1]` if `element` cites a footnote. */
export function addNoteReference(collector: Collector, element: Element): boolean {
  if (element.contents & Trait.block) return false;
  const link = element.tag === "a" ? element : find(element, ({ tag }) => tag === "a");
  const id = link && fragmentOnPage(attribute(link, "href") ?? "", collector.base);
  if (!link || !id || !collector.block) return false;
  const isRaised =
    element.tag === "sup" ||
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

/** Adds a superscript or subscript in a form that keeps its meaning: 10^5 is not 105. */
export function addScript(collector: Collector, element: Element): boolean {
  if (!collector.block || element.contents & Trait.block) return false;
  const text = squeeze(scriptText(element));
  if (!text || text.length > MAX_SCRIPT_CHARS || find(element, ({ tag }) => tag === "a")) return false;
  const followsWord = /(?:\d|\p{L}{2})$/u.test(collector.lastText.slice(-2));
  if (element.tag === "sup" && PLAIN_SUPERSCRIPT.test(text) && (followsWord || !/^[a-z]$/.test(text))) return false;
  const isCents = element.tag === "sup" && /^[.,]?\d\d$/.test(text) && WHOLE_PRICE.test(collector.lastText.slice(-16));
  const written = isCents ? text.padStart(3, ".") : scripted(element.tag, text);
  addPiece(collector, written, collector.marks, element);
  return true;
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
  if (/(?:^|\s)(?:inline-|d-)?(?:flex|grid)(?:\s|$)/.test(parent.className)) return true;
  if (
    (before.traits | after.traits) & Trait.formatting &&
    before.tag !== "a" &&
    after.tag !== "a" &&
    before.tag === after.tag
  )
    return false;
  const end = collector.lastText.slice(-3);
  const start = firstText(after).slice(0, 2);
  if (before.tag === "a" && after.tag === "a") {
    return attribute(before, "href") !== attribute(after, "href") && /[a-z\d]$/i.test(end) && /^[a-z\d]/i.test(start);
  }
  const isStyledApart = before.className !== after.className || parent.tag !== "p";
  const edges = parent.children.length > 1 ? [parent.children[0], parent.children.at(-1)] : [];
  if (!isStyledApart || edges.some((node) => typeof node === "string" && /\S/.test(node.slice(0, 200)))) return false;
  return (
    (/[\p{Ll}\d:.!?)%]$/u.test(end) && /^[\p{Lu}$€£]/u.test(start)) ||
    (/\p{Ll}{2}[\p{Ll}:]$/u.test(end) && /^\d/.test(start))
  );
}

function firstText(element: Element): string {
  const first = element.children[0] ?? "";
  return isElement(first) ? firstText(first) : first;
}
