import { expect, test } from "vitest";
import { importProblems } from "./check-imports.ts";

test.each([
  ["read/a.ts", 'import { a } from "../fetch/index.ts";'],
  ["tools/views/a.ts", 'import {\n  a,\n} from "../layout.ts";'],
  ["index.ts", 'export { a } from "./toolkit/index.ts";'],
  ["fetch/a.ts", 'export const name = "ai";'],
])("%s may have %s", (file, source) => {
  expect(importProblems(file, source)).toEqual([]);
});

test.each([
  ["fetch/a.ts", 'import { a } from "../read/index.ts";', "rows below"],
  ["rank/a.ts", 'import type { A } from "../chunk/index.ts";', "rows below"],
  ["rank/a.ts", 'const a = await import("../tools/a.ts");', "rows below"],
  ["fetch/a.ts", 'export * from "../index.ts";', "rows below"],
  ["browse/a.ts", 'import { a } from "../chromium/settle.ts";', "through its index"],
  ["index.ts", 'export { a } from "./toolkit/options.ts";', "through its index"],
  ["browse/a.ts", 'import { a } from "../chromium/render/index.ts";', "through its index"],
  ["extract/a.ts", 'import { readFile } from "node:fs/promises";', "no I/O"],
  ["tools/a.ts", 'import { tool } from "ai";', "no agent framework"],
  ["misc/a.ts", "", "has no row"],
])("%s may not have %s", (file, source, problem) => {
  expect(importProblems(file, source)).toEqual([expect.stringContaining(problem)]);
});
