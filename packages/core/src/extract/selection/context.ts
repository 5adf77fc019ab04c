import type { Block } from "../blocks/types.ts";
import { put, ROW_WIDTH, type RowWriter, share } from "./features.ts";
import { blockCount, holds, type Region } from "./regions.ts";
import { type Kin, runningTotal, type Survey, smallestHolding, totalOver } from "./survey.ts";
import type { Wording } from "./wording.ts";

/** A block that the first pass scores below this is not looked at again. */
export const HOPELESS_SCORE = 0.015;
/** The heart of a page is the smallest region with this share of its likely content. */
const HEART_SHARE = 0.8;
const WORD_BUCKETS = 16_381;

/** What the first pass made of a page. */
interface Verdicts {
  scores: Float32Array;
  /** A running total of characters, each weighted by its block's score. */
  likelyBefore: Float64Array;
  likelyChars: number;
  likelyOfKin: Map<Kin, number>;
  /** For each block, the nearest other ones that scored over a half. */
  previousLikely: Int32Array;
  nextLikely: Int32Array;
  sectionEnds: Int32Array;
  heart: Region;
  /** A running total of how much the blocks' long words occur in the rest of the likely content. */
  echoesBefore: Float64Array;
  longWordsBefore: Float64Array;
}

/** Adds to each row, from column `from` on, how the first pass scored the block's surroundings. Returns the columns used. */
export function describeContext(survey: Survey, scores: Float32Array, rows: Float32Array, from: number): number {
  const verdicts = gatherVerdicts(survey, scores);
  const writer: RowWriter = { rows, at: 0 };
  let columns = from;
  for (let i = 0; i < scores.length; i++) {
    if ((scores[i] as number) < HOPELESS_SCORE) continue;
    writer.at = i * ROW_WIDTH + from;
    putSequence(writer, survey, verdicts, i);
    putTree(writer, survey, verdicts, i);
    putEchoes(writer, survey, verdicts, i);
    columns = writer.at - i * ROW_WIDTH;
  }
  return columns;
}

function gatherVerdicts(survey: Survey, scores: Float32Array): Verdicts {
  const { blocks, kin, all, whole } = survey;
  const count = blocks.length;
  const likelyBefore = runningTotal(blocks, ({ text }, i) => text.length * (scores[i] as number));
  const likelyChars = likelyBefore[count] as number;
  const likelyOfKin = new Map<Kin, number>();
  const previousLikely = new Int32Array(count).fill(-1);
  const nextLikely = new Int32Array(count).fill(-1);
  const sectionEnds = new Int32Array(count).fill(count - 1);
  for (let i = 0; i < count; i++) {
    likelyOfKin.set(kin[i] as Kin, (likelyOfKin.get(kin[i] as Kin) ?? 0) + totalOver(likelyBefore, i, i));
    if (i === 0) continue;
    previousLikely[i] = (scores[i - 1] as number) > 0.5 ? i - 1 : (previousLikely[i - 1] as number);
    const after = count - i;
    nextLikely[after - 1] = (scores[after] as number) > 0.5 ? after : (nextLikely[after] as number);
    sectionEnds[after - 1] = (blocks[after] as Block).level > 0 ? after - 1 : (sectionEnds[after] as number);
  }
  return {
    scores,
    likelyBefore,
    likelyChars,
    likelyOfKin,
    previousLikely,
    nextLikely,
    sectionEnds,
    heart: smallestHolding(all, likelyBefore, HEART_SHARE * likelyChars) ?? whole,
    ...countEchoes(survey, scores),
  };
}

/** Content keeps to its subject, while a teaser or a legal notice has words of its own. */
function countEchoes(
  { wordings, longWords }: Survey,
  scores: Float32Array,
): Pick<Verdicts, "echoesBefore" | "longWordsBefore"> {
  const uses = new Float32Array(WORD_BUCKETS);
  const longWordsBefore = new Float64Array(scores.length + 1);
  for (let i = 0; i < scores.length; i++) {
    const score = scores[i] as number;
    const { firstLongWord, longWords: all } = wordings[i] as Wording;
    const count = score < HOPELESS_SCORE ? 0 : all;
    longWordsBefore[i + 1] = (longWordsBefore[i] as number) + count;
    for (let at = firstLongWord; at < firstLongWord + count; at++)
      (uses[(longWords[at] as number) % WORD_BUCKETS] as number) += score * score;
  }
  const echoesBefore = new Float64Array(scores.length + 1);
  for (let i = 0; i < scores.length; i++) {
    const score = scores[i] as number;
    const { firstLongWord } = wordings[i] as Wording;
    const end = firstLongWord + totalOver(longWordsBefore, i, i);
    let echoes = 0;
    for (let at = firstLongWord; at < end; at++) {
      const others = Math.max(0, (uses[(longWords[at] as number) % WORD_BUCKETS] as number) - score * score);
      echoes += others / (others + 1);
    }
    echoesBefore[i + 1] = (echoesBefore[i] as number) + echoes;
  }
  return { echoesBefore, longWordsBefore };
}

