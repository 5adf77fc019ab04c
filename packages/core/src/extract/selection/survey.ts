import type { Block } from "../blocks/types.ts";
import type { Head } from "../metadata/head.ts";
import type { ParsedPage } from "../page.ts";
import { findLandmarks, type Landmarks } from "./landmarks.ts";
import { findOuterHeadings, groupRecords, type Records } from "./records.ts";
import { measureRegions, proseCharsOf, type Region, type Regions } from "./regions.ts";
import { Ending, endingOf, measureWording, topicOf, type Wording } from "./wording.ts";

/** Totals over the blocks that share a path through the tree. */
export interface Kin {
  blocks: number;
  chars: number;
  linkChars: number;
  /** How many end like a sentence, and how many with an ellipsis. */
  sentences: number;
  cutShort: number;
}

/** Everything that is measured about a page before its blocks are scored. */
export interface Survey extends Regions, Landmarks {
  blocks: Block[];
  head: Head;
  url: string;
  whole: Region;
  wordings: Wording[];
  kin: Kin[];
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
  mainRecords: Records | undefined;
  records: Map<number, Records>;
  /** For each block, the heading above its own heading or above its card, or -1. */
  outerHeadingOf: Int32Array;
}

/** Needs at least one block. */
export function surveyPage({ blocks, elements, base }: ParsedPage, head: Head): Survey {
  const regions = measureRegions(blocks, elements.length);
  const topic = topicOf(head.title, head.description);
  const wordings: Wording[] = [];
  const headingOf = new Int32Array(blocks.length);
  for (let i = 0, heading = -1; i < blocks.length; i++) {
    const { text, kind } = blocks[i] as Block;
    wordings.push(measureWording(text, topic));
    if (kind === "heading") heading = i;
    headingOf[i] = heading;
  }
  const records = groupRecords(blocks, wordings, regions);
  return {
    ...records,
    outerHeadingOf: findOuterHeadings(blocks, headingOf, regions),
    longWords: topic.longWords,
    ...regions,
    ...countCopies(blocks),
    blocks,
    head,
    url: base.page,
    whole: regions.all[0] as Region,
    wordings,
    kin: groupByPath(blocks, regions),
    charsBefore: runningTotal(blocks, ({ text }) => text.length),
    proseBefore: runningTotal(blocks, proseCharsOf),
    linksBefore: runningTotal(blocks, ({ linkChars }) => linkChars),
    headingOf,
    teasersBefore: runningTotal(blocks, countTeaser),
    ...findLandmarks(blocks, wordings, topic, regions),
  };
}

/** Whether a block is a headline that leads to another page, as a teaser's does. */
export function isHeadlineLink({ text, linkChars, level, pieces }: Block): boolean {
  return (
    linkChars > 0.8 * text.length && (level > 0 || text.length > 30) && pieces.at(-1)?.link?.fragment === undefined
  );
}

const countTeaser = (block: Block): number => Number(isHeadlineLink(block));

export function runningTotal(blocks: Block[], amount: (block: Block, i: number) => number): Float64Array {
  const totals = new Float64Array(blocks.length + 1);
  for (let i = 0; i < blocks.length; i++) totals[i + 1] = (totals[i] as number) + amount(blocks[i] as Block, i);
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

function countCopies(blocks: Block[]): Pick<Survey, "copies" | "earlierCopies"> {
  const firstWithText = new Map<string, number>();
  const firstOf = new Int32Array(blocks.length);
  const copies = new Uint16Array(blocks.length);
  const earlierCopies = new Uint16Array(blocks.length);
  for (let i = 0; i < blocks.length; i++) {
    const key = (blocks[i] as Block).text.slice(0, 100);
    const first = firstWithText.get(key) ?? i;
    if (first === i) firstWithText.set(key, i);
    firstOf[i] = first;
    earlierCopies[i] = (copies[first] as number)++;
  }
  for (let i = 0; i < blocks.length; i++) copies[i] = copies[firstOf[i] as number] as number;
  return { copies, earlierCopies };
}

function groupByPath(blocks: Block[], { ofBlock }: Regions): Kin[] {
  const groups = new Map<number, Kin>();
  const kinOfBlock: Kin[] = [];
  for (let i = 0; i < blocks.length; i++) {
    const block = blocks[i] as Block;
    let region = ofBlock[i] as Region;
    while (region.element.index > block.owner.index && region.parent) region = region.parent;
    const kin = groups.get(region.path) ?? { blocks: 0, chars: 0, linkChars: 0, sentences: 0, cutShort: 0 };
    if (kin.blocks++ === 0) groups.set(region.path, kin);
    kin.chars += block.text.length;
    kin.linkChars += block.linkChars;
    const ending = endingOf(block.text);
    if (ending === Ending.stop) kin.sentences++;
    else if (ending === Ending.ellipsis) kin.cutShort++;
    kinOfBlock.push(kin);
  }
  return kinOfBlock;
}
