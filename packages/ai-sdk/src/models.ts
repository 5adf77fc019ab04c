import type { Embedder, Model, Reranker } from "@webtools/core";
import {
  type EmbeddingModel,
  embedMany,
  generateText,
  jsonSchema,
  type LanguageModel,
  NoObjectGeneratedError,
  Output,
  type RerankingModel,
  rerank,
} from "ai";

/** Strict mode is these providers' default, and refuses any schema with an optional field. */
const NOT_STRICT = Object.fromEntries(
  ["openai", "azure", "openaiCompatible"].map((provider) => [provider, { strictJsonSchema: false }]),
);

/** An AI SDK language model as the `model` option, for summaries, answers and `readAs`. */
export function fromModel(model: LanguageModel): Model {
  return {
    async generate({ system, prompt, signal, schema }) {
      const request = { model, system, prompt, abortSignal: signal };
      if (!schema) return (await generateText(request)).text;
      try {
        const output = Output.object({ schema: jsonSchema(schema) });
        return (await generateText({ ...request, output, providerOptions: NOT_STRICT })).text;
      } catch (error) {
        // Core says what is wrong with the text, and asks again.
        if (NoObjectGeneratedError.isInstance(error)) return error.text ?? "";
        throw error;
      }
    },
  };
}

/** An AI SDK embedding model as the `embedder` option, which ranks passages by meaning. */
export function fromEmbeddings(model: EmbeddingModel): Embedder {
  return {
    embed: async (values, { signal }) => (await embedMany({ model, values, abortSignal: signal })).embeddings,
  };
}

/** An AI SDK reranking model as the `reranker` option. */
export function fromReranker(model: RerankingModel): Reranker {
  return {
    async rerank(query, documents, { signal }) {
      const { ranking } = await rerank({ model, query, documents, abortSignal: signal });
      const scores = new Map(ranking.map(({ originalIndex, score }) => [originalIndex, score]));
      // Some providers leave out the worst documents, and some give negative scores.
      const lowest = Math.min(0, ...scores.values());
      return documents.map((_document, index) => scores.get(index) ?? lowest);
    },
  };
}
