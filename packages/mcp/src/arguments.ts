import type { WebToolsOptions } from "@webtools/core";
import { loadOptions, withDefaultIndex } from "@webtools/core/adapter";
import { checkVariables } from "./environment.ts";
import { parseServerFlags } from "./flags.ts";
import type { HttpOptions } from "./http.ts";
import { MIN_RESULT_BYTES } from "./result-size.ts";

export const HELP = `Usage: webtools-mcp [flags]

Serves web tools over MCP, on stdio unless --http is given.

  --tools <names>        From web_fetch, web_search, browser and ask_user, with commas between.
                         Default: web_fetch,web_search
  --allow-private        Let the tools reach loopback and private addresses
  --confirm-launch       Ask the person before a browser is launched
  --options <json|file>  Any toolkit options. Default: the variable WEBTOOLS_OPTIONS
  --max-result-bytes <n> The most bytes in a result's text. Default: 11500 for Codex, and no limit for others
  --print-config         Print a client's configuration with the other flags and this shell's search keys, proxy and
                         WEBTOOLS_OPTIONS. Clients pass on no variable that their configuration does not name

  --http                 Serve Streamable HTTP at /mcp
  --port <number>        Default: 8765. With 0, any free port
  --host <address>       Default: 127.0.0.1. Any address but loopback needs a token
  --token <secret>       The bearer token that clients must send. Default: the variable WEBTOOLS_MCP_TOKEN
  --server-name <names>  Further names that the Host and Origin headers may hold

  -h, --help
  -v, --version
`;

const FLAGS = {
  tools: { type: "string", multiple: true },
  "allow-private": { type: "boolean" },
  "confirm-launch": { type: "boolean" },
  "max-result-bytes": { type: "string" },
  "print-config": { type: "boolean" },
  http: { type: "boolean" },
  token: { type: "string" },
} as const;

type McpCommand =
  | { action: "help" | "version" }
  | { action: "stdio" | "http" | "print-config"; toolkit: WebToolsOptions; server: HttpOptions };

/** What the command line asks for. Plain flags win over the JSON options. */
export function readArguments(args: string[], env: NodeJS.ProcessEnv): McpCommand {
  const { flags, address, itemsIn, usageError } = parseServerFlags("webtools-mcp", args, FLAGS);
  if (flags.help || flags.version) return { action: flags.help ? "help" : "version" };
  const stray = (["port", "host", "token", "server-name"] as const).find((name) => flags[name] !== undefined);
  if (stray && !flags.http) throw usageError(`--${stray} applies only with --http.`);
  const maxResultBytes = flags["max-result-bytes"] === undefined ? undefined : Number(flags["max-result-bytes"]);
  if (maxResultBytes !== undefined && !(maxResultBytes >= MIN_RESULT_BYTES)) {
    throw usageError(`--max-result-bytes must be a number from ${MIN_RESULT_BYTES} up.`);
  }
  if (flags["print-config"] && flags.http) throw usageError("--print-config applies only without --http.");

  checkVariables(env);
  const toolkit = loadOptions(flags.options ?? env.WEBTOOLS_OPTIONS);
  if (flags.tools) toolkit.tools = itemsIn(flags.tools) as WebToolsOptions["tools"];
  if (flags["allow-private"]) toolkit.network = { ...toolkit.network, allowPrivate: true };
  const transport = flags.http ? "http" : "stdio";
  return {
    action: flags["print-config"] ? "print-config" : transport,
    // Over HTTP the callers may be other people, to whom the user's own index is not shown unasked.
    toolkit: flags.http ? toolkit : withDefaultIndex(toolkit),
    server: {
      confirmLaunch: flags["confirm-launch"],
      maxResultBytes,
      ...address,
      token: flags.token ?? env.WEBTOOLS_MCP_TOKEN,
      serverNames: itemsIn(flags["server-name"]),
    },
  };
}