function putEchoes(writer: RowWriter, survey: Survey, { echoesBefore, longWordsBefore }: Verdicts, i: number): void {
  const echoOf = (from: number, to: number): number =>
    share(totalOver(echoesBefore, from, to), totalOver(longWordsBefore, from, to));
  const usual = echoOf(0, survey.blocks.length);
  const region = survey.around[i] as Region;
  const wider = region.wider ?? region;
  put(writer, share(echoOf(i, i), usual));
  put(writer, share(echoOf(i - 3, i + 3), usual));
  put(writer, share(echoOf(region.firstBlock, region.lastBlock), usual));
  put(writer, share(echoOf(wider.firstBlock, wider.lastBlock), usual));
}

/** The mean score of the text in blocks `from` to `to`, leaving out block `i`; -1 if there is none. */
function meanScore({ charsBefore }: Survey, { likelyBefore }: Verdicts, from: number, to: number, i: number): number {
  const isInside = i >= from && i <= to;
  const chars = totalOver(charsBefore, from, to) - (isInside ? totalOver(charsBefore, i, i) : 0);
  const likely = totalOver(likelyBefore, from, to) - (isInside ? totalOver(likelyBefore, i, i) : 0);
  return chars > 0 ? likely / chars : -1;
}

function putSequence(writer: RowWriter, survey: Survey, verdicts: Verdicts, i: number): void {
  const { scores, likelyBefore, likelyChars } = verdicts;
  const previous = verdicts.previousLikely[i] as number;
  const next = verdicts.nextLikely[i] as number;
  const heading = survey.headingOf[i] as number;
  put(writer, scores[i] as number);
  put(writer, i > 0 ? (scores[i - 1] as number) : -1);
  put(writer, i + 1 < scores.length ? (scores[i + 1] as number) : -1);
  for (let reach = 3; reach <= 12; reach *= 4) {
    put(writer, meanScore(survey, verdicts, i - reach, i, i));
    put(writer, meanScore(survey, verdicts, i, i + reach, i));
  }
  put(writer, previous < 0 ? 10_000 : i - previous);
  put(writer, next < 0 ? 10_000 : next - i);
  put(writer, heading < 0 ? -1 : (scores[heading] as number));
  put(writer, meanScore(survey, verdicts, heading, verdicts.sectionEnds[i] as number, i));
  put(writer, share(likelyBefore[i] as number, likelyChars));
  put(writer, share(totalOver(likelyBefore, i + 1, scores.length), likelyChars));
  // How much unlikely text parts the block from the lead.
  const [from, to] = i < survey.leadBlock ? [i + 1, survey.leadBlock] : [survey.leadBlock, i - 1];
  put(writer, totalOver(survey.charsBefore, from, to) - totalOver(likelyBefore, from, to));
  put(writer, likelyChars);
  put(writer, share(likelyChars, survey.whole.chars));
}

function putTree(writer: RowWriter, survey: Survey, verdicts: Verdicts, i: number): void {
  const { heart, likelyBefore, likelyChars } = verdicts;
  const kin = survey.kin[i] as Kin;
  const likelyOfKin = verdicts.likelyOfKin.get(kin) ?? 0;
  put(writer, share(likelyOfKin, kin.chars));
  put(writer, share(likelyOfKin, likelyChars));
  put(writer, holds(heart, i));
  put(writer, meanScore(survey, verdicts, heart.firstBlock, heart.lastBlock, -1));
  let region = survey.around[i] as Region;
  put(writer, region.depth - heart.depth);
  for (let level = 0; level < 3; level++) {
    put(writer, meanScore(survey, verdicts, region.firstBlock, region.lastBlock, i));
    put(writer, share(totalOver(likelyBefore, region.firstBlock, region.lastBlock), likelyChars));
    region = region.wider ?? region;
  }
  // The widest region around the block that stands beside the bulk of the content.
  let branch = survey.ofBlock[i] as Region;
  while (branch.wider && totalOver(likelyBefore, branch.wider.firstBlock, branch.wider.lastBlock) < likelyChars / 2)
    branch = branch.wider;
  put(writer, meanScore(survey, verdicts, branch.firstBlock, branch.lastBlock, -1));
  put(writer, blockCount(branch));
  put(writer, share(branch.linkChars, branch.chars));
}
