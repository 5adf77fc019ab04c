import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, globSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { contentHash } from "@webtools/core/adapter";
import { afterAll, expect, test } from "vitest";
import { editableSite, page } from "../../../core/src/site/testing/editable-site.ts";
import { html, pagesAsked } from "../../../core/src/site/testing/sites.ts";
import { executableOf } from "../../../core/src/testing/node.ts";
import { serve } from "../../../core/src/testing/server.ts";
import { pageFiles } from "./page-files.ts";

const root = mkdtempSync(join(tmpdir(), "webtools-crawl-"));
afterAll(() => rmSync(root, { recursive: true }));

function start(...args) {
  const flags = ["--allow-private", "--no-browser"];
  const child = spawn(process.execPath, [...executableOf("cli"), ...args, ...flags], {
    cwd: root,
    env: { XDG_DATA_HOME: join(root, "data"), HOME: root },
  });
  const ended = Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { child, result: ended.then(([stdout, stderr, [code]]) => ({ stdout, stderr, code })) };
}

test("writes Markdown files with their source, and names what failed", async () => {
  const site = await serve({
    "/": html("Home", "/docs/tides.html", "/gone"),
    "/docs/tides.html": html("Tides: a guide"),
  });
  const { code, stderr } = await start("crawl", site.origin, "--out", "files").result;
  expect(code).toBe(0);
  expect(stderr).toMatch(/\/gone: .*404.*\n2 pages read, 1 failed\./);
  expect(readFileSync(join(root, "files", `127.0.0.1_${site.port}`, "docs/tides.md"), "utf8")).toMatch(
    new RegExp(
      `^---\nwebtools: 1\nsource: "${site.origin}/docs/tides.html"\ntitle: "Tides: a guide"\nfetchedAt: "[^"]+Z"\nhash: "[0-9a-f]{64}"\n---\n\n# Tides: a guide\n\nThis is Tides: a guide.\n$`,
    ),
  );
});

test("goes on after being killed, with each chunk once", async () => {
  const paths = [..."abcdefghijkl"].map((name) => `/${name}`);
  const args = (origin) => ["crawl", origin, "--out", "resumed", "--format", "chunks", "--concurrency", "1"];
  let first;
  const site = await serve(({ url }, response) => {
    if (url === "/g" && !first.child.killed) return first.child.kill("SIGKILL");
    response.end(url === "/" ? html("Home", ...paths) : html(url));
  });
  first = start(...args(site.origin));
  await first.result;
  const output = join(root, "resumed", "chunks.jsonl");
  appendFileSync(output, '{"version":1,"sour');
  appendFileSync(join(root, "resumed", ".webtools-crawl.jsonl"), '{"fini');

  expect((await start(...args(site.origin)).result).stderr).toContain("6 pages read, 0 failed, 7 done in earlier runs");
  const records = readFileSync(output, "utf8").trimEnd().split("\n").map(JSON.parse);
  expect(records.map(({ source }) => new URL(source).pathname)).toEqual(["/", ...paths]);
  expect(records[1]).toMatchObject({ version: 1, title: "/a", text: expect.stringContaining("This is /a.") });
  expect(pagesAsked(site)).toHaveLength(14);
});

test("fetch --follow and map reach the site's other pages", async () => {
  const site = await serve({ "/": html("Home", ["/tides", "Tide tables"]), "/tides": html("High tide at noon") });
  const commands = [start("fetch", site.origin, "-q", "high tide", "--follow"), start("map", site.origin, "--raw")];
  const [answer, map] = await Promise.all(commands.map(({ result }) => result));
  expect(answer.stdout).toContain("This is High tide at noon.");
  expect(map.stdout).toContain(`(${site.origin}/tides)`);
});

test("no address writes outside the folder, or over another page", () => {
  const paths = [
    "/..%2F..%2Fout",
    "/%2e%2e/%2e%2e/out",
    "/..%5C..%5Cout",
    "/a/..%00/b",
    "/a",
    "/a.html",
    "/a.md/b",
    "/a?x=/../..",
    "/CON",
    "/.git/config",
    `/${"😀é".repeat(300)}`,
    "/d".repeat(900),
  ];
  const folder = join(root, "jail", "in", "here");
  const urls = [...paths.map((path) => new URL(`http://127.0.0.1${path}`).href), "http://../x"];
  const text = { title: "", markdown: "Text", notes: [] };
  const files = pageFiles(folder, { note() {} });
  for (const url of [...urls, ...urls]) files.write({ url, hash: contentHash(text), fetchedAt: 0 }, text);
  const written = globSync(join(root, "jail", "**/*.md"), { withFileTypes: true }).filter((entry) => entry.isFile());
  expect(written.filter(({ parentPath }) => parentPath.startsWith(`${folder}/`))).toHaveLength(urls.length);
  expect(written).toHaveLength(urls.length);
});

test("index, ask, change a page, refresh, show the change and remove, with the default file", async () => {
  const site = await editableSite({
    "/": page("Home", "Welcome.", "/fees"),
    "/fees": page("Fees", "Mooring costs 14 pounds."),
  });
  const run = (...args) => start(...args).result;
  expect((await run("index", site.origin)).stderr).toContain(join(root, "data", "webtools", "index.db"));
  site.pages["/fees"] = page("Fees", "Mooring costs 16 pounds.");
  expect(JSON.parse((await run("index", site.origin, "--json")).stdout).changed).toEqual([`${site.origin}/fees`]);
  const [found, list, changes, diff] = await Promise.all([
    run("search", "mooring", "--provider", "index"),
    run("index", "--list"),
    run("index", "--changes"),
    run("index", "--diff", `${site.origin}/fees`),
  ]);
  expect(found.stdout).toContain("16 pounds");
  expect(list.stdout).toContain(`${site.origin}/: 2 pages, refreshed`);
  expect(changes.stdout).toBe(`changed ${site.origin}/fees\n`);
  expect(diff.stdout).toContain("-Mooring costs 14 pounds.\n+Mooring costs 16 pounds.");
  await run("index", "--remove", site.origin);
  expect((await run("index", "--json")).stdout).toBe("[]\n");
});
