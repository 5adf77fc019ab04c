import { parse, type Selector } from "css-what";
import type { StyleRule } from "./sheet.ts";

/** One selector of a rule. */
export interface RuleSelector {
  rule: StyleRule;
  tokens: Selector[];
  /** A name that its subject must have: `#id`, `.class`, a tag, or else `*`. */
  key: string;
  specificity: number;
  /** The classes and ids, as `.a` and `#b`, that a page must have for it to match anything. */
  names: string[];
  /** It depends on what a visitor does: on a click, such as `:checked`, or on the pointer or the focus. */
  state: "click" | "other" | undefined;
}

const COMBINATORS = new Set(["descendant", "child", "adjacent", "sibling"]);
const CLICKED = new Set(["checked", "target"]);
const POINTED_AT = /^(?:hover|active|visited|focus(?:-\w+)?|(?:in)?valid|placeholder-shown|defined)$/;
/** Classes that a script takes off once it runs, as it does for nearly every visitor. */
const BEFORE_SCRIPTS = /no-?js|no-?script|cloak|preload|\bssr\b|(?:^|[.-])loading$/i;

export function selectorsIn(rule: StyleRule): RuleSelector[] {
  return parseSelectors(rule.selectors)
    .filter((tokens) => !tokens.some(isNeverMatched))
    .map((tokens) => ({
      rule,
      tokens,
      key: keyOf(tokens),
      names: tokens.map(nameOf).filter((name) => name !== undefined),
      specificity: specificityOf(tokens),
      state: stateOf(tokens),
    }));
}

function isNeverMatched(token: Selector): boolean {
  return (
    token.type === "pseudo-element" || (token.type === "attribute" && BEFORE_SCRIPTS.test(nameOf(token) ?? token.name))
  );
}

/** The selector as it is once a visitor has ticked or followed what it asks for. */
export function afterClick(tokens: Selector[]): Selector[] {
  return tokens.map((token) => (isPseudo(token, CLICKED) ? { type: "universal", namespace: null } : token) as Selector);
}

function parseSelectors(selectors: string): Selector[][] {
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
