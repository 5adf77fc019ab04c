import type { IncomingMessage } from "node:http";
import type { HttpBindings } from "@hono/node-server";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import type { WebEvent } from "@webtools/core";
import type { Guard } from "@webtools/mcp";
import type { Context, MiddlewareHandler } from "hono";
import { routePath } from "hono/route";
import { RequestError } from "./errors.ts";
import type { ServerLimits } from "./limits.ts";
import type { Tenant } from "./tenant.ts";

/** One request. It holds no header, body or query, and of a page's address only the host. */
export interface LogLine {
  time: string;
  method: string;
  /** The route's pattern, such as `/v2/crawl/:id`. */
  route: string;
  /** 499 when the client left first. */
  status: number;
  durationMs: number;
  /** The place of the client's token in the list, from 1. */
  tenant?: number;
  tool?: string;
  host?: string;
  /** `ok`, `cancelled` or an error's code. */
  outcome?: string;
  /** Where an unexpected failure was thrown. */
  stack?: string;
}

/** The options with which a request calls the toolkit. */
export interface RequestCall {
  signal: AbortSignal;
  scope: string;
  onEvent(event: WebEvent): void;
}

export interface RequestEnv {
  Bindings: HttpBindings;
  Variables: {
    tenant: Tenant;
    call: RequestCall;
    maxBodyBytes: number;
    /** What handlers add to the request's log line. */
    logged: Pick<LogLine, "tenant" | "tool" | "host" | "outcome" | "stack">;
  };
}

const SCOPE_HEADER = "webtools-scope";

/** Writes a request's line when its response is over. */
export function logRequests(log: (line: LogLine) => void): MiddlewareHandler<RequestEnv> {
  return (c, next) => {
    const { outgoing } = c.env;
    const start = performance.now();
    c.set("logged", {});
    outgoing.once("close", () =>
      log({
        time: new Date().toISOString(),
        method: c.req.method,
        route: routePath(c, -1),
        status: outgoing.headersSent ? outgoing.statusCode : 499,
        durationMs: Math.round(performance.now() - start),
        ...c.var.logged,
      }),
    );
    return next();
  };
}

/** Finds the request's tenant, or refuses it. */
export function identify(guard: Guard, tenants: Tenant[]): MiddlewareHandler<RequestEnv> {
  return (c, next) => {
    const verdict = guard.check(c.env.incoming);
    if (typeof verdict !== "number") {
      throw new RequestError(verdict.status === 401 ? "unauthorized" : "forbidden", verdict.message);
    }
    const tenant = tenants[verdict] as Tenant;
    c.set("tenant", tenant);
    c.var.logged.tenant = tenant.number;
    return next();
  };
}

/** Counts the request among its tenant's calls, and gives it the options for calling the toolkit. */
export function admit({ maxCalls, maxBodyBytes }: ServerLimits, closing: AbortSignal): MiddlewareHandler<RequestEnv> {
  return (c, next) => {
    const { tenant, logged } = c.var;
    if (closing.aborted) throw new RequestError("unavailable", "The server is shutting down. Try again.");
    const left = new AbortController();
    // An MCP client keeps a stream open for as long as it is connected, which is no call.
    if (!(c.req.method === "GET" && c.req.path === "/mcp")) {
      if (tenant.calls.size >= maxCalls) {
        throw new RequestError("over_limit", `${maxCalls} calls are running (maxCalls). Try again when one has ended.`);
      }
      const { outgoing } = c.env;
      const ended = new Promise((resolve) => outgoing.once("close", resolve)).then(() => {
        tenant.calls.delete(ended);
        if (!outgoing.writableFinished) left.abort();
      });
      tenant.calls.add(ended);
    }
    const onEvent = (event: WebEvent): void => {
      if (event.type !== "timing" || event.stage !== "call" || logged.tool) return;
      const host = event.url && URL.canParse(event.url) ? new URL(event.url).host : undefined;
      Object.assign(logged, { tool: event.tool, host, outcome: event.outcome });
    };
    // The prefix keeps these apart from MCP's scopes, and from the unnamed one that owns a kept profile.
    c.set("call", { signal: left.signal, scope: `http:${c.env.incoming.headers[SCOPE_HEADER] ?? ""}`, onEvent });
    c.set("maxBodyBytes", maxBodyBytes);
    return next();
  };
}

/** The body as JSON, whatever its declared type. An empty one is an empty object. */
export async function readJson(c: Context<RequestEnv>): Promise<unknown> {
  const text = (await readBody(c.env.incoming, c.var.maxBodyBytes)).toString().trim();
  try {
    return text ? JSON.parse(text) : {};
  } catch {
    // The parser's own message quotes the body, which may hold a credential.
    throw new RequestError("invalid_input", "The body is not JSON. Send one JSON object, in UTF-8.");
  }
}

/** For the replies that hold pages. A Response would pass each through a web stream. */
export function sendJson(c: Context<RequestEnv>, value: object): Response {
  c.env.outgoing.setHeader("content-type", "application/json").end(JSON.stringify(value));
  return RESPONSE_ALREADY_SENT;
}

/** Hono's own limit works only where its adapter may replace the global Request. */
async function readBody(request: IncomingMessage, maxBytes: number): Promise<Buffer> {
  const checkSize = (bytes: number): void => {
    if (bytes > maxBytes)
      throw new RequestError("too_large", `The body is over ${maxBytes} bytes (maxBodyBytes). Send less.`);
  };
  checkSize(Number(request.headers["content-length"] ?? 0));
  const chunks: Buffer[] = [];
  let size = 0;
  // The socket must outlive a refusal, which is sent on it.
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    checkSize(size);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
