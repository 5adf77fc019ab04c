import type { Block, Table } from "../blocks/types.ts";
import type { Element } from "../html/tree.ts";
import { TAB_LABEL_CLASS } from "../prepare/tabs.ts";
import { completeBody } from "./body.ts";
import type { Draft } from "./draft.ts";
import { HINT } from "./hints.ts";
import { followPlainMarkup } from "./plain.ts";
import { blockCount, holds, proseCharsOf, type Region } from "./regions.ts";
import { runningTotal, totalOver } from "./survey.ts";

// Reaches are in blocks, and shares are of characters.
const INDEX = { minLinkShare: 0.6, maxProseChars: 300 };
const SECTION = { minKeptShare: 0.5, minHeadingScore: 0.1, minItemScore: 0.05 };
/**
 * How much of a list must be kept for the rest to follow. One comment says little about the next, and a list that the
 * model likes inside a box called "filters" or "sidebar" shows that name to be wrong.
 */
const GROUP_SHARE = { usual: 0.15, insideFurniture: 0.3, ofComments: 0.75 };
const EXHIBIT_REACH = { table: 2, code: 6 };
const HEADING = { reach: 4, minScore: 0.03 };
const OFFER_REACH = 12;
const MAX_OFFER_CHARS = 60;
const STOCK = /\b(?:in|out of) stock\b|\bsold out\b/i;

/** Scoring blocks one by one leaves holes that a reader would notice. These fill them, in this order. */
export const REPAIRS: Record<string, (draft: Draft) => void> = {
  "the page is plain, so its markup decides": followPlainMarkup,
  "the page is an index": keepIndex,
  "the price or stock under the title": keepOffer,
  "part of the body of a document": completeBody,
  "the rest of its section is kept": fillSections,
  "the rest of its table or list is kept": completeGroups,
  "its heading is kept, and nothing else under it": keepTextUnderHeadings,
  "code or a table beside kept text": keepExhibits,
  "a footnote of kept text": keepFootnotes,
  "it introduces kept content": keepIntroductions,
  "a main heading that the title does not give": keepUnsaidHeading,
  "a picture in kept content": keepPictures,
};

/** Where the model keeps little of a page that is nearly all links, the links are the content. */
function keepIndex({ survey, kept, furniture, main, set }: Draft): void {
  const candidates = [...kept.keys()].filter((i) => !furniture[i] && holds(main ?? survey.whole, i));
  let chars = 0;
  let linkChars = 0;
  let keptChars = 0;
  for (const i of candidates) {
    const block = survey.blocks[i] as Block;
    chars += block.text.length;
    linkChars += block.linkChars;
    if (kept[i]) keptChars += block.text.length;
  }
  const isIndex =
    linkChars > INDEX.minLinkShare * chars && keptChars < chars / 2 && survey.densest.nearProse < INDEX.maxProseChars;
  if (isIndex) for (const i of candidates) set(i, true);
}

/** The corpora seldom count a product's price as content, but it is the first thing that an agent looks for. */
function keepOffer({ survey, furniture, set }: Draft): void {
  const { blocks, titleBlock, wordings, ofBlock } = survey;
  if (titleBlock < 0) return;
  let prices = 0;
  for (let i = titleBlock + 1; i < Math.min(blocks.length, titleBlock + OFFER_REACH); i++) {
    const { text, linkChars } = blocks[i] as Block;
    if (text.length > MAX_OFFER_CHARS || linkChars > 0 || furniture[i]?.isCertain) continue;
    const isPrice = (wordings[i]?.currencies || (ofBlock[i] as Region).hints[HINT.price]) && wordings[i]?.digits;
    if ((isPrice && prices++ < 2) || STOCK.test(text)) set(i, true);
  }
}

/** An item that someone wrote, unlike the boxes of a card or a post that is only marked up as an item. */
const isWrittenItem = ({ frame, owner }: Block): boolean =>
  frame?.kind === "item" && (owner.tag === "li" || owner.tag === "p");

/** Between the first and last kept blocks of a region that is mostly kept, so are headings and list items. */
function fillSections({ survey, kept, furniture, scores, set }: Draft): void {
  const keptBefore = runningTotal(survey.blocks, ({ text }, i) => (kept[i] ? text.length : 0));
  let done = -1;
  for (const region of survey.all) {
    if (region.lastBlock <= done || blockCount(region) < 3) continue;
    if (totalOver(keptBefore, region.firstBlock, region.lastBlock) <= SECTION.minKeptShare * region.chars) continue;
    const last = kept.lastIndexOf(1, region.lastBlock);
    for (let i = kept.indexOf(1, region.firstBlock); i < last; i++) {
      const block = survey.blocks[i] as Block;
      const minScore = block.level > 0 ? SECTION.minHeadingScore : SECTION.minItemScore;
      if ((block.level > 0 || isWrittenItem(block)) && !furniture[i] && (scores[i] as number) > minScore) set(i, true);
    }
    done = region.lastBlock;
  }
}

