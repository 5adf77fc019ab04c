import type { PageBlock } from "../blocks/types.ts";
import type { Head } from "../metadata/head.ts";
import type { ParsedPage } from "../page.ts";
import { findBoilerplate, mainRegion } from "./boilerplate.ts";
import { numberCards } from "./cards.ts";
import type { Draft } from "./draft.ts";
import { type BlockScorer, scoreBlocks } from "./model.ts";
import { isMuchOmitted } from "./omission.ts";
import { measurePage } from "./page-stats.ts";
import { REPAIRS } from "./repairs.ts";

/** A page with more blocks than this is kept whole, since scoring takes a kilobyte for each. */
const MAX_SCORED_BLOCKS = 100_000;
/** Repairs go on to keep more, so the threshold starts this much above the best one for scores alone. */
const REPAIR_ALLOWANCE = 1.16;

export interface BlockSelection {
  kept: Uint8Array;
  /** In the full view, what the main view keeps. */
  main?: Uint8Array;
  muchOmitted: boolean;
  /** The model's probability for each block, if it was asked. */
  scores: Float32Array | undefined;
  /** Headings to add, by the block that each stands before. */
  headings?: Map<number, PageBlock>;
  reasonFor(block: number): string;
}

export function keepEverything({ blocks }: ParsedPage, reason: string): BlockSelection {
  return {
    kept: new Uint8Array(blocks.length).fill(1),
    muchOmitted: false,
    scores: undefined,
    reasonFor: () => reason,
  };
}

/** Chooses the main content: the model's pick, without overlays, and with its holes repaired. */
export function selectMain(page: ParsedPage, head: Head, model: BlockScorer): BlockSelection {
  const { blocks } = page;
  if (blocks.length === 0 || blocks.length > MAX_SCORED_BLOCKS)
    return keepEverything(page, "the page has too many blocks to score");
  const stats = measurePage(page, head);
  numberCards(stats);
  const scores = scoreBlocks(stats, model);
  const main = mainRegion(stats);
  const boilerplate = findBoilerplate(stats, main, scores);
  const threshold = thresholdFor(blocks, scores);
  const kept = new Uint8Array(blocks.length);
  for (let i = 0; i < blocks.length; i++) {
    kept[i] = +((scores[i] as number) >= threshold && blocks[i]?.text !== "" && !boilerplate[i]?.isCertain);
  }
  const repaired = new Map<number, string>();
  let currentReason = "";
  const set = (i: number, isKept: boolean, reason = currentReason): void => {
    if (kept[i] !== +isKept) repaired.set(i, reason);
    kept[i] = +isKept;
  };
  const draft: Draft = { stats, scores, boilerplate, main, kept, headings: new Map(), set };
  for (const [reason, repair] of Object.entries(REPAIRS)) {
    currentReason = reason;
    repair(draft);
  }
  if (!kept.includes(1)) return keepEverything(page, "nothing stood out as content");

  const reasonFor = (i: number): string => {
    const { name, isCertain } = boilerplate[i] ?? {};
    if (isCertain) return `part of a ${name}`;
    const byScore = `scored ${kept[i] ? "at least" : "under"} ${threshold.toFixed(2)}`;
    const reason = repaired.get(i) ?? (blocks[i]?.text ? byScore : "a picture outside the content");
    return name && !kept[i] ? `${reason} (${name})` : reason;
  };
  return { kept, scores, reasonFor, headings: draft.headings, muchOmitted: isMuchOmitted(draft) };
}

/**
 * The score from which keeping a block raises the expected F1, which is half of the best F1 within reach. It is near
 * 0.5 where the model is sure of a page and falls where it is not, so that doubt keeps more.
 */
function thresholdFor(blocks: PageBlock[], scores: Float32Array): number {
  let threshold = 0;
  for (let round = 0; round < 5; round++) {
    let wanted = 0;
    let kept = 0;
    let keptAndWanted = 0;
    for (let i = 0; i < blocks.length; i++) {
      const { text } = blocks[i] as PageBlock;
      const score = scores[i] as number;
      wanted += score * text.length;
      if (score < threshold) continue;
      kept += text.length;
      keptAndWanted += score * text.length;
    }
    threshold = keptAndWanted / (wanted + kept + 1);
  }
  return threshold * REPAIR_ALLOWANCE;
}
