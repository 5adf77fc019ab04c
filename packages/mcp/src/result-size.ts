import {
  CLIENT_INFO_META_KEY,
  type Implementation,
  type McpServer,
  type ServerContext,
} from "@modelcontextprotocol/server";
import type { ToolCallOptions, ToolResult, WebTool } from "@webtools/core";
import { cutLine, markUntrusted } from "@webtools/core/adapter";

/**
 * For a model that it does not know, Codex keeps 12,000 bytes of a result, its own lines included. It drops the middle,
 * so the offset at the end would skip text that the model never saw.
 */
const CODEX_BYTES = 11_500;
const CODEX = /^codex[-_]mcp[-_]client/i;

export const MIN_RESULT_BYTES = 2000;
/** Room for the closing marker and the line that says what was cut. */
const ENDING_BYTES = 250;
const MAX_TRIES = 3;

const [OPENING = "", , CLOSING = ""] = markUntrusted("").split("\n");

/** The most bytes of a result that this client passes on whole. */
export function clientLimit(server: McpServer, { mcpReq, http }: ServerContext): number {
  const envelope = mcpReq.envelope as Record<string, Implementation | undefined> | undefined;
  const client = envelope?.[CLIENT_INFO_META_KEY] ?? server.server.getClientVersion();
  // In a session that another server began, only the header names the client.
  const name = client?.name ?? http?.req?.headers.get("user-agent") ?? "";
  return CODEX.test(name) ? CODEX_BYTES : Number.POSITIVE_INFINITY;
}

/** Clients may measure the text as JSON, which is never shorter. */
const bytesOf = (text: string): number => Buffer.byteLength(JSON.stringify(text));

/** Calls a tool for a result within `maxBytes`. Core counts characters, whose size is known only afterwards. */
export async function callWithin(
  maxBytes: number,
  tool: WebTool,
  input: Record<string, unknown>,
  options: ToolCallOptions,
): Promise<ToolResult> {
  let result = await tool.call(input, options);
  if (maxBytes === Number.POSITIVE_INFINITY) return result;
  const canAskForLess = tool.readOnly && "max_chars" in tool.inputSchema.properties;
  for (let tries = 0; canAskForLess && tries < MAX_TRIES && bytesOf(result.text) > maxBytes; tries++) {
    // The first call has just refreshed the page.
    const others = Object.entries(input).filter(([name]) => !/^(?:max[-_ ]?chars|fresh)$/i.test(name));
    const max_chars = Math.floor((0.97 * maxBytes * result.text.length) / bytesOf(result.text));
    result = await tool.call({ ...Object.fromEntries(others), max_chars }, options);
  }
  return bytesOf(result.text) > maxBytes ? { ...result, text: cutEnd(result, maxBytes, input.view) } : result;
}

/** For a call that cannot be made again. Its last lines go with the end, as their offset would skip what was cut. */
function cutEnd(result: ToolResult, maxBytes: number, view: unknown): string {
  const kept = startWithin(result.text, maxBytes - ENDING_BYTES);
  const isOpen = kept.lastIndexOf(OPENING) > kept.lastIndexOf(CLOSING);
  const ending =
    continuation(result, kept.length, view) ??
    `[Cut: ${result.text.length - kept.length} more characters do not fit this client. Ask for less, as with query or limit]`;
  return [kept, isOpen && CLOSING, ending].filter(Boolean).join("\n");
}

/** The line that leads on from the cut, where the result is a stretch of a text that is read by offset. */
function continuation(result: ToolResult, keptChars: number, view: unknown): string | undefined {
  if (!result.ok) return undefined;
  const part = result.data as { content?: string; offset?: number; nextOffset?: number; totalChars?: number } | null;
  const { content = "", offset = 0, totalChars = 0, nextOffset = totalChars } = part ?? {};
  const start = result.text.indexOf(content);
  const shownChars = Math.min(keptChars - start, content.length);
  const isStretch = start >= 0 && shownChars > 0 && nextOffset - offset === content.length;
  return isStretch ? cutLine(offset + shownChars, totalChars, view === "full" ? view : undefined) : undefined;
}

/** The longest start that fits, up to the end of a line if one is near. */
function startWithin(text: string, maxBytes: number): string {
  let [end, bytes] = [0, 0];
  for (const character of text) {
    bytes += bytesOf(character) - '""'.length;
    if (bytes > maxBytes) break;
    end += character.length;
  }
  const lineEnd = text.lastIndexOf("\n", end);
  return text.slice(0, lineEnd > 0.75 * end ? lineEnd : end);
}
