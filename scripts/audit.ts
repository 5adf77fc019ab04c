// Asks the registry for advisories on the packages that are inside core's threads, which `npm audit` cannot see there.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { run } from "./host-checks.ts";
import { root } from "./packages.ts";

const bom = JSON.parse(readFileSync(join(root, "packages/core/dist/bundled.cdx.json"), "utf8"));
const packages = (bom.components as { name: string; version: string; purl: string }[]).filter(({ purl }) =>
  purl.startsWith("pkg:npm/"),
);

// Aliases let two versions of one package stand side by side.
const dependencies = packages.map(({ name, version }, index) => [`bundled-${index}`, `npm:${name}@${version}`]);

const project = mkdtempSync(join(tmpdir(), "webtools-audit-"));
process.once("exit", () => rmSync(project, { recursive: true }));
writeFileSync(join(project, "package.json"), JSON.stringify({ dependencies: Object.fromEntries(dependencies) }));
run("npm", ["install", "--package-lock-only", "--ignore-scripts", "--legacy-peer-deps", "--no-audit"], project);
run("npm", ["audit", "--omit=optional"], project);
