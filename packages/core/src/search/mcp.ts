import { parseJson } from "../support/index.ts";
import { ProviderFailure, unknownLayout } from "./failure.ts";
import { checkStatus } from "./http.ts";
import { field } from "./json.ts";
import type { ProviderCall } from "./types.ts";

/** These servers report their cap as a tool's error, which has no code. */
const OVER_CAP = /rate.?limit|too many requests|quota/i;

/** Calls a tool of a vendor's MCP server, and gives its text. These servers keep no session, so one request does. */
export async function callMcpTool(call: ProviderCall, name: string, input: object): Promise<string> {
  const { endpoint, send } = call;
  const reply = await send(endpoint, {
    headers: { accept: "application/json, text/event-stream" },
    json: { jsonrpc: "2.0", id: 1, method: "tools/call", params: { name, arguments: input } },
  });
  const isStream = reply.header("content-type").startsWith("text/event-stream");
  const messages = (isStream ? await eventsOf(reply.text) : [reply.text]).map((text) => parseJson(text));
  const response = messages.find((message) => field(message, "result") ?? field(message, "error"));
  const error = field(response, "error", "message");
  checkStatus(reply, { message: error });

  const text = error ?? field(response, "result", "content", 0, "text");
  if (typeof text !== "string") throw unknownLayout();
  // Exa also reports its cap as an ordinary result, with this mark.
  if (field(response, "result", "_meta", "ai.exa/rateLimited")) throw new ProviderFailure("rate_limited", text);
  if (error === undefined && !field(response, "result", "isError")) return text;
  throw new ProviderFailure(OVER_CAP.test(text) ? "rate_limited" : "unavailable", text);
}

async function eventsOf(stream: string): Promise<string[]> {
  const { createParser } = await import("eventsource-parser");
  const events: string[] = [];
  createParser({ onEvent: ({ data }) => events.push(data) }).feed(`${stream}\n\n`);
  return events;
}
