import type { EmbeddingsInterface } from "@langchain/core/embeddings";
import type { BaseLanguageModel, BaseLanguageModelInterface } from "@langchain/core/language_models/base";
import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { HumanMessage, SystemMessage } from "@langchain/core/messages";
import { StringOutputParser } from "@langchain/core/output_parsers";
import type { Embedder, Model } from "@webtools/core";

const STRUCTURED_OUTPUT = { name: "answer", includeRaw: true } as const;

/** A LangChain chat or text model as the `model` option, for summaries, answers and `readAs`. */
export function fromModel(model: BaseLanguageModelInterface): Model {
  return {
    async generate({ system, prompt, signal, schema }) {
      // The tag keeps this model's tokens out of the agent's own message stream.
      const config = { signal, tags: ["nostream"] };
      const messages = [new SystemMessage(system), new HumanMessage(prompt)];
      const parser = new StringOutputParser();
      if (schema && forcesTool(model)) {
        const answer = { name: "answer", description: "Always give your answer by calling this.", parameters: schema };
        const reply = await model.bindTools([{ type: "function", function: answer }]).invoke(messages, config);
        const [call] = reply.tool_calls ?? [];
        return call ? JSON.stringify(call.args) : reply.text;
      }
      const structured = schema && (model as BaseLanguageModel).withStructuredOutput?.(schema, STRUCTURED_OUTPUT);
      if (!structured) return parser.invoke(await model.invoke(messages, config));
      const { parsed, raw } = await structured.invoke(messages, config);
      return parsed ? JSON.stringify(parsed) : parser.invoke(raw);
    },
  };
}

/** The structured output of these packages forces a tool, which current Claude models refuse. */
function forcesTool(
  model: BaseLanguageModelInterface,
): model is BaseChatModel & Required<Pick<BaseChatModel, "bindTools">> {
  return "bindTools" in model && /anthropic|bedrock/.test(model._llmType());
}

/** LangChain embeddings as the `embedder` option, which ranks passages by meaning. */
export function fromEmbeddings(embeddings: EmbeddingsInterface): Embedder {
  return {
    async embed(texts, { kind, signal }) {
      if (kind === "query") return Promise.all(texts.map((text) => embeddings.embedQuery(text)));
      if (texts.length > 1) {
        const together = await (async () => embeddings.embedDocuments(texts))().catch(() => []);
        if (together.length === texts.length) return together;
      }
      // Some deployments take one input a request. Any other fault shows again at the first text.
      const vectors: number[][] = [];
      for (const text of texts) {
        signal?.throwIfAborted();
        vectors.push(...(await embeddings.embedDocuments([text])));
      }
      return vectors;
    },
  };
}
