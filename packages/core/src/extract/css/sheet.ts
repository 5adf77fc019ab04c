import { matchesMedia } from "./media.ts";
import {
  isInlineOnly,
  isNotable,
  matchesItsBackground,
  type Property,
  propertyNamed,
  type Style,
} from "./properties.ts";
import { declaredName, declaredValue, forEachStatement } from "./syntax.ts";

/** What a sheet says on a desktop screen of the properties that matter. Plain data, which can be sent to a thread. */
export interface StyleSheet {
  rules: StyleRule[];
  /** The addresses, as written, of the sheets that come before these rules. */
  imports: string[];
}

export interface StyleRule {
  selectors: string;
  style: Style;
  /** Outranks specificity: a rule in a layer is below a plain one, and an important one above. */
  rank: number;
  /** The properties that it sets to a notable value, if any. */
  notable: Property[] | undefined;
}

export const Rank = { layered: 0, plain: 1, inline: 2, important: 3 } as const;

/** An open pair of braces, with what has been declared in it. */
interface CssBlock {
  /** Empty outside style rules. */
  selectors: string;
  rank: number;
  ordinary?: Style | undefined;
  important?: Style | undefined;
  content?: string | undefined;
}

const MAX_SELECTOR_CHARS = 20_000;
const MAX_NESTED_SELECTOR_CHARS = 1000;
const AT_RULE = /^@([a-z-]*)(.*)/s;
const IMPORT = /^@import\s{0,9}(?:url\(\s{0,9})?["']?([^"'()\s]{1,2000})["']?\s{0,9}\)?(.{0,500})$/is;
const PSEUDO_ELEMENT = /::?(before|after|marker)$/i;

export function parseStyleSheet(css: string): StyleSheet {
  const sheet: StyleSheet = { rules: [], imports: [] };
  // A block that does not apply has a place, but no entry.
  const open: (CssBlock | undefined)[] = [{ selectors: "", rank: Rank.plain }];
  // A browser takes a stray semicolon or brace for the start of the next selector, and so ignores that rule.
  let stray = "";
  forEachStatement(css, (text, terminator) => {
    const block = open.at(-1);
    const statement = stray + text;
    stray = "";
    if (terminator === "{") {
      if (block) flush(sheet, block);
      open.push(block && blockOpenedBy(statement.trim(), block));
      return;
    }
    const isClosing = terminator === "}" && open.length > 1;
    if (block?.selectors) declare(block, statement);
    else if (block && statement.trimStart().startsWith("@")) addImport(sheet, statement);
    else if (block && !isClosing) stray = ";";
    if (isClosing) open.pop();
    if (isClosing && block) flush(sheet, block);
  });
  const unclosed = open.at(-1);
  if (unclosed) flush(sheet, unclosed);
  return sheet;
}

function blockOpenedBy(prelude: string, { selectors: outer, rank }: CssBlock): CssBlock | undefined {
  if (!prelude.startsWith("@")) {
    const selectors = nested(prelude, outer);
    return selectors ? { selectors, rank } : undefined;
  }
  const [, name = "", condition = ""] = AT_RULE.exec(prelude.toLowerCase()) ?? [];
  if (name === "layer") return { selectors: outer, rank: Rank.layered };
  const applies = name === "media" ? matchesMedia(condition) : name === "supports" && !/^\s*\(?not\b/.test(condition);
  return applies ? { selectors: outer, rank } : undefined;
}

function addImport(sheet: StyleSheet, statement: string): void {
  const [, address, media = ""] = IMPORT.exec(statement.trim()) ?? [];
  if (address && matchesMedia(media.replace(/layer(?:\([^()]{0,99}\))?/, ""))) sheet.imports.push(address);
}

function declare(block: CssBlock, statement: string): void {
  const name = declaredName(statement);
  if (name === "content") block.content = declaredValue(statement).value;
  const property = propertyNamed(name);
  if (!property || isInlineOnly(property)) return;
  const { value, isImportant } = declaredValue(statement);
  const priority = isImportant ? "important" : "ordinary";
  block[priority] ??= {};
  block[priority][property] = value;
}

/** Makes rules of what a block has declared so far, which a rule nested in it comes after. */
function flush(sheet: StyleSheet, block: CssBlock): void {
  const { selectors, rank, ordinary, important, content } = block;
  if (ordinary) sheet.rules.push(ruleOf(selectors, ordinary, rank));
  if (content !== undefined) addPseudoElements(sheet, block, content);
  if (important) sheet.rules.push(ruleOf(selectors, important, Rank.important));
  block.ordinary = block.important = block.content = undefined;
}

function ruleOf(selectors: string, style: Style, rank: number): StyleRule {
  const notable = (Object.keys(style) as Property[]).filter((name) => isNotable(name, style[name]));
  if (matchesItsBackground(style)) notable.push("color", "background");
  return { selectors, style, rank, notable: notable.length > 0 ? notable : undefined };
}

/** What a pseudo-element writes is kept as a property of its owner. */
function addPseudoElements(sheet: StyleSheet, { selectors, rank }: CssBlock, content: string): void {
  for (const selector of selectors.split(",")) {
    const name = PSEUDO_ELEMENT.exec(selector.trim())?.[1]?.toLowerCase();
    const property = `::${name}` as Property;
    if (!name || !isNotable(property, content)) continue;
    const owner = selector.trim().replace(PSEUDO_ELEMENT, "");
    sheet.rules.push({ selectors: owner, style: { [property]: content }, rank, notable: [property] });
  }
}

function nested(selectors: string, outer: string): string {
  if (!outer) return selectors.length <= MAX_SELECTOR_CHARS ? selectors : "";
  if (selectors.length + outer.length > MAX_NESTED_SELECTOR_CHARS) return "";
  const parent = outer.includes(",") ? `:is(${outer})` : outer;
  if (selectors.includes("&")) return selectors.replaceAll("&", () => parent);
  return selectors.includes(",") ? `${parent} :is(${selectors})` : `${parent} ${selectors}`;
}
