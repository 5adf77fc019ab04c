// Asks the registry for advisories on the packages that are inside the builds, which `npm audit` cannot see there.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { bundledPackages } from "./bundled.ts";
import { run } from "./host-checks.ts";

// Aliases let two versions of one package stand side by side.
const dependencies = bundledPackages().map(({ name, version }, index) => [
  `bundled-${index}`,
  `npm:${name}@${version}`,
]);
if (dependencies.length === 0) throw new Error("No build lists what it bundles. Run ./run build first.");

const project = mkdtempSync(join(tmpdir(), "webtools-audit-"));
process.once("exit", () => rmSync(project, { recursive: true }));
writeFileSync(join(project, "package.json"), JSON.stringify({ dependencies: Object.fromEntries(dependencies) }));
run("npm", ["install", "--package-lock-only", "--ignore-scripts", "--legacy-peer-deps", "--no-audit"], project);
run("npm", ["audit", "--omit=optional"], project);
