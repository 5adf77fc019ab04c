import { decodeHTMLAttribute } from "entities/decode";
import { singleSpaced } from "../../support/index.ts";
import { type Tag, Trait, tagNamed } from "./tags.ts";

/** A class attribute is searched again for each child, so its length must be bounded. */
const MAX_CLASS_CHARS = 1000;
/** The most white space that templates put around a short text. */
const MAX_INDENT_CHARS = 500;
const MAX_WRAPPERS = 2;
const NOTHING: never[] = [];

/** Text is a plain string, with its entities decoded. */
export type Node = Element | string;

/** The parser bounds the depth of a tree, so code may recurse over one whatever the page's depth. */
export interface Element {
  /** In lower case. */
  tag: string;
  traits: number;
  /** Names and undecoded values, alternating. Read them with `attribute`. */
  attributes: string[];
  className: string;
  /** What has been read from `className`. The parser gives one list to all that have the same. */
  classFacts: unknown[];
  id: string;
  children: Node[];
  parent: Element | undefined;
  /** Where its start tag stands in the HTML, or some place before it if it has none. */
  start: number;
  /** The position in page order. Set by `listElements`. */
  index: number;
  /** The traits of all descendants together. Set by `listElements`. */
  contents: number;
}

export function createElement(tag: Tag, attributes: string[] = [], start = 0): Element {
  let { traits } = tag;
  let className: string | undefined;
  let id: string | undefined;
  for (let i = 0; i < attributes.length; i += 2) {
    const name = attributes[i];
    if (name === "class") className ??= attributes[i + 1]?.slice(0, MAX_CLASS_CHARS);
    else if (name === "id") id ??= attributes[i + 1];
    else if (name === "itemprop") traits |= Trait.itemprop;
    else if (name === "aria-controls") traits |= Trait.ariaControls;
  }
  if (id?.includes(":")) traits |= Trait.colonId;
  return {
    tag: tag.name,
    traits,
    attributes,
    className: className ?? "",
    classFacts: className ? [] : NOTHING,
    id: id ?? "",
    children: [],
    parent: undefined,
    start,
    index: 0,
    contents: 0,
  };
}

/** The descendants that have a trait, found without entering the parts of a numbered tree that have none. */
export function withTrait(element: Element, trait: number, found: Element[] = []): Element[] {
  if (!(element.contents & trait)) return found;
  for (const child of element.children) {
    if (typeof child === "string") continue;
    if (child.traits & trait) found.push(child);
    withTrait(child, trait, found);
  }
  return found;
}

/** A new element around `children`. */
export function wrap(name: string, children: Node[], attributes: string[] = []): Element {
  const element = createElement(tagNamed(name), attributes);
  setChildren(element, children);
  return element;
}

export function setChildren(element: Element, children: Node[]): void {
  element.children = children;
  for (const child of children) if (typeof child !== "string") child.parent = element;
}

/** Takes an element out of the reading in constant time, by turning it into an empty template. */
export function erase(element: Element): void {
  Object.assign(element, {
    tag: "template",
    traits: Trait.silent,
    attributes: [],
    id: "",
    className: "",
    children: [],
  });
}

/**
 * Takes a tree apart once it has been read. V8 comes to allocate some short-lived objects among the old ones, and until
 * a full collection a single one that points at an element would keep its whole tree alive, to be copied twice.
 */
export function dismantle(elements: Element[]): void {
  for (const element of elements) {
    element.parent = undefined;
    element.children = NOTHING;
    element.attributes = NOTHING;
  }
}

function rawAttribute(attributes: string[], name: string): string | undefined {
  for (let i = 0; i < attributes.length; i += 2) if (attributes[i] === name) return attributes[i + 1];
  return undefined;
}

export function attribute(element: Element, name: string): string | undefined {
  const value = rawAttribute(element.attributes, name);
  return value?.includes("&") ? decodeHTMLAttribute(value) : value;
}

export function isElement(node: Node | undefined): node is Element {
  return typeof node === "object";
}

export function childElements(element: Element): Element[] {
  return element.children.filter(isElement);
}

/** `root` and its descendants in page order. Numbers them and notes what each contains. */
export function listElements(root: Element): Element[] {
  const elements: Element[] = [];
  addElement(elements, root);
  return elements;
}

