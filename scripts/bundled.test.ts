import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bundledPackages } from "./bundled.ts";
import { root } from "./packages.ts";

test("the manual lists exactly the packages that the builds hold, with their versions", () => {
  const [, section] = /## What is inside the packages(.*?)\n## /s.exec(
    readFileSync(join(root, "docs/install.md"), "utf8"),
  );
  const listed = Array.from(section.matchAll(/`(\S+@\d[\w.-]+)`/g), ([, entry]) => entry);
  const bundled = bundledPackages().map(({ name, version }) => `${name}@${version}`);
  expect(listed.sort()).toEqual([...new Set(bundled)].sort());
});
