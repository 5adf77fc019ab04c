import { join } from "node:path";
import { parseArgs } from "node:util";
import type { WebToolsOptions } from "@webtools/core";
import { localEmbedder, localReranker } from "@webtools/local";
import { runParts } from "../parts.ts";
import { crawlManual, measureMemory, measureWorkers } from "./crawls.ts";
import { compareAnswers } from "./index-answers.ts";
import { measureGrowth, measureIndexing } from "./index-costs.ts";
import { liveSites } from "./live.ts";
import { manualQuestions } from "./manuals.ts";
import { askAll, type QuestionSet, report } from "./questions.ts";

const { values, positionals } = parseArgs({ allowPositionals: true, options: { folder: { type: "string" } } });
const folder = values.folder ?? join(import.meta.dirname, "../../../../.tools/models");

async function askBothWays(label: string, set: QuestionSet, options: WebToolsOptions = {}): Promise<void> {
  const prepare = async (): Promise<WebToolsOptions> => options;
  report(label, await askAll(set, { prepare }));
  report(`${label}, with alternatives`, await askAll(set, { prepare, withAlternatives: true }));
}

// It rewrites a source file, so it is no part of a plain run.
if (positionals[0] === "fit") {
  await (await import("./fit.ts")).fitAnswerWeights();
  process.exit();
}

await runParts(
  {
    async live() {
      using sites = await liveSites();
      await askBothWays("Live sites", sites);
    },
    questions: () => askBothWays("Tuning questions", manualQuestions("tuning")),
    more: async () => report("More tuning questions", await askAll(manualQuestions("more-tuning"))),
    "held-out": () => askBothWays("Held-out questions", manualQuestions("held-out")),
    others: async () => report("Other generators", await askAll(manualQuestions("other-generators"))),
    index: () => compareAnswers("Tuning questions", manualQuestions("tuning")),
    async "index-live"() {
      using sites = await liveSites();
      await compareAnswers("Live sites", sites);
    },
    "index-cost": measureIndexing,
    "index-growth": measureGrowth,
    crawl: crawlManual,
    memory: measureMemory,
    workers: measureWorkers,
    async models() {
      const models = { embedder: localEmbedder({ folder }), reranker: localReranker({ folder }) };
      await Promise.all([models.embedder.load(), models.reranker.load()]);
      for (const name of ["tuning", "held-out"]) {
        const set = manualQuestions(name);
        const paraphrases = { ...set, questions: set.questions.filter(({ kind }) => kind === "paraphrase") };
        await askBothWays(`Paraphrases (${name}) by words alone`, paraphrases);
        // The embedder keeps its vectors, so the run with alternatives takes less CPU than it would alone.
        await askBothWays(`Paraphrases (${name}) with the local models`, paraphrases, models);
      }
    },
  },
  positionals,
);
