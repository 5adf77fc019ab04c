import { parseArgs } from "node:util";
import { loadOptions } from "@webtools/core/adapter";
import { errorObject } from "./protocol.ts";
import { serve } from "./serve.ts";
import type { Bridge, Handshake } from "./types.ts";

/** Runs a bridge as the whole process: reads its flags, serves stdin and stdout, and exits when the host goes. */
export async function serveStdio(bridge: Bridge): Promise<void> {
  const defaults = readFlags(bridge);
  if (!defaults) return;

  // Whatever a library prints must not land between the protocol's lines.
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = process.stderr.write.bind(process.stderr);

  const stop = new AbortController();
  const leave = (): void => stop.abort();
  process.stdout.on("error", leave);
  process.stderr.on("error", leave);
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(name, leave);

  await serve(bridge, { input: process.stdin, write, defaults, signal: stop.signal });
  // A slow reader gets the last lines, unless the bridge is told to stop.
  if (stop.signal.aborted) process.exit();
  stop.signal.addEventListener("abort", () => process.exit());
  write("", () => process.exit());
}

/** Gives nothing when the flags have been answered and there is nothing to serve. */
function readFlags(bridge: Bridge): Partial<Handshake> | undefined {
  const usage = `Usage: ${bridge.name} [--options <json|file>] [--settings <json|file>]

Serves web tools as JSON-RPC lines on stdin and stdout, and exits when stdin closes.
The Python and Go clients start it for you. The protocol is in docs/bridge.md.

  --options   Options of createWebTools, used when the handshake gives none (default: $WEBTOOLS_OPTIONS)
  --settings  This executable's own settings, likewise
  --version, --help`;
  try {
    const { values } = parseArgs({
      options: {
        options: { type: "string" },
        settings: { type: "string" },
        version: { type: "boolean", short: "v" },
        help: { type: "boolean", short: "h" },
      },
    });
    if (!values.help && !values.version) {
      return { options: loadOptions(values.options), settings: { ...loadOptions(values.settings ?? "") } };
    }
    process.stdout.write(`${values.help ? usage : bridge.version}\n`);
  } catch (error) {
    process.stderr.write(`${errorObject(error).message}\n\n${usage}\n`);
    process.exitCode = 2;
  }
}
