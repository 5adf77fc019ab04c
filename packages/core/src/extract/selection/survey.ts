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
  const wordings = blocks.map(({ text }) => measureWording(text, topic));
  const headingOf = new Int32Array(blocks.length);
  blocks.forEach((block, i) => {
    headingOf[i] = block.kind === "heading" ? i : (headingOf[i - 1] ?? -1);
  });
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
    teasersBefore: runningTotal(blocks, (block) => Number(isHeadlineLink(block))),
    ...findLandmarks(blocks, wordings, topic, regions),
  };
}

/** Whether a block is a headline that leads to another page, as a teaser's does. */
export function isHeadlineLink({ text, linkChars, level, pieces }: Block): boolean {
  return (
    linkChars > 0.8 * text.length && (level > 0 || text.length > 30) && pieces.at(-1)?.link?.fragment === undefined
  );
}

export function runningTotal(blocks: Block[], amount: (block: Block, i: number) => number): Float64Array {
  const totals = new Float64Array(blocks.length + 1);
  blocks.forEach((block, i) => {
    totals[i + 1] = (totals[i] ?? 0) + amount(block, i);
  });
  return totals;
}

/** The total over blocks `from` to `to`, both included and clamped to the page. */
export function totalOver(totals: Float64Array, from: number, to: number): number {
  return (totals[Math.min(to + 1, totals.length - 1)] as number) - (totals[Math.max(from, 0)] as number);
}

function countCopies(blocks: Block[]): Pick<Survey, "copies" | "earlierCopies"> {
  const counts = new Map<string, { count: number }>();
  const earlierCopies = new Uint16Array(blocks.length);
  const entries = blocks.map(({ text }, i) => {
    const key = text.length > 100 ? text.slice(0, 100) : text;
    const entry = counts.get(key) ?? { count: 0 };
    if (entry.count === 0) counts.set(key, entry);
    earlierCopies[i] = entry.count++;
    return entry;
  });
  return { copies: Uint16Array.from(entries, ({ count }) => count), earlierCopies };
}

function groupByPath(blocks: Block[], { ofBlock }: Regions): Kin[] {
  const groups = new Map<number, Kin>();
  return blocks.map((block, i) => {
    let region = ofBlock[i] as Region;
    while (region.element.index > block.owner.index && region.parent) region = region.parent;
    const kin = groups.get(region.path) ?? { blocks: 0, chars: 0, linkChars: 0, sentences: 0, cutShort: 0 };
    if (kin.blocks++ === 0) groups.set(region.path, kin);
    kin.chars += block.text.length;
    kin.linkChars += block.linkChars;
    const ending = endingOf(block.text);
    if (ending === Ending.stop) kin.sentences++;
    else if (ending === Ending.ellipsis) kin.cutShort++;
    return kin;
  });
}
