import type { Block } from "../blocks/types.ts";
import type { Head } from "../metadata/head.ts";
import type { ParsedPage } from "../page.ts";
import { HINT } from "./hints.ts";
import { blockCount, measureRegions, proseCharsOf, type Region, type Regions } from "./regions.ts";
import { measureWording, topicOf, type Wording } from "./wording.ts";

/** Totals over the blocks that share a path through the tree. */
export interface Kin {
  blocks: number;
  chars: number;
  linkChars: number;
}

/** Everything that is measured about a page before its blocks are scored. */
export interface Survey extends Regions {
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
  /** For each block, the nearest heading at or before it, or -1. */
  headingOf: Int32Array;
  /** The heading that names the page, or -1. */
  titleBlock: number;
  /** The region with the most prose close under it. */
  densest: Region;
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
  return {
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
    titleBlock: findTitle(blocks, wordings, topic.title.size),
    densest: findDensest(regions.all),
  };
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
    const kin = groups.get(region.path) ?? { blocks: 0, chars: 0, linkChars: 0 };
    if (kin.blocks++ === 0) groups.set(region.path, kin);
    kin.chars += block.text.length;
    kin.linkChars += block.linkChars;
    return kin;
  });
}

function findTitle(blocks: Block[], wordings: Wording[], titleWords: number): number {
  let best = -1;
  let bestScore = 0.6;
  blocks.forEach(({ level }, i) => {
    if (level === 0) return;
    const wording = wordings[i] as Wording;
    const score = (2 * wording.titleWords) / (wording.longWords + titleWords + 0.5) + (level === 1 ? 0.61 : 0);
    if (score <= bestScore) return;
    best = i;
    bestScore = score;
  });
  return best;
}

function findDensest(regions: Region[]): Region {
  const weight = (region: Region): number => {
    const isAside = region.hints[HINT.comment] || region.hints[HINT.footerTag] || region.hints[HINT.consent];
    return blockCount(region) > 1
      ? region.nearProse * (1 - region.linkChars / (region.chars + 1)) * (isAside ? 0.2 : 1)
      : 0;
  };
  return regions.reduce((best, region) => (region.nearProse > 0 && weight(region) > weight(best) ? region : best));
}
