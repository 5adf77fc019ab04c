import { join } from "node:path";
import { parseArgs } from "node:util";
import { localEmbedder, localReranker } from "@webtools/local";
import { runParts } from "../parts.ts";
import { crawlManual, measureMemory, measureWorkers } from "./crawls.ts";
import { askAll, readQuestions } from "./questions.ts";

const { values, positionals } = parseArgs({ allowPositionals: true, options: { folder: { type: "string" } } });
const folder = values.folder ?? join(import.meta.dirname, "../../../../.tools/models");

await runParts(
  {
    questions: () => askAll("Tuning questions", readQuestions("tuning")),
    more: () => askAll("More tuning questions", readQuestions("more-tuning")),
    "held-out": () => askAll("Held-out questions", readQuestions("held-out")),
    others: () => askAll("Other generators", readQuestions("other-generators")),
    crawl: crawlManual,
    memory: measureMemory,
    workers: measureWorkers,
    models() {
      const paraphrases = readQuestions("tuning").filter(({ kind }) => kind === "paraphrase");
      const models = { embedder: localEmbedder({ folder }), reranker: localReranker({ folder }) };
      return askAll("Paraphrases with the local models", paraphrases, models);
    },
  },
  positionals,
);
