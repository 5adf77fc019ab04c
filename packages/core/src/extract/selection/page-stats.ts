import type { PageBlock } from "../blocks/types.ts";
import type { Element } from "../html/tree.ts";
import type { Head } from "../metadata/head.ts";
import type { ParsedPage } from "../page.ts";
import { findLandmarks, type Landmarks } from "./landmarks.ts";
import { findOuterHeadings, groupRecords, type RecordGroup } from "./records.ts";
import { measureRegions, proseCharsOf, type Region, type Regions } from "./regions.ts";
import { Ending, endingOf, measureText, pageWordsOf, type TextStats } from "./text-stats.ts";

/** Totals over the blocks that share a path through the tree. */
export interface PathGroup {
  blocks: number;
  chars: number;
  linkChars: number;
  /** How many end like a sentence, and how many with an ellipsis. */
  sentences: number;
  cutShort: number;
}

/** Everything that is measured about a page before its blocks are scored. */
export interface PageStats extends Regions, Landmarks {
  blocks: PageBlock[];
  elements: Element[];
  head: Head;
  url: string;
  whole: Region;
  textStats: TextStats[];
  pathGroups: PathGroup[];
  /** For each block, how many have the same text, and how many of those come before it. */
  copies: Uint16Array;
  earlierCopies: Uint16Array;
  /** Running totals, with one more entry than there are blocks. */
  charsBefore: Float64Array;
  proseBefore: Float64Array;
  linksBefore: Float64Array;
  teasersBefore: Float64Array;
  /** For each block, the nearest heading at or before it, or -1. */
  headingOf: Int32Array;
  /** The hashes of the blocks' long words, in page order. */
  longWords: number[];
  /** The cards or posts, all alike, that hold the most text, if the page has any. */
  mainRecords: RecordGroup | undefined;
  records: Map<number, RecordGroup>;
  /** For each block, the heading above its own heading or above its card, or -1. */
  outerHeadingOf: Int32Array;
}

/** Needs at least one block. */
export function measurePage({ blocks, elements, base }: ParsedPage, head: Head): PageStats {
  const regions = measureRegions(blocks, elements.length);
  const pageWords = pageWordsOf(head.title, head.description);
  const textStats: TextStats[] = [];
  const headingOf = new Int32Array(blocks.length);
  for (let i = 0, heading = -1; i < blocks.length; i++) {
    const { text, kind } = blocks[i] as PageBlock;
    textStats.push(measureText(text, pageWords));
    if (kind === "heading") heading = i;
    headingOf[i] = heading;
  }
  const records = groupRecords(blocks, textStats, regions);
  return {
    ...records,
    outerHeadingOf: findOuterHeadings(blocks, headingOf, regions),
    longWords: pageWords.longWords,
    ...regions,
    ...countCopies(blocks),
    blocks,
    elements,
    head,
    url: base.page,
    whole: regions.all[0] as Region,
    textStats,
    pathGroups: groupByPath(blocks, regions),
    charsBefore: runningTotal(blocks, ({ text }) => text.length),
    proseBefore: runningTotal(blocks, proseCharsOf),
    linksBefore: runningTotal(blocks, ({ linkChars }) => linkChars),
    headingOf,
    teasersBefore: runningTotal(blocks, countTeaser),
    ...findLandmarks(blocks, textStats, pageWords, regions),
  };
}

/** Whether a block is a headline that leads to another page, as a teaser's does. */
export function isHeadlineLink({ text, linkChars, level, pieces }: PageBlock): boolean {
  return (
    linkChars > 0.8 * text.length && (level > 0 || text.length > 30) && pieces.at(-1)?.link?.fragment === undefined
  );
}

const countTeaser = (block: PageBlock): number => Number(isHeadlineLink(block));

export function runningTotal(blocks: PageBlock[], amount: (block: PageBlock, i: number) => number): Float64Array {
  const totals = new Float64Array(blocks.length + 1);
  for (let i = 0; i < blocks.length; i++) totals[i + 1] = (totals[i] as number) + amount(blocks[i] as PageBlock, i);
  return totals;
}

/** The total over blocks `from` to `to`, both included and clamped to the page. */
export function totalOver(totals: Float64Array, from: number, to: number): number {
  return (totals[Math.min(to + 1, totals.length - 1)] as number) - (totals[Math.max(from, 0)] as number);
}

/** The innermost region over which a running total reaches `amount`, which must be over half of the page's. */
export function smallestHolding(regions: Region[], totals: Float64Array, amount: number): Region | undefined {
  for (let i = regions.length - 1; i >= 0; i--) {
    const region = regions[i] as Region;
    if (totalOver(totals, region.firstBlock, region.lastBlock) >= amount) return region;
  }
  return undefined;
}

function countCopies(blocks: PageBlock[]): Pick<PageStats, "copies" | "earlierCopies"> {
  const firstWithText = new Map<string, number>();
  const firstOf = new Int32Array(blocks.length);
  const copies = new Uint16Array(blocks.length);
  const earlierCopies = new Uint16Array(blocks.length);
  for (let i = 0; i < blocks.length; i++) {
    const key = (blocks[i] as PageBlock).text.slice(0, 100);
    const first = firstWithText.get(key) ?? i;
    if (first === i) firstWithText.set(key, i);
    firstOf[i] = first;
    earlierCopies[i] = (copies[first] as number)++;
  }
  for (let i = 0; i < blocks.length; i++) copies[i] = copies[firstOf[i] as number] as number;
  return { copies, earlierCopies };
}

function groupByPath(blocks: PageBlock[], { ofBlock }: Regions): PathGroup[] {
  const groups = new Map<number, PathGroup>();
  const groupOfBlock: PathGroup[] = [];
  for (let i = 0; i < blocks.length; i++) {
    const block = blocks[i] as PageBlock;
    let region = ofBlock[i] as Region;
    while (region.element.index > block.owner.index && region.parent) region = region.parent;
    const group = groups.get(region.path) ?? { blocks: 0, chars: 0, linkChars: 0, sentences: 0, cutShort: 0 };
    if (group.blocks++ === 0) groups.set(region.path, group);
    group.chars += block.text.length;
    group.linkChars += block.linkChars;
    const ending = endingOf(block.text);
    if (ending === Ending.stop) group.sentences++;
    else if (ending === Ending.ellipsis) group.cutShort++;
    groupOfBlock.push(group);
  }
  return groupOfBlock;
}
