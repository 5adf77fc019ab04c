import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { type WebTools, WebToolsError, type WebToolsOptions } from "@webtools/core";
import { bindTools, disposable } from "@webtools/core/adapter";
import { createEndpoint } from "./endpoint.ts";
import { type AccessOptions, createGuard, hostnameOf } from "./guard.ts";
import type { ServerOptions } from "./server.ts";

export interface HttpOptions extends AccessOptions, ServerOptions {
  /** Default 8765. With 0, any free port. */
  port?: number;
  /** How long a client's session and tabs outlast its last request. Default 30 minutes. */
  idleMs?: number;
}

export interface HttpServer extends AsyncDisposable {
  /** What clients connect to, such as `http://127.0.0.1:8765/mcp`. */
  url: string;
  /** Stops listening, ends every session, and closes the toolkit if it was made from options. */
  close(): Promise<void>;
}

/** Serves the tools over Streamable HTTP at `/mcp`. */
export async function serveHttp(
  webOrOptions?: WebTools | WebToolsOptions,
  { host = "127.0.0.1", port = 8765, idleMs = 30 * 60_000, ...options }: HttpOptions = {},
): Promise<HttpServer> {
  const admits = createGuard({ ...options, host });
  const binding = bindTools(webOrOptions);
  const endpoint = createEndpoint(binding.web, { ...options, idleMs });

  const server = createServer((request, response) => {
    if (!admits(request, response)) return;
    if (!/^\/mcp\/?(\?|$)/.test(request.url ?? "")) {
      response.writeHead(404, { "content-type": "text/plain" }).end("The MCP endpoint is /mcp.\n");
      return;
    }
    const ended = new Promise((resolve) => response.once("close", resolve));
    void toNodeHandler({ fetch: (webRequest) => endpoint.fetch(webRequest, ended) })(request, response);
  });

  const close = async (): Promise<void> => {
    server.close();
    await endpoint.close();
    server.closeAllConnections();
    await binding.close();
  };

  const hostname = hostnameOf(host);
  try {
    // The address that the guard judged, not another spelling that the system might read differently.
    await once(server.listen(port, hostname.replace(/[[\]]/g, "")), "listening");
  } catch (cause) {
    await close();
    const reason = (cause as NodeJS.ErrnoException).code;
    const message = `Cannot listen on ${hostname}:${port} (${reason}). Choose another port or host.`;
    throw new WebToolsError("invalid_config", message, { cause });
  }
  return disposable({ url: `http://${hostname}:${(server.address() as AddressInfo).port}/mcp`, close }, close);
}
