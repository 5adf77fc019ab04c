import assert from "node:assert/strict";
import { type Api, sendEvents, sendJson, type TranscriptEntry } from "./api.ts";
import { checkKeys, type Schema, subschemas } from "./rules.ts";

/** The API takes names in snake case too, and the Python client sends some that way. */
interface GeminiPart {
  text?: string;
  inlineData?: { mimeType?: string; mime_type?: string; data: string };
  inline_data?: GeminiPart["inlineData"];
  functionCall?: { name: string };
  functionResponse?: { name: string; response: object; parts?: GeminiPart[] };
}

interface Declaration {
  name: string;
  description: string;
  parameters?: Schema;
  parametersJsonSchema?: Schema;
  parameters_json_schema?: Schema;
}

interface GeminiRequest {
  systemInstruction?: { parts: GeminiPart[] };
  contents: { role: string; parts: GeminiPart[] }[];
  tools?: { functionDeclarations?: Declaration[] }[];
  generationConfig?: { responseSchema?: Schema; responseJsonSchema?: Schema };
}

/** `parameters` and `responseSchema` take this subset of OpenAPI, and not JSON Schema. */
const SCHEMA_KEYS = [
  ...["type", "format", "title", "description", "nullable", "enum", "default", "example", "anyOf", "pattern"],
  ...["properties", "required", "propertyOrdering", "minProperties", "maxProperties", "items", "minItems", "maxItems"],
  ...["minimum", "maximum", "minLength", "maxLength"],
];
const usageMetadata = { promptTokenCount: 1, candidatesTokenCount: 1, totalTokenCount: 2 };

/** Gemini's `generateContent`. */
export const gemini: Api<GeminiRequest> = {
  path: /:(?:generateContent|streamGenerateContent)$/,

  read: (request) => ({
    system: request.systemInstruction?.parts.map(({ text }) => text).join("") ?? "",
    tools: declarationsOf(request).map((tool) => ({
      name: tool.name,
      description: tool.description,
      parameters: tool.parameters ?? tool.parametersJsonSchema ?? tool.parameters_json_schema,
    })),
    entries: request.contents.flatMap(({ role, parts }): TranscriptEntry[] => {
      if (role === "model") return [{ type: "turn", callIds: parts.flatMap((part) => part.functionCall?.name ?? []) }];
      // Text beside a result describes its image, and is no prompt.
      const hasResult = parts.some((part) => part.functionResponse);
      return parts.filter((part) => !(hasResult && part.text)).flatMap(entriesOf);
    }),
    format: request.generationConfig?.responseSchema ?? request.generationConfig?.responseJsonSchema,
  }),

  check(request) {
    const roots = [...declarationsOf(request).map((tool) => tool.parameters), request.generationConfig?.responseSchema];
    for (const schema of roots.flatMap((root) => (root ? subschemas(root) : []))) {
      checkKeys(schema, SCHEMA_KEYS, "a schema");
      assert(!Array.isArray(schema.type), "A schema's type cannot be a list.");
      assert(schema.enum?.every((value) => value && typeof value === "string") ?? true, "An enum takes only words.");
      assert(schema.type?.toLowerCase() !== "array" || schema.items, "An array needs items.");
    }
    for (const { functionResponse } of request.contents.flatMap(({ parts }) => parts)) {
      const response = functionResponse?.response ?? {};
      assert(typeof response === "object" && !Array.isArray(response), "A function's response must be an object.");
    }
  },

  send(response, turn, _request, path) {
    const parts =
      typeof turn === "string"
        ? [{ text: turn }]
        : turn.map(({ name, input }) => ({ functionCall: { name, args: input } }));
    const body = {
      candidates: [{ index: 0, content: { role: "model", parts }, finishReason: "STOP" }],
      modelVersion: /([^/]+):\w+$/.exec(path)?.[1],
      usageMetadata,
    };
    if (path.endsWith(":streamGenerateContent")) sendEvents(response, [body]);
    else sendJson(response, 200, body);
  },
};

function declarationsOf({ tools = [] }: GeminiRequest): Declaration[] {
  return tools.flatMap((tool) => tool.functionDeclarations ?? []);
}

function entriesOf({
  text = "",
  inline_data,
  inlineData = inline_data,
  functionResponse,
}: GeminiPart): TranscriptEntry[] {
  if (inlineData) {
    // The API also takes base64's URL-safe alphabet, which the Python client sends.
    const data = Buffer.from(inlineData.data, "base64").toString("base64");
    return [{ type: "image", mediaType: inlineData.mimeType ?? inlineData.mime_type ?? "", data }];
  }
  if (!functionResponse) return [{ type: "prompt", text }];
  const { name, response, parts = [] } = functionResponse;
  // Calls need have no ids, so a result is matched by its name and place.
  const result: TranscriptEntry = {
    type: "result",
    callId: name,
    text: textIn(response),
    isError: "error" in response,
  };
  return [result, ...parts.flatMap(entriesOf)];
}

/** A response is any object, and each framework wraps a tool's text in its own. This gives every string but labels. */
function textIn(value: unknown): string {
  if (typeof value !== "object" || value === null) return String(value);
  return Object.entries(value)
    .filter(([key]) => key !== "name" && key !== "type")
    .map(([, part]) => textIn(part))
    .join("");
}
