import { randomUUID } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { toNodeHandler } from "@modelcontextprotocol/node";
import {
  createMcpHandler,
  isLegacyRequest,
  type McpServer,
  WebStandardStreamableHTTPServerTransport,
} from "@modelcontextprotocol/server";
import type { CallOptions, ToolResult, WebTool, WebTools } from "@webtools/core";
import { bindTools, closeScope } from "@webtools/core/adapter";
import { type Client, createClients } from "./clients.ts";
import { createServer, type ServerOptions } from "./server.ts";

const SESSION_HEADER = "mcp-session-id";
/** Names a client's tabs where the protocol has no sessions, as from revision 2026-07-28. */
const SCOPE_HEADER = "webtools-scope";

interface Message {
  id?: unknown;
  method?: string;
  params?: { name?: unknown; requestId?: string | number };
}

export interface EndpointOptions extends ServerOptions {
  /** How long a client's session and tabs outlast its last request. Default 30 minutes. */
  idleMs?: number;
}

export interface McpEndpoint {
  /** Answers a request that a guard has let through. `onEvent` gets the events of the call that it makes. */
  handle(request: IncomingMessage, response: ServerResponse, onEvent?: CallOptions["onEvent"]): Promise<void>;
  /** Ends every session. The toolkit stays open. */
  close(): Promise<void>;
}

/**
 * Answers MCP requests. A session, where there is one on this server, carries elicitation and cancellation. A request
 * of another server's session is answered on its own if it can be, so that servers can stand in for each other.
 */
export function createEndpoint(
  web: WebTools,
  { idleMs = 30 * 60_000, ...settings }: EndpointOptions = {},
): McpEndpoint {
  const listeners = new WeakMap<Request, CallOptions["onEvent"]>();
  // The prefix keeps clients out of the scopes of an application that shares the toolkit.
  const scopeOf = (id: string): string => `mcp:${id}`;
  const clients = createClients(idleMs, (id) => closeScope(web, scopeOf(id)));
  const toolsFor = (id: string | undefined): WebTool[] =>
    id ? bindTools(web, { scope: scopeOf(id) }).tools : anonymousTools(web, scopeOf(randomUUID()));
  const serverFor = (id: string | undefined): McpServer =>
    createServer(toolsFor(id), settings, (request) => listeners.get(request));
  const sessionless = createMcpHandler(({ requestInfo }) => serverFor(requestInfo && clientIdOf(requestInfo)));
  const offersTabs = web.tools.some(keepsTabs);

  // Tells this server's ended sessions from other servers' with no list to keep.
  const sessionPrefix = `${randomUUID().slice(0, 8)}-`;

  function needsSession(message: Message | undefined): boolean {
    if (message?.method !== "tools/call") return false;
    const tool = web.tools.find(({ name }) => name === message.params?.name);
    // Any tool may launch the browser.
    return settings.confirmLaunch === true || tool?.kind === "browser" || tool?.kind === "ask_user";
  }

  function isSessionGone({ headers }: Request, message: Message | undefined): boolean {
    const id = headers.get(SESSION_HEADER);
    if (!id || clients.hasSession(id)) return false;
    return id.startsWith(sessionPrefix) || needsSession(message);
  }

  async function startSession(client: Client, request: Request): Promise<Response> {
    client.session = new WebStandardStreamableHTTPServerTransport({ sessionIdGenerator: () => client.id });
    await serverFor(client.id).connect(client.session);
    return client.session.handleRequest(request);
  }

  /** `ended` settles when the response is over, which for a stream is long after it began. */
  async function answer(request: Request, ended: Promise<unknown>): Promise<Response> {
    const message = (await request
      .clone()
      .json()
      .catch(() => undefined)) as Message | undefined;
    const legacy = await isLegacyRequest(request, message);
    // Given the body, the SDK neither reads it again nor puts a copy in the request's place.
    const alone = (): Promise<Response> => sessionless.fetch(request, { parsedBody: message });
    if (legacy && message?.method === "initialize") {
      return startSession(clients.use(sessionPrefix + randomUUID(), ended), request);
    }
    if (legacy && isSessionGone(request, message)) return sessionNotFound(message?.id);

    const id = clientIdOf(request);
    if (!id) {
      const isDiscovery = message?.method === "server/discover";
      return offersTabs && isDiscovery ? askForSession(message.id) : alone();
    }
    if (request.method === "DELETE") return clients.end(id).then(() => new Response(null));
    const client = clients.use(id, ended);
    if (!legacy || !client.session) return alone();
    client.sendsBatches ||= Array.isArray(message);
    const response = await client.session.handleRequest(request);
    if (response.ok) for (const each of [message].flat()) await endIfCancelled(client, each);
    return response;
  }

  return {
    handle(request, response, onEvent) {
      const ended = new Promise((resolve) => response.once("close", resolve));
      const fetch = (webRequest: Request): Promise<Response> => {
        listeners.set(webRequest, onEvent);
        return answer(webRequest, ended);
      };
      return toNodeHandler({ fetch })(request, response);
    },
    async close() {
      await Promise.all([sessionless.close(), clients.endAll()]);
    },
  };
}

/** The SDK never answers a call that was cancelled, and keeps its response open until it has. */
async function endIfCancelled({ session, sendsBatches }: Client, message: Message | undefined): Promise<void> {
  const id = message?.method === "notifications/cancelled" ? message.params?.requestId : undefined;
  if (!session || id === undefined) return;
  // A client expects no answer, and gets one only where other calls may still need the same response.
  if (!sendsBatches) session.closeSSEStream(id);
  // This frees what the transport holds for the call, and fails if the call has ended already.
  await session.send({ jsonrpc: "2.0", id, error: { code: -32800, message: "Cancelled." } }).catch(() => {});
}

function clientIdOf({ headers }: Request): string | undefined {
  return headers.get(SESSION_HEADER) || headers.get(SCOPE_HEADER) || undefined;
}

function keepsTabs(tool: WebTool): boolean {
  return tool.kind === "browser";
}

const NO_IDENTITY = `The server cannot tell this client's browser tabs from others'. Have the client begin a session with initialize, or send the header Webtools-Scope with a secret of its own.`;

/** The tools for one request of a client that cannot be told from others, and so keeps neither tabs nor pages. */
function anonymousTools(web: WebTools, scope: string): WebTool[] {
  const error = { code: "invalid_config", message: NO_IDENTITY, retryable: false } as const;
  const refuse = async (): Promise<ToolResult> => ({ ok: false, text: NO_IDENTITY, error });
  return web.tools.map((tool) => ({
    ...tool,
    call: keepsTabs(tool)
      ? refuse
      : (input, options) => tool.call(input, { ...options, scope }).finally(() => closeScope(web, scope)),
  }));
}

/** Answers as a server of an older revision would, which makes a negotiating client fall back to a session. */
function askForSession(id: unknown): Response {
  return Response.json({ jsonrpc: "2.0", id, error: { code: -32601, message: NO_IDENTITY } });
}

/** The status tells a client to begin a new session. */
function sessionNotFound(id: unknown): Response {
  const error = { code: -32001, message: "Session not found: it has ended. Begin a new one with initialize." };
  return Response.json({ jsonrpc: "2.0", id: id ?? null, error }, { status: 404 });
}
