import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { getRequestListener } from "@hono/node-server";
import { WebToolsError, type WebToolsOptions } from "@webtools/core";
import { disposable } from "@webtools/core/adapter";
import { createGuard } from "@webtools/mcp";
import { createApp } from "./app.ts";
import { memoryBackend } from "./jobs/memory.ts";
import { redisBackend } from "./jobs/redis.ts";
import { type ServerLimits, withDefaultLimits } from "./limits.ts";
import type { LogLine } from "./middleware.ts";
import { createTenant, type Tenant } from "./tenant.ts";

export interface ServeOptions {
  /** The address to listen on. Default `127.0.0.1`. Any but loopback needs `token`. */
  host?: string;
  /** Default 3002. With 0, any free port. */
  port?: number;
  /** Clients must send `Authorization: Bearer <token>`. Each token is a tenant. */
  token?: string | readonly string[];
  /** Further names that the `Host` and `Origin` headers may hold, such as a load balancer's. */
  serverNames?: string[];
  /** The URL of a Redis in which several servers share jobs. Default: jobs live in memory. */
  redis?: string;
  limits?: Partial<ServerLimits>;
  /** Receives a line for each request. */
  log?: (line: LogLine) => void;
}

export interface Server extends AsyncDisposable {
  /** Such as `http://127.0.0.1:3002`. */
  url: string;
  /** Stops listening, lets running calls finish, and then closes the toolkits. */
  close(): Promise<void>;
}

/** Longer than the minute for which load balancers reuse a connection, so that none is closed under a request. */
const KEEP_ALIVE_MS = 65_000;

/** Serves the tools as JSON calls, over MCP and in Firecrawl's protocol. Each tenant's toolkit has these `options`. */
export async function serve(options: WebToolsOptions = {}, settings: ServeOptions = {}): Promise<Server> {
  const { port = 3002, redis, log = () => {} } = settings;
  const guard = createGuard(settings);
  const limits = withDefaultLimits(settings.limits);
  if (guard.tokens.length > 1) checkNoSharedLogin(options);
  const backend = redis ? await redisBackend(redis, limits) : memoryBackend(limits);

  const tenants: Tenant[] = [];
  const closing = new AbortController();
  const app = createApp({ guard, tenants, backend, limits, log, closing: closing.signal });
  // The application that calls this may use the global Request and Response too.
  const listener = getRequestListener(app.fetch, { overrideGlobalObjects: false });
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, listener);

  async function shutDown(): Promise<void> {
    closing.abort();
    server.close();
    const calls = tenants.flatMap((tenant) => [...tenant.calls]);
    await Promise.race([Promise.all(calls), sleep(limits.shutdownMs, undefined, { ref: false })]);
    await Promise.all(tenants.map((tenant) => tenant.close()));
    server.closeAllConnections();
    backend.close();
  }
  let closed: Promise<void> | undefined;
  const close = (): Promise<void> => (closed ??= shutDown());

  try {
    for (const token of guard.tokens.length > 0 ? guard.tokens : [""]) {
      tenants.push(createTenant({ token, number: tenants.length + 1, options, backend }));
    }
    return disposable({ url: await guard.listen(server, port), close }, close);
  } catch (error) {
    await close();
    throw error;
  }
}

function checkNoSharedLogin({ browser }: WebToolsOptions): void {
  if (browser === false || !browser?.userDataDir) return;
  throw new WebToolsError(
    "invalid_config",
    "Several tenants cannot share the profile in browser.userDataDir. Remove it, or run a server for each token.",
  );
}
