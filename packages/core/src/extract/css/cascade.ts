import { stringify } from "css-what";
import { createSelectorCompiler } from "../html/select.ts";
import { attribute, type Element } from "../html/tree.ts";
import { createCandidateFinder, type RuleSet } from "./candidates.ts";
import { parseInlineStyle } from "./inline.ts";
import { NO_STYLE, type Property, type Style } from "./properties.ts";
import { afterClick, type RuleSelector } from "./selectors.ts";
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

type Test = (element: Element) => boolean;

// Matching a selector may look at every ancestor or sibling, which real pages seldom need.
const STEPS_PER_ELEMENT = 500;
const MIN_STEPS = 1_000_000;

export function createStyles(elements: Element[], sheets: StyleSheet[]): Styles {
  const compiler = createSelectorCompiler(MIN_STEPS + STEPS_PER_ELEMENT * elements.length);
  const findCandidates = createCandidateFinder(elements, sheets);
  const tests = new Map<unknown, Test>();
  const inlineStyles = new Map<string, [Style, Style]>();
  const styles = new Array<Style | undefined>(elements.length);

  function candidatesFor(element: Element, set: RuleSet): RuleSelector[] {
    const candidates = compiler.isSpent() ? [] : findCandidates(element, set);
    compiler.spend(candidates.length);
    return candidates;
  }

  function matches({ tokens, state }: RuleSelector, element: Element): boolean {
    return getOrAdd(tests, tokens, () => compiler.compile(state ? afterClick(tokens) : tokens))(element);
  }

  const appliesTo = (element: Element) => (one: RuleSelector) => !one.state && matches(one, element);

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
    const candidates = candidatesFor(element, "notable");
    const applying = candidates.length > 0 ? candidates.filter(appliesTo(element)) : candidates;
    if (applying.length === 0) return inlineOf(element);
    const style = { ...inlineOf(element) };
    const declared = applying.flatMap(({ rule }) => rule.notable ?? []);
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

function getOrAdd<Key, Value>(map: Map<Key, Value>, key: Key, create: () => Value): Value {
  let value = map.get(key);
  if (value === undefined) {
    value = create();
    map.set(key, value);
  }
  return value;
}
