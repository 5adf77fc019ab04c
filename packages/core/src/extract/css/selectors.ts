import { parse, type Selector } from "css-what";
import type { StyleRule } from "./sheet.ts";

/** One selector of a rule. */
export interface RuleSelector {
  rule: StyleRule;
  tokens: Selector[];
  /** The rule's place in its sheet. */
  order: number;
  specificity: number;
  /** The classes and ids, as `.a` and `#b`, that a page must have for it to match anything. */
  names: string[];
  /** It depends on what a visitor does: on a click, such as `:checked`, or on the pointer or the focus. */
  state: "click" | "other" | undefined;
}

/** Selectors by a name that their subject must have: `#id`, `.class`, a tag, or else `*`. */
export type SelectorIndex = Map<string, RuleSelector[]>;

const COMBINATORS = new Set(["descendant", "child", "adjacent", "sibling"]);
const CLICKED = new Set(["checked", "target"]);
const POINTED_AT = /^(?:hover|active|visited|focus(?:-\w+)?|(?:in)?valid|placeholder-shown|defined)$/;
/** Classes that a script takes off once it runs, as it does for nearly every visitor. */
const BEFORE_SCRIPTS = /no-?js|no-?script|cloak|preload|\bssr\b|(?:^|[.-])loading$/i;

export function indexSelectors(rules: StyleRule[], isWanted: (rule: StyleRule) => boolean): SelectorIndex {
  const index: SelectorIndex = new Map();
  for (const [order, rule] of rules.entries()) {
    for (const tokens of isWanted(rule) ? selectorsOf(rule) : []) {
      if (tokens.some(({ type }) => type === "pseudo-element")) continue;
      if (tokens.some((token) => token.type === "attribute" && BEFORE_SCRIPTS.test(nameOf(token) ?? token.name)))
        continue;
      const names = tokens.flatMap((token) => nameOf(token) ?? []);
      const selector = { rule, tokens, order, names, specificity: specificityOf(tokens), state: stateOf(tokens) };
      const key = keyOf(tokens);
      const filed = index.get(key);
      if (filed) filed.push(selector);
      else index.set(key, [selector]);
    }
  }
  return index;
}

export const classKeysOf = (className: string): string[] => className.match(/\S+/g)?.map((name) => `.${name}`) ?? [];

/** The selector as it is once a visitor has ticked or followed what it asks for. */
export function afterClick(tokens: Selector[]): Selector[] {
  return tokens.map((token) => (isPseudo(token, CLICKED) ? { type: "universal", namespace: null } : token) as Selector);
}

function selectorsOf({ selectors }: StyleRule): Selector[][] {
  try {
    return parse(selectors);
  } catch {
    // A browser ignores a rule that it cannot parse.
    return [];
  }
}

function nameOf(token: Selector): string | undefined {
  if (token.type !== "attribute") return undefined;
  if (token.name === "class" && token.action === "element") return `.${token.value}`;
  return token.name === "id" && token.action === "equals" ? `#${token.value}` : undefined;
}

function keyOf(tokens: Selector[]): string {
  const subject = tokens.slice(tokens.findLastIndex(({ type }) => COMBINATORS.has(type)) + 1);
  const tag = subject.find((token) => token.type === "tag")?.name.toLowerCase();
  return subject.map(nameOf).findLast(Boolean) ?? tag ?? "*";
}

const isPseudo = (token: Selector, names: Set<string>): boolean => token.type === "pseudo" && names.has(token.name);

const innerOf = (token: Selector): Selector[][] =>
  token.type === "pseudo" && Array.isArray(token.data) ? token.data : [];

function stateOf(tokens: Selector[]): RuleSelector["state"] {
  if (tokens.some((token) => isPseudo(token, CLICKED))) return "click";
  const depends = (token: Selector): boolean =>
    (token.type === "pseudo" && POINTED_AT.test(token.name)) || innerOf(token).some(stateOf);
  return tokens.some(depends) ? "other" : undefined;
}

function specificityOf(tokens: Selector[]): number {
  let total = 0;
  for (const token of tokens) {
    const inner = innerOf(token);
    if (token.type === "tag") total += 1;
    else if (token.type === "attribute") total += nameOf(token)?.startsWith("#") ? 10_000 : 100;
    else if (token.type !== "pseudo" || token.name === "where") continue;
    else total += inner.length > 0 ? inner.reduce((most, one) => Math.max(most, specificityOf(one)), 0) : 100;
  }
  return total;
}
