import type { PageBlock } from "../../blocks/types.ts";
import { classTest } from "../../html/classes.ts";
import { attribute, closest, type Element, find } from "../../html/tree.ts";
import { isPageFrame } from "../boilerplate.ts";
import type { Draft } from "../draft.ts";
import { holds, type Region } from "../regions.ts";

// Ingredients are short, linked to shops, wrapped in checkboxes' labels and set in a side column: all signs of clutter.

const INGREDIENTS = /ingr[eé]di[eë]nt|zutaten|składniki|ингредиенты|材料/i;
const hasIngredientsClass = classTest(INGREDIENTS);
const NEEDS_HEADING = /^(?:what )?you(?:['’]ll| will)? need\b/i;
const STEPS_HEADING = /^(?:method|directions|instructions|preparation|steps|zubereitung|préparation|preparación)\b/i;
const TIME_OR_YIELD =
  /^(?:(?:prep|cook|bake|baking|cooking|total|active|rest|chill)\w{0,8}(?: time)?|ready in|serves|servings|yields?|makes|portionen)\b/i;
const QUANTITY = /[\d¼-¾⅐-⅞]/;
const MEASURE = /^[\d¼-¾⅐-⅞][\d¼-¾⅐-⅞.,/ ]{0,6}(?:k?g|m?l|oz|lbs?|cups?|tsp|tbsp|t(?:ea|able)spoons?|EL|TL)\.? \p{L}/u;
const MAX_LABEL_CHARS = 50;
const LIST = { maxBlocks: 150, minQuantities: 2, minQuantityShare: 0.25 };
/** How many blocks from the ingredients the times, the yield and the steps are looked for. */
const REACH = 25;
/** Steps without a heading follow the ingredients closely. */
const MAX_STEPS_GAP = 3;

interface BlockRange {
  firstBlock: number;
  lastBlock: number;
}

/** Keeps a recipe's ingredients whole, with its times, yield and steps. */
export function keepRecipe(draft: Draft): void {
  const { blocks } = draft.stats;
  for (let i = 0; i < blocks.length; i++) {
    const list = ingredientsAt(draft, i);
    if (!list) continue;
    keepSpan(draft, list);
    keepTimesAndSteps(draft, list);
    i = list.lastBlock;
  }
}

function ingredientsAt(draft: Draft, i: number): BlockRange | undefined {
  const { stats, boilerplate } = draft;
  if (isPageFrame(boilerplate[i])) return undefined;
  const { text, linkChars } = stats.blocks[i] as PageBlock;
  const isShort = text.length <= MAX_LABEL_CHARS && linkChars === 0;
  if (isShort && (INGREDIENTS.test(text) || NEEDS_HEADING.test(text)) && !/[.?!]$/.test(text)) {
    const section = sectionUnder(draft, i);
    if (hasQuantities(draft, section)) return section;
  }
  for (let box = stats.ofBlock[i]; box?.firstBlock === i; box = box.parent) {
    if (!namesIngredients(box.element)) continue;
    const list = box.samePathCount > 1 && box.wider && box.firstBlock === box.lastBlock ? box.wider : box;
    const span = { firstBlock: i, lastBlock: list.lastBlock };
    if (hasQuantities(draft, span)) return span;
  }
  return listOfMeasures(draft, i);
}

/** A list that nothing names is known by its items, such as "200 g lentils". */
function listOfMeasures({ stats: { blocks } }: Draft, firstBlock: number): BlockRange | undefined {
  const list = blocks[firstBlock]?.frame?.list;
  if (!list || blocks[firstBlock - 1]?.frame?.list === list) return undefined;
  let lastBlock = firstBlock - 1;
  let measures = 0;
  while (blocks[lastBlock + 1]?.frame?.list === list && lastBlock - firstBlock < LIST.maxBlocks) {
    lastBlock++;
    if (MEASURE.test((blocks[lastBlock] as PageBlock).text)) measures++;
  }
  const isRecipe = measures >= LIST.minQuantities && 2 * measures > lastBlock - firstBlock;
  return isRecipe ? { firstBlock, lastBlock } : undefined;
}

function namesIngredients(element: Element): boolean {
  if (element.attributes.length === 0) return false;
  return hasIngredientsClass(element) || attribute(element, "itemprop") === "recipeIngredient";
}

/** From a heading or label to the next one of its rank, within the box that holds both it and some text. */
function sectionUnder({ stats }: Draft, label: number): BlockRange {
  const { blocks } = stats;
  const { level } = blocks[label] as PageBlock;
  const limit = Math.min(blocks.length - 1, label + LIST.maxBlocks);
  let first = label + 1;
  while (first < limit && (blocks[first] as PageBlock).controlChars > 0 && !blocks[first]?.frame) first++;
  let box = stats.containerOf[label] as Region;
  while (box.wider && !holds(box, first)) box = box.wider;

  let lastBlock = label;
  while (lastBlock < Math.min(box.lastBlock, limit)) {
    const next = blocks[lastBlock + 1] as PageBlock;
    const isOfSameRank = next.level > 0 && (level === 0 || next.level <= level);
    if (isOfSameRank || STEPS_HEADING.test(next.text)) break;
    lastBlock++;
  }
  return { firstBlock: label, lastBlock };
}

/** A menu of recipes by ingredient has the name too, but no amounts. */
function hasQuantities({ stats }: Draft, { firstBlock, lastBlock }: BlockRange): boolean {
  if (lastBlock - firstBlock > LIST.maxBlocks) return false;
  const lines = stats.blocks.slice(firstBlock, lastBlock + 1);
  const quantities = lines.filter(({ text, linkChars }) =>
    QUANTITY.test(text.slice(0, linkChars < text.length ? MAX_LABEL_CHARS : 1)),
  );
  return quantities.length >= Math.max(LIST.minQuantities, LIST.minQuantityShare * lines.length);
}

const ticksItemOff = (element: Element): boolean =>
  element.tag === "label" || attribute(element, "role") === "checkbox";

function keepSpan({ stats, boilerplate, set }: Draft, { firstBlock, lastBlock }: BlockRange): void {
  const outer = boilerplate[firstBlock];
  for (let i = firstBlock; i <= lastBlock; i++) {
    const { text, holder, controlChars, frame } = stats.blocks[i] as PageBlock;
    const named = boilerplate[i];
    const isButton = controlChars * 2 > text.length && !closest(holder, ticksItemOff) && !find(holder, ticksItemOff);
    const isInset = named && named !== outer && controlChars === 0 && !frame && !QUANTITY.test(text);
    if (text && !isButton && !isInset && !named?.isCertain) set(i, true);
  }
}

function keepTimesAndSteps(draft: Draft, list: BlockRange): void {
  const { blocks } = draft.stats;
  const end = Math.min(blocks.length, list.lastBlock + REACH);
  for (let i = Math.max(0, list.firstBlock - REACH); i < end; i++) {
    const { text, linkChars } = blocks[i] as PageBlock;
    if (linkChars > 0 || text.length > 2 * MAX_LABEL_CHARS) continue;
    if (TIME_OR_YIELD.test(text)) {
      const value = QUANTITY.test(text) ? i : i + 1;
      const figure = blocks[value]?.text ?? "";
      const isValue = figure.length <= 2 * MAX_LABEL_CHARS && QUANTITY.test(figure);
      if (isValue) keepSpan(draft, { firstBlock: i, lastBlock: value });
    } else if (i > list.lastBlock && STEPS_HEADING.test(text)) {
      keepSteps(draft, sectionUnder(draft, i));
    } else if (i > list.lastBlock && i <= list.lastBlock + MAX_STEPS_GAP && blocks[i]?.frame?.label === "1.") {
      keepSpan(draft, { firstBlock: i, lastBlock: endOfList(blocks, i, blocks.length - 1) });
    }
  }
}

/** The last section of a recipe can run on into the page's clutter, so only its list is kept. */
function keepSteps(draft: Draft, { firstBlock, lastBlock }: BlockRange): void {
  const { blocks } = draft.stats;
  const last = endOfList(blocks, firstBlock, lastBlock);
  if (last > firstBlock) keepSpan(draft, { firstBlock, lastBlock: last });
}

function endOfList(blocks: PageBlock[], from: number, limit: number): number {
  const group = (blocks[from]?.frame ?? blocks[from + 1]?.frame)?.list;
  let last = from;
  while (group && last < limit && blocks[last + 1]?.frame?.list === group) last++;
  return last;
}
