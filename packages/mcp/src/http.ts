import { createServer } from "node:http";
import type { WebTools, WebToolsOptions } from "@webtools/core";
import { bindTools, disposable } from "@webtools/core/adapter";
import { createEndpoint, type EndpointOptions } from "./endpoint.ts";
import { type AccessOptions, createGuard } from "./guard.ts";

export interface HttpOptions extends AccessOptions, EndpointOptions {
  /** Default 8765. With 0, any free port. */
  port?: number;
}

export interface HttpServer extends AsyncDisposable {
  /** What clients connect to, such as `http://127.0.0.1:8765/mcp`. */
  url: string;
  /** Stops listening, ends every session, and closes the toolkit if it was made from options. */
  close(): Promise<void>;
}

const TEXT = { "content-type": "text/plain" };

/** Serves the tools over Streamable HTTP at `/mcp`. */
export async function serveHttp(
  webOrOptions?: WebTools | WebToolsOptions,
  { port = 8765, ...options }: HttpOptions = {},
): Promise<HttpServer> {
  const guard = createGuard(options);
  const binding = bindTools(webOrOptions);
  const endpoint = createEndpoint(binding.web, options);

  const server = createServer((request, response) => {
    const verdict = guard.check(request);
    if (typeof verdict !== "number") {
      response.writeHead(verdict.status, { ...TEXT, "www-authenticate": "Bearer" }).end(`${verdict.message}\n`);
    } else if (/^\/mcp\/?(\?|$)/.test(request.url ?? "")) void endpoint.handle(request, response);
    else response.writeHead(404, TEXT).end("The MCP endpoint is /mcp.\n");
  });

  const close = async (): Promise<void> => {
    server.close();
    await endpoint.close();
    server.closeAllConnections();
    await binding.close();
  };

  try {
    return disposable({ url: `${await guard.listen(server, port)}/mcp`, close }, close);
  } catch (error) {
    await close();
    throw error;
  }
}
