import assert from "node:assert/strict";
import { type Api, sendEvents, sendJson, type TranscriptEntry, type Turn } from "./api.ts";
import { checkKeys, type Schema, subschemas } from "./rules.ts";

interface AnthropicBlock {
  type: string;
  text?: string;
  id?: string;
  input?: unknown;
  tool_use_id?: string;
  content?: string | AnthropicBlock[];
  is_error?: boolean;
  source?: { media_type: string; data: string };
}

interface AnthropicRequest {
  model: string;
  max_tokens?: number;
  system?: string | AnthropicBlock[];
  messages: { role: string; content: string | AnthropicBlock[] }[];
  tools?: { name: string; description: string; input_schema: Schema; strict?: boolean }[];
  tool_choice?: { type: string };
  output_config?: { format?: { schema: unknown } };
  stream?: boolean;
}

const REFUSES_FORCED_TOOLS = /^claude-(?:sonnet|opus)-5-5/;
const MAX_STRICT_UNIONS = 16;
const usage = { input_tokens: 1, output_tokens: 1 };

/** Anthropic's Messages API. */
export const anthropic: Api<AnthropicRequest> = {
  path: /\/messages$/,

  read: ({ system, messages, tools = [], output_config }) => ({
    system: textOf(system),
    tools: tools.map(({ name, description, input_schema, strict }) => ({
      name,
      description,
      parameters: input_schema,
      isStrict: strict,
    })),
    entries: messages.flatMap(({ role, content }): TranscriptEntry[] => {
      const blocks = blocksOf(content);
      if (role === "user") return blocks.flatMap(entriesOf);
      return [{ type: "turn", callIds: blocks.flatMap(({ id }) => id ?? []) }];
    }),
    format: output_config?.format?.schema,
  }),

  check({ model, max_tokens, messages, tools = [], tool_choice }) {
    assert(max_tokens, "max_tokens: Field required.");
    const isForced = tool_choice?.type === "tool" || tool_choice?.type === "any";
    assert(!(isForced && REFUSES_FORCED_TOOLS.test(model)), "Forced tool use is not supported for this model.");
    checkStrictTools(tools.filter(({ strict }) => strict).flatMap(({ input_schema }) => subschemas(input_schema)));
    const results = messages.flatMap(({ content }) => blocksOf(content)).filter(({ type }) => type === "tool_result");
    for (const result of results) {
      checkKeys(result, ["type", "tool_use_id", "content", "is_error", "cache_control"], "a tool_result");
      for (const block of blocksOf(result.content)) {
        assert(block.type === "text" || block.type === "image", `A tool_result cannot hold "${block.type}".`);
        assert(block.text || block.source, "A text block must not be empty, and an image needs a source.");
      }
    }
  },

  send(response, turn, { model, stream }) {
    const content = toBlocks(turn);
    const end = { stop_reason: typeof turn === "string" ? "end_turn" : "tool_use", stop_sequence: null };
    const head = { id: `msg_${crypto.randomUUID()}`, type: "message", role: "assistant", model, usage };
    if (!stream) return sendJson(response, 200, { ...head, content, ...end });
    sendEvents(response, [
      { type: "message_start", message: { ...head, content: [] } },
      ...content.flatMap(eventsOf),
      { type: "message_delta", delta: end, usage },
      { type: "message_stop" },
    ]);
  },
};

/** Takes the schemas of all strict tools together, since the limit is on the request. */
function checkStrictTools(schemas: Schema[]): void {
  const unions = schemas.filter(({ type, anyOf }) => anyOf || Array.isArray(type));
  assert(unions.length <= MAX_STRICT_UNIONS, `Too many parameters with union types (limit: ${MAX_STRICT_UNIONS}).`);
  for (const bound of ["minimum", "maximum", "maxItems"]) {
    assert(!schemas.some((schema) => bound in schema), `Property '${bound}' is not supported in a strict schema.`);
  }
}

function blocksOf(content: string | AnthropicBlock[] = []): AnthropicBlock[] {
  return typeof content === "string" ? [{ type: "text", text: content }] : content;
}

function textOf(content: string | AnthropicBlock[] | undefined): string {
  return blocksOf(content)
    .map(({ text }) => text)
    .join("");
}

function entriesOf({
  type,
  text = "",
  tool_use_id = "",
  content,
  is_error,
  source,
}: AnthropicBlock): TranscriptEntry[] {
  if (source) return [{ type: "image", mediaType: source.media_type, data: source.data }];
  if (type !== "tool_result") return [{ type: "prompt", text }];
  const images = blocksOf(content).filter((block) => block.source);
  const result: TranscriptEntry = { type: "result", callId: tool_use_id, text: textOf(content), isError: is_error };
  return [result, ...images.flatMap(entriesOf)];
}

function toBlocks(turn: Turn): AnthropicBlock[] {
  if (typeof turn === "string") return blocksOf(turn);
  return turn.map(({ name, input, number }) => ({ type: "tool_use", id: `toolu_${number}`, name, input }));
}

function eventsOf(block: AnthropicBlock, index: number): object[] {
  const [empty, delta] =
    block.type === "text"
      ? [{ text: "" }, { type: "text_delta", text: block.text }]
      : [{ input: {} }, { type: "input_json_delta", partial_json: JSON.stringify(block.input) }];
  return [
    { type: "content_block_start", index, content_block: { ...block, ...empty } },
    { type: "content_block_delta", index, delta },
    { type: "content_block_stop", index },
  ];
}
