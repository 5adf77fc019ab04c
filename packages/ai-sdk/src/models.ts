import type { Embedder, Model, Reranker } from "@webtools/core";
import { type EmbeddingModel, embedMany, generateText, type LanguageModel, type RerankingModel, rerank } from "ai";

/** An AI SDK language model as the `model` option, which writes summaries and answers. */
export function fromModel(model: LanguageModel): Model {
  return {
    generate: async ({ system, prompt, signal }) =>
      (await generateText({ model, system, prompt, abortSignal: signal })).text,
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
