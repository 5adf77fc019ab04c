import { readHead } from "../../../core/src/extract/metadata/head.ts";
import { parsePage } from "../../../core/src/extract/page.ts";
import { describeContext, MIN_SECOND_PASS_SCORE } from "../../../core/src/extract/selection/context.ts";
import { describeBlocks, ROW_WIDTH } from "../../../core/src/extract/selection/features.ts";
import { loadForest, type StoredForest } from "../../../core/src/extract/selection/forest.ts";
import { firstScores, type StoredScorer } from "../../../core/src/extract/selection/model.ts";
import { measurePage, type PageStats } from "../../../core/src/extract/selection/page-stats.ts";
import { type CorpusPage, readCorpus } from "./corpus.ts";
import { FOLDS, foldOf } from "./folds.ts";
import { type Labels, labelBlocks } from "./labels.ts";
import { fitForests, type TrainingRow } from "./lightgbm.ts";

const SHARED = {
  min_data_in_leaf: 40,
  min_sum_hessian_in_leaf: 0.15,
  lambda_l2: 1,
  bagging_fraction: 0.85,
  bagging_freq: 1,
};
const FIRST_PASS = {
  ...SHARED,
  num_iterations: 130,
  num_leaves: 40,
  learning_rate: 0.1,
  feature_fraction: 0.5,
};
const SECOND_PASS = {
  ...SHARED,
  num_iterations: 170,
  num_leaves: 40,
  learning_rate: 0.045,
  feature_fraction: 0.15,
};
/** Lighter examples are thinned out and the survivors given this weight, which halves the time and changes little. */
const MIN_WEIGHT = 0.01;

interface TrainingPage extends Labels {
  fold: number;
  stats: PageStats;
  rows: Float32Array;
  columns: number;
}

/** The model to ship, and for each fold one that has seen none of that fold's sites. */
export interface Trained {
  model: StoredScorer;
  heldOut: StoredScorer[];
}

function labelPage(page: CorpusPage): TrainingPage | undefined {
  const parsed = parsePage(page.html, { url: page.url });
  if (parsed.blocks.length === 0) return undefined;
  const stats = measurePage(parsed, readHead(parsed));
  return { fold: foldOf(page), stats, ...describeBlocks(stats), ...labelBlocks(page, parsed.blocks) };
}

function* examplesOf(labelled: TrainingPage, columns: number, scores?: Float32Array): Generator<TrainingRow> {
  let owed = MIN_WEIGHT / 2;
  for (const [i, weight] of labelled.weights.entries()) {
    if (weight === 0 || (scores && (scores[i] ?? 0) < MIN_SECOND_PASS_SCORE)) continue;
    if (weight < MIN_WEIGHT) {
      owed += weight;
      if (owed < MIN_WEIGHT) continue;
      owed -= MIN_WEIGHT;
    }
    const features = labelled.rows.subarray(i * ROW_WIDTH, i * ROW_WIDTH + columns);
    yield { features, label: labelled.wanted[i] ?? 0, weight: Math.max(weight, MIN_WEIGHT), fold: labelled.fold };
  }
}

function* firstExamples(pages: TrainingPage[]): Generator<TrainingRow> {
  for (const labelled of pages) yield* examplesOf(labelled, labelled.columns);
}

/** The second pass must learn from first scores as they are on new sites, so each fold's come from a forest without it. */
function* secondExamples(pages: TrainingPage[], forestByFold: StoredForest[]): Generator<TrainingRow> {
  const forests = forestByFold.map(loadForest);
  for (const labelled of pages) {
    const scores = firstScores(forests[labelled.fold] ?? loadForest([]), labelled.rows);
    yield* examplesOf(labelled, describeContext(labelled.stats, scores, labelled.rows, labelled.columns), scores);
  }
}

export async function train(log: (step: string) => void): Promise<Trained> {
  log("Reading and labelling the corpora");
  const pages: TrainingPage[] = [];
  for await (const page of readCorpus()) {
    const labelled = labelPage(page);
    if (labelled) pages.push(labelled);
  }

  log("Fitting the first pass");
  // Leaving out pairs keeps a held-out fold away even from the scores that its second pass learns from.
  const leaveOut = [[], ...FOLDS.flatMap((a) => FOLDS.filter((b) => b >= a).map((b) => (a === b ? [a] : [a, b])))];
  const firsts = fitForests(firstExamples(pages), leaveOut, FIRST_PASS);
  const firstWithout = (folds: number[]): StoredForest =>
    firsts[leaveOut.findIndex((left) => left.join() === [...new Set(folds)].sort().join())] ?? [];

  const modelWithout = (folds: number[]): StoredScorer => {
    log(`Fitting the second pass on ${folds.length > 0 ? `all but fold ${folds}` : "everything"}`);
    const seen = pages.filter(({ fold }) => !folds.includes(fold));
    const examples = secondExamples(
      seen,
      FOLDS.map((fold) => firstWithout([...folds, fold])),
    );
    return { first: firstWithout(folds), second: fitForests(examples, [[]], SECOND_PASS)[0] ?? [] };
  };
  return { model: modelWithout([]), heldOut: FOLDS.map((fold) => modelWithout([fold])) };
}
