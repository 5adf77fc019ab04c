import { PRICE } from "../../blocks/prices.ts";
import type { PageBlock } from "../../blocks/types.ts";
import { hasType } from "../../metadata/json-ld.ts";
import type { Draft } from "../draft.ts";
import { HINT } from "../hints.ts";
import type { PageStats } from "../page-stats.ts";
import { blockCount, blocksOf, holds, isFormula, type Region } from "../regions.ts";
import { keepVariants } from "./variants.ts";

// The corpora seldom count a product's price, stock and rating as content, but an agent looks for them first.

/** How many blocks from the title an offer is looked for. Other pages get less, since any figure may follow a title. */
const REACH = { product: { before: 4, after: 40 }, other: { before: 2, after: 12 } };
/** The old price, the saving and the price per unit stand this near to the price, and the price to the buy button. */
const NEAR_BLOCKS = { price: 4, button: 10 };
const MAX_FACT_CHARS = 80;
/** A price has at most this many letters beside it. With more it is a condition, such as for free delivery. */
const MAX_PRICE_LETTERS = 18;
const MAX_CARD = { blocks: 15, chars: 600 };

const STOCK =
  /\b(?:in|out of|low|no) stock\b|\bsold out\b|\bonly \d{1,4} left\b|\b(?:back|pre)-?order|\b(?:currently|temporarily) (?:un|not )available|\bdiscontinued\b|\b(?:ships|dispatched) (?:in|within) \d|^availability\b|auf lager|ausverkauft|lieferbar|\b(?:en|de) stock\b|épuisé|agotado|esaurito|voorraad/i;
const RATING =
  /(?<![\d.,/])\d(?:[.,]\d{1,2})? ?(?:(?:out of|\/|von|sur|de|su) ?(?:5|10)(?![\d/])|stars?\b|sterne|étoiles|★)|^Rated \d{1,3}%/i;
const LEADING_AVERAGE = /^[★☆ (]{0,8}[0-5][.,]\d{1,2}(?![\d.,])/;
const REVIEW_COUNT =
  /\d[k+)]{0,2} (?:\w{1,12} )?(?:reviews?|ratings?|bewertungen|avis|opiniones|recensioni)\b|\(\d[\d.,k]{0,8}\)/i;
const BUY_BUTTON =
  /\badd to (?:cart|basket|bag|trolley)\b|^buy (?:it )?now\b|in den warenkorb|ajouter au panier|añadir a(?:l carrito| la cesta)/i;
/** Parts of the page whose figures are not this product's. */
const ELSEWHERE = new Set(["header", "navigation", "footer", "related", "dialog", "filter"]);

function isPrice({ blocks, ofBlock }: PageStats, i: number): boolean {
  const block = blocks[i] as PageBlock;
  const { text } = block;
  if (text.length > MAX_FACT_CHARS || block.kind === "code" || isFormula(block)) return false;
  return PRICE.test(text) || ((ofBlock[i] as Region).hints[HINT.price] !== 0 && /^\d[\d., ]*$/.test(text));
}

function isBarePrice(stats: PageStats, i: number): boolean {
  return isPrice(stats, i) && (stats.blocks[i] as PageBlock).text.replace(/\P{L}/gu, "").length <= MAX_PRICE_LETTERS;
}

function isRating({ blocks, ofBlock }: PageStats, i: number): boolean {
  const { text } = blocks[i] as PageBlock;
  if (RATING.test(text)) return true;
  if (!LEADING_AVERAGE.test(text)) return false;
  const isNamed = (ofBlock[i] as Region).hints[HINT.review] !== 0 || text.includes("★");
  return isNamed || REVIEW_COUNT.test(`${text} ${blocks[i + 1]?.text.slice(0, MAX_FACT_CHARS)}`);
}

/** The box around a block, if it is one of several alike that each name something by a link or a heading. */
function cardOf({ containerOf, titleBlock }: PageStats, i: number): Region | undefined {
  for (let card = (containerOf[i] as Region).record; card; card = card.parent?.record) {
    if (holds(card, titleBlock) || blockCount(card) > MAX_CARD.blocks || card.chars > MAX_CARD.chars) return undefined;
    if (card.linkChars > 0 || card.headings > 0) return card;
  }
  return undefined;
}

/** Whether a block is a short line that could speak of the page's own product. */
function isCandidate({ stats, boilerplate }: Draft, i: number): boolean {
  const chars = stats.blocks[i]?.text.length ?? 0;
  if (chars === 0 || chars > MAX_FACT_CHARS) return false;
  const named = boilerplate[i];
  return !named?.isCertain && !ELSEWHERE.has(named?.name ?? "") && !cardOf(stats, i);
}

function candidatesBetween(draft: Draft, from: number, to: number): number[] {
  const found: number[] = [];
  for (let i = Math.max(from, 0); i <= to; i++) if (isCandidate(draft, i)) found.push(i);
  return found;
}

