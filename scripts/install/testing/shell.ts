import { execFile, spawn } from "node:child_process";
import { existsSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { afterAll, vi } from "vitest";
import { searchVariables } from "../../../packages/core/src/adapter.ts";
import { outputOf } from "../../host-checks.ts";
import { root } from "../../packages.ts";

// Installs depend on the registry and on a cold cache.
vi.setConfig({ testTimeout: 400_000, hookTimeout: 400_000 });

/** What the package manager and the test runner tell their scripts. A user's shell has none of it. */
const INHERITED =
  /^(?:npm_(?:package|lifecycle|execpath|command|config_user_agent)|NODE_(?:PATH|OPTIONS|ENV)|VITEST|WEBTOOLS_|GIT_)/;

const userEnv = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !INHERITED.test(name) && !searchVariables().includes(name)),
  ),
  NEXT_TELEMETRY_DISABLED: "1",
  MASTRA_TELEMETRY_DISABLED: "1",
  TURBO_TELEMETRY_DISABLED: "1",
  OPENAI_AGENTS_DISABLE_TRACING: "1",
  LANGSMITH_TRACING: "false",
  npm_config_audit: "false",
  npm_config_fund: "false",
};

/** Runs a command and resolves to what it printed. A failure shows both streams. */
export function run(cwd, [command, ...args], env = {}) {
  return new Promise((resolve, reject) => {
    const options = { cwd, env: { ...userEnv, ...env }, maxBuffer: 2 ** 26, timeout: 390_000 };
    const child = execFile(command, args, options, (error, stdout) =>
      error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout),
    );
    child.stdin.end();
  });
}

/** Starts a command that goes on until its input ends. */
export function start(cwd, [command, ...args], env = {}) {
  return spawn(command, args, { cwd, env: { ...userEnv, ...env }, stdio: ["pipe", "pipe", "inherit"] });
}

/** A folder outside the checkout that lasts for the test file. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "webtools-install-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** The environment of a user who has Node 20 with its npm, and neither pnpm nor this repository's tools. */
export async function node20Env() {
  const folders = process.env.PATH.split(delimiter);
  const provided = join(root, ".tools/node-20");
  const candidates = [process.env.WEBTOOLS_OLD_NODE, ...folders.map((folder) => join(folder, "node"))];
  const found = candidates.find((node) => node && outputOf(node, ["--version"])?.startsWith("v20."));
  if (!found && !existsSync(provided)) await provideNode20(provided);
  const plain = folders.filter((folder) => !/node_modules|\.tools/.test(folder) && !existsSync(join(folder, "pnpm")));
  return { PATH: [found ? dirname(found) : join(provided, "bin"), ...plain].join(delimiter) };
}

/** Installs beside the target and renames, because two test files may do this at once. */
async function provideNode20(target) {
  const prefix = `${target}-${process.pid}`;
  const channel = ["--override-channels", "--channel", "conda-forge"];
  await run(root, ["micromamba", "create", "--yes", "--quiet", "--prefix", prefix, ...channel, "nodejs=20"]);
  if (existsSync(target)) rmSync(prefix, { recursive: true });
  else renameSync(prefix, target);
}
