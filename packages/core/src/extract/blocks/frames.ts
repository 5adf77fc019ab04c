import { Trait } from "../html/tags.ts";
import { attribute, childElements, type Element, type Node } from "../html/tree.ts";
import type { Collector } from "./collector.ts";
import { countingOf, itemLabel } from "./list-styles.ts";
import type { BlockContainer } from "./types.ts";

/** Lists and quotations nested deeper than this are written at this depth. */
const MAX_FRAME_DEPTH = 16;

const isList = ({ tag }: Element): boolean => tag === "ul" || tag === "ol" || tag === "menu" || tag === "dir";

const isExhibitOrSpace = (node: Node): boolean =>
  typeof node === "string" ? !node.trim() : (node.traits & (Trait.preformatted | Trait.table)) > 0;

/** The frame in force inside a block-level element, given the one outside it. */
export function frameOf(
  collector: Collector,
  element: Element,
  outer: BlockContainer | undefined,
): BlockContainer | undefined {
  const depth = (outer?.depth ?? 0) + 1;
  const parent = element.parent ?? element;
  if (depth > MAX_FRAME_DEPTH)
    return element.tag === "li" && outer ? { ...outer, label: undefined, kind: "item" } : outer;
  switch (element.tag) {
    case "blockquote":
      // Older pages use it just to indent code and tables.
      if (element.contents & (Trait.preformatted | Trait.table) && element.children.every(isExhibitOrSpace))
        return outer;
      return { kind: "quote", list: element, parent: outer, depth };
    case "dd":
      return { kind: "definition", list: parent, parent: outer, depth };
    case "li":
      return itemFrame(collector, element, outer, depth);
    default:
      // Editors often put a sub-list beside the item that it belongs to.
      return (isList(element) && isList(parent) && collector.lastItems.get(parent)?.frame) || outer;
  }
}

function itemFrame(
  collector: Collector,
  item: Element,
  outer: BlockContainer | undefined,
  depth: number,
): BlockContainer | undefined {
  const { styles, lastItems } = collector;
  const parent = item.parent ?? item;
  const list = !isList(parent) && parent.parent && isList(parent.parent) ? parent.parent : parent;
  // Cards and posts are marked up as items too, but their headings are the page's structure.
  if (list.tag !== "ol" && item.contents & Trait.heading) return outer;
  const counting = countingOf(item, list, styles);
  const number = counting ? numberOf(item, list, lastItems.get(list)?.number) : 0;
  const frame: BlockContainer = {
    kind: "item",
    label: counting && itemLabel(number, counting),
    list,
    parent: outer,
    depth,
  };
  lastItems.set(list, { frame, number });
  return frame;
}

function numberOf(item: Element, list: Element, previous: number | undefined): number {
  const stated = (element: Element, name: string): number | undefined => {
    const value = attribute(element, name)?.trim() ?? "";
    return /^\d{1,9}$/.test(value) ? Number(value) : undefined;
  };
  const isReversed = attribute(list, "reversed") !== undefined;
  if (previous !== undefined) return stated(item, "value") ?? Math.max(0, previous + (isReversed ? -1 : 1));
  return stated(item, "value") ?? stated(list, "start") ?? (isReversed ? childElements(list).length : 1);
}
