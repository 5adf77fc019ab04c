import type { DataRecord } from "../../content/index.ts";
import { Trait } from "../html/tags.ts";
import { attribute, closest, type Element } from "../html/tree.ts";
import { addValue } from "./values.ts";

/** The attributes with which a syntax opens an item, gives its type and names a property. */
interface Syntax {
  scope: string;
  type: string;
  property: string;
}

export const MICRODATA: Syntax = { scope: "itemscope", type: "itemtype", property: "itemprop" };
export const RDFA: Syntax = { scope: "typeof", type: "typeof", property: "property" };

const VALUE_ATTRIBUTES = new Map([
  ...["a", "area", "link"].map((tag) => [tag, "href"] as const),
  ...["audio", "embed", "iframe", "img", "source", "track", "video"].map((tag) => [tag, "src"] as const),
  ...["data", "meter", "input"].map((tag) => [tag, "value"] as const),
  ["object", "data"],
  ["time", "datetime"],
]);
/** By the standard a link's value is its address, but pages that put these properties on a link mean its text. */
const TEXT_PROPERTY = /^(?:name|headline|author|brand|category|price|articleSection|keywords|genre)$/;
/** Properties may nest or be shared, so that one text is the value of many. */
const MAX_NESTED_PROPERTIES = 4;
const MAX_NAMES = 4;
const NO_NAMES: string[] = [];

interface MicrodataWalk {
  syntax: Syntax;
  items: DataRecord[];
  /** The item that claims an element elsewhere on the page through `itemref`, by the element's id. */
  claims: Map<string, DataRecord>;
  /** The elements with an id that stand in no item, which an item may claim. */
  strays: Element[];
}

/** The outermost items that a page marks up with microdata or RDFa Lite. */
export function readItems(root: Element, syntax: Syntax): DataRecord[] {
  const walk: MicrodataWalk = { syntax, items: [], claims: new Map(), strays: [] };
  visit(walk, root, undefined, 0);
  let claimed: Element | undefined;
  for (const element of walk.strays.splice(0)) {
    const item = walk.claims.get(element.id);
    // What is inside a claimed element has been read with it.
    if (!item || closest(element, (outer) => outer === claimed)) continue;
    claimed = element;
    walk.claims.delete(element.id);
    visit({ ...walk, items: [] }, element, item, 0);
  }
  return walk.items;
}

function visit(walk: MicrodataWalk, element: Element, outer: DataRecord | undefined, nesting: number): void {
  const names = attribute(element, walk.syntax.property)?.trim().split(/\s+/, MAX_NAMES) ?? NO_NAMES;
  const item = openItem(walk, element);
  if (!outer && element.id) walk.strays.push(element);
  if (outer && names.length > 0 && nesting < MAX_NESTED_PROPERTIES) {
    // An item under several names would double in size at each level of nesting.
    for (const name of item ? names.slice(0, 1) : names) addValue(outer, name, item ?? propertyValue(element, name));
  } else if (item) walk.items.push(item);

  const innerNesting = names.length > 0 && !item ? nesting + 1 : nesting;
  for (const child of element.children) {
    if (typeof child !== "string" && child.tag !== "template") visit(walk, child, item ?? outer, innerNesting);
  }
}

function openItem({ syntax, claims }: MicrodataWalk, element: Element): DataRecord | undefined {
  const types = attribute(element, syntax.type);
  if (types === undefined && attribute(element, syntax.scope) === undefined) return undefined;
  const item: DataRecord = Object.create(null);
  if (types) item["@type"] = types.trim().split(/\s+/, MAX_NAMES);
  for (const id of attribute(element, "itemref")?.split(/\s+/) ?? []) claims.set(id, item);
  return item;
}

function propertyValue(element: Element, name: string): string {
  const content = attribute(element, "content");
  if (content?.trim()) return content;
  const source = element.tag === "a" && TEXT_PROPERTY.test(name) ? undefined : VALUE_ATTRIBUTES.get(element.tag);
  return (source && attribute(element, source)) ?? readableText(element);
}

/** An element's text with a line end around each block, and with raised cents kept apart from the whole number. */
export function readableText(element: Element): string {
  let text = "";
  let endsInDigit = false;
  for (const child of element.children) {
    if (typeof child !== "string" && child.traits & Trait.silent) continue;
    let part = typeof child === "string" ? child.replace(/\s+/g, " ") : readableText(child);
    if (typeof child !== "string") {
      if (child.traits & Trait.block || child.tag === "br") part = `\n${part}\n`;
      else if (endsInDigit && /^\d/.test(part)) part = (/^\d\d$/.test(part) ? "." : " ") + part;
    }
    text += part;
    if (part) endsInDigit = /\d/.test(part.slice(-1));
  }
  return text;
}
