import { compile, type Options } from "css-select";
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

/** The descendants of `root` that match a CSS selector, in page order. */
export function selectAll(root: Element, selector: string): Element[] {
  return listElements(root).slice(1).filter(matcher(selector));
}
