import type { PageBlock } from "../blocks/types.ts";
import { isHeadlineLink, type PageStats, runningTotal, totalOver } from "./page-stats.ts";
import type { TextStats } from "./text-stats.ts";

/** A longer box is a section of the page. */
const MAX_CARD_CHARS = 1500;

/** Numbers the blocks of each card: the smallest of several boxes alike that holds a price, or a headline and more. */
export function numberCards({ all, blocks, textStats }: PageStats): void {
  const prices = runningTotal(blocks, (_, i) => (textStats[i] as TextStats).currencies);
  const headlines = runningTotal(blocks, (block) => Number(isHeadlineLink(block)));
  const holdsCard = new Uint8Array(all.length);
  for (const region of all.toReversed()) {
    const { index, parent, firstBlock, lastBlock, chars, linkChars } = region;
    const isCard =
      region.record === region &&
      !holdsCard[index] &&
      chars <= MAX_CARD_CHARS &&
      (totalOver(prices, firstBlock, lastBlock) > 0 ||
        (totalOver(headlines, firstBlock, lastBlock) === 1 && linkChars < chars));
    if (isCard) for (let i = firstBlock; i <= lastBlock; i++) (blocks[i] as PageBlock).record = firstBlock + 1;
    if (parent && (isCard || holdsCard[index])) holdsCard[parent.index] = 1;
  }
}
