import type { PageBlock, PageTable } from "../blocks/types.ts";
import type { Element } from "../html/tree.ts";
import type { Draft } from "./draft.ts";
import { HINT } from "./hints.ts";
import { runningTotal, totalOver } from "./page-stats.ts";
import { blockCount, blocksOf, holds, proseCharsOf, type Region } from "./regions.ts";

const SECTION = { minKeptShare: 0.5, minHeadingScore: 0.1, minItemScore: 0.05 };
/**
 * How much of a list must be kept for the rest to follow. One comment says little about the next, and a list that the
 * model likes inside a box called "filters" or "sidebar" shows that name to be wrong.
 */
const GROUP_SHARE = { usual: 0.15, insideBoilerplate: 0.3, ofComments: 0.75 };
const MAX_ANNOUNCED_LINK_SHARE = 0.4;
/** Longer than a label such as "You may also like:". */
const MIN_LEAD_IN_CHARS = 40;
const MAX_HIT_BLOCKS = 6;
const HIT_CLASS = /result|\bhit/i;

/** An item that someone wrote, unlike the boxes of a card or a post that is only marked up as an item. */
const isWrittenItem = ({ frame, owner }: PageBlock): boolean =>
  frame?.kind === "item" && (owner.tag === "li" || owner.tag === "p");

/** Between the first and last kept blocks of a region that is mostly kept, so are headings, terms and list items. */
export function fillSections({ stats, kept, boilerplate, scores, set }: Draft): void {
  const keptBefore = runningTotal(stats.blocks, ({ text }, i) => (kept[i] ? text.length : 0));
  let done = -1;
  for (const region of stats.all) {
    if (region.lastBlock <= done || blockCount(region) < 3) continue;
    if (totalOver(keptBefore, region.firstBlock, region.lastBlock) <= SECTION.minKeptShare * region.chars) continue;
    const last = kept.lastIndexOf(1, region.lastBlock);
    for (let i = kept.indexOf(1, region.firstBlock); i < last; i++) {
      const block = stats.blocks[i] as PageBlock;
      const minScore = block.level > 0 ? SECTION.minHeadingScore : SECTION.minItemScore;
      const isStructure = block.level > 0 || block.kind === "term" || isWrittenItem(block);
      if (isStructure && !boilerplate[i] && (scores[i] as number) > minScore) set(i, true);
    }
    done = region.lastBlock;
  }
}

const listOf = (block: PageBlock): Element | undefined =>
  block.kind === "term" ? block.owner.parent : block.frame?.list;
const groupOf = (block: PageBlock): PageTable | Element | undefined => block.row?.table ?? listOf(block);

/** Tables and lists stand or fall together. */
export function completeGroups({ stats, kept, boilerplate, set }: Draft): void {
  const votes = new Map<PageTable | Element, { kept: number; all: number }>();
  stats.blocks.forEach((block, i) => {
    const group = groupOf(block);
    if (!group) return;
    const vote = votes.get(group) ?? { kept: 0, all: 0 };
    if (vote.all === 0) votes.set(group, vote);
    vote.all += block.text.length + 1;
    if (kept[i]) vote.kept += block.text.length + 1;
  });

  function shareNeeded(block: PageBlock, i: number): number {
    if (block.row) return GROUP_SHARE.usual;
    const named = boilerplate[i];
    const isAroundList = named && !named.isCertain && named.region.element.index <= (listOf(block)?.index ?? -1);
    if (named && !isAroundList) return 1;
    const { hints } = stats.ofBlock[i] as Region;
    if (hints[HINT.comment] || hints[HINT.review]) return GROUP_SHARE.ofComments;
    return named ? GROUP_SHARE.insideBoilerplate : GROUP_SHARE.usual;
  }
  stats.blocks.forEach((block, i) => {
    const group = kept[i] ? undefined : groupOf(block);
    const vote = group && votes.get(group);
    if (vote && vote.kept > shareNeeded(block, i) * vote.all) set(i, true);
  });
}

/**
 * Short items score badly, but a list of plain words that follows kept prose in the same box is part of it. So is a
 * list of links, when a sentence that ends in a colon leads up to it.
 */
export function announcedList({ stats: { blocks, ofBlock }, kept, boilerplate }: Draft, i: number): number[] {
  const [block, item] = [blocks[i] as PageBlock, blocks[i + 1]];
  if (!item || kept[i + 1] || !isWrittenItem(item)) return [];
  const isLedUpTo = block.kind === "text" && block.text.length >= MIN_LEAD_IN_CHARS && block.text.endsWith(":");
  if (!isLedUpTo && !proseCharsOf(block)) return [];
  let list = ofBlock[i + 1];
  while (list && list.element !== item.frame?.list) list = list.parent;
  if (!list?.wider || list.firstBlock !== i + 1 || !holds(list.wider, i)) return [];
  if (list.linkChars > MAX_ANNOUNCED_LINK_SHARE * list.chars && !isLedUpTo) return [];
  return blocksOf(list).filter((each) => !boilerplate[each]);
}

/** A search's hit or a teaser is of no use without the link that opens it, even when it is the only one of its list. */
export function openingLink({ stats: { blocks, containerOf }, kept, boilerplate }: Draft, i: number): number[] {
  const links: number[] = [];
  for (let item = containerOf[i]; item && blockCount(item) <= MAX_HIT_BLOCKS; item = item.wider) {
    const first = item.firstBlock;
    const { text, linkChars } = blocks[first] as PageBlock;
    if (kept[first] || containerOf[first] !== item || boilerplate[first]?.isCertain) continue;
    const isHit = item.element.tag === "li" || HIT_CLASS.test(item.element.className);
    if (isHit && linkChars > 0 && linkChars * 2 >= text.length) links.push(first);
  }
  return links;
}
