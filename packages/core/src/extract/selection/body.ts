import type { PageBlock } from "../blocks/types.ts";
import type { Draft } from "./draft.ts";
import { HINT } from "./hints.ts";
import { type PageStats, runningTotal, smallestHolding, totalOver } from "./page-stats.ts";
import { proseCharsOf, type Region } from "./regions.ts";

const BODY_SHARE = 0.9;
/** Code and tables are looked for in every box around the body that is kept to this share. */
const MOSTLY_KEPT = 0.6;
const LONG_DOCUMENT = { minKeptChars: 12_000, minScore: 0.1, minScoreOfShortText: 0.25 };

/** The smallest region that holds nearly all the kept text, if any text is kept. */
export function bodyOf({ blocks, all }: PageStats, kept: Uint8Array): Region | undefined {
  const keptBefore = runningTotal(blocks, ({ text }, i) => (kept[i] ? text.length : 0));
  const wanted = BODY_SHARE * totalOver(keptBefore, 0, blocks.length);
  return wanted > 0 ? smallestHolding(all, keptBefore, wanted) : undefined;
}

/**
 * The corpora often cut a long text short, so the model doubts whatever comes late in one. This keeps the rest of a
 * long document's body, and the code and headed tables in the body of any.
 */
export function completeBody({ stats, scores, boilerplate, kept, set }: Draft): void {
  const body = bodyOf(stats, kept);
  if (!body) return;
  const keptChars = stats.blocks.reduce((sum, { text }, i) => sum + (kept[i] ? text.length : 0), 0);
  const isLong = keptChars >= LONG_DOCUMENT.minKeptChars;
  // A doubted end would fall outside the body, so a long one is followed into the box around it.
  const reach = isLong ? (body.wider ?? body) : body;
  let { firstBlock, lastBlock } = reach;
  for (let outer = reach.wider; outer && keptChars >= MOSTLY_KEPT * outer.chars; outer = outer.wider)
    ({ firstBlock, lastBlock } = outer);
  const holdsCode = stats.blocks.some((block, i) => kept[i] && block.kind === "code");
  for (let i = firstBlock; i <= lastBlock; i++) {
    const block = stats.blocks[i] as PageBlock;
    if (boilerplate[i] || (stats.ofBlock[i] as Region).hints[HINT.comment] !== body.hints[HINT.comment]) continue;
    const isCodeOrTable = block.kind === "code" || block.row?.table.header !== undefined;
    const goesOn = isLong && i > body.firstBlock && i <= (holdsCode ? reach : body).lastBlock && block.text !== "";
    const minScore = holdsCode || proseCharsOf(block) > 0 ? LONG_DOCUMENT.minScore : LONG_DOCUMENT.minScoreOfShortText;
    if (isCodeOrTable || (goesOn && (scores[i] as number) > minScore)) set(i, true);
  }
}
