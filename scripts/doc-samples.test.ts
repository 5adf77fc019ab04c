import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

function check(pages) {
  const folder = mkdtempSync(join(tmpdir(), "webtools-docs-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, lines] of Object.entries(pages)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), lines.join("\n"));
  }
  const script = join(import.meta.dirname, "doc-samples.ts");
  const { status, stdout, stderr } = spawnSync(process.execPath, [script, folder], { encoding: "utf8" });
  return { status, stdout, problems: stderr.split("\n").filter((line) => /^\S/.test(line)) };
}

const sample = (...lines) => ["```ts", 'import { createWebTools } from "@webtools/core";', ...lines, "```"];

test("sound samples and links pass", () => {
  const result = check({
    "README.md": [
      ...sample("await using web = createWebTools();"),
      ...sample("const web = createWebTools({ browser: false });"),
      "[a](docs/a%20b.md#the-web_fetch-tool) [b](docs/a%20b.md#café-1) [c](docs) [d](https://example.com/x.md#y)",
      "`[code](nowhere.md)`",
      "```sh",
      "echo [not TypeScript](nowhere.md)",
      "```",
    ],
    "docs/a b.md": ["# The `web_fetch` tool!", "## Café", "## Café", '<a id="own"></a>[e](#own) [f](/README.md)'],
  });
  expect(result).toEqual({ status: 0, stdout: "The links and 2 samples of 2 pages hold.\n", problems: [] });
});

test("a bad sample fails, with its page and line", () => {
  const { status, problems } = check({
    "README.md": ["# Title", "", ...sample("", "createWebTools({ limitz: {} });")],
    "docs/list.md": ["- In a list:", "", "  ```typescript", "  createWebTools();", "  ```"],
    "packages/a/README.md": ["```ts", 'import { missing } from "@webtools/commands";', "```"],
  });
  expect(status).toBe(1);
  expect(problems).toEqual([
    expect.stringMatching(/^README.md:6: TS\d+: .*limitz/),
    expect.stringMatching(/^docs\/list.md:4: TS\d+: .*createWebTools/),
    expect.stringMatching(/^packages\/a\/README.md:2: TS\d+: .*missing/),
  ]);
});

test("a link to no file or heading fails, with its page and line", () => {
  const { status, problems } = check({
    "README.md": ["# Title", "[a](#title) and", "[b](#gone)", "", "| c |", "|-|", "| [c](docs/a.md#b) |"],
    "docs/a.md": ["![d](gone.png)", "", '<img src="gone.svg">', "", "```sh", "# b", "```"],
  });
  expect(status).toBe(1);
  expect(problems).toEqual([
    "README.md:3: The link #gone leads to no heading.",
    "README.md:7: The link docs/a.md#b leads to no heading.",
    "docs/a.md:1: The link gone.png leads to no file.",
    "docs/a.md:3: The link gone.svg leads to no file.",
  ]);
});
