import type { PageBlock } from "../blocks/types.ts";
import { completeBody } from "./body.ts";
import { keepDependants } from "./dependants.ts";
import type { Draft } from "./draft.ts";
import { keepEmbedsAndFields } from "./embeds.ts";
import { keepEndpoints } from "./facts/endpoints.ts";
import { keepOffer } from "./facts/offer.ts";
import { keepRecipe } from "./facts/recipe.ts";
import { HINT } from "./hints.ts";
import { completeGroups, fillSections } from "./lists.ts";
import type { PageStats } from "./page-stats.ts";
import { followPlainMarkup, keepManual } from "./plain.ts";
import { keepThread } from "./posts/thread.ts";
import { holds, isFormula, type Region } from "./regions.ts";

// Reaches are in blocks, and shares are of characters.
const INDEX = { minLinkShare: 0.6, maxProseChars: 300 };
const REACH = { table: 2, code: 6 };

/** Scoring blocks one by one leaves holes that a reader would notice. These fill them, in this order. */
export const REPAIRS: Record<string, (draft: Draft) => void> = {
  "the page is plain, so its markup decides": followPlainMarkup,
  "part of a manual": keepManual,
  "the page is an index": keepIndex,
  "part of the body of a document": completeBody,
  "the rest of its section is kept": fillSections,
  "the rest of its table or list is kept": completeGroups,
  "code, a formula or a table beside kept text": keepCodeAndTables,
  "the product's price, stock or rating": keepOffer,
  "part of a recipe": keepRecipe,
  "an endpoint of an API": keepEndpoints,
  "it belongs to kept content": keepDependants,
  "a video, file or read-only field beside kept text": keepEmbedsAndFields,
  "a picture in kept content": keepPictures,
  "part of a post in a thread, or said in its heading": keepThread,
};

/** Where the model keeps little of a page that is nearly all links, the links are the content. */
function keepIndex({ stats, kept, boilerplate, main, set }: Draft): void {
  if (stats.densest.nearProse >= INDEX.maxProseChars) return;
  const candidates = [...kept.keys()].filter((i) => !boilerplate[i] && holds(main ?? stats.whole, i));
  let chars = 0;
  let linkChars = 0;
  let keptChars = 0;
  for (const i of candidates) {
    const block = stats.blocks[i] as PageBlock;
    chars += block.text.length;
    linkChars += block.linkChars;
    if (kept[i]) keptChars += block.text.length;
  }
  const isIndex = linkChars > INDEX.minLinkShare * chars && keptChars < chars / 2;
  if (isIndex) for (const i of candidates) set(i, true);
}

/** Code, formulas and data tables are seldom clutter, and are often what the reader came for. */
function keepCodeAndTables(draft: Draft): void {
  const { stats, kept, boilerplate, set } = draft;
  for (const step of [1, -1]) {
    let distance = Number.POSITIVE_INFINITY;
    for (let i = step > 0 ? 0 : kept.length - 1; i >= 0 && i < kept.length; i += step) {
      if (!kept[i] && distance < REACH.code && !boilerplate[i] && distance < reachOf(stats, i)) set(i, true);
      distance = kept[i] ? 0 : distance + 1;
    }
  }
}

/** How far from kept text a block may stand and still be kept for what it is. */
function reachOf({ blocks, ofBlock }: PageStats, i: number): number {
  const block = blocks[i] as PageBlock;
  if (block.kind === "code" || isFormula(block)) return REACH.code;
  const table = block.row && (ofBlock[i] as Region).wider;
  return table && table.linkChars * 2 < table.chars ? REACH.table : 0;
}

/** The model cannot judge a block that is only an image, so its neighbours decide. */
function keepPictures({ stats, kept, boilerplate, set }: Draft): void {
  const { blocks, ofBlock } = stats;
  for (let i = 1; i < blocks.length; i++) {
    const block = blocks[i] as PageBlock;
    if (block.text || boilerplate[i] || !kept[i - 1]) continue;
    const isFigure = (ofBlock[i] as Region).hints[HINT.figureTag];
    const repeatsNeighbour = [i - 1, i + 1].some((near) => kept[near] && blocks[near]?.text === block.pieces[0]?.text);
    if (!repeatsNeighbour && (isFigure || (kept[i + 1] && !block.pieces[0]?.link))) set(i, true);
  }
}
