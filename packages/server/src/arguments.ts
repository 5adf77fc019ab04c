import type { WebToolsOptions } from "@webtools/core";
import { loadOptions } from "@webtools/core/adapter";
import { parseServerFlags } from "@webtools/mcp";
import type { ServerLimits } from "./limits.ts";
import type { ServeOptions } from "./serve.ts";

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
  token: { type: "string", multiple: true },
  limits: { type: "string" },
  redis: { type: "string" },
} as const;

type ServerCommand =
  { action: "help" | "version" } | { action: "serve"; toolkit: WebToolsOptions; server: ServeOptions };

/** What the command line asks for. Flags win over variables. */
export function readArguments(args: string[], env: NodeJS.ProcessEnv): ServerCommand {
  const { flags, address, itemsIn, usageError } = parseServerFlags("webtools-server", args, FLAGS);
  if (flags.help || flags.version) return { action: flags.help ? "help" : "version" };
  // An unset shell variable would otherwise leave the server open.
  if (flags.token?.some((token) => !token.trim())) throw usageError("--token is empty. Give a secret.");
  return {
    action: "serve",
    toolkit: loadOptions(flags.options ?? env.WEBTOOLS_OPTIONS),
    server: {
      ...address,
      token: itemsIn(flags.token ?? env.WEBTOOLS_SERVER_TOKENS),
      serverNames: itemsIn(flags["server-name"] ?? env.WEBTOOLS_SERVER_NAMES),
      limits: loadOptions(flags.limits ?? "") as Partial<ServerLimits>,
      redis: (flags.redis ?? env.WEBTOOLS_REDIS_URL)?.trim(),
    },
  };
}
