import { spawnSync } from "node:child_process";

// With arguments, only the TypeScript tests whose paths match. Without, every suite, even after one has failed.
const filters = process.argv.slice(2);
const vitest = ["vitest", "run", "--config", ".config/vitest.config.ts", ...filters];
const hosts = [
  [process.execPath, "scripts/test-python.ts"],
  [process.execPath, "scripts/test-go.ts"],
];

const failed = (filters.length > 0 ? [vitest] : [vitest, ...hosts]).filter(
  ([command = "", ...args]) => spawnSync(command, args, { stdio: "inherit" }).status !== 0,
);
for (const command of failed) console.error(`Failed: ${command.join(" ")}`);
process.exitCode = failed.length > 0 ? 1 : 0;
