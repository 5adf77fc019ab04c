import { closest, type Element, matcher, selectAll } from "../extract/index.ts";

const UNSEEN = new Set(["script", "style", "svg", "noscript", "template"]);
const BLOCKS = new Set(["br", "div", "p", "li", "tr", "td"]);

export function selectOne(root: Element, selector: string): Element | undefined {
  return selectAll(root, selector)[0];
}

/** The element or its nearest ancestor that matches. */
export function enclosing(element: Element, selector: string): Element | undefined {
  return closest(element, matcher(selector));
}

/** The text that a person would see in the element, less the parts that match `except`. */
export function visibleText(element: Element | undefined, except?: string): string {
  const isExcepted = except ? matcher(except) : () => false;
  const textOf = (node: Element | string): string => {
    if (typeof node === "string") return node;
    if (UNSEEN.has(node.tag) || isExcepted(node)) return "";
    const text = node.children.map(textOf).join("");
    return BLOCKS.has(node.tag) ? ` ${text} ` : text;
  };
  return element ? textOf(element).replace(/\s+/g, " ").trim() : "";
}
