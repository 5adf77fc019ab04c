import { Agent } from "@mastra/core/agent";
import { type MastraModelConfig, ModelRouterEmbeddingModel, type OpenAICompatibleConfig } from "@mastra/core/llm";
import { noopLogger } from "@mastra/core/logger";
import type { MastraEmbeddingModel } from "@mastra/core/vector";
import type { Embedder, Model } from "@webtools/core";

/** Whatever an `Agent` takes as its model, as the `model` option, which writes summaries and answers. */
export function fromModel(model: MastraModelConfig): Model {
  const agent = new Agent({ id: "webtools", name: "webtools", instructions: "", model });
  // Core reports a model's failure in the result; the agent would print it as well.
  agent.__setLogger(noopLogger);
  return {
    async generate({ system, prompt, signal }) {
      const result = await agent.generate(prompt, { instructions: system, abortSignal: signal });
      // Mastra resolves when a run is aborted.
      signal?.throwIfAborted();
      return result.text;
    },
  };
}

/** A router id, an OpenAI-compatible endpoint or an embedding model as the `embedder` option. */
export function fromEmbeddings(config: string | OpenAICompatibleConfig | MastraEmbeddingModel<string>): Embedder {
  const model = typeof config === "object" && "doEmbed" in config ? config : new ModelRouterEmbeddingModel(config);
  return {
    async embed(texts, { signal }) {
      const batchSize = (await model.maxEmbeddingsPerCall) ?? texts.length;
      const vectors: number[][] = [];
      for (let start = 0; start < texts.length; start += batchSize) {
        const values = texts.slice(start, start + batchSize);
        vectors.push(...(await model.doEmbed({ values, abortSignal: signal })).embeddings);
      }
      return vectors;
    },
  };
}
