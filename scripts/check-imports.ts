import { globSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { parseSync } from "oxc-parser";
import { root } from "./packages.ts";

/** Core's folders. Each may import only from the rows below its own, and only through a folder's index. */
const ROWS = [
  ["toolkit"],
  ["tools"],
  ["site", "read-as"],
  ["read", "search", "browse", "find"],
  ["workers"],
  ["fetch", "chromium", "summarize"],
  ["convert", "passages"],
  ["network", "extract", "chunk", "rank"],
  ["document"],
  ["content"],
  ["support"],
  ["errors"],
];
const WITHOUT_IO = new Set(["extract", "chunk", "rank", "convert", "passages", "document", "content"]);
// The build replaces this file with the data that it reads.
const ASSETS = join("convert", "binary", "assets.ts");
const IO_MODULE = /^(?:node:(?:fs|net|tls|dns|https?|child_process|worker_threads)|undici|playwright-core)\b/;
const FRAMEWORK =
  /^(?:ai$|@ai-sdk\/|langchain|@langchain\/|@mastra\/|@openai\/|@strands-agents\/|@modelcontextprotocol\/)/;
const IMPORT = /^(?:import|export)\b[^;"]*?"([^"]+)"(?: with \{.*\})?;|\bimport\("([^"]+)"\)/gm;

/** What is wrong with the imports of one file. `file` is relative to core's source folder. */
export function importProblems(file: string, source: string): string[] {
  const folder = folderOf(file);
  const row = ROWS.findIndex((folders) => folders.includes(folder));
  if (folder && row < 0) return [`${file}: the folder "${folder}" has no row in scripts/check-imports.ts`];
  return [...source.matchAll(IMPORT)].flatMap(([statement, fixed, lazy]) => {
    const target = fixed ?? lazy ?? "";
    if (statement.startsWith("export") && !/\bfrom "/.test(statement)) return [];
    if (FRAMEWORK.test(target)) return `${file}: core knows no agent framework, but this imports ${target}`;
    if (WITHOUT_IO.has(folder) && file !== ASSETS && IO_MODULE.test(target))
      return `${file}: ${folder} does no I/O, but this imports ${target}`;
    if (!target.startsWith(".")) return [];
    const path = join(dirname(file), target);
    const other = folderOf(path);
    if (other === folder) return [];
    const isBelow = ROWS.slice(row + 1).some((folders) => folders.includes(other));
    if (!isBelow) return `${file}: ${folder} may import only from rows below it, but this imports ${target}`;
    if (path !== join(other, "index.ts")) return `${file}: import ${other} through its index, and not ${target}`;
    return [];
  });
}

function folderOf(file: string): string {
  return file.includes(sep) ? (file.split(sep)[0] ?? "") : "";
}

/** The files that must be loaded before this one can run. Types and `import()` need none. */
function valueImports(file: string, source: string): string[] {
  const { staticImports, staticExports } = parseSync(file, source).module;
  const imported = staticImports
    .filter(({ entries }) => entries.length === 0 || entries.some((entry) => !entry.isType))
    .map(({ moduleRequest }) => moduleRequest.value);
  const reexported = staticExports
    .flatMap(({ entries }) => entries)
    .flatMap(({ isType, moduleRequest }) => (moduleRequest && !isType ? moduleRequest.value : []));
  const targets = [...imported, ...reexported].filter((target) => target.startsWith("."));
  return [...new Set(targets.map((target) => join(dirname(file), target)))];
}

/** Files that import each other, directly or not, so that what they see depends on which is loaded first. */
export function importCircles(sources: Map<string, string>): string[] {
  const circles: string[] = [];
  const visited = new Set<string>();
  const visit = (file: string, importers: string[]): void => {
    const start = importers.indexOf(file);
    if (start >= 0) circles.push(`Import circle: ${[...importers.slice(start), file].join(" -> ")}`);
    const source = sources.get(file);
    if (source === undefined || visited.has(file)) return;
    visited.add(file);
    for (const target of valueImports(file, source)) visit(target, [...importers, file]);
  };
  for (const file of sources.keys()) visit(file, []);
  return circles;
}

if (import.meta.main) {
  const patterns = ["packages/*/src/**/*.ts", "examples/**/*.ts", "scripts/**/*.ts"];
  const files = globSync(patterns, { cwd: root, exclude: ["**/node_modules", "**/testing", "**/*.test.ts"] });
  const sources = new Map(files.sort().map((file) => [file, readFileSync(join(root, file), "utf8")]));
  const core = join("packages", "core", "src");
  const inCore = [...sources].filter(([file]) => file.startsWith(core));
  const problems = inCore.flatMap(([file, source]) => importProblems(relative(core, file), source));
  problems.push(...importCircles(sources));
  console.log(problems.join("\n") || `The import rules hold in ${sources.size} files.`);
  process.exitCode = problems.length > 0 ? 1 : 0;
}
