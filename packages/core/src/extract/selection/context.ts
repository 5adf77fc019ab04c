import type { PageBlock } from "../blocks/types.ts";
import { put, ROW_WIDTH, type RowWriter, share } from "./features.ts";
import { type PageStats, type PathGroup, runningTotal, smallestHolding, totalOver } from "./page-stats.ts";
import { blockCount, holds, type Region } from "./regions.ts";
import type { TextStats } from "./text-stats.ts";

/** A block that the first pass scores below this is not looked at again. */
export const MIN_SECOND_PASS_SCORE = 0.015;
/** The content box is the smallest region with this share of its likely content. */
const CONTENT_BOX_SHARE = 0.8;
const WORD_BUCKETS = 16_381;

/** What the first pass made of a page. */
interface FirstPass {
  scores: Float32Array;
  /** A running total of characters, each weighted by its block's score. */
  likelyBefore: Float64Array;
  likelyChars: number;
  likelyByPath: Map<PathGroup, number>;
  /** For each block, the nearest other ones that scored over a half. */
  previousLikely: Int32Array;
  nextLikely: Int32Array;
  sectionEnds: Int32Array;
  contentBox: Region;
  /** A running total of how much the blocks' long words occur in the rest of the likely content. */
  sharedWordsBefore: Float64Array;
  longWordsBefore: Float64Array;
}

/** Adds to each row, from column `from` on, how the first pass scored the block's surroundings. Returns the columns used. */
export function describeContext(stats: PageStats, scores: Float32Array, rows: Float32Array, from: number): number {
  const firstPass = summarizeFirstPass(stats, scores);
  const writer: RowWriter = { rows, at: 0 };
  let columns = from;
  for (let i = 0; i < scores.length; i++) {
    if ((scores[i] as number) < MIN_SECOND_PASS_SCORE) continue;
    writer.at = i * ROW_WIDTH + from;
    putSequence(writer, stats, firstPass, i);
    putTree(writer, stats, firstPass, i);
    putSharedWords(writer, stats, firstPass, i);
    columns = writer.at - i * ROW_WIDTH;
  }
  return columns;
}

function summarizeFirstPass(stats: PageStats, scores: Float32Array): FirstPass {
  const { blocks, pathGroups, all, whole } = stats;
  const count = blocks.length;
  const likelyBefore = runningTotal(blocks, ({ text }, i) => text.length * (scores[i] as number));
  const likelyChars = likelyBefore[count] as number;
  const likelyByPath = new Map<PathGroup, number>();
  const previousLikely = new Int32Array(count).fill(-1);
  const nextLikely = new Int32Array(count).fill(-1);
  const sectionEnds = new Int32Array(count).fill(count - 1);
  for (let i = 0; i < count; i++) {
    likelyByPath.set(
      pathGroups[i] as PathGroup,
      (likelyByPath.get(pathGroups[i] as PathGroup) ?? 0) + totalOver(likelyBefore, i, i),
    );
    if (i === 0) continue;
    previousLikely[i] = (scores[i - 1] as number) > 0.5 ? i - 1 : (previousLikely[i - 1] as number);
    const after = count - i;
    nextLikely[after - 1] = (scores[after] as number) > 0.5 ? after : (nextLikely[after] as number);
    sectionEnds[after - 1] = (blocks[after] as PageBlock).level > 0 ? after - 1 : (sectionEnds[after] as number);
  }
  return {
    scores,
    likelyBefore,
    likelyChars,
    likelyByPath,
    previousLikely,
    nextLikely,
    sectionEnds,
    contentBox: smallestHolding(all, likelyBefore, CONTENT_BOX_SHARE * likelyChars) ?? whole,
    ...countSharedWords(stats, scores),
  };
}

/** Content keeps to its subject, while a teaser or a legal notice has words of its own. */
function countSharedWords(
  { textStats, longWords }: PageStats,
  scores: Float32Array,
): Pick<FirstPass, "sharedWordsBefore" | "longWordsBefore"> {
  const uses = new Float32Array(WORD_BUCKETS);
  const longWordsBefore = new Float64Array(scores.length + 1);
  for (let i = 0; i < scores.length; i++) {
    const score = scores[i] as number;
    const { firstLongWord, longWords: all } = textStats[i] as TextStats;
    const count = score < MIN_SECOND_PASS_SCORE ? 0 : all;
    longWordsBefore[i + 1] = (longWordsBefore[i] as number) + count;
    for (let at = firstLongWord; at < firstLongWord + count; at++)
      (uses[(longWords[at] as number) % WORD_BUCKETS] as number) += score * score;
  }
  const sharedWordsBefore = new Float64Array(scores.length + 1);
  for (let i = 0; i < scores.length; i++) {
    const score = scores[i] as number;
    const { firstLongWord } = textStats[i] as TextStats;
    const end = firstLongWord + totalOver(longWordsBefore, i, i);
    let shared = 0;
    for (let at = firstLongWord; at < end; at++) {
      const others = Math.max(0, (uses[(longWords[at] as number) % WORD_BUCKETS] as number) - score * score);
      shared += others / (others + 1);
    }
    sharedWordsBefore[i + 1] = (sharedWordsBefore[i] as number) + shared;
  }
  return { sharedWordsBefore, longWordsBefore };
}

