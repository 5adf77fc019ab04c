import { readHead } from "../../../core/src/extract/metadata/head.ts";
import { parsePage } from "../../../core/src/extract/page.ts";
import { describeContext, HOPELESS_SCORE } from "../../../core/src/extract/selection/context.ts";
import { describeBlocks, ROW_WIDTH } from "../../../core/src/extract/selection/features.ts";
import { loadForest, type StoredForest } from "../../../core/src/extract/selection/forest.ts";
import { firstScores, type StoredModel } from "../../../core/src/extract/selection/model.ts";
import { type Survey, surveyPage } from "../../../core/src/extract/selection/survey.ts";
import { type CorpusPage, readCorpus } from "./corpus.ts";
import { FOLDS, foldOf } from "./folds.ts";
import { type Labels, labelBlocks } from "./labels.ts";
import { type Example, fitForests } from "./lightgbm.ts";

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

interface Lesson extends Labels {
  fold: number;
  survey: Survey;
  rows: Float32Array;
  columns: number;
}

/** The model to ship, and for each fold one that has seen none of that fold's sites. */
export interface Trained {
  model: StoredModel;
  heldOut: StoredModel[];
}

function lessonOf(page: CorpusPage): Lesson | undefined {
  const parsed = parsePage(page.html, { url: page.url });
  if (parsed.blocks.length === 0) return undefined;
  const survey = surveyPage(parsed, readHead(parsed));
  return { fold: foldOf(page), survey, ...describeBlocks(survey), ...labelBlocks(page, parsed.blocks) };
}

function* examplesOf(lesson: Lesson, columns: number, scores?: Float32Array): Generator<Example> {
  let owed = MIN_WEIGHT / 2;
  for (const [i, weight] of lesson.weights.entries()) {
    if (weight === 0 || (scores && (scores[i] ?? 0) < HOPELESS_SCORE)) continue;
    if (weight < MIN_WEIGHT) {
      owed += weight;
      if (owed < MIN_WEIGHT) continue;
      owed -= MIN_WEIGHT;
    }
    const features = lesson.rows.subarray(i * ROW_WIDTH, i * ROW_WIDTH + columns);
    yield { features, label: lesson.wanted[i] ?? 0, weight: Math.max(weight, MIN_WEIGHT), fold: lesson.fold };
  }
}

function* firstExamples(lessons: Lesson[]): Generator<Example> {
  for (const lesson of lessons) yield* examplesOf(lesson, lesson.columns);
}

/** The second pass must learn from first scores as they are on new sites, so each fold's come from a forest without it. */
function* secondExamples(lessons: Lesson[], forestByFold: StoredForest[]): Generator<Example> {
  const forests = forestByFold.map(loadForest);
  for (const lesson of lessons) {
    const scores = firstScores(forests[lesson.fold] ?? loadForest([]), lesson.rows);
    yield* examplesOf(lesson, describeContext(lesson.survey, scores, lesson.rows, lesson.columns), scores);
  }
}

export async function train(log: (step: string) => void): Promise<Trained> {
  log("Reading and labelling the corpora");
  const lessons: Lesson[] = [];
  for await (const page of readCorpus()) {
    const lesson = lessonOf(page);
    if (lesson) lessons.push(lesson);
  }

  log("Fitting the first pass");
  // Leaving out pairs keeps a held-out fold away even from the scores that its second pass learns from.
  const leaveOut = [[], ...FOLDS.flatMap((a) => FOLDS.filter((b) => b >= a).map((b) => (a === b ? [a] : [a, b])))];
  const firsts = fitForests(firstExamples(lessons), leaveOut, FIRST_PASS);
  const firstWithout = (folds: number[]): StoredForest =>
    firsts[leaveOut.findIndex((left) => left.join() === [...new Set(folds)].sort().join())] ?? [];

  const modelWithout = (folds: number[]): StoredModel => {
    log(`Fitting the second pass on ${folds.length > 0 ? `all but fold ${folds}` : "everything"}`);
    const seen = lessons.filter(({ fold }) => !folds.includes(fold));
    const examples = secondExamples(
      seen,
      FOLDS.map((fold) => firstWithout([...folds, fold])),
    );
    return { first: firstWithout(folds), second: fitForests(examples, [[]], SECOND_PASS)[0] ?? [] };
  };
  return { model: modelWithout([]), heldOut: FOLDS.map((fold) => modelWithout([fold])) };
}
