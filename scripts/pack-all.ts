// Writes a tarball of each package, and the Python wheel: `./run pack:all <folder>`.
import { spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { publishedPackages, root } from "./packages.ts";

function fail(message: string, exitCode = 1): never {
  console.error(message);
  process.exit(exitCode);
}

function packTarballs(folder: string): void {
  const filters = publishedPackages().map(({ manifest }) => `--filter=${manifest.name}`);
  const pack = spawnSync("pnpm", [...filters, "pack", "--pack-destination", folder], { cwd: root, encoding: "utf8" });
  if (pack.status !== 0) fail(`Packing failed. ${pack.error?.message ?? pack.stdout + pack.stderr}`);
}

/** Says whether it worked. People who want only the tarballs need no Python. */
function packWheel(folder: string): boolean {
  const args = ["-m", "pip", "wheel", "--no-deps", "--wheel-dir", folder, join(root, "packages/python")];
  return ["python3", "python"].some((python) => spawnSync(python, args, { stdio: "ignore" }).status === 0);
}

function nextSteps(folder: string, hasWheel: boolean): string {
  const packages = publishedPackages();
  const quoted = /^[\w@%+=:,./-]+$/.test(folder) ? folder : `'${folder.replaceAll("'", "'\\''")}'`;
  const tarball = (name: string): string => `${quoted}/webtools-${name}-${packages[0]?.manifest.version}.tgz`;
  return `Wrote ${packages.length} tarballs to ${folder}: ${packages.map(({ name }) => name).join(", ")}.

In your project, install core and what else you need in one command ("pnpm add" works the same way):
  npm install ${tarball("core")} ${tarball("ai-sdk")}
Or everything, with all the frameworks:
  npm install ${quoted}/*.tgz
${
  hasWheel
    ? `For Python, with Node on PATH, the wheel is enough (add [strands] to its name for Strands Agents):\n  pip install ${quoted}/webtools-${packages[0]?.manifest.version}-py3-none-any.whl`
    : 'No Python wheel was written. "python3 -m pip wheel --no-deps packages/python" shows why.'
}`;
}

const [given, ...extra] = process.argv.slice(2);
if (!given || given.startsWith("-") || extra.length > 0) fail("Usage: ./run pack:all <folder>", 2);
const folder = resolve(process.env.WEBTOOLS_CALLER_DIR ?? ".", given);
try {
  mkdirSync(folder, { recursive: true });
} catch (error) {
  fail(`Cannot write to ${folder}. Name another folder. ${(error as Error).message}`, 2);
}
packTarballs(folder);
console.log(nextSteps(folder, packWheel(folder)));