function putSharedWords(
  writer: RowWriter,
  stats: PageStats,
  { sharedWordsBefore, longWordsBefore }: FirstPass,
  i: number,
): void {
  const sharedOf = (from: number, to: number): number =>
    share(totalOver(sharedWordsBefore, from, to), totalOver(longWordsBefore, from, to));
  const usual = sharedOf(0, stats.blocks.length);
  const region = stats.containerOf[i] as Region;
  const wider = region.wider ?? region;
  put(writer, share(sharedOf(i, i), usual));
  put(writer, share(sharedOf(i - 3, i + 3), usual));
  put(writer, share(sharedOf(region.firstBlock, region.lastBlock), usual));
  put(writer, share(sharedOf(wider.firstBlock, wider.lastBlock), usual));
}

/** The mean score of the text in blocks `from` to `to`, leaving out block `i`; -1 if there is none. */
function meanScore(
  { charsBefore }: PageStats,
  { likelyBefore }: FirstPass,
  from: number,
  to: number,
  i: number,
): number {
  const isInside = i >= from && i <= to;
  const chars = totalOver(charsBefore, from, to) - (isInside ? totalOver(charsBefore, i, i) : 0);
  const likely = totalOver(likelyBefore, from, to) - (isInside ? totalOver(likelyBefore, i, i) : 0);
  return chars > 0 ? likely / chars : -1;
}

function putSequence(writer: RowWriter, stats: PageStats, firstPass: FirstPass, i: number): void {
  const { scores, likelyBefore, likelyChars } = firstPass;
  const previous = firstPass.previousLikely[i] as number;
  const next = firstPass.nextLikely[i] as number;
  const heading = stats.headingOf[i] as number;
  put(writer, scores[i] as number);
  put(writer, i > 0 ? (scores[i - 1] as number) : -1);
  put(writer, i + 1 < scores.length ? (scores[i + 1] as number) : -1);
  for (let reach = 3; reach <= 12; reach *= 4) {
    put(writer, meanScore(stats, firstPass, i - reach, i, i));
    put(writer, meanScore(stats, firstPass, i, i + reach, i));
  }
  put(writer, previous < 0 ? 10_000 : i - previous);
  put(writer, next < 0 ? 10_000 : next - i);
  put(writer, heading < 0 ? -1 : (scores[heading] as number));
  put(writer, meanScore(stats, firstPass, heading, firstPass.sectionEnds[i] as number, i));
  put(writer, share(likelyBefore[i] as number, likelyChars));
  put(writer, share(totalOver(likelyBefore, i + 1, scores.length), likelyChars));
  // How much unlikely text parts the block from the lead.
  const [from, to] = i < stats.leadBlock ? [i + 1, stats.leadBlock] : [stats.leadBlock, i - 1];
  put(writer, totalOver(stats.charsBefore, from, to) - totalOver(likelyBefore, from, to));
  put(writer, likelyChars);
  put(writer, share(likelyChars, stats.whole.chars));
}

function putTree(writer: RowWriter, stats: PageStats, firstPass: FirstPass, i: number): void {
  const { contentBox, likelyBefore, likelyChars } = firstPass;
  const group = stats.pathGroups[i] as PathGroup;
  const likelyByPath = firstPass.likelyByPath.get(group) ?? 0;
  put(writer, share(likelyByPath, group.chars));
  put(writer, share(likelyByPath, likelyChars));
  put(writer, holds(contentBox, i));
  put(writer, meanScore(stats, firstPass, contentBox.firstBlock, contentBox.lastBlock, -1));
  let region = stats.containerOf[i] as Region;
  put(writer, region.depth - contentBox.depth);
  for (let level = 0; level < 3; level++) {
    put(writer, meanScore(stats, firstPass, region.firstBlock, region.lastBlock, i));
    put(writer, share(totalOver(likelyBefore, region.firstBlock, region.lastBlock), likelyChars));
    region = region.wider ?? region;
  }
  // The widest region around the block that stands beside the bulk of the content.
  let branch = stats.ofBlock[i] as Region;
  while (branch.wider && totalOver(likelyBefore, branch.wider.firstBlock, branch.wider.lastBlock) < likelyChars / 2)
    branch = branch.wider;
  put(writer, meanScore(stats, firstPass, branch.firstBlock, branch.lastBlock, -1));
  put(writer, blockCount(branch));
  put(writer, share(branch.linkChars, branch.chars));
}
