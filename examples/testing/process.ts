import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export const folder = join(import.meta.dirname, "..");

/** Starts a script of the examples folder. The developer's own model and options never reach it. */
export function start(script, args = [], env = {}) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^OPENAI_|^WEBTOOLS_OPTIONS$|^FORCE_COLOR$/.test(name),
  );
  const child = spawn(process.execPath, [script, ...args], {
    cwd: folder,
    env: { ...Object.fromEntries(inherited), MASTRA_TELEMETRY_DISABLED: "1", LANGSMITH_TRACING: "false", ...env },
  });
  onTestFinished(() => void child.kill());
  return child;
}

export async function run(script, args = [], { env = {}, input = "" } = {}) {
  const child = start(script, args, env);
  child.stdin.end(input);
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { status, stdout, stderr };
}

/** Proxy variables that send everything to `origin`. */
export function proxyVariables(origin) {
  const names = ["http_proxy", "https_proxy", "all_proxy"].flatMap((name) => [name, name.toUpperCase()]);
  return {
    ...Object.fromEntries(names.map((name) => [name, origin])),
    no_proxy: "",
    NO_PROXY: "",
    NODE_USE_ENV_PROXY: "1",
  };
}
