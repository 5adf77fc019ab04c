import { PRICE } from "../../blocks/prices.ts";
import type { PageBlock } from "../../blocks/types.ts";
import { Trait } from "../../html/tags.ts";
import { attribute } from "../../html/tree.ts";
import { CONTROL } from "../boilerplate.ts";
import type { Draft } from "../draft.ts";
import { blockCount, blocksOf, type Region } from "../regions.ts";

const MAX_VARIANT = { blocks: 6, chars: 160 };
/** The boxes that choices stand in. Those of a filter or a menu have prices too, but not this product's. */
const BUY_BOXES = new Set([undefined, CONTROL, "cart", "action"]);
const PRICES = new RegExp(PRICE, "gu");

/** The small box around a block that its parent repeats, if it leads to no other page. */
function variantOf(region: Region): Region | undefined {
  for (let box = region; box.parent; box = box.parent) {
    if (blockCount(box) > MAX_VARIANT.blocks || box.chars > MAX_VARIANT.chars || box.linkChars > 0) return undefined;
    if (box.samePathCount > box.parent.samePathCount && isChoice(box)) return box;
  }
  return undefined;
}

function isChoice({ element }: Region): boolean {
  if ((element.traits | element.contents) & Trait.field || element.tag === "label") return true;
  const names = `${attribute(element, "role")} ${element.className} ${element.parent?.className}`;
  return /radio|option|variant|variation|swatch/i.test(names);
}

/** Keeps every size, colour or pack among the blocks from `from` to `to`, each with its own price and stock. */
export function keepVariants(draft: Draft, from: number, to: number): void {
  const { blocks, all } = draft.stats;
  for (const [list, variants] of pricedVariants(draft, from, to)) {
    const [first] = variants;
    if (variants.size < 2) continue;
    // One that is sold out often has no price.
    const alike = all.filter(
      ({ parent, element, chars }) =>
        parent === list && element.tag === first?.element.tag && chars <= MAX_VARIANT.chars,
    );
    for (const i of alike.flatMap(blocksOf)) if (blocks[i]?.text) draft.set(i, true);
  }
}

/** The variants that have a name and a price, by the box that lists them. */
function pricedVariants({ stats, boilerplate }: Draft, from: number, to: number): Map<Region | undefined, Set<Region>> {
  const { blocks, ofBlock } = stats;
  const priced = new Map<Region | undefined, Set<Region>>();
  for (let i = Math.max(0, from); i <= to && i < blocks.length; i++) {
    const { text } = blocks[i] as PageBlock;
    if (text.length > MAX_VARIANT.chars || !BUY_BOXES.has(boilerplate[i]?.name) || !PRICE.test(text)) continue;
    const variant = variantOf(ofBlock[i] as Region);
    const hasName =
      variant && (blockCount(variant) > 1 || /[\p{L}\d]/u.test(text.replace(/[\d., ]+/g, "1").replace(PRICES, "")));
    if (hasName) priced.set(variant.parent, (priced.get(variant.parent) ?? new Set()).add(variant));
  }
  return priced;
}
