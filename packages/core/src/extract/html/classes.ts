import type { Element } from "./tree.ts";

/** A test of an element's class attribute. Most elements have none. */
export function classTest(pattern: RegExp): (element: Element) => boolean {
  return ({ className }) => className !== "" && pattern.test(className);
}
