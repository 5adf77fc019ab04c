import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import { unknownTool } from "@webtools/core/adapter";
import type { Guard } from "@webtools/mcp";
import { type Context, Hono } from "hono";
import { failureOf, RequestError } from "./errors.ts";
import { firecrawlRoutes } from "./firecrawl/routes.ts";
import type { JobBackend } from "./jobs/store.ts";
import type { ServerLimits } from "./limits.ts";
import { admit, identify, type LogLine, logRequests, type RequestEnv, readJson, sendJson } from "./middleware.ts";
import { describeTools } from "./openapi.ts";
import type { Tenant } from "./tenant.ts";

interface AppParts {
  guard: Guard;
  /** In the order of the guard's tokens. */
  tenants: Tenant[];
  backend: JobBackend;
  limits: ServerLimits;
  log(line: LogLine): void;
  /** Aborts when the shutdown begins. */
  closing: AbortSignal;
}

const ROUTES =
  "POST /tools/<name>, GET /openapi.json, /mcp, GET /health, and under /v2: scrape, search, map, crawl and batch/scrape";

export function createApp({ guard, tenants, backend, limits, log, closing }: AppParts): Hono<RequestEnv> {
  const app = new Hono<RequestEnv>({ strict: false });

  // Probes have no token, know the server by any name and would fill the log.
  app.get("/health", (c) => {
    if (closing.aborted) return c.json({ status: "closing" }, 503);
    return backend.isReady() ? c.json({ status: "ok" }) : c.json({ status: "no_redis" }, 503);
  });

  app.use(logRequests(log), identify(guard, tenants), admit(limits, closing));

  // MCP reads and limits its bodies itself.
  app.all("/mcp", async ({ env, var: { tenant, call } }) => {
    await tenant.mcp.handle(env.incoming, env.outgoing, call.onEvent);
    return RESPONSE_ALREADY_SENT;
  });

  app.get("/openapi.json", (c) => c.json(describeTools(c.var.tenant.web.tools, guard.tokens.length > 0)));
  app.post("/tools/:name", callTool);
  app.route("/v2", firecrawlRoutes());

  app.notFound((c) => {
    const request = `${c.req.method} ${c.req.path.slice(0, 100)}`;
    return sendFailure(new RequestError("not_found", `This server does not offer ${request}. It has ${ROUTES}.`), c);
  });
  app.onError(sendFailure);
  return app;
}

/** A tool's failure is a result with status 200, as its text is for the model like any other. */
async function callTool(c: Context<RequestEnv>): Promise<Response> {
  const { tenant, call } = c.var;
  const name = c.req.param("name");
  const tool = tenant.web.tools.find((offered) => offered.name === name);
  if (!tool) return c.json(unknownTool(name, tenant.web.tools), 404);
  const result = await tool.call(await readJson(c), call);
  return c.env.incoming.headers.accept?.startsWith("text/plain") ? c.text(result.text) : sendJson(c, result);
}

/** Each protocol's clients get a failure in the form that they read. */
function sendFailure(error: unknown, c: Context<RequestEnv>): Response {
  const { status, code, message, retryable } = failureOf(error);
  c.var.logged.outcome = code;
  // The message could quote a credential.
  if (code === "internal") c.var.logged.stack = (error as Error).stack?.match(/^ +at .*/gm)?.join("\n");
  if (status === 401) c.header("www-authenticate", "Bearer");
  // The rest of the body would be taken for the next request.
  if (status === 413) c.header("connection", "close");
  if (status === 429 || status === 503) c.header("retry-after", "1");
  if (/^\/v\d\//.test(c.req.path)) return c.json({ success: false, code, error: message }, status);
  return c.json({ ok: false, text: `Error (${code}): ${message}`, error: { code, message, retryable } }, status);
}