/** Tables and lists stand or fall together. */
function completeGroups({ survey, kept, furniture, set }: Draft): void {
  const listOf = (block: Block): Element | undefined =>
    block.kind === "term" ? block.owner.parent : block.frame?.group;
  const groupOf = (block: Block): Table | Element | undefined => block.row?.table ?? listOf(block);
  const votes = new Map<Table | Element, { kept: number; all: number }>();
  survey.blocks.forEach((block, i) => {
    const group = groupOf(block);
    if (!group) return;
    const vote = votes.get(group) ?? { kept: 0, all: 0 };
    if (vote.all === 0) votes.set(group, vote);
    vote.all += block.text.length + 1;
    if (kept[i]) vote.kept += block.text.length + 1;
  });

  function shareNeeded(block: Block, i: number): number {
    if (block.row) return GROUP_SHARE.usual;
    const named = furniture[i];
    const isAroundList = named && !named.isCertain && named.region.element.index <= (listOf(block)?.index ?? -1);
    if (named && !isAroundList) return 1;
    const { hints } = survey.ofBlock[i] as Region;
    if (hints[HINT.comment] || hints[HINT.review]) return GROUP_SHARE.ofComments;
    return named ? GROUP_SHARE.insideFurniture : GROUP_SHARE.usual;
  }
  survey.blocks.forEach((block, i) => {
    const group = kept[i] ? undefined : groupOf(block);
    const vote = group && votes.get(group);
    if (vote && vote.kept > shareNeeded(block, i) * vote.all) set(i, true);
  });
}

/** A heading with nothing under it tells the reader that something was lost. */
function keepTextUnderHeadings({ survey: { blocks }, kept, furniture, scores, set }: Draft): void {
  for (let i = 1; i < blocks.length; i++) {
    if (!kept[i - 1] || kept[i] || (blocks[i - 1] as Block).level === 0) continue;
    if (proseCharsOf(blocks[i] as Block) > 0 && !furniture[i] && (scores[i] as number) > HEADING.minScore) set(i, true);
  }
}

/** Code and data tables are seldom clutter, and are often what the reader came for. */
function keepExhibits({ survey, kept, furniture, set }: Draft): void {
  const { blocks, ofBlock } = survey;
  const isExhibit = (i: number): boolean => {
    const block = blocks[i] as Block;
    if (block.kind === "code") return !furniture[i];
    const table = block.row && (ofBlock[i] as Region).wider;
    return table !== undefined && !furniture[i] && table.linkChars * 2 < table.chars;
  };
  for (const step of [1, -1]) {
    let distance = Number.POSITIVE_INFINITY;
    for (let i = step > 0 ? 0 : blocks.length - 1; i >= 0 && i < blocks.length; i += step) {
      if (!kept[i] && distance < (blocks[i]?.row ? EXHIBIT_REACH.table : EXHIBIT_REACH.code) && isExhibit(i))
        set(i, true);
      distance = kept[i] ? 0 : distance + 1;
    }
  }
}

function keepFootnotes({ survey, kept, set }: Draft): void {
  const cited = new Set(survey.blocks.flatMap((block, i) => (kept[i] && block.notes) || []));
  if (cited.size === 0) return;
  survey.blocks.forEach((block, i) => {
    if (!block.ids?.some((id) => cited.has(id))) return;
    set(i, true);
    // A label of its own is followed by the note.
    if (block.text.length < 8 && i + 1 < kept.length) set(i + 1, true);
  });
}

/** A heading, term, tab label or lead-in belongs to what follows it. */
function keepIntroductions({ survey, kept, furniture, scores, set }: Draft): void {
  const { blocks } = survey;
  let next = Number.POSITIVE_INFINITY;
  for (let i = blocks.length - 1; i >= 0; i--) {
    const block = blocks[i] as Block;
    const following = blocks[next];
    if (!kept[i] && following && !furniture[i]) {
      const isAdjacent = next === i + 1;
      if (block.level > 0) {
        const outranks = following.level === 0 || following.level > block.level;
        if (
          outranks &&
          next - i <= HEADING.reach &&
          (scores[i] as number) > HEADING.minScore &&
          i !== survey.titleBlock
        )
          set(i, true);
      } else if (isAdjacent) {
        const leadsIn =
          block.text.endsWith(":") &&
          (following.kind !== "text" || following.frame !== block.frame) &&
          following.level === 0;
        const isParentItem = block.frame !== undefined && following.frame?.parent === block.frame;
        if (
          block.kind === "term" ||
          leadsIn ||
          isParentItem ||
          block.owner.tag === "summary" ||
          block.owner.className === TAB_LABEL_CLASS
        )
          set(i, true);
      }
    }
    if (kept[i]) next = i;
    else if (block.level > 0) next = Number.POSITIVE_INFINITY;
  }
}

/** The corpora leave the main heading out, which loses nothing only while the document's title says the same. */
function keepUnsaidHeading({ survey: { blocks, titleBlock, head }, furniture, kept, set }: Draft): void {
  const heading = blocks[titleBlock];
  if (
    heading?.level === 1 &&
    !furniture[titleBlock] &&
    heading.linkChars === 0 &&
    kept[titleBlock + 1] &&
    !head.title.includes(heading.text)
  )
    set(titleBlock, true);
}

/** The model cannot judge a block that is only an image, so its neighbours decide. */
function keepPictures({ survey, kept, furniture, set }: Draft): void {
  const { blocks, ofBlock } = survey;
  for (let i = 1; i < blocks.length; i++) {
    const block = blocks[i] as Block;
    if (block.text || furniture[i] || !kept[i - 1]) continue;
    const isFigure = (ofBlock[i] as Region).hints[HINT.figureTag];
    const repeatsNeighbour = [i - 1, i + 1].some((near) => kept[near] && blocks[near]?.text === block.pieces[0]?.text);
    if (!repeatsNeighbour && (isFigure || (kept[i + 1] && !block.pieces[0]?.link))) set(i, true);
  }
}
