import { json } from "node:stream/consumers";
import { anthropic } from "./apis/anthropic.ts";
import { type Api, type ModelRequest, type OfferedTool, sendJson, type Turn } from "./apis/api.ts";
import { bedrock } from "./apis/bedrock.ts";
import { type EmbeddingRequest, embeddings } from "./apis/embeddings.ts";
import { gemini } from "./apis/gemini.ts";
import { openAiChat } from "./apis/openai-chat.ts";
import { openAiResponses } from "./apis/openai-responses.ts";
import { checkTranscript, type Schema, withEveryField } from "./apis/rules.ts";
import { listenForModelClients } from "./apis/server.ts";
import type { FunctionSchema, ToolCall } from "./wire.ts";

/** What the model has been sent. */
export interface Conversation {
  /** The system messages, joined. */
  system: string;
  /** The last user message. */
  prompt: string;
  tools: FunctionSchema[];
  /** The text of each tool result since the prompt, in the order of the calls. */
  results: string[];
  /** How many turns the model has had since the prompt. */
  turn: number;
  /** The places in `results` of those that are marked as errors. OpenAI's APIs have no such mark. */
  failures?: number[];
  /** The media type of each image since the prompt. */
  images?: string[];
  /** The JSON Schema that the answer must follow, where the request asks for structured output. */
  format?: unknown;
}

/** The model's turn: an answer, or tool calls. */
export type Reply = string | ToolCall[];

export interface ScriptedModel {
  /** The base URL for an OpenAI-compatible client. Other clients take its origin. Any model name and key will do. */
  url: string;
  close(): Promise<void>;
}

export interface ScriptedModelOptions {
  /** Refuses what the real APIs are documented to refuse, and gives every field of a call where strict mode would. */
  enforceRules?: boolean;
}

const APIS = [openAiChat, openAiResponses, anthropic, gemini, bedrock] as Api<unknown>[];

/**
 * Starts a model on loopback whose every reply comes from `script`. It speaks the APIs of OpenAI (chat completions,
 * Responses and embeddings), Anthropic, Gemini and Bedrock, with and without streaming.
 */
export async function startScriptedModel(
  script: (conversation: Conversation) => Reply | Promise<Reply>,
  { enforceRules = false }: ScriptedModelOptions = {},
): Promise<ScriptedModel> {
  let callCount = 0;
  function toTurn(reply: Reply, tools: OfferedTool[]): Turn {
    if (typeof reply === "string") return reply;
    return reply.map(({ name, input }) => {
      const tool = tools.find((offered) => offered.name === name);
      const isForced = enforceRules && tool?.isStrict;
      return { name, input: isForced ? withEveryField(input, tool.parameters as Schema) : input, number: ++callCount };
    });
  }

  const { origin, close } = await listenForModelClients(async (request, response) => {
    try {
      const path = decodeURIComponent(new URL(request.url ?? "", origin).pathname);
      const body = await json(request);
      if (path.endsWith("/embeddings")) return sendJson(response, 200, embeddings(body as EmbeddingRequest));
      const api = APIS.find((candidate) => candidate.path.test(path));
      if (!api) throw new Error(`No API is served at ${path}.`);
      const transcript = api.read(body);
      if (enforceRules) {
        checkTranscript(transcript);
        api.check(body);
      }
      api.send(response, toTurn(await script(conversationOf(transcript)), transcript.tools), body, path);
    } catch (error) {
      // Clients do not retry a 400, so a fault in the script shows at once.
      const message = `Scripted model: ${error}`;
      sendJson(response, 400, { message, error: { message, type: "invalid_request_error" } });
    }
  });
  return { url: `${origin}/v1`, close };
}

function conversationOf({ system, tools, entries, format }: ModelRequest): Conversation {
  const prompt = entries.findLast((entry) => entry.type === "prompt");
  const since = prompt ? entries.slice(entries.indexOf(prompt) + 1) : entries;
  const turns = since.filter((entry) => entry.type === "turn");
  const unclaimed = since.filter((entry) => entry.type === "result");
  const results = turns
    .flatMap(({ callIds }) => callIds)
    .map((id) => {
      const index = unclaimed.findIndex(({ callId }) => callId === id);
      return index < 0 ? undefined : unclaimed.splice(index, 1)[0];
    });
  return {
    system,
    prompt: prompt?.text ?? "",
    tools: tools.map(({ name, description, parameters }) => ({ name, description, parameters })),
    results: results.map((result) => result?.text ?? ""),
    turn: turns.length,
    failures: results.flatMap((result, index) => (result?.isError ? index : [])),
    images: since.flatMap((entry) => (entry.type === "image" ? entry.mediaType : [])),
    format,
  };
}
