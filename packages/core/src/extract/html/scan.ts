import { decodeHTML } from "entities/decode";
import { type Tag, Trait, tagNamed } from "./tags.ts";

export interface TokenHandler {
  text(text: string): void;
  comment(text: string): void;
  /** Returns whether the element stays open for content. */
  open(tag: Tag, attributes: string[], selfClosing: boolean, start: number): boolean;
  close(tag: Tag): void;
  /** Whether XML's rules are in force, as inside a formula or a drawing. */
  isForeign(): boolean;
}

/** Each tag gets an exact copy of this, since an array that is pushed to reserves many times the room. */
interface AttributeBuffer {
  items: string[];
  count: number;
}

/** Attributes past this many on one tag are ignored, which keeps looking one up cheap. */
const MAX_ATTRIBUTES = 256;
const SLASH = 47;
const EQUALS = 61;
const GREATER = 62;
const COMMENT_END = /--!?>/g;
const SCRIPT_SIGN = /<!(?=--)|-->|<\/?script(?=[\s/>])/gi;
const CDATA_START = "<![CDATA[";
const rawTextEnds = new Map<string, RegExp>();

const isSpace = (code: number): boolean => code <= 32;
const isLetter = (code: number): boolean => (code | 32) >= 97 && (code | 32) <= 122;
const decode = (text: string): string => (text.includes("&") ? decodeHTML(text) : text);

/**
 * Splits HTML into tags and text. It jumps with `indexOf` over text, attribute values and scripts, which are most of
 * a page's bytes, where a general tokenizer steps through every character.
 */
export function scan(html: string, handler: TokenHandler): void {
  const neverClosed = new Set<string>();
  const attributes: AttributeBuffer = { items: [""], count: 0 };
  let textStart = 0;
  let at = html.indexOf("<");
  while (at >= 0) {
    const next = html.charCodeAt(at + 1);
    const isMarkup = isLetter(next) || next === SLASH || next === 33 || next === 63;
    if (isMarkup) {
      if (at > textStart) handler.text(decode(html.slice(textStart, at)));
      if (isLetter(next)) textStart = scanStartTag(html, at + 1, handler, neverClosed, attributes);
      else if (next === SLASH) textStart = scanEndTag(html, at + 2, handler);
      else textStart = scanComment(html, at, handler);
    }
    at = html.indexOf("<", isMarkup ? textStart : at + 1);
  }
  if (textStart < html.length) handler.text(decode(html.slice(textStart)));
}

/** The position of `text`, or the end of the page. */
function seek(html: string, text: string, from: number): number {
  const found = html.indexOf(text, from);
  return found < 0 ? html.length : found;
}

function skipSpace(html: string, from: number): number {
  let at = from;
  while (at < html.length && isSpace(html.charCodeAt(at))) at++;
  return at;
}

function endOfName(html: string, from: number): number {
  let at = from;
  for (; at < html.length; at++) {
    const code = html.charCodeAt(at);
    if (code <= GREATER && (isSpace(code) || code === GREATER || code === SLASH || code === EQUALS)) break;
  }
  return at;
}

function scanStartTag(
  html: string,
  from: number,
  handler: TokenHandler,
  neverClosed: Set<string>,
  attributes: AttributeBuffer,
): number {
  let at = endOfName(html, from);
  const tag = tagNamed(html.slice(from, at));
  attributes.count = 0;
  let selfClosing = false;
  for (; at < html.length; ) {
    const code = html.charCodeAt(at);
    if (code === GREATER) break;
    selfClosing = code === SLASH;
    at = selfClosing || isSpace(code) ? at + 1 : scanAttribute(html, at, attributes);
  }
  if (at >= html.length) return html.length;
  const staysOpen = handler.open(tag, attributes.items.slice(0, attributes.count), selfClosing, from - 1);
  return staysOpen && tag.traits & Trait.rawText && !handler.isForeign()
    ? scanRawText(html, at + 1, tag, handler, neverClosed)
    : at + 1;
}

