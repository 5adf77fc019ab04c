import { createHash } from "node:crypto";
import { createWebTools, type WebTools, type WebToolsOptions } from "@webtools/core";
import { createEndpoint, type McpEndpoint } from "@webtools/mcp";
import { runJob } from "./firecrawl/jobs.ts";
import { createRunner, type JobRunner } from "./jobs/runner.ts";
import type { JobBackend, JobStore } from "./jobs/store.ts";

/** All that belongs to one token. With a toolkit of its own, it shares no page, tab, connection or queue. */
export interface Tenant {
  /** The token's place in the list, from 1. It names the tenant in the log. */
  number: number;
  web: WebTools;
  /** Whether the operator lets pages be rendered. */
  mayRender: boolean;
  mcp: McpEndpoint;
  jobs: JobStore;
  runner: JobRunner;
  /** One promise for each request that is being answered. */
  calls: Set<Promise<unknown>>;
  close(): Promise<void>;
}

interface TenantSetup {
  token: string;
  number: number;
  options: WebToolsOptions;
  backend: JobBackend;
}

export function createTenant({ token, number, options, backend }: TenantSetup): Tenant {
  const web = createWebTools(options);
  const mayRender = options.browser !== false && options.browser?.render !== "never";
  const mcp = createEndpoint(web);
  // Servers that share a Redis agree on a tenant by its token alone, which is not stored.
  const jobs = backend.storeOf(createHash("sha256").update(`webtools tenant ${token}`).digest("hex").slice(0, 32));
  const runner = createRunner(jobs, (job, context) => runJob(job, { web, mayRender }, context));
  return {
    number,
    web,
    mayRender,
    mcp,
    jobs,
    runner,
    calls: new Set(),
    async close() {
      await Promise.all([runner.close(), mcp.close()]);
      await web.close();
    },
  };
}