function findBuyButton(draft: Draft): number {
  const { blocks } = draft.stats;
  for (let i = 0; i < blocks.length; i++) {
    const { text, controlChars, linkChars } = blocks[i] as PageBlock;
    if (controlChars + linkChars === 0 || text.length > MAX_FACT_CHARS) continue;
    if (BUY_BUTTON.test(text) && isCandidate(draft, i)) return i;
  }
  return -1;
}

function declaresProduct({ head, ofBlock, titleBlock }: PageStats): boolean {
  return (
    (head.meta.get("og:type") ?? "").includes("product") ||
    head.jsonLd.some((thing) => hasType(thing, /^Product/)) ||
    Boolean(ofBlock[titleBlock]?.hints[HINT.product])
  );
}

/** Keeps the price, stock and rating that stand by the page's title or by its buy button. */
export function keepOffer(draft: Draft): void {
  const { stats, kept, set } = draft;
  const { blocks, titleBlock } = stats;
  const button = findBuyButton(draft);
  const isProduct = button >= 0 || declaresProduct(stats);
  const { before, after } = isProduct ? REACH.product : REACH.other;
  const under = titleBlock < 0 ? [] : candidatesBetween(draft, titleBlock + 1, titleBlock + after);
  const above = candidatesBetween(draft, titleBlock - before, titleBlock - 1).reverse();
  const byButton = button < 0 ? [] : candidatesBetween(draft, button - NEAR_BLOCKS.button, button + NEAR_BLOCKS.price);
  const isNearTitle = (i: number): boolean => i <= titleBlock + REACH.other.after;
  const nearestFirst = [...under.filter(isNearTitle), ...above, ...under, ...byButton];

  keepVariants(draft, titleBlock + 1, titleBlock < 0 ? -1 : titleBlock + REACH.product.after);
  if (button >= 0) keepVariants(draft, button - REACH.product.after, button);

  const textOf = (i: number): string => (blocks[i] as PageBlock).text;
  const said = new Set(nearestFirst.filter((i) => kept[i]).map(textOf));
  // Pages repeat their offer for small screens and sticky bars.
  const keepOnce = (i: number): void => {
    if (!said.has(textOf(i))) set(i, true);
    said.add(textOf(i));
  };

  const price = nearestFirst.find((i) => isBarePrice(stats, i)) ?? nearestFirst.find((i) => isPrice(stats, i));
  if (price !== undefined) {
    const near = candidatesBetween(draft, price - 1, price + NEAR_BLOCKS.price);
    near.filter((i) => isPrice(stats, i)).forEach(keepOnce);
  }
  if (!isProduct && price === undefined) return;
  nearestFirst.filter((i) => isStock(stats, i)).forEach(keepOnce);

  const rating = nearestFirst.find((i) => isRating(stats, i)) ?? findReviewSummary(draft);
  if (rating === undefined) return;
  keepOnce(rating);
  if (isCandidate(draft, rating + 1) && REVIEW_COUNT.test(textOf(rating + 1))) keepOnce(rating + 1);
}

function isStock({ blocks, ofBlock }: PageStats, i: number): boolean {
  const { text, linkChars } = blocks[i] as PageBlock;
  if (linkChars === text.length) return false;
  return STOCK.test(text) || /stock|availab/i.test((ofBlock[i] as Region).element.className);
}

/** The average that opens the reviews, further down. One review's own rating is a whole number, in a box among many. */
function findReviewSummary(draft: Draft): number | undefined {
  const { stats } = draft;
  for (let i = stats.titleBlock + 1; i < stats.blocks.length; i++) {
    const { hints, samePathCount } = stats.ofBlock[i] as Region;
    if (!hints[HINT.review] || samePathCount > 2 || !isCandidate(draft, i)) continue;
    if (/\d[.,]\d/.test((stats.blocks[i] as PageBlock).text) && isRating(stats, i)) return i;
  }
  return undefined;
}

/** In a list of products or plans, a name has its prices, and a price its name. */
export function otherPartsOfCard({ stats, kept, boilerplate }: Draft, i: number): number[] {
  const { blocks } = stats;
  const card = cardOf(stats, i);
  const name =
    card && kept.subarray(card.firstBlock, card.lastBlock + 1).includes(0) ? nameOfCard(stats, card) : undefined;
  if (!card || name === undefined) return [];
  if (name !== i) return isBarePrice(stats, i) ? [name] : [];
  const isNewPrice = (at: number): boolean =>
    isBarePrice(stats, at) && !boilerplate[at]?.isCertain && blocks[at - 1]?.text !== blocks[at]?.text;
  return blocksOf(card).filter(isNewPrice);
}

/** A card's first heading, or else its longest link. */
function nameOfCard({ blocks }: PageStats, card: Region): number | undefined {
  let name: number | undefined;
  let longest = 0;
  for (let i = card.firstBlock; i <= card.lastBlock; i++) {
    const { level, linkChars, text } = blocks[i] as PageBlock;
    if (level > 0 && !PRICE.test(text)) return i;
    if (linkChars <= longest) continue;
    name = i;
    longest = linkChars;
  }
  return name;
}