function scanAttribute(html: string, from: number, attributes: AttributeBuffer): number {
  const nameEnd = endOfName(html, from + 1);
  let at = skipSpace(html, nameEnd);
  let value = "";
  if (html.charCodeAt(at) === EQUALS) {
    const start = skipSpace(html, at + 1);
    const quote = html.charCodeAt(start);
    if (quote === 34 || quote === 39) {
      at = seek(html, quote === 34 ? '"' : "'", start + 1) + 1;
      value = html.slice(start + 1, at - 1);
    } else {
      at = start;
      while (at < html.length && !isSpace(html.charCodeAt(at)) && html.charCodeAt(at) !== GREATER) at++;
      value = html.slice(start, at);
    }
  }
  if (attributes.count < MAX_ATTRIBUTES * 2) {
    attributes.items[attributes.count++] = html.slice(from, nameEnd).toLowerCase();
    attributes.items[attributes.count++] = value;
  }
  return at;
}

function scanRawText(html: string, from: number, tag: Tag, handler: TokenHandler, neverClosed: Set<string>): number {
  const endTag = rawTextEnds.get(tag.name) ?? new RegExp(`</${tag.name}[\\s/>]`, "gi");
  rawTextEnds.set(tag.name, endTag);
  endTag.lastIndex = from;
  let end = neverClosed.has(tag.name) ? undefined : endTag.exec(html)?.index;
  if (end !== undefined && tag.name === "script") end = endOfScript(html, from, end);
  if (end === undefined) {
    neverClosed.add(tag.name);
    // A browser would give an unclosed title or frame the whole rest of the page.
    end = tag.name === "script" ? html.length : seek(html, "<", from);
  }
  const text = html.slice(from, end);
  if (text) handler.text(tag.name === "title" || tag.name === "textarea" ? decode(text) : text);
  handler.close(tag);
  return neverClosed.has(tag.name) ? end : seek(html, ">", end) + 1;
}

/** Old scripts hide in a comment and write other scripts, whose end tags do not end them. */
function endOfScript(html: string, from: number, firstEnd: number): number {
  if (!html.slice(from, firstEnd).includes("<!--")) return firstEnd;
  let state: "plain" | "comment" | "inner script" = "plain";
  SCRIPT_SIGN.lastIndex = from;
  for (let sign = SCRIPT_SIGN.exec(html); sign; sign = SCRIPT_SIGN.exec(html)) {
    const [text] = sign;
    if (text === "-->") state = "plain";
    else if (text === "<!") state = state === "plain" ? "comment" : state;
    else if (text[1] !== "/") state = state === "plain" ? state : "inner script";
    else if (state === "inner script") state = "comment";
    else return sign.index;
  }
  return html.length;
}

function scanEndTag(html: string, from: number, handler: TokenHandler): number {
  const nameEnd = endOfName(html, from);
  if (!isLetter(html.charCodeAt(from))) return seek(html, ">", from) + 1;
  handler.close(tagNamed(html.slice(from, nameEnd)));
  // An end tag's attributes mean nothing, but a ">" in their quotes does not end it.
  let at = nameEnd;
  while (at < html.length && html.charCodeAt(at) !== GREATER) {
    const code = html.charCodeAt(at);
    at = code === SLASH || isSpace(code) ? at + 1 : scanAttribute(html, at, { items: [], count: 0 });
  }
  return at + 1;
}

/** Also skips doctypes and processing instructions. */
function scanComment(html: string, from: number, handler: TokenHandler): number {
  if (html.startsWith(CDATA_START, from) && handler.isForeign()) {
    const end = seek(html, "]]>", from);
    handler.text(html.slice(from + CDATA_START.length, end));
    return end + 3;
  }
  if (!html.startsWith("<!--", from)) return seek(html, ">", from) + 1;
  COMMENT_END.lastIndex = from + 2;
  const end = COMMENT_END.exec(html);
  if (!end) return html.length;
  handler.comment(html.slice(from + 4, end.index));
  return end.index + end[0].length;
}
