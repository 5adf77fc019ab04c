import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { root } from "./packages.ts";

/** `--lint` stops before the tests, and so needs no build. */
export const isLintOnly = process.argv.includes("--lint");

/** Runs a command, and ends this script if it fails. */
export function run(command: string, args: string[], cwd = root, env: NodeJS.ProcessEnv = {}): void {
  const { status, error } = spawnSync(command, args, { cwd, stdio: "inherit", env: { ...process.env, ...env } });
  if (status === 0) return;
  console.error(`Failed: ${[command, ...args].join(" ")}${error ? ` (${error.message})` : ""}`);
  process.exit(status ?? 1);
}

/** What a command prints, or nothing if it is missing or fails. */
export function outputOf(command: string, args: string[], cwd = root): string | undefined {
  const { status, stdout } = spawnSync(command, args, { cwd, encoding: "utf8" });
  return status === 0 ? stdout : undefined;
}

/** Ends this script for want of a toolchain: as a failure in CI, and elsewhere with a notice. */
export function missing(toolchain: string, client: string): never {
  console.error(`${process.env.CI ? "Failed" : "NOT RUN"}: the ${client} client's checks need ${toolchain}.`);
  process.exit(process.env.CI ? 1 : 0);
}

/** Runs the conformance tests of one language's host. */
export function runConformance(language: "python" | "go", env: NodeJS.ProcessEnv = {}): void {
  const vitest = join(root, "node_modules/vitest/vitest.mjs");
  const args = [vitest, "run", "--config", ".config/vitest.config.ts", `.${language}.test.ts`];
  run(process.execPath, args, root, { WEBTOOLS_TEST_HOSTS: language, ...env });
}
