// Narrows a page's selectors down to those that may match an element.
import { classReader } from "../html/classes.ts";
import type { Element } from "../html/tree.ts";
import type { Property } from "./properties.ts";
import { type RuleSelector, selectorsIn } from "./selectors.ts";
import type { StyleSheet } from "./sheet.ts";

/** The rules that set a property, or those that set any to a notable value. */
export type RuleSet = Property | "notable";

/** Gives the selectors with the one that would win first. */
export type CandidateFinder = (element: Element, set: RuleSet) => RuleSelector[];

interface Index {
  /** By a name that the subject must have: `#id`, `.class`, a tag, or else `*`. */
  byKey: Map<string, RuleSelector[]>;
  /** The same for each value of the class attribute that has been asked about. */
  byClasses: Map<string[], RuleSelector[]>;
  precedence: Map<RuleSelector, number>;
}

const NONE: RuleSelector[] = [];
const keysOfClass = classReader((className) => className.match(/\S+/g)?.map((name) => `.${name}`) ?? []);

// A site's pages share its sheets, and so the parsed selectors.
const parsed = new WeakMap<StyleSheet, Map<RuleSet, RuleSelector[]>>();

function selectorsOf(sheet: StyleSheet, set: RuleSet): RuleSelector[] {
  const sets = parsed.get(sheet) ?? new Map<RuleSet, RuleSelector[]>();
  const selectors =
    sets.get(set) ??
    sheet.rules.filter((rule) => (set === "notable" ? rule.notable : rule.style[set])).flatMap(selectorsIn);
  parsed.set(sheet, sets.set(set, selectors));
  return selectors;
}

export function createCandidateFinder(elements: Element[], sheets: StyleSheet[]): CandidateFinder {
  if (sheets.every(({ rules }) => rules.length === 0)) return () => NONE;
  const names = namesOn(elements);
  const indexes = new Map<RuleSet, Index>();

  return (element, set) => {
    const { tag, id } = element;
    const keys = keysOfClass(element);
    const index = indexes.get(set) ?? indexOf(sheets, set, names);
    const { byKey, byClasses } = index;
    indexes.set(set, index);
    if (byKey.size === 0) return NONE;
    let found = byClasses.get(keys);
    if (!found) {
      found = keys.reduce((all, key) => merged(all, byKey.get(key), index), byKey.get("*") ?? NONE);
      byClasses.set(keys, found);
    }
    return merged(merged(found, byKey.get(tag), index), id ? byKey.get(`#${id}`) : undefined, index);
  };
}

/** The ids and classes that a page has, as selectors write them. */
function namesOn(elements: Element[]): Set<string> {
  const names = new Set<string>();
  for (const { id } of elements) if (id) names.add(`#${id}`);
  for (const keys of new Set(elements.map(keysOfClass))) for (const key of keys) names.add(key);
  return names;
}

/** Most of a sheet is for other pages, and names a class or an id that this one lacks. */
function indexOf(sheets: StyleSheet[], set: RuleSet, names: Set<string>): Index {
  const possible = sheets.flatMap((sheet) =>
    selectorsOf(sheet, set).filter((selector) => selector.names.every((name) => names.has(name))),
  );
  // The sort is stable, so of two equals the later comes first.
  possible.reverse().sort((a, b) => b.rule.rank - a.rule.rank || b.specificity - a.specificity);
  const byKey = new Map<string, RuleSelector[]>();
  for (const selector of possible) {
    const filed = byKey.get(selector.key);
    if (filed) filed.push(selector);
    else byKey.set(selector.key, [selector]);
  }
  return { byKey, byClasses: new Map(), precedence: new Map(possible.map((selector, place) => [selector, place])) };
}

function merged(a: RuleSelector[], b: RuleSelector[] | undefined, { precedence }: Index): RuleSelector[] {
  if (!b || a.length === 0) return b ?? a;
  return [...a, ...b].sort((one, other) => (precedence.get(one) ?? 0) - (precedence.get(other) ?? 0));
}
