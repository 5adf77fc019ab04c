import { describeContext, HOPELESS_SCORE } from "./context.ts";
import { describeBlocks, ROW_WIDTH } from "./features.ts";
import { type Forest, loadForest, predict, type StoredForest } from "./forest.ts";
import type { Survey } from "./survey.ts";

/** The first forest scores each block alone, and the second again, knowing how the blocks around it scored. */
export interface Model {
  first: Forest;
  second: Forest;
}

export interface StoredModel {
  first: StoredForest;
  second: StoredForest;
}

export function loadModel({ first, second }: StoredModel): Model {
  return { first: loadForest(first), second: loadForest(second) };
}

export function firstScores(forest: Forest, rows: Float32Array): Float32Array {
  const scores = new Float32Array(rows.length / ROW_WIDTH);
  for (let i = 0; i < scores.length; i++) scores[i] = predict(forest, rows, i * ROW_WIDTH);
  return scores;
}

/** For each block, the probability that it is main content. */
export function scoreBlocks(survey: Survey, model: Model): Float32Array {
  const { rows, columns } = describeBlocks(survey);
  const scores = firstScores(model.first, rows);
  describeContext(survey, scores, rows, columns);
  for (let i = 0; i < scores.length; i++) {
    if ((scores[i] as number) >= HOPELESS_SCORE) scores[i] = predict(model.second, rows, i * ROW_WIDTH);
  }
  return scores;
}
