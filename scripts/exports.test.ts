import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseSync } from "oxc-parser";
import { expect, test } from "vitest";
import { entryPoints, publishedPackages, root } from "./packages.ts";

const pages = globSync(["docs/*.md", "packages/*/README.md"], { cwd: root });
const code = pages.flatMap((page) => readFileSync(join(root, page), "utf8").match(/```.*?```|`[^`\n]+`/gs) ?? []);
const documented = new Set(code.join(" ").match(/\w+/g));

const entries = publishedPackages().flatMap((pack) =>
  entryPoints(pack).map(({ subpath, source }) => [pack.name + subpath, join(pack.folder, source)]),
);

test.each(entries)("the docs name everything that %s exports", (_name, file) => {
  const { staticExports } = parseSync(file, readFileSync(file, "utf8")).module;
  const names = staticExports.flatMap((statement) => statement.entries.map(({ exportName }) => exportName.name));
  expect(names).not.toEqual([]);
  expect(
    names.filter((name) => !documented.has(name)),
    "Describe these, or do not export them",
  ).toEqual([]);
});
