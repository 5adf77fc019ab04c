import { globSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";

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

if (import.meta.main) {
  const core = resolve(import.meta.dirname, "../packages/core/src");
  const sources = globSync(join(core, "**/*.ts")).filter((path) => !/\.test\.ts$|[/\\]testing[/\\]/.test(path));
  const problems = sources.flatMap((path) => importProblems(relative(core, path), readFileSync(path, "utf8")));
  console.log(problems.join("\n") || `The import rules hold in ${sources.length} files.`);
  process.exitCode = problems.length > 0 ? 1 : 0;
}
