// npm cannot install a folder of a git repository, so `npm install git+<url>` gets one package, `webtools`, that holds
// all the others. This builds it from the root manifest's dependencies alone: on Node 20, without pnpm or a framework.
import { execFile } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { type Package, publishedPackages, root } from "./packages.ts";

const output = join(root, "dist");

/** Other packages bundle the bridge or MCP, or derive their types from core's. */
const BUILT_FIRST = ["core", "bridge", "mcp"];

async function runTool(tool: string, args: string[], cwd: string): Promise<void> {
  await promisify(execFile)(process.execPath, [join(root, "node_modules", tool), ...args], { cwd });
}

async function build({ name, folder }: Package): Promise<void> {
  await runTool("tsup/dist/cli-default.js", [], folder);
  // The frameworks' types are not installed. Declarations only name them, so they come out the same unchecked.
  if (existsSync(join(folder, "tsconfig.json"))) await runTool("typescript/bin/tsc", ["--noCheck"], folder);
  if (name === "core") await runTool("tsx/dist/cli.mjs", ["build/roll-up-types.ts"], folder);
}

function link({ name, folder }: Package): void {
  const scope = join(root, "node_modules/@webtools");
  mkdirSync(scope, { recursive: true });
  if (!existsSync(join(scope, name))) symlinkSync(folder, join(scope, name), "junction");
}

/** Copies a package's build, and points its imports of the others at this package's own exports. */
function include({ name, folder }: Package): void {
  const target = join(output, name);
  cpSync(join(folder, "dist"), target, { recursive: true });
  for (const file of readdirSync(target, { recursive: true, encoding: "utf8" })) {
    if (!/\.(?:js|d\.ts)$/.test(file)) continue;
    const code = readFileSync(join(target, file), "utf8");
    const renamed = code.replace(/(from ?|import ?|import\(|PACKAGE\d* ?= ?)"@webtools(?:\/core)?/g, '$1"webtools');
    if (renamed !== code) writeFileSync(join(target, file), renamed);
  }
}

// pnpm runs `prepare` too, on every install in a checkout, where this package is of no use.
const isNpm = basename(process.env.npm_execpath ?? "") === "npm-cli.js";
// npm runs it twice in the clone that it makes in its cache: after installing, and before packing.
const isDone = existsSync(output) && root.startsWith(join(process.env.npm_config_cache ?? "", "_cacache"));

// pip's install from git needs only the wheel's JavaScript.
if (process.argv.includes("--wheel")) {
  publishedPackages().forEach(link);
  for (const name of ["core", "bridge", "strands", "python"]) {
    await runTool("tsup/dist/cli-default.js", [], join(root, "packages", name));
  }
} else if (isNpm && !isDone) {
  const packages = publishedPackages();
  packages.forEach(link);
  for (const first of BUILT_FIRST) await Promise.all(packages.filter(({ name }) => name === first).map(build));
  await Promise.all(packages.filter(({ name }) => !BUILT_FIRST.includes(name)).map(build));
  rmSync(output, { recursive: true, force: true });
  packages.forEach(include);
}
