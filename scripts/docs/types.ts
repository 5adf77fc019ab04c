import { spawnSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../packages.ts";
import type { DocPage, Problem } from "./document.ts";

// pnpm installs Strands once for each set of its optional peers, and the classes of two copies do not mix.
const strands = realpathSync(join(root, "packages/strands/node_modules/@strands-agents/sdk"));
const paths = { "@strands-agents/sdk": [join(strands, "dist/src/index.d.ts")] };

/** Type-checks each sample as a module of its own, against the sources, in one run of the compiler. */
export function typeProblems(documents: DocPage[]): Problem[] {
  const samples = documents.flatMap(({ path, samples }) => samples.map((sample) => ({ path, ...sample })));
  if (samples.length === 0) return [];
  const { status, output } = compile(samples.map(({ code }) => code));
  // An error's further lines are indented.
  const errors = output.split(/\n(?=\S)/).filter((error) => error.trim());
  if (status !== 0 && errors.length === 0) throw new Error(`tsc ended with ${status} and no message.`);
  return errors.map((error) => {
    const [, file = "tsconfig.json", line = 1, message = error] = /^(.+?)\((\d+),\d+\): error (.*)/s.exec(error) ?? [];
    const sample = samples[Number(/^(\d+)\.mts$/.exec(file)?.[1])];
    // Any other error is in a source that a sample imports.
    if (!sample) return { path: join(root, file.replace(/^(?:\.\.\/)+/, "")), line: Number(line), message };
    return { path: sample.path, line: sample.line + Number(line) - 1, message: message.trimEnd() };
  });
}

function compile(modules: string[]): { status: number | null; output: string } {
  // Every adapter and framework resolves from here, and git ignores it.
  const folder = mkdtempSync(join(root, "examples/node_modules/.doc-samples-"));
  try {
    for (const [index, code] of modules.entries()) writeFileSync(join(folder, `${index}.mts`), code);
    const files = modules.map((_, index) => `${index}.mts`);
    const config = { extends: join(root, "tsconfig.json"), compilerOptions: { paths }, include: [], files };
    writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(config));
    const tsc = join(root, "node_modules/typescript/bin/tsc");
    const { status, stdout, stderr } = spawnSync(process.execPath, [tsc, "--project", ".", "--pretty", "false"], {
      cwd: folder,
      encoding: "utf8",
    });
    return { status, output: status === 0 ? "" : stdout + stderr };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
