import { compile, type Options } from "css-select";
import type { Selector } from "css-what";
import { messageOf, WebToolsError } from "../../errors/index.ts";
import { attribute, type Element, isElement, listElements, type Node, textOf } from "./tree.ts";

const adapter: NonNullable<Options<Node, Element>["adapter"]> = {
  isTag: isElement,
  getAttributeValue: attribute,
  getChildren: (node) => (isElement(node) ? node.children : []),
  getName: (element) => element.tag,
  getParent: (element) => element.parent ?? null,
  getSiblings: (node) => (isElement(node) && node.parent ? node.parent.children : [node]),
  getText: textOf,
  hasAttrib: (element, name) => attribute(element, name) !== undefined,
  removeSubsets: (nodes) => nodes,
};

/** A test for a CSS selector. Throws `invalid_input` if the selector is not one. */
export function matcher(selector: string): (element: Element) => boolean {
  try {
    if (!selector.trim()) throw new Error("it is empty");
    return compile<Node, Element>(selector, { adapter, relativeSelector: false });
  } catch (cause) {
    throw new WebToolsError(
      "invalid_input",
      `${JSON.stringify(selector)} is not a CSS selector (${messageOf(cause).trim()}). Give one such as "article .body".`,
      { cause },
    );
  }
}

/** Makes tests of a page's own selectors, which together may take so many steps. After that none matches. */
export function createSelectorCompiler(maxSteps: number) {
  let stepsLeft = maxSteps;
  const spend = (steps: number): void => {
    stepsLeft -= steps;
  };
  const metered =
    <Result>(step: (node: never) => Result) =>
    (node: Node): Result => {
      if (stepsLeft < 0) throw new RangeError("Matching took too many steps.");
      const result = step(node as never);
      spend(Array.isArray(result) ? 1 + result.length : 1);
      return result;
    };
  const { getParent, getChildren, getSiblings } = adapter;
  const steps = { getParent: metered(getParent), getChildren: metered(getChildren), getSiblings: metered(getSiblings) };
  // Of real CSS only `:empty` asks for text, and only that of text nodes.
  const getText = (node: Node): string => (isElement(node) ? "" : node);
  const options = { adapter: { ...adapter, ...steps, getText }, relativeSelector: false };

  function compileTokens(tokens: Selector[]): (element: Element) => boolean {
    let test: ((element: Element) => boolean) | undefined;
    return (element) => {
      if (stepsLeft < 0) return false;
      try {
        spend(1);
        // The library sorts the tokens that it is given.
        test ??= compile<Node, Element>([[...tokens]], options);
        return test(element);
      } catch {
        // A browser, too, ignores a selector that it does not know.
        test = () => false;
        return false;
      }
    };
  }

  return { compile: compileTokens, spend, isSpent: (): boolean => stepsLeft < 0 };
}

/** The descendants of `root` that match a CSS selector, in page order. */
export function selectAll(root: Element, selector: string): Element[] {
  return listElements(root).slice(1).filter(matcher(selector));
}
