import { BOUNDARY_END, BOUNDARY_START } from "../html/parse.ts";
import { Trait } from "../html/tags.ts";
import {
  attribute,
  childElements,
  type Element,
  erase,
  isElement,
  type Node,
  setChildren,
  withTrait,
  wrap,
} from "../html/tree.ts";

/** React names a segment `S:1`, and the place that waits for it `B:1` or `P:1`, after an optional prefix. */
const SEGMENT_ID = /S:[\da-f]+$/;
const PLACE_ID = /[BP]:[\da-f]+$/;
const MOVE_CALL = /\$R[CRS]\(\s*["']([^"']{1,80})["']\s*,\s*["']([^"']{1,80})["']/g;
/** Moving parts into each other deepens the tree again, so the result is cut back to this depth. */
const MAX_ASSEMBLED_DEPTH = 512;

/** Does what a browser does before it shows a page: puts streamed segments and slotted content in their places. */
export function assemble(root: Element, elements: Element[]): boolean {
  const templates = withTrait(root, Trait.template);
  const places = templates.filter((template) => PLACE_ID.test(template.id));
  const shadowRoots = templates.filter(
    (template) => attribute(template, "shadowrootmode") ?? attribute(template, "shadowroot"),
  );
  const segments = withTrait(root, Trait.colonId).filter(({ id }) => SEGMENT_ID.test(id));
  if (segments.length + shadowRoots.length === 0) return false;
  placeSegments(segments, places, elements);
  for (const shadowRoot of shadowRoots.reverse()) attachShadow(shadowRoot);
  limitDepth(root, 0);
  return true;
}

function placeSegments(segments: Element[], places: Element[], elements: Element[]): void {
  const keyOf = (id: string): string => id.replace(/[BPS]:(?=[\da-f]+$)/, "");
  const placeByKey = new Map(places.map((place) => [keyOf(place.id), place]));
  // Numbers pair them up, unless a script says otherwise.
  const named = new Map<string, string>();
  for (const { tag, children } of elements) {
    if (tag !== "script" || typeof children[0] !== "string") continue;
    for (const [, a = "", b = ""] of children[0].matchAll(MOVE_CALL)) named.set(a, b).set(b, a);
  }
  const filled = new Set<Element>();
  for (const segment of segments) {
    const key = keyOf(named.get(segment.id) ?? segment.id);
    const place = placeByKey.get(key);
    // A place always comes before its segment, which also rules out cycles.
    if (!place || place.index > segment.index) {
      segment.attributes = [];
      continue;
    }
    placeByKey.delete(key);
    setChildren(place, segment.children);
    filled.add(place);
    erase(segment);
  }
  const parents = new Set([...filled].reverse().flatMap((place) => place.parent ?? []));
  for (const place of filled) Object.assign(place, { tag: "slot", traits: 0 });
  for (const parent of parents) parent.children = withoutFallbacks(parent.children, filled);
}

/** Drops what stood in for each segment: everything from its place to the end of its boundary. */
function withoutFallbacks(children: Node[], filled: Set<Element>): Node[] {
  const kept: Node[] = [];
  let fallback: Node[] = [];
  let depth = 0;
  for (const child of children) {
    const isFilled = isElement(child) && filled.has(child);
    if (depth === 0 || isFilled) {
      kept.push(child);
      if (isFilled && child.id.includes("B:")) depth = 1;
      continue;
    }
    fallback.push(child);
    if (isElement(child) && child.tag === BOUNDARY_START) depth++;
    else if (isElement(child) && child.tag === BOUNDARY_END && --depth === 0) fallback = [];
  }
  // With no end to the boundary, as when a minifier took the comments out, nothing tells fallback from content.
  return kept.concat(fallback);
}

function attachShadow(shadowRoot: Element): void {
  const host = shadowRoot.parent;
  if (!host || host.children.length === 0 || shadowRoot.children.length === 0) return;
  fillSlots(shadowRoot, bySlot(host.children.filter((child) => child !== shadowRoot)));
  setChildren(host, shadowRoot.children);
}

function bySlot(children: Node[]): Map<string, Node[]> {
  const slotted = new Map<string, Node[]>();
  for (const child of children) {
    const name = (isElement(child) && attribute(child, "slot")) || "";
    const nodes = slotted.get(name) ?? [];
    slotted.set(name, nodes);
    nodes.push(child);
    // Only one shadow root counts.
    if (isElement(child) && child.tag === "template") child.children = [];
  }
  return slotted;
}

function fillSlots(shadowRoot: Element, slotted: Map<string, Node[]>): void {
  const pending = [shadowRoot];
  for (let element = pending.pop(); element && slotted.size > 0; element = pending.pop()) {
    const name = attribute(element, "name") ?? "";
    const nodes = element.tag === "slot" ? slotted.get(name) : undefined;
    if (nodes?.some((node) => isElement(node) || node.trim())) {
      setChildren(element, nodes);
      element.tag = "span";
      slotted.delete(name);
    } else for (const child of childElements(element).reverse()) pending.push(child);
  }
}

function limitDepth(element: Element, depth: number): void {
  if (depth < MAX_ASSEMBLED_DEPTH) {
    for (const child of element.children) if (isElement(child)) limitDepth(child, depth + 1);
    return;
  }
  const flat: Node[] = [];
  const pending = element.children.toReversed();
  for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
    if (!isElement(node)) flat.push(node);
    else if (!(node.traits & Trait.silent)) {
      if (node.traits & Trait.block) flat.push(wrap("p", []));
      for (const child of node.children.toReversed()) pending.push(child);
    }
  }
  setChildren(element, flat);
}
