import type { PageBlock } from "../blocks/types.ts";
import { HINT } from "./hints.ts";
import { blockCount, proseCharsOf, type Region, type Regions } from "./regions.ts";
import type { PageWords, TextStats } from "./text-stats.ts";

/** The places on a page from which the others are measured. Blocks that a page lacks are -1. */
export interface Landmarks {
  /** The heading that names the page. */
  titleBlock: number;
  /** The paragraph that opens the content: the one that the description quotes, or the first long one after the title. */
  leadBlock: number;
  /** The first block after the lead that belongs to comments or related stories. */
  tailBlock: number;
  /** The region with the most prose close under it. */
  densest: Region;
}

const MIN_LEAD_CHARS = 120;

export function findLandmarks(
  blocks: PageBlock[],
  textStats: TextStats[],
  pageWords: PageWords,
  { all, ofBlock }: Regions,
): Landmarks {
  const titleBlock = findTitle(blocks, textStats, pageWords.title.size);
  const isProse = (block: PageBlock, i: number): boolean => i > titleBlock && proseCharsOf(block) >= MIN_LEAD_CHARS;
  const isQuoted = ({ descriptionWords, longWords }: TextStats): boolean =>
    descriptionWords >= Math.max(6, 0.7 * Math.min(longWords, pageWords.description.size));
  const quoted = blocks.findIndex((block, i) => isProse(block, i) && isQuoted(textStats[i] as TextStats));
  const leadBlock = quoted < 0 ? blocks.findIndex(isProse) : quoted;
  const lead = ofBlock[Math.max(leadBlock, 0)] as Region;
  const tailBlock = ofBlock.findIndex(
    ({ hints }, i) =>
      i > leadBlock &&
      (hints[HINT.comment] !== lead.hints[HINT.comment] || hints[HINT.related] !== lead.hints[HINT.related]),
  );
  return { titleBlock, leadBlock, tailBlock, densest: findDensest(all) };
}

function findTitle(blocks: PageBlock[], textStats: TextStats[], titleWords: number): number {
  let best = -1;
  let bestScore = 0.6;
  blocks.forEach(({ level }, i) => {
    if (level === 0) return;
    const counts = textStats[i] as TextStats;
    const score = (2 * counts.titleWords) / (counts.longWords + titleWords + 0.5) + (level === 1 ? 0.61 : 0);
    if (score <= bestScore) return;
    best = i;
    bestScore = score;
  });
  return best;
}

function findDensest(regions: Region[]): Region {
  let best = regions[0] as Region;
  for (const region of regions) if (region.nearProse > 0 && densityOf(region) > densityOf(best)) best = region;
  return best;
}

function densityOf(region: Region): number {
  const isAside = region.hints[HINT.comment] || region.hints[HINT.footerTag] || region.hints[HINT.consent];
  return blockCount(region) > 1
    ? region.nearProse * (1 - region.linkChars / (region.chars + 1)) * (isAside ? 0.2 : 1)
    : 0;
}
