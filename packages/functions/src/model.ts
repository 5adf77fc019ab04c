import { type Model, WebToolsError } from "@webtools/core";
import { isToolUse } from "./anthropic.ts";

/** The clients' own types for requests are far narrower than what is needed here, and change with each release. */
// biome-ignore lint/suspicious/noExplicitAny: no other type admits all of those.
type ClientMethod<Reply> = (request: any, options?: any) => PromiseLike<Reply | AsyncIterable<unknown>>;

interface OpenAiClient {
  chat: { completions: { create: ClientMethod<OpenAiReply> } };
}
interface AnthropicClient {
  messages: { create: ClientMethod<AnthropicReply> };
}
interface GeminiClient {
  models: { generateContent: ClientMethod<GeminiReply> };
}

type OpenAiReply = { choices: { message: { content: string | null } }[] };
type AnthropicReply = { content: { type: string; text?: string }[] };
type GeminiReply = { text: string | undefined };

/** Anthropic's API demands a limit. */
const MAX_TOKENS = 8192;
const ANSWER_TOOL = "Always give your answer by calling this.";

/** A provider's client and a model's name as the `model` option, for summaries, answers and `readAs`. */
export function fromModel(client: OpenAiClient | AnthropicClient | GeminiClient, model: string): Model {
  if ("chat" in client) return openAiModel(client, model);
  if ("messages" in client) return anthropicModel(client, model);
  if ("models" in client) return geminiModel(client, model);
  throw new WebToolsError(
    "invalid_config",
    "fromModel() takes a client of openai, @anthropic-ai/sdk or @google/genai.",
  );
}

function openAiModel(client: OpenAiClient, model: string): Model {
  return {
    async generate({ system, prompt, signal, schema }) {
      const messages = [
        { role: "system", content: system },
        { role: "user", content: prompt },
      ];
      const response_format = schema && { type: "json_schema", json_schema: { name: "answer", schema } };
      const reply = await client.chat.completions.create({ model, messages, response_format }, { signal });
      return (reply as OpenAiReply).choices[0]?.message.content ?? "";
    },
  };
}

function anthropicModel(client: AnthropicClient, model: string): Model {
  return {
    async generate({ system, prompt, signal, schema }) {
      // A tool takes any schema, whereas the API's JSON output takes only closed objects without bounds.
      // It is not forced, which current models refuse. JSON in the text serves as well.
      const structuredOutput = schema && {
        tools: [{ name: "answer", description: ANSWER_TOOL, input_schema: schema }],
      };
      const request = { model, max_tokens: MAX_TOKENS, system, messages: [{ role: "user", content: prompt }] };
      const { content } = (await client.messages.create(
        { ...request, ...structuredOutput },
        { signal },
      )) as AnthropicReply;
      const answer = content.find(isToolUse);
      return answer ? JSON.stringify(answer.input) : content.map(({ text }) => text).join("");
    },
  };
}

function geminiModel(client: GeminiClient, model: string): Model {
  return {
    async generate({ system, prompt, signal, schema }) {
      const structuredOutput = schema && { responseMimeType: "application/json", responseJsonSchema: schema };
      const config = { systemInstruction: system, abortSignal: signal, ...structuredOutput };
      const reply = await client.models.generateContent({ model, contents: prompt, config });
      return (reply as GeminiReply).text ?? "";
    },
  };
}
