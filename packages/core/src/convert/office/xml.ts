import { decodeHTML, escapeUTF8 } from "entities";
import { SaxesParser } from "saxes";
import { decodeText } from "../../content/index.ts";

/** Elements are told apart by their local names, which are the same under any prefix and in Strict Open XML. */
export interface XmlElement {
  /** As written, such as `w:p`. */
  tag: string;
  /** Without its prefix. */
  name: string;
  attributes: Record<string, string>;
  children: XmlNode[];
}

export type XmlNode = XmlElement | string;

/** Gets each element as it closes. If it returns true, the element is not kept. */
type Consumer = (element: XmlElement, parent: XmlElement) => boolean;

const MAX_DEPTH = 400;
const ROOT_BYTES = 8192;
/** The extensions whose markup is read. For any other, a file's fallback is. */
const UNDERSTOOD = new Set(["wps", "wpg", "wpc", "wpi", "wp14", "w14", "w15", "a14", "p14", "v"]);
/** E-books use HTML's entities. */
const ENTITIES = new Proxy({}, { get: (_, name) => decodeHTML(`&${String(name)};`) });

export const createElement = (tag: string, attributes = {}, ...children: XmlNode[]): XmlElement => ({
  tag,
  name: tag.slice(tag.indexOf(":") + 1),
  attributes,
  children,
});

/** Gives the root. With `consume`, a long part is read a piece at a time. Throws if the XML is not well formed. */
export function parseXml(bytes: Uint8Array, consume?: Consumer): XmlElement {
  const top = createElement("");
  const open = [top];
  const parser = new SaxesParser({ position: false });
  parser.ENTITIES = ENTITIES;
  const addText = (text: string): void => void open.at(-1)?.children.push(text);
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("opentag", ({ name, attributes }) => {
    if (open.push(createElement(name, attributes)) > MAX_DEPTH) throw new RangeError("The XML is nested too deeply.");
  });
  parser.on("closetag", () => {
    const closed = open.pop() as XmlElement;
    const parent = open.at(-1) as XmlElement;
    for (const element of closed.name === "AlternateContent" ? chosenContent(closed) : [closed]) {
      if (!consume?.(element, parent)) parent.children.push(element);
    }
  });
  parser.write(decodeText(bytes, { isHtml: true }).trimStart()).close();
  return childrenOf(top)[0] ?? top;
}

/** Office stores new features twice, the second time for programs that do not know them. */
function chosenContent(alternatives: XmlElement): XmlElement[] {
  const isUnderstood = (choice: XmlElement): boolean =>
    (choice.attributes.Requires ?? "").split(" ").every((prefix) => UNDERSTOOD.has(prefix));
  const choices = childrenOf(alternatives, "Choice");
  const chosen = choices.find(isUnderstood) ?? childOf(alternatives, "Fallback") ?? choices[0];
  const declared = Object.entries({ ...alternatives.attributes, ...chosen?.attributes });
  const namespaces = Object.fromEntries(declared.filter(([name]) => name.startsWith("xmlns:")));
  return childrenOf(chosen).map((element) => ({ ...element, attributes: { ...namespaces, ...element.attributes } }));
}

export function writeXml(node: XmlNode): string {
  if (typeof node === "string") return escapeUTF8(node);
  const attributes = Object.entries(node.attributes).map(([name, value]) => ` ${name}="${escapeUTF8(value)}"`);
  return `<${node.tag}${attributes.join("")}>${node.children.map(writeXml).join("")}</${node.tag}>`;
}

export function childrenOf(parent: XmlElement | undefined, name?: string): XmlElement[] {
  const isWanted = (node: XmlNode): node is XmlElement => typeof node !== "string" && (!name || node.name === name);
  return parent?.children.filter(isWanted) ?? [];
}

/** The first element at a path of names. */
export function childOf(parent: XmlElement | undefined, ...path: string[]): XmlElement | undefined {
  let element = parent;
  for (const name of path) {
    element = element?.children.find((node): node is XmlElement => typeof node !== "string" && node.name === name);
  }
  return element;
}

/** The elements with one of these names at any depth, but for those inside another of them. */
export function findAll(root: XmlElement | undefined, ...names: string[]): XmlElement[] {
  const found: XmlElement[] = [];
  const visit = (element: XmlElement): void => {
    for (const node of element.children) {
      if (typeof node === "string") continue;
      if (names.includes(node.name)) found.push(node);
      else visit(node);
    }
  };
  if (root) visit(root);
  return found;
}

/** Removes elements at any depth. Returns those that it removed. */
export function removeAll(root: XmlElement, isUnwanted: (element: XmlElement) => boolean): XmlElement[] {
  const removed: XmlElement[] = [];
  const visit = (element: XmlElement): void => {
    element.children = element.children.filter((node) => {
      if (typeof node === "string") return true;
      const goes = isUnwanted(node);
      if (goes) removed.push(node);
      else visit(node);
      return !goes;
    });
  };
  visit(root);
  return removed;
}

/** By its local name. `:id` asks for one with a prefix, as a relationship's id has. */
export function attributeOf(element: XmlElement | undefined, name: string): string | undefined {
  if (!element) return undefined;
  const plain = element.attributes[name];
  if (plain !== undefined) return plain;
  const ending = name.startsWith(":") ? name : `:${name}`;
  for (const key in element.attributes) if (key.endsWith(ending)) return element.attributes[key];
  return undefined;
}

/** The `val` of the element at a path, which is where Open XML keeps a property's value. */
export const valueAt = (parent: XmlElement | undefined, ...path: string[]): string | undefined =>
  attributeOf(childOf(parent, ...path), "val");

export const isTrue = (value: string | undefined): boolean => value === "1" || value === "true" || value === "on";

/** A property that is present is on, unless its value says otherwise. */
export const isOn = (property: XmlElement | undefined): boolean =>
  property !== undefined && isTrue(attributeOf(property, "val") ?? "1");

export function integerOf(value: string | undefined): number | undefined {
  const number = Number.parseInt(value ?? "", 10);
  return Number.isSafeInteger(number) ? number : undefined;
}

export function textOf(node: XmlNode | undefined = ""): string {
  return typeof node === "string" ? node : node.children.map(textOf).join("");
}

/** The local name of a part's root, for which only its start is parsed. */
export function rootNameOf(bytes: Uint8Array): string | undefined {
  const parser = new SaxesParser({ position: false });
  let root: string | undefined;
  parser.on("opentagstart", ({ name }) => {
    root ??= createElement(name).name;
  });
  parser.on("error", () => {});
  parser.write(decodeText(bytes.subarray(0, ROOT_BYTES), { contentType: ";charset=utf-8" }));
  return root;
}
