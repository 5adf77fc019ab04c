/// <reference path="./css-tree.d.ts" />
import type { Atrule, Block, CssNode, Raw, StyleSheet as Tree } from "css-tree";
import parse from "css-tree/parser";
import { matchesMedia } from "./media.ts";
import {
  isInlineOnly,
  isNotable,
  matchesItsBackground,
  type Property,
  propertyNamed,
  type Style,
  tidyValue,
} from "./properties.ts";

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

interface Declarations {
  ordinary: Style;
  important: Style | undefined;
  content: string | undefined;
}

interface Scope {
  selectors: string;
  rank: number;
}

// Values and selectors are parsed only where they are needed.
const SHALLOW = {
  parseValue: false,
  parseRulePrelude: false,
  parseAtrulePrelude: false,
  parseCustomProperty: false,
  list: false,
};
const MAX_SELECTOR_CHARS = 20_000;
const MAX_NESTED_SELECTOR_CHARS = 1000;
const IMPORT = /^(?:url\(\s{0,9})?["']?([^"'()\s]{1,2000})["']?\s{0,9}\)?(.{0,500})$/is;
const PSEUDO_ELEMENT = /::?(before|after|marker)$/i;

export function parseStyleSheet(css: string): StyleSheet {
  const sheet: StyleSheet = { rules: [], imports: [] };
  addRules(sheet, parse(css, SHALLOW) as Tree, { selectors: "", rank: Rank.plain });
  return sheet;
}

function addRules(sheet: StyleSheet, block: Tree | Block, scope: Scope): void {
  if (scope.selectors) {
    const { ordinary, important, content } = declarationsOf(block);
    addRule(sheet, scope, ordinary, content);
    if (important) addRule(sheet, { ...scope, rank: Rank.important }, important);
  }
  block.children.forEach((node) => {
    if (node.type === "Atrule") addAtRule(sheet, node, scope);
    if (node.type !== "Rule") return;
    const selectors = nested(textOf(node.prelude), scope.selectors);
    if (selectors) addRules(sheet, node.block, { selectors, rank: scope.rank });
  });
}

function addAtRule(sheet: StyleSheet, { name, prelude, block }: Atrule, scope: Scope): void {
  const kind = name.toLowerCase();
  const condition = textOf(prelude);
  if (kind === "import") {
    const [, address, media = ""] = IMPORT.exec(condition) ?? [];
    if (address && matchesMedia(media.replace(/layer(?:\([^()]{0,99}\))?/, ""))) sheet.imports.push(address);
  }
  const applies = kind === "media" ? matchesMedia(condition) : kind === "supports" && !/^\(?not\b/i.test(condition);
  if (block && applies) addRules(sheet, block, scope);
  if (block && kind === "layer") addRules(sheet, block, { ...scope, rank: Rank.layered });
}

function addRule(sheet: StyleSheet, { selectors, rank }: Scope, style: Style, content?: string): void {
  const properties = Object.keys(style) as Property[];
  if (properties.length > 0) {
    const notable = properties.filter((name) => isNotable(name, style[name]));
    if (matchesItsBackground(style)) notable.push("color", "background");
    sheet.rules.push({ selectors, style, rank, notable: notable.length > 0 ? notable : undefined });
  }
  if (content === undefined) return;
  // What a pseudo-element writes is kept as a property of its owner.
  for (const selector of selectors.split(",")) {
    const name = PSEUDO_ELEMENT.exec(selector.trim())?.[1]?.toLowerCase();
    const property = `::${name}` as Property;
    if (!name || !isNotable(property, content)) continue;
    const owner = selector.trim().replace(PSEUDO_ELEMENT, "");
    sheet.rules.push({ selectors: owner, style: { [property]: content }, rank, notable: [property] });
  }
}

function declarationsOf(block: Tree | Block): Declarations {
  const found: Declarations = { ordinary: {}, important: undefined, content: undefined };
  block.children.forEach((node) => {
    if (node.type !== "Declaration") return;
    if (node.property === "content") found.content = tidyValue(textOf(node.value));
    const property = propertyNamed(node.property);
    if (!property || isInlineOnly(property)) return;
    if (node.important) found.important ??= {};
    ((node.important && found.important) || found.ordinary)[property] = tidyValue(textOf(node.value));
  });
  return found;
}

function nested(selectors: string, outer: string): string {
  if (!outer) return selectors.length <= MAX_SELECTOR_CHARS ? selectors : "";
  if (selectors.length + outer.length > MAX_NESTED_SELECTOR_CHARS) return "";
  const parent = outer.includes(",") ? `:is(${outer})` : outer;
  return selectors.includes("&") ? selectors.replaceAll("&", () => parent) : `${parent} :is(${selectors})`;
}

const textOf = (node: CssNode | null): string => ((node as Raw | null)?.value ?? "").trim();
