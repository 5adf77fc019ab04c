import type { Block } from "../blocks/types.ts";
import { isQuestion } from "../prepare/folds.ts";
import { TAB_LABEL_CLASS } from "../prepare/tabs.ts";
import { completeBody } from "./body.ts";
import { CONTROL } from "./boilerplate.ts";
import type { Draft } from "./draft.ts";
import { keepEmbedsAndFields } from "./embeds.ts";
import { keepEndpoints } from "./facts/endpoints.ts";
import { keepCardPrices, keepOffer } from "./facts/offer.ts";
import { completePairs } from "./facts/pairs.ts";
import { keepRecipe } from "./facts/recipe.ts";
import { HINT } from "./hints.ts";
import { completeGroups, fillSections, keepAnnouncedLists, keepOpeningLinks } from "./lists.ts";
import type { PageStats } from "./page-stats.ts";
import { followPlainMarkup, keepManual } from "./plain.ts";
import { keepThread } from "./posts/thread.ts";
import { holds, isFormula, proseCharsOf, type Region } from "./regions.ts";

// Reaches are in blocks, and shares are of characters.
const INDEX = { minLinkShare: 0.6, maxProseChars: 300 };
const REACH = { table: 2, code: 6 };
const HEADING = { reach: 4, minScore: 0.03 };

/** Scoring blocks one by one leaves holes that a reader would notice. These fill them, in this order. */
export const REPAIRS: Record<string, (draft: Draft) => void> = {
  "the page is plain, so its markup decides": followPlainMarkup,
  "part of a manual": keepManual,
  "the page is an index": keepIndex,
  "part of the body of a document": completeBody,
  "the rest of its section is kept": fillSections,
  "the rest of its table or list is kept": completeGroups,
  "its heading is kept, and nothing else under it": keepTextUnderHeadings,
  "a list that kept text announces": keepAnnouncedLists,
  "the link that opens a kept item": keepOpeningLinks,
  "code, a formula or a table beside kept text": keepCodeAndTables,
  "the product's price, stock or rating": keepOffer,
  "the name or price of a kept card": keepCardPrices,
  "part of a recipe": keepRecipe,
  "an endpoint of an API": keepEndpoints,
  "a footnote of kept text": keepFootnotes,
  "it introduces kept content": keepIntroductions,
  "the question of a kept answer": keepQuestions,
  "the other half of a label and its value": completePairs,
  "a main heading that the title does not give": keepMainHeading,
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
    const block = stats.blocks[i] as Block;
    chars += block.text.length;
    linkChars += block.linkChars;
    if (kept[i]) keptChars += block.text.length;
  }
  const isIndex = linkChars > INDEX.minLinkShare * chars && keptChars < chars / 2;
  if (isIndex) for (const i of candidates) set(i, true);
}

/** A heading with nothing under it tells the reader that something was lost. */
function keepTextUnderHeadings({ stats: { blocks }, kept, boilerplate, scores, set }: Draft): void {
  for (let i = 1; i < blocks.length; i++) {
    if (!kept[i - 1] || kept[i] || (blocks[i - 1] as Block).level === 0) continue;
    if (proseCharsOf(blocks[i] as Block) > 0 && !boilerplate[i] && (scores[i] as number) > HEADING.minScore)
      set(i, true);
  }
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
  const block = blocks[i] as Block;
  if (block.kind === "code" || isFormula(block)) return REACH.code;
  const table = block.row && (ofBlock[i] as Region).wider;
  return table && table.linkChars * 2 < table.chars ? REACH.table : 0;
}

function keepFootnotes({ stats, kept, set }: Draft): void {
  const citing = stats.blocks.filter(({ notes }, i) => notes && kept[i]);
  const cited = new Set(citing.flatMap(({ notes }) => notes ?? []));
  if (cited.size === 0) return;
  stats.blocks.forEach((block, i) => {
    if (!block.ids?.some((id) => cited.has(id))) return;
    set(i, true);
    // A label of its own is followed by the note.
    if (block.text.length < 8 && i + 1 < kept.length) set(i + 1, true);
  });
}

/** A heading, term, tab label or lead-in belongs to what follows it. */
function keepIntroductions({ stats, kept, boilerplate, scores, set }: Draft): void {
  const { blocks, titleBlock } = stats;
  let next = -1;
  for (let i = blocks.length - 1; i >= 0; i--) {
    const block = blocks[i] as Block;
    if (next >= 0 && !kept[i] && !boilerplate[i]) {
      const following = blocks[next] as Block;
      if (block.level > 0) {
        const outranks = following.level === 0 || following.level > block.level;
        const isPlausible = (scores[i] as number) > HEADING.minScore && i !== titleBlock;
        if (outranks && isPlausible && next - i <= HEADING.reach) set(i, true);
      } else if (next === i + 1 && leadsUpTo(block, following)) set(i, true);
    }
    if (kept[i]) next = i;
    else if (block.level > 0) next = -1;
  }
}

/** An accordion often has its questions on plain buttons or labels. */
function keepQuestions({ stats: { blocks }, kept, boilerplate, set }: Draft): void {
  for (let i = 0; i + 1 < blocks.length; i++) {
    if (kept[i] || !kept[i + 1] || boilerplate[i]?.name !== CONTROL) continue;
    if (blocks[i + 1]?.level === 0 && isQuestion((blocks[i] as Block).text)) set(i, true);
  }
}

function leadsUpTo(block: Block, following: Block): boolean {
  if (block.kind === "term" || block.owner.tag === "summary" || block.owner.className === TAB_LABEL_CLASS) return true;
  if (block.frame !== undefined && following.frame?.parent === block.frame) return true;
  const isSetApart = following.kind !== "text" || following.frame !== block.frame;
  return block.text.endsWith(":") && isSetApart && following.level === 0;
}

/** The corpora leave the main heading out, which loses nothing only while the document's title says the same. */
function keepMainHeading({ stats: { blocks, titleBlock, head }, boilerplate, kept, set }: Draft): void {
  const heading = blocks[titleBlock];
  if (
    heading?.level === 1 &&
    !boilerplate[titleBlock] &&
    heading.linkChars === 0 &&
    kept[titleBlock + 1] &&
    !head.title.includes(heading.text)
  )
    set(titleBlock, true);
}

/** The model cannot judge a block that is only an image, so its neighbours decide. */
function keepPictures({ stats, kept, boilerplate, set }: Draft): void {
  const { blocks, ofBlock } = stats;
  for (let i = 1; i < blocks.length; i++) {
    const block = blocks[i] as Block;
    if (block.text || boilerplate[i] || !kept[i - 1]) continue;
    const isFigure = (ofBlock[i] as Region).hints[HINT.figureTag];
    const repeatsNeighbour = [i - 1, i + 1].some((near) => kept[near] && blocks[near]?.text === block.pieces[0]?.text);
    if (!repeatsNeighbour && (isFigure || (kept[i + 1] && !block.pieces[0]?.link))) set(i, true);
  }
}
