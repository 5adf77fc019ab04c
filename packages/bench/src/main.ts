import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";

// Each benchmark is a folder with a `run.ts`, and has a process of its own so that none warms up another.
const entryOf = (name: string): string => join(import.meta.dirname, name, "run.ts");
const available = readdirSync(import.meta.dirname).filter((name) => existsSync(entryOf(name)));
const [name, ...options] = process.argv.slice(2);

if (name === undefined || !available.includes(name)) {
  console.error(`Usage: ./run bench <${available.join("|")}> [options]`);
  process.exit(name === undefined || name === "--help" ? 0 : 2);
}
const { status } = spawnSync(process.execPath, [...process.execArgv, "--expose-gc", entryOf(name), ...options], {
  stdio: "inherit",
});
process.exit(status ?? 1);
