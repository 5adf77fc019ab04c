import { type CallToolResult, McpServer, type ServerContext } from "@modelcontextprotocol/server";
import type { CallOptions, ToolResult, WebTool, WebTools, WebToolsOptions } from "@webtools/core";
import { type AdapterOptions, bindTools, disposable, onProgress, passThroughSchema } from "@webtools/core/adapter";
import manifest from "../package.json" with { type: "json" };
import { callWithPerson } from "./person.ts";

export interface ServerOptions {
  /** Asks the person, through elicitation, before a browser is launched. Takes the place of `browser.approve`. */
  confirmLaunch?: boolean;
}

/** An MCP server that offers the tools to one client. Closing it or its connection closes what this call made. */
export function webTools(
  webOrOptions?: WebTools | WebToolsOptions,
  options: AdapterOptions & ServerOptions = {},
): McpServer & AsyncDisposable {
  const { tools, close } = bindTools(webOrOptions, options);
  const server = createServer(tools, options);
  let closing: Promise<void> | undefined;
  const closeOnce = (): Promise<void> => (closing ??= close());
  const closeConnection = server.close.bind(server);
  server.server.onclose = closeOnce;
  server.close = () => closeConnection().finally(closeOnce);
  return disposable(server, server.close);
}

/** A server for tools that someone else owns. */
export function createServer(tools: WebTool[], { confirmLaunch = false }: ServerOptions): McpServer {
  const server = new McpServer(
    { name: "webtools", version: manifest.version },
    // The person has no deadline, so this is the longest timer that Node can set.
    { inputRequired: { roundTimeoutMs: 2 ** 31 - 1 } },
  );
  for (const tool of tools) {
    const annotations = { readOnlyHint: tool.readOnly, destructiveHint: !tool.readOnly, openWorldHint: true };
    server.registerTool(
      tool.name,
      { description: tool.description, inputSchema: passThroughSchema(tool.inputSchema), annotations },
      (input, context) =>
        callWithPerson(server, context, confirmLaunch, async (options) =>
          toMcpResult(await tool.call(input, { ...options, onEvent: progressTo(context) })),
        ),
    );
  }
  return server;
}

function progressTo({ mcpReq }: ServerContext): CallOptions["onEvent"] {
  const progressToken = mcpReq._meta?.progressToken;
  if (progressToken === undefined) return undefined;
  let progress = 0;
  return onProgress((message) =>
    mcpReq.notify({ method: "notifications/progress", params: { progressToken, progress: ++progress, message } }),
  );
}

/** The application's data goes in `_meta`: some clients show the model `structuredContent` instead of the text. */
function toMcpResult(result: ToolResult): CallToolResult {
  const text = { type: "text", text: result.text } as const;
  if (!result.ok) return { isError: true, content: [text], _meta: { "webtools/error": result.error } };
  const images = (result.images ?? []).map(({ mediaType, data }) => ({
    type: "image" as const,
    mimeType: mediaType,
    data,
  }));
  return { content: [text, ...images], _meta: { "webtools/data": result.data } };
}
