import type { Element } from "./tree.ts";

/** What is known of one value of the class attribute. All elements of a page with that value share it. */
export interface ClassFacts {
  className: string;
  /** A bit for each test made by `classTest`: whether it has run, and whether it matched. */
  tested: number;
  matched: number;
  /** What its words suggest, once that has been asked. */
  hints: readonly number[] | undefined;
}

const MAX_TESTS = 30;
let testCount = 0;

/** A test of an element's class that runs `pattern` once for each distinct class, for use on every element of a page. */
export function classTest(pattern: RegExp): (element: Element) => boolean {
  if (testCount === MAX_TESTS) throw new Error("There is no bit left for another class test.");
  return matchesClass.bind(undefined, pattern, 1 << testCount++);
}

function matchesClass(pattern: RegExp, bit: number, { className, classFacts }: Element): boolean {
  if (className === "") return false;
  if (!classFacts) return pattern.test(className);
  if (!(classFacts.tested & bit)) {
    classFacts.tested |= bit;
    if (pattern.test(className)) classFacts.matched |= bit;
  }
  return (classFacts.matched & bit) !== 0;
}
