import { stringify } from "css-what";
import { createSelectorCompiler } from "../html/select.ts";
import { attribute, type Element } from "../html/tree.ts";
import { parseInlineStyle } from "./inline.ts";
import { NO_STYLE, type Property, type Style } from "./properties.ts";
import { afterClick, classKeysOf, indexSelectors, type RuleSelector, type SelectorIndex } from "./selectors.ts";
import { Rank, type StyleSheet } from "./sheet.ts";

/** How a page's elements are set, by its sheets and its `style` attributes together. Nothing is inherited. */
export interface Styles {
  /** The properties that some rule gives a notable value, and all of those in the `style` attribute. */
  of(element: Element): Style;
  /** The `style` attribute alone. */
  inlineOf(element: Element): Style;
  /** Any one property. It costs more, so it is for the few elements that `of` leaves in doubt. */
  valueOf(element: Element, property: Property): string | undefined;
  /** The selectors of the rules that have given the element a notable value. */
  selectorsOf(element: Element): string[];
  /** Whether ticking a box or following a link within the page would display it. */
  showsOnClick(element: Element): boolean;
  /** Whether matching was given up, for what it cost. */
  isCutShort(): boolean;
}

type IndexName = Property | "notable";
type Test = (element: Element) => boolean;

interface Candidate extends RuleSelector {
  sheet: number;
}

// Matching a selector may look at every ancestor or sibling. Real pages take a hundredth of this.
const STEPS_PER_ELEMENT = 500;
const MIN_STEPS = 1_000_000;
const NONE: Candidate[] = [];

const newCandidates = () => ({ byTag: new Map<string, Candidate[]>(), byClasses: new Map<string, Candidate[]>() });

// A site's pages share its sheets, and so their indexes.
const indexes = new WeakMap<StyleSheet, Map<IndexName, SelectorIndex>>();

function indexOf(sheet: StyleSheet, name: IndexName): SelectorIndex {
  const own = getOrAdd(indexes, sheet, () => new Map<IndexName, SelectorIndex>());
  return getOrAdd(own, name, () =>
    indexSelectors(sheet.rules, (rule) => (name === "notable" ? rule.isNotable : name in rule.style)),
  );
}

export function createStyles(elements: Element[], sheets: StyleSheet[]): Styles {
  const compiler = createSelectorCompiler(MIN_STEPS + STEPS_PER_ELEMENT * elements.length);
  const tests = new Map<unknown, Test>();
  const pageIndexes = new Map<IndexName, SelectorIndex[]>();
  const candidates = new Map<IndexName, ReturnType<typeof newCandidates>>();
  const inlineStyles = new Map<string, [Style, Style]>();
  const styles = new Array<Style | undefined>(elements.length);
  let names: Set<string> | undefined;

  /** The selectors that may match an element, with the one that would win first. */
  function candidatesFor({ tag, id, className }: Element, name: IndexName): Candidate[] {
    if (sheets.length === 0 || compiler.isSpent()) return NONE;
    const { byTag, byClasses } = getOrAdd(candidates, name, newCandidates);
    const ofTag = getOrAdd(byTag, tag, () => filedUnder(["*", tag], name));
    const ofClasses = getOrAdd(byClasses, className, () => filedUnder(classKeysOf(className), name));
    const ofId = id ? filedUnder([`#${id}`], name) : NONE;
    if (ofClasses.length + ofId.length === 0) return ofTag;
    return ofTag.length + ofId.length === 0 ? ofClasses : [...ofTag, ...ofClasses, ...ofId].sort(byPrecedence);
  }

  function filedUnder(keys: string[], name: IndexName): Candidate[] {
    const found: Candidate[] = [];
    for (const [sheet, index] of getOrAdd(pageIndexes, name, () => sheets.map((one) => indexOf(one, name))).entries()) {
      for (const key of index.size > 0 ? keys : []) {
        const filed = index.get(key) ?? [];
        compiler.spend(1 + filed.length);
        for (const selector of filed) if (isPossible(selector)) found.push({ ...selector, sheet });
      }
    }
    return found.sort(byPrecedence);
  }

  function isPossible(selector: RuleSelector): boolean {
    if (selector.names.length === 0) return true;
    names ??= namesIn(elements);
    return selector.names.every((name) => names?.has(name));
  }

  function matches({ tokens, state }: RuleSelector, element: Element): boolean {
    return getOrAdd(tests, tokens, () => compiler.compile(state ? afterClick(tokens) : tokens))(element);
  }

  const appliesTo = (element: Element) => (one: Candidate) => !one.state && matches(one, element);

  function inlinePair(element: Element): [Style, Style] | undefined {
    const css = attribute(element, "style");
    return css ? getOrAdd(inlineStyles, css, () => parseInlineStyle(css)) : undefined;
  }

  function inlineOf(element: Element): Style {
    const pair = inlinePair(element);
    return pair ? { ...pair[0], ...pair[1] } : NO_STYLE;
  }

  function winningValue(element: Element, property: Property): string | undefined {
    const [ordinary, important] = inlinePair(element) ?? [];
    const rule = candidatesFor(element, property).find(appliesTo(element))?.rule;
    const fromSheet = rule?.style[property];
    const isOverInline = rule !== undefined && rule.rank > Rank.inline;
    return important?.[property] ?? (isOverInline ? fromSheet : (ordinary?.[property] ?? fromSheet));
  }

  function styleOf(element: Element): Style {
    const applying = candidatesFor(element, "notable").filter(appliesTo(element));
    if (applying.length === 0) return inlineOf(element);
    const style = { ...inlineOf(element) };
    const declared = applying.flatMap(({ rule }) => Object.keys(rule.style) as Property[]);
    for (const property of new Set(declared)) style[property] = winningValue(element, property);
    return style;
  }

  return {
    of(element) {
      // What was made after the page was numbered has no place of its own.
      if (elements[element.index] !== element) return inlineOf(element);
      styles[element.index] ??= styleOf(element);
      return styles[element.index] as Style;
    },
    inlineOf,
    valueOf: winningValue,
    selectorsOf: (element) =>
      candidatesFor(element, "notable")
        .filter(appliesTo(element))
        .map(({ tokens }) => stringify([tokens])),
    showsOnClick: (element) =>
      candidatesFor(element, "display").some(
        (one) => one.state === "click" && one.rule.style.display !== "none" && matches(one, element),
      ),
    isCutShort: compiler.isSpent,
  };
}

function namesIn(elements: Element[]): Set<string> {
  const names = new Set<string>();
  const classes = new Set<string>();
  for (const { id, className } of elements) {
    if (id) names.add(`#${id}`);
    classes.add(className);
  }
  for (const className of classes) for (const key of classKeysOf(className)) names.add(key);
  return names;
}

function byPrecedence(a: Candidate, b: Candidate): number {
  return b.rule.rank - a.rule.rank || b.specificity - a.specificity || b.sheet - a.sheet || b.order - a.order;
}

function getOrAdd<Key, Value>(
  map: { get(key: Key): Value | undefined; set(key: Key, value: Value): unknown },
  key: Key,
  create: () => Value,
): Value {
  let value = map.get(key);
  if (value === undefined) {
    value = create();
    map.set(key, value);
  }
  return value;
}
