import { McpServer } from "@modelcontextprotocol/server";
import type { CallOptions, WebEvent, WebTool, WebTools, WebToolsOptions } from "@webtools/core";
import { type AdapterOptions, bindTools, disposable, passThroughSchema } from "@webtools/core/adapter";
import manifest from "../package.json" with { type: "json" };
import { callWithPerson } from "./person.ts";
import { withProgress } from "./progress.ts";
import { toMcpResult } from "./result.ts";
import { callWithin, clientLimit } from "./result-size.ts";

export interface ServerOptions {
  /** Asks the person, through elicitation, before a browser is launched. Takes the place of `browser.approve`. */
  confirmLaunch?: boolean;
  /** The most bytes in a result's text. By default there is a limit only for Codex, which would drop the middle. */
  maxResultBytes?: number;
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

/** A server for tools that someone else owns. `listenerOf` names who gets the events of an HTTP request's call. */
export function createServer(
  tools: WebTool[],
  { confirmLaunch = false, maxResultBytes }: ServerOptions,
  listenerOf?: (request: Request) => CallOptions["onEvent"],
): McpServer {
  const server = new McpServer({ name: "webtools", version: manifest.version });
  for (const tool of tools) {
    const annotations = { readOnlyHint: tool.readOnly, destructiveHint: !tool.readOnly, openWorldHint: true };
    server.registerTool(
      tool.name,
      { description: tool.description, inputSchema: passThroughSchema(tool.inputSchema), annotations },
      (input, context) =>
        withProgress(context, (reportProgress) => {
          const maxBytes = maxResultBytes ?? clientLimit(server, context);
          const onEvent = (event: WebEvent): void => {
            reportProgress?.(event);
            if (context.http?.req) listenerOf?.(context.http.req)?.(event);
          };
          return callWithPerson(server, context, confirmLaunch, async (options) =>
            toMcpResult(await callWithin(maxBytes, tool, input, { ...options, onEvent })),
          );
        }),
    );
  }
  return server;
}
