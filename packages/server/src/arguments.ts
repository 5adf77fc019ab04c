import { parseArgs } from "node:util";
import { WebToolsError, type WebToolsOptions } from "@webtools/core";
import { loadOptions } from "@webtools/core/adapter";
import type { ServerLimits } from "./limits.ts";
import type { ServerOptions } from "./serve.ts";

export const HELP = `Usage: webtools-server [flags]

Serves web tools over HTTP: POST /tools/<name>, GET /openapi.json, MCP at /mcp and Firecrawl's protocol under /v2.
Prints its address on stdout, and one JSON line for each request on stderr.

  --port <number>        Default: 3002. With 0, any free port
  --host <address>       Default: 127.0.0.1. Any address but loopback needs a token
  --token <secret>       A tenant's bearer token. Repeat it for more tenants.
                         Default: those in WEBTOOLS_SERVER_TOKENS, with commas between
  --server-name <names>  Further names that the Host and Origin headers may hold. Default: WEBTOOLS_SERVER_NAMES
  --options <json|file>  Any toolkit options. Default: WEBTOOLS_OPTIONS
  --limits <json|file>   Each tenant's limits, such as {"maxJobs": 20}
  --redis <url>          Keeps jobs in Redis, for several servers. Default: WEBTOOLS_REDIS_URL, or memory

  -h, --help
  -v, --version
`;

const FLAGS = {
  port: { type: "string" },
  host: { type: "string" },
  token: { type: "string", multiple: true },
  "server-name": { type: "string", multiple: true },
  options: { type: "string" },
  limits: { type: "string" },
  redis: { type: "string" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const;

export type Command =
  { action: "help" | "version" } | { action: "serve"; toolkit: WebToolsOptions; server: ServerOptions };

/** What the command line asks for. Flags win over variables. */
export function readArguments(args: string[], env: NodeJS.ProcessEnv): Command {
  const flags = parseFlags(args);
  if (flags.help || flags.version) return { action: flags.help ? "help" : "version" };
  if (flags.port !== undefined && !(/^\d+$/.test(flags.port.trim()) && Number(flags.port) <= 65_535)) {
    throw usageError(`--port must be a number from 0 to 65535, not "${flags.port}".`);
  }
  // An unset shell variable would otherwise leave the server open.
  if (flags.token?.some((token) => !token.trim())) throw usageError("--token is empty. Give a secret.");
  return {
    action: "serve",
    toolkit: loadOptions(flags.options ?? env.WEBTOOLS_OPTIONS),
    server: {
      port: flags.port === undefined ? undefined : Number(flags.port),
      host: flags.host?.trim(),
      token: itemsIn(flags.token ?? env.WEBTOOLS_SERVER_TOKENS),
      serverNames: itemsIn(flags["server-name"] ?? env.WEBTOOLS_SERVER_NAMES),
      limits: loadOptions(flags.limits ?? "") as Partial<ServerLimits>,
      redis: (flags.redis ?? env.WEBTOOLS_REDIS_URL)?.trim(),
    },
  };
}

function parseFlags(args: string[]): ReturnType<typeof parseArgs<{ options: typeof FLAGS }>>["values"] {
  try {
    return parseArgs({ args, options: FLAGS }).values;
  } catch (error) {
    throw usageError(`${(error as Error).message.replace(/\.$/, "")}.`);
  }
}

function itemsIn(lists: string | string[] = []): string[] {
  return [lists].flat().flatMap((list) => list.split(/[\s,]+/).filter(Boolean));
}

function usageError(problem: string): WebToolsError {
  return new WebToolsError("invalid_config", `${problem} See webtools-server --help.`);
}
