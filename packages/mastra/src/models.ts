import { Agent } from "@mastra/core/agent";
import { type MastraModelConfig, ModelRouterEmbeddingModel, type OpenAICompatibleConfig } from "@mastra/core/llm";
import { noopLogger } from "@mastra/core/logger";
import type { MastraEmbeddingModel } from "@mastra/core/vector";
import type { Embedder, InputSchema, Model } from "@webtools/core";
import { passThroughSchema } from "@webtools/core/adapter";

/** Mastra makes a schema fit strict mode for OpenAI's own provider, but not for others that speak its API. */
const NOT_STRICT = { openaiCompatible: { strictJsonSchema: false } };

/** Whatever an `Agent` takes as its model, as the `model` option, for summaries, answers and `readAs`. */
export function fromModel(model: MastraModelConfig): Model {
  const agent = new Agent({ id: "webtools", name: "webtools", instructions: "", model });
  // Core reports a model's failure in the result; the agent would print it as well.
  agent.__setLogger(noopLogger);
  return {
    async generate({ system, prompt, signal, schema }) {
      const options = { instructions: system, abortSignal: signal };
      const result = schema
        ? await agent.generate(prompt, {
            ...options,
            providerOptions: NOT_STRICT,
            structuredOutput: { schema: passThroughSchema(schema as InputSchema) },
          })
        : await agent.generate(prompt, options);
      // Mastra resolves when a run is aborted.
      signal?.throwIfAborted();
      return result.object ? JSON.stringify(result.object) : result.text;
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
