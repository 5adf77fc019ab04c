import type { AnyNode, Element } from "domhandler";

/** A parsed results page. */
export interface Html {
  all(selector: string, within?: Element): Element[];
  one(selector: string, within?: Element): Element | undefined;
  has(selector: string): boolean;
  /** The element or its nearest ancestor that matches. */
  closest(element: Element, selector: string): Element | undefined;
  /** The text that a person would see in the element, less the parts that match `except`. */
  text(element: Element | undefined, except?: string): string;
}

const UNSEEN = new Set(["script", "style", "svg", "noscript", "template"]);
const BLOCKS = new Set(["br", "div", "p", "li", "tr", "td"]);

export async function parseHtml(source: string): Promise<Html> {
  const [{ parseDocument }, { is, selectAll, selectOne }] = await Promise.all([
    import("htmlparser2"),
    import("css-select"),
  ]);
  const root = parseDocument(source);
  const one: Html["one"] = (selector, within) => selectOne<AnyNode, Element>(selector, within ?? root) ?? undefined;
  const textOf = (node: AnyNode, except?: string): string => {
    if (node.type === "text") return node.data;
    if (!("attribs" in node) || UNSEEN.has(node.name) || (except && is(node, except))) return "";
    const text = node.children.map((child) => textOf(child, except)).join("");
    return BLOCKS.has(node.name) ? ` ${text} ` : text;
  };
  return {
    one,
    all: (selector, within) => selectAll<AnyNode, Element>(selector, within ?? root),
    has: (selector) => one(selector) !== undefined,
    closest: (element, selector) => [element, ...ancestors(element)].find((at) => is(at, selector)),
    text: (element, except) => (element ? textOf(element, except).replace(/\s+/g, " ").trim() : ""),
  };
}

/** Nearest first. */
export function ancestors(element: Element): Element[] {
  const found: Element[] = [];
  for (let at = element.parent; at && "attribs" in at; at = at.parent) found.push(at);
  return found;
}
