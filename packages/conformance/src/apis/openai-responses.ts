import assert from "node:assert/strict";
import type { FunctionSchema } from "../wire.ts";
import { type Api, imageOfDataUrl, sendEvents, sendJson, type TranscriptEntry, type Turn } from "./api.ts";
import { checkStrict, type Schema } from "./rules.ts";

type ItemContent = string | { type: string; text?: string; image_url?: string }[];

interface ResponsesItem {
  type?: string;
  id?: string;
  role?: string;
  content?: ItemContent;
  call_id?: string;
  output?: ItemContent;
  arguments?: string;
}

interface ResponsesRequest {
  model: string;
  instructions?: string;
  input: string | ResponsesItem[];
  tools?: (FunctionSchema & { strict?: boolean | null })[];
  text?: { format?: { schema?: Schema; strict?: boolean } };
  stream?: boolean;
}

const PART_TYPES = ["input_text", "input_image", "input_file"];
const usage = {
  input_tokens: 1,
  output_tokens: 1,
  total_tokens: 2,
  input_tokens_details: { cached_tokens: 0 },
  output_tokens_details: { reasoning_tokens: 0 },
};

/** OpenAI's Responses API. It stores nothing, so `previous_response_id` does not work. */
export const openAiResponses: Api<ResponsesRequest> = {
  path: /\/responses$/,

  read(request) {
    const items = itemsOf(request);
    const system = items.filter(({ role }) => role === "system" || role === "developer");
    return {
      system: [request.instructions ?? [], system.map(({ content }) => textOf(content))].flat().join("\n"),
      // Unless it is told `strict: false`, this API makes a schema strict by itself.
      tools: (request.tools ?? []).map(({ strict, ...tool }) => ({ ...tool, isStrict: strict !== false })),
      entries: items.flatMap(entriesOf),
      format: request.text?.format?.schema,
    };
  },

  check(request) {
    for (const { strict, parameters } of request.tools ?? []) if (strict) checkStrict(parameters as Schema);
    const format = request.text?.format;
    if (format?.strict && format.schema) checkStrict(format.schema);
    for (const { type } of itemsOf(request).flatMap(({ output }) => partsOf(output))) {
      assert(PART_TYPES.includes(type), `Invalid value "${type}". Supported values: ${PART_TYPES.join(", ")}.`);
    }
  },

  send(response, turn, { model, stream }) {
    const output = toOutput(turn);
    const id = `resp_${crypto.randomUUID()}`;
    const body = { id, object: "response", created_at: 0, model, status: "completed", output, usage };
    if (!stream) return sendJson(response, 200, body);
    sendEvents(response, [
      { type: "response.created", response: { ...body, status: "in_progress", output: [] } },
      ...output.flatMap(eventsOf),
      { type: "response.completed", response: body },
    ]);
  },
};

function itemsOf({ input }: ResponsesRequest): ResponsesItem[] {
  return typeof input === "string" ? [{ role: "user", content: input }] : input;
}

function partsOf(content: ItemContent = []): Exclude<ItemContent, string> {
  return typeof content === "string" ? [{ type: "input_text", text: content }] : content;
}

function textOf(content: ItemContent | undefined): string {
  return partsOf(content)
    .map(({ text }) => text)
    .join("");
}

function entriesOf(
  { type, role, content, call_id = "", output }: ResponsesItem,
  index: number,
  items: ResponsesItem[],
): TranscriptEntry[] {
  const images = partsOf(output ?? content)
    .filter((part) => part.type === "input_image")
    .map(({ image_url }) => imageOfDataUrl(image_url));
  if (type === "function_call_output") return [{ type: "result", callId: call_id, text: textOf(output) }, ...images];
  if (role === "user") return images.length > 0 ? images : [{ type: "prompt", text: textOf(content) }];
  if (type !== "function_call" || items[index - 1]?.type === "function_call") return [];
  // The calls of one turn are neighbouring items.
  const end = items.findIndex((item, at) => at > index && item.type !== "function_call");
  return [{ type: "turn", callIds: items.slice(index, end < 0 ? undefined : end).map((call) => call.call_id ?? "") }];
}

function toOutput(turn: Turn): ResponsesItem[] {
  const status = "completed";
  if (typeof turn === "string") {
    const content = [{ type: "output_text", text: turn, annotations: [] }];
    const message = { type: "message", id: `msg_${crypto.randomUUID()}`, role: "assistant", status, content };
    return [message];
  }
  return turn.map(({ name, input, number }) => ({
    type: "function_call",
    id: `fc_${number}`,
    call_id: `call_${number}`,
    name,
    arguments: JSON.stringify(input),
    status,
  }));
}

function eventsOf(item: ResponsesItem, output_index: number): object[] {
  const place = { output_index, item_id: item.id, content_index: 0 };
  const deltas = item.content
    ? [{ type: "response.output_text.delta", delta: textOf(item.content) }]
    : [
        { type: "response.function_call_arguments.delta", delta: item.arguments },
        { type: "response.function_call_arguments.done", arguments: item.arguments },
      ];
  const empty = item.content ? { content: [] } : { arguments: "" };
  return [
    { type: "response.output_item.added", output_index, item: { ...item, ...empty } },
    ...deltas.map((delta) => ({ ...delta, ...place })),
    { type: "response.output_item.done", output_index, item },
  ];
}