/** Returns the traits of the element and its descendants together. */
function addElement(elements: Element[], element: Element): number {
  element.index = elements.push(element) - 1;
  let contents = 0;
  for (const child of element.children) if (typeof child !== "string") contents |= addElement(elements, child);
  element.contents = contents;
  return contents | element.traits;
}

/** The first descendant that passes `test`. */
export function find(element: Element, test: (element: Element) => boolean): Element | undefined {
  for (const child of element.children) {
    if (typeof child === "string") continue;
    const found = test(child) ? child : find(child, test);
    if (found) return found;
  }
  return undefined;
}

/** The nearest of `element` and its ancestors that passes `test`. */
export function closest(element: Element | undefined, test: (element: Element) => boolean): Element | undefined {
  let current = element;
  while (current && !test(current)) current = current.parent;
  return current;
}

/** The deepest element that holds both, in a tree that `listElements` has numbered. */
export function commonAncestor(first: Element, second: Element): Element {
  let a = first;
  let b = second;
  while (a !== b) {
    if (a.index > b.index && a.parent) a = a.parent;
    else if (b.parent) b = b.parent;
    else return b;
  }
  return a;
}

/** The text inside a node as written, leaving out scripts, styles and the like unless `node` is one itself. */
export function textOf(node: Node): string {
  if (typeof node === "string") return node;
  let text = "";
  for (const child of node.children) {
    if (typeof child === "string") text += child;
    else if (child.tag === "br") text += "\n";
    else if (!(child.traits & Trait.silent)) text += textOf(child);
  }
  return text;
}

/** Text on one line, with single spaces. */
export function squeeze(text: string): string {
  return singleSpaced(text).trim();
}

/** A short selector for an element, for people to find it by. */
export function pathOf(element: Element): string {
  const steps: string[] = [];
  for (let step: Element | undefined = element; step?.parent && steps.length < 4; step = step.parent) {
    const [firstClass] = step.className.trim().split(/\s/, 1);
    steps.unshift((step.tag + (step.id ? `#${step.id}` : firstClass ? `.${firstClass}` : "")).slice(0, 60));
  }
  return steps.join(" > ");
}

/**
 * An element's text on one line, with `between` parting its pieces, or `undefined` if it is longer than `maxChars`.
 * Stops reading as soon as it knows.
 */
export function shortText(element: Element, maxChars: number, between = ""): string | undefined {
  let text = "";
  let nodesLeft = maxChars + 20;
  const read = ({ children }: Element): boolean =>
    children.every((child) => {
      if (nodesLeft-- <= 0) return false;
      if (typeof child !== "string") return (child.traits & Trait.silent) > 0 || read(child);
      if (child.length > maxChars + MAX_INDENT_CHARS) return false;
      text += between + singleSpaced(child);
      return text.length <= 2 * maxChars;
    });
  if (!read(element)) return undefined;
  const line = squeeze(text);
  return line.length <= maxChars ? line : undefined;
}

/** The element's parent, or the first box beyond up to `maxWrappers` that hold nothing but `ownText`. */
export function boxAround(
  element: Element,
  ownText: string | undefined,
  maxChars: number,
  maxWrappers: number,
): Element | undefined {
  let box = element.parent;
  for (let steps = 0; box && steps < maxWrappers && shortText(box, maxChars) === ownText; steps++) box = box.parent;
  return box;
}

/** The short text of the nearest box around an element that has more than the element's own, or "". */
export function textBeside(element: Element, maxChars: number): string {
  const own = shortText(element, maxChars) ?? "";
  const box = boxAround(element, own, maxChars, MAX_WRAPPERS);
  return (box && shortText(box, maxChars)?.replace(own, "").trim()) ?? "";
}

/** Class names as lower-case words, with a hyphen between the words of one name: "oldPrice x_y" is "old-price x-y". */
export function classWords(className: string): string {
  return className
    .replace(/([a-z])([A-Z])/g, "$1-$2")
    .replace(/[_-]+/g, "-")
    .toLowerCase();
}

/** The text with which an element opens, or "" if it opens with an empty element. */
export function firstText(element: Element): string {
  const first = element.children[0] ?? "";
  return isElement(first) ? firstText(first) : first;
}
