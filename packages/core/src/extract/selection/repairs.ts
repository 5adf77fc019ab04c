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
import { followPlainMarkup, keepManual } from "./plain.ts";
import { keepThread } from "./posts/thread.ts";
import { holds, type Region } from "./regions.ts";

// The share is of characters.
const INDEX = { minLinkShare: 0.6, maxProseChars: 300 };

/** Scoring blocks one by one leaves holes that a reader would notice. These fill them, in this order. */
export const REPAIRS: Record<string, (draft: Draft) => void> = {
  "the page is plain, so its markup decides": followPlainMarkup,
  "part of a manual": keepManual,
  "the page is an index": keepIndex,
  "part of the body of a document": completeBody,
  "the rest of its section is kept": fillSections,
  "the rest of its table or list is kept": completeGroups,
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
