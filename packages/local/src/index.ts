import { type Embedder, type Reranker, WebToolsError } from "@webtools/core";
import { DEFAULT_EMBEDDER, DEFAULT_RERANKER, type DefaultModel, openDefault } from "./default-models.ts";
import { createRunner, type LocalModel, type LocalModelOptions, type ModelRunner } from "./model.ts";

export type { LocalModel } from "./model.ts";

interface LocalEmbedderOptions extends LocalModelOptions {
  /** How token vectors become one. Default: `cls` for BGE and Arctic models, otherwise `mean`. */
  pooling?: "mean" | "cls";
  /** Put in front of each query and each passage. Default: what E5 models expect for those, otherwise nothing. */
  prefixes?: { query?: string; passage?: string };
}

const DEFAULT_DIMENSIONS = 384;

/** The default models know English. On a query in another script they abstain, since they would only add noise. */
const isOtherScript = (text: string): boolean => (text.match(/[^\P{L}\p{sc=Latin}]/gu)?.length ?? 0) > text.length / 5;

function runnerFor(
  architecture: Parameters<typeof createRunner>[0],
  options: LocalModelOptions,
  usual: DefaultModel,
): ModelRunner {
  const named = { ...options, model: options.model ?? usual.exported };
  if (options.model || options.dtype) return createRunner(architecture, named);
  return createRunner(architecture, named, (open, context) => openDefault(usual, open, context));
}

// Both functions run one text at a time. On a CPU that is as fast as a padded batch, it lets the event loop turn and
// a signal stop the work, and a quantised model's result does not depend on what else was in the batch.

/** An embedder that runs in this process. The default model, e5-small-v2, is a download of about 35 MB. */
export function localEmbedder(options: LocalEmbedderOptions = {}): Embedder & LocalModel {
  const {
    model = DEFAULT_EMBEDDER.exported,
    pooling = /\b(?:bge|arctic)-/i.test(model) ? "cls" : "mean",
    prefixes = /\be5-/i.test(model) ? { query: "query: ", passage: "passage: " } : {},
  } = options;
  const { run, load, close } = runnerFor("AutoModel", options, DEFAULT_EMBEDDER);
  return {
    load,
    close,
    batchSize: 16,
    async embed(texts, { signal, kind }) {
      if (!options.model && kind === "query" && texts.every(isOtherScript)) {
        return texts.map(() => new Float32Array(DEFAULT_DIMENSIONS));
      }
      const vectors: Float32Array[] = [];
      for (const text of texts) {
        const tokens = (await run((prefixes[kind] ?? "") + text, undefined, signal)).last_hidden_state;
        if (!tokens) throw new WebToolsError("model_failed", `${model} is no embedding model. Choose another.`);
        const pooled = pooling === "cls" ? tokens.slice(null, 0) : tokens.mean(1);
        vectors.push(pooled.normalize(2, -1).data as Float32Array);
      }
      return vectors;
    },
  };
}

/** A cross-encoder that runs in this process. The default model, MS MARCO MiniLM-L6, is a download of 23 MB. */
export function localReranker(options: LocalModelOptions = {}): Reranker & LocalModel {
  const { model = DEFAULT_RERANKER.exported } = options;
  const { run, load, close } = runnerFor("AutoModelForSequenceClassification", options, DEFAULT_RERANKER);
  return {
    load,
    close,
    async rerank(query, texts, { signal }) {
      if (!options.model && isOtherScript(query)) return texts.map(() => 0);
      const scores: number[] = [];
      for (const text of texts) {
        const { logits } = await run(query, text, signal);
        if (!logits) throw new WebToolsError("model_failed", `${model} is no cross-encoder. Choose another.`);
        scores.push(Number(logits.data.at(-1)));
      }
      return scores;
    },
  };
}
