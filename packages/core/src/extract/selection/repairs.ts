import type { Block } from "../blocks/types.ts";
import { TAB_LABEL_CLASS } from "../prepare/tabs.ts";
import { completeBody } from "./body.ts";
import type { Draft } from "./draft.ts";
import { keepEmbedsAndFields } from "./embeds.ts";
import { HINT } from "./hints.ts";
import { completeGroups, fillSections, keepAnnouncedLists } from "./lists.ts";
import { followPlainMarkup, keepManual } from "./plain.ts";
import { holds, proseCharsOf, type Region } from "./regions.ts";

// Reaches are in blocks, and shares are of characters.
const INDEX = { minLinkShare: 0.6, maxProseChars: 300 };
const CODE_AND_TABLE_REACH = { table: 2, code: 6 };
const HEADING = { reach: 4, minScore: 0.03 };
const OFFER_REACH = 12;
const MAX_OFFER_CHARS = 60;
const STOCK = /\b(?:in|out of) stock\b|\bsold out\b/i;

/** Scoring blocks one by one leaves holes that a reader would notice. These fill them, in this order. */
export const REPAIRS: Record<string, (draft: Draft) => void> = {
  "the page is plain, so its markup decides": followPlainMarkup,
  "part of a manual": keepManual,
  "the page is an index": keepIndex,
  "the price or stock under the title": keepOffer,
  "part of the body of a document": completeBody,
  "the rest of its section is kept": fillSections,
  "the rest of its table or list is kept": completeGroups,
  "its heading is kept, and nothing else under it": keepTextUnderHeadings,
  "a list that kept text announces": keepAnnouncedLists,
  "code or a table beside kept text": keepCodeAndTables,
  "a footnote of kept text": keepFootnotes,
  "it introduces kept content": keepIntroductions,
  "a main heading that the title does not give": keepMainHeading,
  "a video, file or read-only field beside kept text": keepEmbedsAndFields,
  "a picture in kept content": keepPictures,
};

/** Where the model keeps little of a page that is nearly all links, the links are the content. */
function keepIndex({ stats, kept, boilerplate, main, set }: Draft): void {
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
  const isIndex =
    linkChars > INDEX.minLinkShare * chars && keptChars < chars / 2 && stats.densest.nearProse < INDEX.maxProseChars;
  if (isIndex) for (const i of candidates) set(i, true);
}

/** The corpora seldom count a product's price as content, but it is the first thing that an agent looks for. */
function keepOffer({ stats, boilerplate, set }: Draft): void {
  const { blocks, titleBlock, textStats, ofBlock } = stats;
  if (titleBlock < 0) return;
  let prices = 0;
  for (let i = titleBlock + 1; i < Math.min(blocks.length, titleBlock + OFFER_REACH); i++) {
    const { text, linkChars } = blocks[i] as Block;
    if (text.length > MAX_OFFER_CHARS || linkChars > 0 || boilerplate[i]?.isCertain) continue;
    const isPrice = (textStats[i]?.currencies || (ofBlock[i] as Region).hints[HINT.price]) && textStats[i]?.digits;
    if ((isPrice && prices++ < 2) || STOCK.test(text)) set(i, true);
  }
}

/** A heading with nothing under it tells the reader that something was lost. */
function keepTextUnderHeadings({ stats: { blocks }, kept, boilerplate, scores, set }: Draft): void {
  for (let i = 1; i < blocks.length; i++) {
    if (!kept[i - 1] || kept[i] || (blocks[i - 1] as Block).level === 0) continue;
    if (proseCharsOf(blocks[i] as Block) > 0 && !boilerplate[i] && (scores[i] as number) > HEADING.minScore)
      set(i, true);
  }
}

/** Code and data tables are seldom clutter, and are often what the reader came for. */
function keepCodeAndTables({ stats, kept, boilerplate, set }: Draft): void {
  const { blocks, ofBlock } = stats;
  const isCodeOrTable = (i: number): boolean => {
    const block = blocks[i] as Block;
    if (block.kind === "code") return !boilerplate[i];
    const table = block.row && (ofBlock[i] as Region).wider;
    return table !== undefined && !boilerplate[i] && table.linkChars * 2 < table.chars;
  };
  for (const step of [1, -1]) {
    let distance = Number.POSITIVE_INFINITY;
    for (let i = step > 0 ? 0 : blocks.length - 1; i >= 0 && i < blocks.length; i += step) {
      if (
        !kept[i] &&
        distance < (blocks[i]?.row ? CODE_AND_TABLE_REACH.table : CODE_AND_TABLE_REACH.code) &&
        isCodeOrTable(i)
      )
        set(i, true);
      distance = kept[i] ? 0 : distance + 1;
    }
  }
}

function keepFootnotes({ stats, kept, set }: Draft): void {
  const cited = new Set(stats.blocks.flatMap((block, i) => (kept[i] && block.notes) || []));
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
  const { blocks } = stats;
  let next = Number.POSITIVE_INFINITY;
  for (let i = blocks.length - 1; i >= 0; i--) {
    const block = blocks[i] as Block;
    const following = blocks[next];
    if (!kept[i] && following && !boilerplate[i]) {
      const isAdjacent = next === i + 1;
      if (block.level > 0) {
        const outranks = following.level === 0 || following.level > block.level;
        if (outranks && next - i <= HEADING.reach && (scores[i] as number) > HEADING.minScore && i !== stats.titleBlock)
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
