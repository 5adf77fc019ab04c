import { PRICE } from "../../blocks/prices.ts";
import type { PageBlock } from "../../blocks/types.ts";
import { Trait } from "../../html/tags.ts";
import { attribute } from "../../html/tree.ts";
import { CONTROL } from "../boilerplate.ts";
import type { Draft } from "../draft.ts";
import { blockCount, type Region } from "../regions.ts";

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
export function keepVariants({ stats, boilerplate, set }: Draft, from: number, to: number): void {
  const { blocks, ofBlock, all } = stats;
  const priced = new Map<Region | undefined, Set<Region>>();
  for (let i = Math.max(0, from); i <= to && i < blocks.length; i++) {
    const { text } = blocks[i] as PageBlock;
    if (text.length > MAX_VARIANT.chars || !BUY_BOXES.has(boilerplate[i]?.name) || !PRICE.test(text)) continue;
    const variant = variantOf(ofBlock[i] as Region);
    const hasName =
      variant && (blockCount(variant) > 1 || /[\p{L}\d]/u.test(text.replace(/[\d., ]+/g, "1").replace(PRICES, "")));
    if (hasName) priced.set(variant.parent, (priced.get(variant.parent) ?? new Set()).add(variant));
  }
  for (const [list, variants] of priced) {
    const [first] = variants;
    if (variants.size < 2) continue;
    // One that is sold out often has no price.
    for (const { parent, element, firstBlock, lastBlock, chars } of all) {
      if (parent !== list || element.tag !== first?.element.tag || chars > MAX_VARIANT.chars) continue;
      for (let i = firstBlock; i <= lastBlock; i++) if (blocks[i]?.text) set(i, true);
    }
  }
}
