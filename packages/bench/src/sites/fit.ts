// Fits the weights of core's passages/answer-signs.ts, by a softmax regression over each question's candidates.
import { writeFileSync } from "node:fs";
import { chunkText } from "../../../core/src/chunk/index.ts";
import { createFinder } from "../../../core/src/find/index.ts";
import { createNetwork } from "../../../core/src/network/index.ts";
import { type Signs, signsOf } from "../../../core/src/passages/answer-signs.ts";
import { findCandidates } from "../../../core/src/passages/answers.ts";
import { indexPage } from "../../../core/src/passages/index.ts";
import { createPageCache, createReader } from "../../../core/src/read/index.ts";
import { readForQuery, type SiteParts } from "../../../core/src/site/index.ts";
import type { CallContext } from "../../../core/src/support/index.ts";
import { createToolkitFormats } from "../../../core/src/toolkit/formats.ts";
import { parseOptions } from "../../../core/src/toolkit/options.ts";
import { createCrawlParts } from "../../../core/src/toolkit/sites.ts";
import { createCalls } from "../../../core/src/tools/index.ts";
import { round } from "../figures.ts";
import { isHit } from "../passages/scoring.ts";
import { manualQuestions } from "./manuals.ts";
import { BENCH_OPTIONS, type BenchQuestion } from "./questions.ts";

const WEIGHTS_FILE = new URL("../../../core/src/passages/answer-weights.generated.ts", import.meta.url);
const SETS = ["tuning", "more-tuning"];
const STEPS = 400;
const STEP_SIZE = 1;
const WEIGHT_DECAY = 0.002;

/** One question's candidates. */
type Example = { signs: Signs; isAnswer: boolean }[];

const settings = parseOptions(BENCH_OPTIONS);

function createParts(): SiteParts {
  const { limits } = settings;
  const readerParts = {
    formats: createToolkitFormats(settings),
    network: createNetwork(settings.network ?? {}, limits),
    limits,
    cache: createPageCache(undefined, limits),
    browserHost: undefined,
    checkOffsets: undefined,
    render: "never" as const,
    obeysRobots: false,
    rendersByScope: false,
  };
  const loadRefiners = async () => ({ refiners: {}, notes: [] });
  return { ...createCrawlParts(readerParts), reader: createReader(readerParts), finder: createFinder(), loadRefiners };
}

async function exampleOf({ q: query, answers }: BenchQuestion, start: URL, parts: SiteParts, context: CallContext) {
  const reading = await readForQuery(start, { query }, parts, context);
  const pages = reading.pages.map((page) => ({ ...page, ...indexPage(page) }));
  const candidates = await findCandidates(pages, { query, maxChars: 4000 }, context);
  const texts = candidates.map(({ page, chunk }) => chunkText(page, chunk));
  return signsOf(candidates, pages, query).map((signs, at) => ({
    signs,
    isAnswer: isHit(texts[at] ?? "", answers, Number.POSITIVE_INFINITY),
  }));
}

/** Those of the questions whose answer is among their candidates. */
async function collectExamples(): Promise<Example[]> {
  const { runCall } = createCalls(settings.limits.timeoutMs, undefined);
  const parts = createParts();
  const examples: Example[] = [];
  for (const { questions, serve } of SETS.map(manualQuestions)) {
    for (const name of new Set(questions.map(({ site }) => site))) {
      using site = await serve(name);
      for (const question of questions.filter((each) => each.site === name)) {
        const work = (context: CallContext) => exampleOf(question, new URL(site.start), parts, context);
        examples.push(await runCall({}, work, { tool: "fit" }));
      }
    }
  }
  await parts.network.close();
  return examples.filter((example) => example.some(({ isAnswer }) => isAnswer));
}

/** Raises the probability that a question's chosen candidate is one of its answers, by gradient ascent. */
function fitWeights(examples: Example[]): Signs {
  const names = Object.keys(examples[0]?.[0]?.signs ?? {}) as (keyof Signs)[];
  const weights = Object.fromEntries(names.map((name) => [name, 0])) as Signs;
  const oddsOf = (signs: Signs): number => Math.exp(names.reduce((sum, name) => sum + weights[name] * signs[name], 0));
  for (let step = 0; step < STEPS; step++) {
    const gradient = Object.fromEntries(names.map((name) => [name, -WEIGHT_DECAY * weights[name]])) as Signs;
    for (const example of examples) {
      const odds = example.map(({ signs }) => oddsOf(signs));
      const total = odds.reduce((sum, each) => sum + each, 0);
      const ofAnswers = odds.reduce((sum, each, at) => sum + (example[at]?.isAnswer ? each : 0), 0);
      for (const [at, { signs, isAnswer }] of example.entries()) {
        const pull = ((odds[at] ?? 0) * (Number(isAnswer) / ofAnswers - 1 / total)) / examples.length;
        for (const name of names) gradient[name] += pull * signs[name];
      }
    }
    for (const name of names) weights[name] += STEP_SIZE * gradient[name];
  }
  return weights;
}

export async function fitAnswerWeights(): Promise<void> {
  const examples = await collectExamples();
  const lines = Object.entries(fitWeights(examples)).map(([name, weight]) => `  ${name}: ${round(weight, 1)},\n`);
  const comment = "// What each sign adds to the log-odds of an answer. Written by `./run bench sites fit`.";
  writeFileSync(WEIGHTS_FILE, `${comment}\nexport const SIGN_WEIGHTS = {\n${lines.join("")}};\n`);
  console.log(`Fitted to ${examples.length} questions:\n${lines.join("")}`);
}
