import { expect, test } from "vitest";
import { importCircles, importProblems } from "./check-imports.ts";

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

const circlesWith = (lastImport) =>
  importCircles(
    new Map([
      ["a.ts", 'import { b } from "./in/b.ts"; import { c } from "./in/c.ts";'],
      ["in/b.ts", 'import { c } from "./c.ts";'],
      ["in/c.ts", lastImport],
    ]),
  );

test.each([
  'import { a } from "../a.ts";',
  'import { type A, a } from "../a.ts";',
  'import "../a.ts";',
  'export { a } from "../a.ts";',
  'export * from "../a.ts";',
])("%s closes a circle", (source) => {
  expect(circlesWith(source)).toEqual(["Import circle: a.ts -> in/b.ts -> in/c.ts -> a.ts"]);
});

test.each([
  'import type { A } from "../a.ts";',
  'export type { A } from "../a.ts";',
  'const load = () => import("../a.ts");',
  'import { a } from "a.ts";',
])("%s closes no circle", (source) => {
  expect(circlesWith(source)).toEqual([]);
});
