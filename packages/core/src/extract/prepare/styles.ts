import { matcher } from "../html/select.ts";
import { attribute, type Element } from "../html/tree.ts";
import { forEachRule, MAX_SHEET_CHARS, withoutPrintRules } from "./stylesheets.ts";

/** Up to three steps of tags, classes, ids and attributes. A state such as `:hover` is not how the page first looks. */
const PLAIN_SELECTOR = /^[\w.#[\]="' >-]{1,120}$/;
const MAX_STEPS = 3;
/** Elements are asked about in page order, so only the latest answers about ancestors are needed again. */
const MAX_REMEMBERED = 1000;
/** Every rule is tried on every element that is asked about. */
const MAX_RULES = 50;
const MAX_RULE_CHARS = 1000;
const MARKER = /::?(?:before|marker)$/;
const STRIKES = /line-through/g;
const NUMBERS_ITEMS = /list-style|counter\(/g;
const REVERSES = /bidi-override/g;
const LEADING_SIGN = /content: ?["'](?:[$€£¥₹−-]|\\0{0,4}(?:24|a3|a5|20ac|20b9|2212)) ?["']/gi;
const TRAILING_SIGN = /content: ?["'] ?(?:[€%]|\\0{0,2}20ac)["']/gi;
const LAYS_OUT = /display: ?(?:table|grid)|grid-template-columns|white-space: ?pre|vertical-align: ?(?:super|sub)\b/;

interface Rule {
  /** A class that the element must have, or "", which spares most elements the full test. */
  className: string;
  matches(element: Element): boolean;
  specificity: number;
  declarations: string;
}

/** What the page's own style sheets say on the few matters that change what its text means. */
export interface Styles {
  strikes: Rule[];
  lists: Rule[];
  layout: Rule[];
  reversals: Rule[];
  /** Currency and other signs that are written before or after an element's text. */
  before: Rule[];
  after: Rule[];
}

export function readStyles(elements: Element[], headElements: Element[]): Styles {
  const styles: Styles = { strikes: [], lists: [], layout: [], reversals: [], before: [], after: [] };
  const hasLists = elements.some(({ tag }) => tag === "ol");
  for (const { tag, children, attributes } of headElements) {
    const css = children[0];
    if (tag !== "style" || typeof css !== "string" || attributes.includes("print")) continue;
    addRulesAround(STRIKES, css, styles.strikes, (selector) => selector);
    if (hasLists) addRulesAround(NUMBERS_ITEMS, css, styles.lists, listSelector);
    addRulesAround(REVERSES, css, styles.reversals, (selector) => selector);
    addRulesAround(LEADING_SIGN, css, styles.before, (selector) => ownerOf("before", selector));
    addRulesAround(TRAILING_SIGN, css, styles.after, (selector) => ownerOf("after", selector));
    // In a larger sheet, layout depends on the screen's width in too many ways.
    if (css.length > MAX_SHEET_CHARS || !LAYS_OUT.test(css)) continue;
    forEachRule(css, (selectors, declarations, isConditional) => {
      if (!isConditional && LAYS_OUT.test(declarations)) addRules(styles.layout, selectors.split(","), declarations);
    });
  }
  for (const rules of Object.values(styles)) rules.sort((a: Rule, b: Rule) => a.specificity - b.specificity);
  return styles;
}

/** An element's declarations from `rules` and its own `style`, the ones that win last. */
export function styleOf(element: Element, rules: Rule[]): string {
  let declarations = "";
  for (const rule of rules) {
    if (element.className.includes(rule.className) && rule.matches(element)) declarations += `${rule.declarations};`;
  }
  return declarations + (attribute(element, "style") ?? "");
}

/** A rule for an item's marker counts as one for the item. */
function listSelector(selector: string): string {
  return /(?:^|[ >])(?:ol|li)\b|^\.[\w-]+$/.test(selector) ? selector.replace(MARKER, "") : "";
}

/** The selector of the element that has this pseudo-element, or "". */
function ownerOf(pseudoElement: string, selector: string): string {
  const [owner = "", pseudo] = selector.split(/::?/);
  return pseudo === pseudoElement ? owner : "";
}

/** Finds the rules that hold `needle` without parsing the rest of what may be a very large sheet. */
function addRulesAround(needle: RegExp, sheet: string, rules: Rule[], rewrite: (selector: string) => string): void {
  if (sheet.search(needle) < 0) return;
  const css = withoutPrintRules(sheet);
  needle.lastIndex = 0;
  for (let found = needle.exec(css); found && rules.length < MAX_RULES; found = needle.exec(css)) {
    const end = css.indexOf("}", found.index);
    if (end < 0) return;
    needle.lastIndex = end;
    const before = css.slice(Math.max(0, end - MAX_RULE_CHARS), end);
    const parts = before.slice(before.lastIndexOf("}") + 1).split("{");
    const selectors = parts.at(-2)?.split("*/").at(-1)?.split(",") ?? [];
    const rewritten = selectors.map((selector) => rewrite(selector.trim()));
    addRules(rules, rewritten, parts.at(-1) ?? "");
  }
}

function addRules(rules: Rule[], selectors: string[], declarations: string): void {
  for (const written of selectors) {
    const selector = written.trim();
    const steps = PLAIN_SELECTOR.test(selector) ? selector.split(/[ >]+/) : [];
    if (steps.length === 0 || steps.length > MAX_STEPS || rules.length >= MAX_RULES) continue;
    const count = (sign: RegExp): number => selector.split(sign).length - 1;
    const rule: Rule = {
      className: /\.([\w-]+)/.exec(steps.at(-1)?.split("[")[0] ?? "")?.[1] ?? "",
      // Most rules are never needed, so each is compiled on first use.
      matches(element) {
        rule.matches = compile(selector);
        return rule.matches(element);
      },
      specificity: 100 * count(/#/) + 10 * count(/[.[]/) + steps.length,
      declarations: declarations.slice(0, MAX_RULE_CHARS),
    };
    rules.push(rule);
  }
}

type Test = (element: Element) => boolean;

/** The library would look through every ancestor for every step, which a deep page makes slow. */
function compile(selector: string): Test {
  const steps = selector.replaceAll(">", " > ").split(/ +/);
  try {
    return steps.reduce(withStep, undefined) ?? (() => false);
  } catch {
    // A browser ignores a rule that it cannot parse.
    return () => false;
  }
}

function withStep(outer: Test | undefined, step: string, i: number, steps: string[]): Test | undefined {
  if (step === ">") return outer;
  const own = matcher(step);
  if (!outer) return own;
  const holds = remembered(outer, steps[i - 1] !== ">");
  return (element) => element.parent !== undefined && holds(element.parent) && own(element);
}

/** `test` of an element, or of it and all its ancestors, with each element tried once. */
function remembered(test: Test, includesAncestors: boolean): Test {
  const answers = new Map<Element, boolean>();
  const answer = (element: Element): boolean => {
    let passes = answers.get(element);
    if (passes !== undefined) return passes;
    passes = (includesAncestors && element.parent !== undefined && answer(element.parent)) || test(element);
    if (answers.size === MAX_REMEMBERED) answers.clear();
    answers.set(element, passes);
    return passes;
  };
  return answer;
}
