import assert from "node:assert/strict";
import { crc32 } from "node:zlib";
import { type Api, sendJson, type TranscriptEntry, type Turn } from "./api.ts";
import { checkKeys } from "./rules.ts";

interface BedrockBlock {
  text?: string;
  json?: unknown;
  image?: { format: string; source: { bytes: string } };
  toolUse?: { toolUseId: string; name: string; input: unknown };
  toolResult?: { toolUseId: string; content: BedrockBlock[]; status?: string };
}

interface BedrockRequest {
  system?: BedrockBlock[];
  messages: { role: string; content: BedrockBlock[] }[];
  toolConfig?: { tools: { toolSpec?: { name: string; description: string; inputSchema: { json: unknown } } }[] };
  additionalModelRequestFields?: { output_config?: { format?: { schema: unknown } } };
  outputConfig?: { textFormat?: { structure: { jsonSchema: { schema: string } } } };
}

const totals = { usage: { inputTokens: 1, outputTokens: 1, totalTokens: 2 }, metrics: { latencyMs: 1 } };

/** Amazon Bedrock's Converse API. */
export const bedrock: Api<BedrockRequest> = {
  path: /\/converse(?:-stream)?$/,

  read({ system = [], messages, toolConfig, outputConfig, additionalModelRequestFields }) {
    const specs = toolConfig?.tools.flatMap(({ toolSpec }) => toolSpec ?? []) ?? [];
    const format = outputConfig?.textFormat?.structure.jsonSchema.schema;
    return {
      system: textOf(system),
      tools: specs.map(({ name, description, inputSchema }) => ({ name, description, parameters: inputSchema.json })),
      entries: messages.flatMap(({ role, content }): TranscriptEntry[] => {
        if (role === "user") return content.flatMap(entriesOf);
        return [{ type: "turn", callIds: content.flatMap(({ toolUse }) => toolUse?.toolUseId ?? []) }];
      }),
      format: format ? JSON.parse(format) : additionalModelRequestFields?.output_config?.format?.schema,
    };
  },

  check({ messages, toolConfig }) {
    for (const [index, { role }] of messages.entries()) {
      assert.equal(role, index % 2 ? "assistant" : "user", "Messages must alternate between user and assistant.");
    }
    for (const result of messages.flatMap(({ content }) => content).flatMap(({ toolResult }) => toolResult ?? [])) {
      assert(toolConfig, "The toolConfig field must be defined when using toolUse and toolResult content blocks.");
      checkKeys(result, ["toolUseId", "content", "status"], "a toolResult");
      for (const block of result.content) checkKeys(block, ["text", "json", "image"], "a toolResult's content");
    }
  },

  send(response, turn, _request, path) {
    const content = toBlocks(turn);
    const stopReason = typeof turn === "string" ? "end_turn" : "tool_use";
    if (!path.endsWith("-stream")) {
      return sendJson(response, 200, { output: { message: { role: "assistant", content } }, stopReason, ...totals });
    }
    const frames = [
      frame("messageStart", { role: "assistant" }),
      ...content.flatMap(framesOf),
      frame("messageStop", { stopReason }),
      frame("metadata", totals),
    ];
    response.writeHead(200, { "content-type": "application/vnd.amazon.eventstream" }).end(Buffer.concat(frames));
  },
};

function textOf(blocks: BedrockBlock[]): string {
  return blocks.map(({ text, json }) => text ?? JSON.stringify(json)).join("");
}

function entriesOf({ text, image, toolResult }: BedrockBlock): TranscriptEntry[] {
  if (image) return [{ type: "image", mediaType: `image/${image.format}`, data: image.source.bytes }];
  if (!toolResult) return text === undefined ? [] : [{ type: "prompt", text }];
  const { toolUseId, content, status } = toolResult;
  const result: TranscriptEntry = {
    type: "result",
    callId: toolUseId,
    text: textOf(content),
    isError: status === "error",
  };
  return [result, ...content.filter((block) => block.image).flatMap(entriesOf)];
}

function toBlocks(turn: Turn): BedrockBlock[] {
  if (typeof turn === "string") return [{ text: turn }];
  return turn.map(({ name, input, number }) => ({ toolUse: { toolUseId: `tooluse_${number}`, name, input } }));
}

function framesOf({ text, toolUse }: BedrockBlock, contentBlockIndex: number): Buffer[] {
  const stop = frame("contentBlockStop", { contentBlockIndex });
  if (!toolUse) return [frame("contentBlockDelta", { contentBlockIndex, delta: { text } }), stop];
  const { input, ...start } = toolUse;
  return [
    frame("contentBlockStart", { contentBlockIndex, start: { toolUse: start } }),
    frame("contentBlockDelta", { contentBlockIndex, delta: { toolUse: { input: JSON.stringify(input) } } }),
    stop,
  ];
}

const STRING_HEADER = 7;
const FRAME_OVERHEAD_BYTES = 16;

/** One message of AWS's event stream: two lengths and their checksum, the headers, the payload, and its checksum. */
function frame(type: string, event: object): Buffer {
  const fields = { ":message-type": "event", ":event-type": type, ":content-type": "application/json" };
  const headers = Buffer.concat(
    Object.entries(fields).flatMap(([name, value]) => [
      Buffer.of(name.length),
      Buffer.from(name),
      Buffer.of(STRING_HEADER, 0, value.length),
      Buffer.from(value),
    ]),
  );
  const payload = Buffer.from(JSON.stringify(event));
  const lengths = [FRAME_OVERHEAD_BYTES + headers.length + payload.length, headers.length];
  const prelude = withChecksum(Buffer.concat(lengths.map(uint32)));
  return withChecksum(Buffer.concat([prelude, headers, payload]));
}

function withChecksum(bytes: Buffer): Buffer {
  return Buffer.concat([bytes, uint32(crc32(bytes))]);
}

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}
