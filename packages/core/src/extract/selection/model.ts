import { describeContext, MIN_SECOND_PASS_SCORE } from "./context.ts";
import { describeBlocks, ROW_WIDTH } from "./features.ts";
import { type Forest, loadForest, predict, type StoredForest } from "./forest.ts";
import type { PageStats } from "./page-stats.ts";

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
  for (let i = 0; i < scores.length; i++) scores[i] = predict(forest, rows, i * ROW_WIDTH);
  return scores;
}

/** For each block, the probability that it is main content. */
export function scoreBlocks(stats: PageStats, model: BlockScorer): Float32Array {
  const { rows, columns } = describeBlocks(stats);
  const scores = firstScores(model.first, rows);
  describeContext(stats, scores, rows, columns);
  for (let i = 0; i < scores.length; i++) {
    if ((scores[i] as number) >= MIN_SECOND_PASS_SCORE) scores[i] = predict(model.second, rows, i * ROW_WIDTH);
  }
  return scores;
}
