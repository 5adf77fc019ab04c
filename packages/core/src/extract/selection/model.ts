import { lazy } from "../../support/index.ts";
import { describeContext, MIN_SECOND_PASS_SCORE } from "./context.ts";
import { describeBlocks, ROW_WIDTH } from "./features.ts";
import { type Forest, loadForest, predict, type StoredForest } from "./forest.ts";
import type { PageStats } from "./page-stats.ts";

const SHARED_ROWS = 2000;

/** The first forest scores each block alone, and the second again, knowing how the blocks around it scored. */
export interface BlockScorer {
  first: Forest;
  second: Forest;
}

export interface StoredScorer {
  first: StoredForest;
  second: StoredForest;
}

export function loadScorer({ first, second }: StoredScorer): BlockScorer {
  return { first: loadForest(first), second: loadForest(second) };
}

export function firstScores(forest: Forest, rows: Float32Array): Float32Array {
  const scores = new Float32Array(rows.length / ROW_WIDTH);
  predict(forest, rows, scores, 0);
  return scores;
}

/** Room for the rows of all but the longest pages. Using it again spares a large allocation for each page. */
const sharedRows = /* @__PURE__ */ lazy(() => new Float32Array(SHARED_ROWS * ROW_WIDTH));

function rowsFor(blockCount: number): Float32Array {
  const size = blockCount * ROW_WIDTH;
  return blockCount <= SHARED_ROWS ? sharedRows().subarray(0, size) : new Float32Array(size);
}

/** For each block, the probability that it is main content. */
export function scoreBlocks(stats: PageStats, model: BlockScorer): Float32Array {
  const { rows, columns } = describeBlocks(stats, rowsFor(stats.blocks.length));
  const scores = firstScores(model.first, rows);
  describeContext(stats, scores, rows, columns);
  predict(model.second, rows, scores, MIN_SECOND_PASS_SCORE);
  return scores;
}
