import type { ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import { listen } from "./loopback.ts";
import { type ChatMessage, type ChatRequest, type ToolCall, type ToolDefinition, textOf } from "./wire.ts";

/** What the model has been sent. */
export interface Conversation {
  /** The system messages, joined. */
  system: string;
  /** The last user message. */
  prompt: string;
  tools: ToolDefinition[];
  /** The text of each tool result since the prompt, in the order of the calls. */
  results: string[];
  /** How many turns the model has had since the prompt. */
  turn: number;
}

/** The model's turn: an answer, or tool calls. */
export type Reply = string | ToolCall[];

export interface ScriptedModel {
  /** The base URL for an OpenAI-compatible client. Any model name and key will do. */
  url: string;
  close(): Promise<void>;
}

/**
 * Starts a chat-completions server on loopback (JSON and SSE) whose every reply comes from `script`. It also serves
 * embeddings, which are alike for texts that share words.
 */
export async function startScriptedModel(
  script: (conversation: Conversation) => Reply | Promise<Reply>,
): Promise<ScriptedModel> {
  let callCount = 0;
  const toMessage = (reply: Reply): ChatMessage =>
    typeof reply === "string"
      ? { role: "assistant", content: reply }
      : {
          role: "assistant",
          content: null,
          tool_calls: reply.map(({ name, input }, index) => ({
            index,
            id: `call_${++callCount}`,
            type: "function",
            function: { name, arguments: JSON.stringify(input) },
          })),
        };

  const { origin, close } = await listen(async (request, response) => {
    try {
      const body = await json(request);
      if (request.url?.endsWith("/embeddings")) return sendJson(response, 200, embeddings(body as EmbeddingRequest));
      if (!request.url?.endsWith("/chat/completions")) throw new Error("Only chat completions and embeddings exist.");
      const chat = body as ChatRequest;
      sendCompletion(response, chat, toMessage(await script(conversationOf(chat))));
    } catch (error) {
      // Clients do not retry a 400, so a fault in the script shows at once.
      sendJson(response, 400, { error: { message: `Scripted model: ${error}`, type: "invalid_request_error" } });
    }
  });
  return { url: `${origin}/v1`, close };
}

function conversationOf({ messages, tools = [] }: ChatRequest): Conversation {
  const promptIndex = messages.findLastIndex(({ role }) => role === "user");
  const since = messages.slice(promptIndex + 1);
  const turns = since.filter(({ role }) => role === "assistant");
  return {
    system: messages
      .filter(({ role }) => role === "system" || role === "developer")
      .map(textOf)
      .join("\n"),
    prompt: textOf(messages[promptIndex]),
    tools: tools.map(({ function: { name, description, parameters } }) => ({ name, description, parameters })),
    results: turns
      .flatMap((turn) => turn.tool_calls ?? [])
      .map(({ id }) => textOf(since.find((message) => message.tool_call_id === id))),
    turn: turns.length,
  };
}

const usage = { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 };

function sendCompletion(response: ServerResponse, { model, stream }: ChatRequest, message: ChatMessage): void {
  const head = { id: `chatcmpl-${crypto.randomUUID()}`, created: 0, model };
  const end = { index: 0, finish_reason: message.tool_calls ? "tool_calls" : "stop" };
  if (!stream) {
    sendJson(response, 200, { ...head, object: "chat.completion", choices: [{ ...end, message }], usage });
    return;
  }
  const chunks = [
    { choices: [{ index: 0, delta: message, finish_reason: null }] },
    { choices: [{ ...end, delta: {} }] },
    { choices: [], usage },
  ].map((chunk) => JSON.stringify({ ...head, object: "chat.completion.chunk", ...chunk }));
  response.writeHead(200, { "content-type": "text/event-stream" });
  response.end([...chunks, "[DONE]"].map((data) => `data: ${data}\n\n`).join(""));
}

function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
}

interface EmbeddingRequest {
  model: string;
  input: string | string[];
  encoding_format?: string;
}

const DIMENSIONS = 256;

function embeddings({ model, input, encoding_format }: EmbeddingRequest): unknown {
  const data = [input].flat().map((text, index) => {
    const vector = new Float32Array(DIMENSIONS);
    for (const word of text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []) {
      vector[Buffer.from(word).reduce((hash, byte) => (hash * 31 + byte) % 65_521, 0) % DIMENSIONS] = 1;
    }
    const embedding = encoding_format === "base64" ? Buffer.from(vector.buffer).toString("base64") : [...vector];
    return { object: "embedding", index, embedding };
  });
  return { object: "list", model, data, usage };
}
