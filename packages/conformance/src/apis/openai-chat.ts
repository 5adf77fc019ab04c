import assert from "node:assert/strict";
import { type ChatMessage, type ChatRequest, textOf } from "../wire.ts";
import { type Api, imageOfDataUrl, sendEvents, sendJson, type TranscriptEntry, type Turn } from "./api.ts";
import { checkStrict, type Schema } from "./rules.ts";

export const usage = { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 };

/** OpenAI's chat completions, which Mistral and most local servers speak too. */
export const openAiChat: Api<ChatRequest> = {
  path: /\/chat\/completions$/,

  read: ({ messages, tools = [], response_format }) => ({
    system: messages
      .filter(({ role }) => role === "system" || role === "developer")
      .map(textOf)
      .join("\n"),
    tools: tools.map(({ function: { name, description, parameters, strict } }) => ({
      name,
      description,
      parameters,
      isStrict: strict,
    })),
    entries: messages.flatMap(entriesOf),
    format: response_format?.json_schema?.schema,
  }),

  check({ messages, tools = [], response_format }) {
    for (const { function: tool } of tools) if (tool.strict) checkStrict(tool.parameters as Schema);
    if (response_format?.json_schema?.strict) checkStrict(response_format.json_schema.schema as Schema);
    for (const { role, content } of messages) {
      const hasOnlyText = !Array.isArray(content) || content.every(({ type }) => type === "text");
      assert(role === "user" || hasOnlyText, `A message with the role "${role}" may hold only text.`);
    }
  },

  send(response, turn, { model, stream }) {
    const message = toMessage(turn);
    const head = { id: `chatcmpl-${crypto.randomUUID()}`, created: 0, model };
    const end = { index: 0, finish_reason: message.tool_calls ? "tool_calls" : "stop" };
    if (!stream) {
      return sendJson(response, 200, { ...head, object: "chat.completion", choices: [{ ...end, message }], usage });
    }
    const chunks = [
      { choices: [{ index: 0, delta: message, finish_reason: null }] },
      { choices: [{ ...end, delta: {} }] },
      { choices: [], usage },
    ];
    sendEvents(response, [
      ...chunks.map((chunk) => ({ ...head, object: "chat.completion.chunk", ...chunk })),
      "[DONE]",
    ]);
  },
};

function entriesOf(message: ChatMessage): TranscriptEntry[] {
  const { role, content, tool_calls, tool_call_id = "" } = message;
  if (role === "assistant") return [{ type: "turn", callIds: tool_calls?.map(({ id }) => id) ?? [] }];
  if (role === "tool") return [{ type: "result", callId: tool_call_id, text: textOf(message) }];
  if (role !== "user") return [];
  // Some frameworks move a tool's image into a user message.
  const images = Array.isArray(content) ? content.filter(({ type }) => type === "image_url") : [];
  if (images.length > 0) return images.map(({ image_url }) => imageOfDataUrl(image_url?.url));
  return [{ type: "prompt", text: textOf(message) }];
}

function toMessage(turn: Turn): ChatMessage {
  if (typeof turn === "string") return { role: "assistant", content: turn };
  return {
    role: "assistant",
    content: null,
    tool_calls: turn.map(({ name, input, number }, index) => ({
      index,
      id: `call_${number}`,
      type: "function",
      function: { name, arguments: JSON.stringify(input) },
    })),
  };
}
