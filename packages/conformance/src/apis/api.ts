import type { ServerResponse } from "node:http";
import type { FunctionSchema, ToolCall } from "../wire.ts";

/** One step of a conversation, whichever API it came through. */
export type TranscriptEntry =
  | { type: "prompt"; text: string }
  | { type: "turn"; callIds: string[] }
  | { type: "result"; callId: string; text: string; isError?: boolean }
  | { type: "image"; mediaType: string; data: string };

export interface OfferedTool extends FunctionSchema {
  /** Whether the API makes the model give every field. */
  isStrict?: boolean;
}

/** What a request asks of the model. */
export interface ModelRequest {
  system: string;
  tools: OfferedTool[];
  entries: TranscriptEntry[];
  /** The JSON Schema that the answer must follow. */
  format?: unknown;
}

/** The model's turn: text or calls. `number` is unique to a call, and each API makes its own kind of id from it. */
export type Turn = string | (ToolCall & { number: number })[];

/** An imitation of a provider's API. */
export interface Api<Request> {
  /** Matches the paths that it serves. */
  path: RegExp;
  read(request: Request): ModelRequest;
  /** Throws for what the real API is documented to refuse, beyond the rules in `checkTranscript`. */
  check(request: Request): void;
  send(response: ServerResponse, turn: Turn, request: Request, path: string): void;
}

export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
}

/** Sends server-sent events. One that has a `type` is named after it. */
export function sendEvents(response: ServerResponse, events: (object | string)[]): void {
  const lines = events.map((event) => {
    if (typeof event === "string") return `data: ${event}\n\n`;
    const name = "type" in event ? `event: ${event.type}\n` : "";
    return `${name}data: ${JSON.stringify(event)}\n\n`;
  });
  response.writeHead(200, { "content-type": "text/event-stream" }).end(lines.join(""));
}

export function imageOfDataUrl(url = ""): TranscriptEntry {
  const [, mediaType = "", data = ""] = /^data:([^;]+);base64,(.*)$/.exec(url) ?? [];
  return { type: "image", mediaType, data };
}
