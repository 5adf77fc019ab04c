import type { CallToolResult } from "@modelcontextprotocol/server";
import type { Json, ToolResult } from "@webtools/core";

/** Room for the text again as fields, and for what is known of the page. */
const dataBudget = (text: string): number => 1.5 * text.length + 2000;

const sizeOf = (value: unknown): number => JSON.stringify(value ?? null).length + 1;

/** The application's data goes in `_meta`: some clients show the model `structuredContent` instead of the text. */
export function toMcpResult(result: ToolResult): CallToolResult {
  const text = { type: "text", text: result.text } as const;
  if (!result.ok) return { isError: true, content: [text], _meta: { "webtools/error": result.error } };
  const images = (result.images ?? []).map(({ mediaType, data }) => ({
    type: "image" as const,
    mimeType: mediaType,
    data,
  }));
  const { data, cutFields } = fitData(result.data, dataBudget(result.text));
  const cut = cutFields.length > 0 && { "webtools/cut": cutFields };
  return { content: [text, ...images], _meta: { "webtools/data": data, ...cut } };
}

/** Clients count `_meta` against their limit on a result, so its largest fields give way: a list keeps its start. */
function fitData(data: Json, maxChars: number): { data: Json; cutFields: string[] } {
  if (typeof data !== "object" || data === null || sizeOf(data) <= maxChars) return { data, cutFields: [] };
  const isList = (value: unknown): number => Number(Array.isArray(value));
  const fields = Object.entries(data).sort(([, a], [, b]) => isList(a) - isList(b) || sizeOf(a) - sizeOf(b));
  const kept: Record<string, Json | undefined> = {};
  const cutFields: string[] = [];
  let room = maxChars;
  for (const [name, value] of fields) {
    if (sizeOf(value) <= room) kept[name] = value;
    else {
      cutFields.push(name);
      if (Array.isArray(value)) kept[name] = startWithin(value, room);
    }
    room -= name.length + sizeOf(kept[name]);
  }
  return { data: kept, cutFields };
}

function startWithin(items: Json[], maxChars: number): Json[] {
  const start: Json[] = [];
  let size = 0;
  for (const item of items) {
    size += sizeOf(item);
    if (size > maxChars) break;
    start.push(item);
  }
  return start;
}
