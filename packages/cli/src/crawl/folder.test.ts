import {
  appendFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { editableSite, page } from "../../../core/src/site/testing/editable-site.ts";
import { pagesAsked, pathOf } from "../../../core/src/site/testing/sites.ts";
import { testTools } from "../../../core/src/testing/toolkit.ts";
import { crawl } from "./index.ts";
import firstRelease from "./testing/first-release.json" with { type: "json" };

const root = mkdtempSync(join(tmpdir(), "webtools-folder-"));
afterAll(() => rmSync(root, { recursive: true }));

let said;
beforeEach(() => {
  said = [];
  const spy = vi.spyOn(console, "error").mockImplementation((line) => said.push(line));
  onTestFinished(() => spy.mockRestore());
});

const PAGES = {
  "/": page("Home", "Welcome.", "/a", "/b", "/c"),
  "/a": page("First", "Of lamps."),
  "/b": page("Second", "Of wicks."),
  "/c": page("Third", "Of oils."),
};

async function folderOf(format) {
  const site = await editableSite(PAGES);
  const out = mkdtempSync(join(root, "out-"));
  const flags = { out, format, concurrency: "1" };
  const run = (signal = new AbortController().signal, more = {}) =>
    crawl(testTools({ limits: { maxRetries: 0 } }), { operands: [site.origin], flags: { ...flags, ...more } }, signal);
  const files = join(out, `127.0.0.1_${site.port}`);
  const lines = join(out, `${format}.jsonl`);
  const records = () => readFileSync(lines, "utf8").trimEnd().split("\n").map(JSON.parse);
  /** All that the folder says of the site, a page at a time. */
  const texts = () =>
    format === "markdown"
      ? readdirSync(files).map((name) => readFileSync(join(files, name), "utf8"))
      : records().map((record) => JSON.stringify(record));
  return { site, out, run, files, lines, records, texts };
}

function edit({ pages }) {
  pages["/a"] = page("First", "Of lanterns.", "/d");
  pages["/d"] = page("Fourth", "Of flint.");
  delete pages["/b"];
}

const subjectsOf = (texts) => texts.flatMap((text) => /Of (\w+)/.exec(text)?.[1] ?? []).sort();

describe.each(["markdown", "pages", "chunks"])("%s", (format) => {
  test("a second run rewrites what changed and removes what is gone, and one that reads nothing fails", async () => {
    const { site, run, texts } = await folderOf(format);
    await run();
    const unchanged = texts().find((text) => text.includes("oils"));
    edit(site);
    await run();
    expect(said.at(-1)).toBe("1 added, 1 changed, 1 removed, 2 unchanged.");
    expect(subjectsOf(texts())).toEqual(["flint", "lanterns", "oils"]);
    expect(texts()).toContain(unchanged);
    const before = texts();
    site.answerAllWith((response) => response.writeHead(503).end());
    await expect(run()).rejects.toThrow("No page could be read");
    expect(texts()).toEqual(before);
  });

  // The folders are as the first release wrote them, but for the port.
  async function oldFolder(state) {
    const folder = await folderOf(format);
    const withPort = (text) => text.replaceAll("PORT#", folder.site.port);
    for (const [name, text] of Object.entries(firstRelease[`${format}, ${state}`])) {
      mkdirSync(dirname(join(folder.out, withPort(name))), { recursive: true });
      writeFileSync(join(folder.out, withPort(name)), withPort(text));
    }
    return folder;
  }

  test("a finished folder of the first release is refreshed", async () => {
    const { site, run, texts } = await oldFolder("finished");
    edit(site);
    await run();
    expect(subjectsOf(texts())).toEqual(["flint", "lanterns", "oils"]);
    expect(texts().filter((text) => !/hash/.test(text))).toEqual([]);
  });

  test("an unfinished one goes on where it was killed", async () => {
    const { site, run, texts } = await oldFolder("killed");
    await run();
    expect(pagesAsked(site)).toEqual(["/b", "/c"]);
    expect(subjectsOf(texts())).toEqual(["lamps", "oils", "wicks"]);
  });
});

test("a run that loses most pages to an ended login fails, and one with a broken link does not", async () => {
  const { site, run } = await folderOf("markdown");
  site.pages["/c"] = undefined;
  expect(await run()).toBe(0);
  for (const path of ["/a", "/b"]) site.pages[path] = (response) => response.writeHead(401).end();
  expect(await run()).toBe(4);
});

test("a chunk keeps its id while its text does", async () => {
  const { site, run, records } = await folderOf("chunks");
  const sections = (...names) =>
    `<title>A</title><main>${names.map((name) => `<h2>${name}</h2><p>Of ${name}.`).join("")}`;
  const ids = () => records().flatMap(({ source, id }) => (pathOf(source) === "/a" ? id : []));
  site.pages["/a"] = sections("lamps", "wicks");
  await run();
  const [, wicks] = ids();
  site.pages["/a"] = sections("gas", "lanterns", "wicks");
  await run();
  expect(ids().indexOf(wicks)).toBe(2);
  expect(new Set(ids()).size).toBe(3);
});

test("Markdown files that the user wrote or edited stay, and one that was deleted comes back", async () => {
  const { site, run, files } = await folderOf("markdown");
  await run();
  for (const name of ["a.md", "b.md", "d.md"]) appendFileSync(join(files, name), "My own note.\n");
  rmSync(join(files, "c.md"));
  edit(site);
  await run();
  for (const name of ["a.md", "b.md", "d.md"])
    expect(readFileSync(join(files, name), "utf8")).toContain("My own note.");
  expect(readdirSync(files).filter((name) => name.includes("~"))).toHaveLength(2);
  expect(existsSync(join(files, "c.md"))).toBe(true);
  expect(said.filter((line) => line.includes("was edited"))).toHaveLength(2);
});

test.each([
  ["longer", (text) => `${text}{"mine":true}\n`],
  ["longer by a copy of a line", (text) => text + text.split("\n")[0].replace('/"', '/z"').concat("\n")],
  ["longer at its start", (text) => `{"mine":true}\n${text}`],
  ["changed in place", (text) => text.replace("lamps", "ramps")],
  ["shorter", (text) => text.slice(text.indexOf("\n") + 1)],
])("a file of lines that the user has made %s is never cut", async (_name, change) => {
  const { site, run, lines } = await folderOf("pages");
  const controller = new AbortController();
  site.pages["/c"] = () => controller.abort(new Error("Stop"));
  await expect(run(controller.signal)).rejects.toThrow("Stop");
  const changed = change(readFileSync(lines, "utf8"));
  writeFileSync(lines, changed);
  await expect(run()).rejects.toThrow("has changed since the crawl wrote it");
  expect(readFileSync(lines, "utf8")).toBe(changed);
});

test("a folder that another process holds is refused", async () => {
  const { out, run, site } = await folderOf("pages");
  writeFileSync(join(out, ".webtools-lock-other"), "1 another-machine");
  await expect(run()).rejects.toThrow("Another crawl is using");
  expect(site.requests).toEqual([]);
});

test("a journal of another version is refused, as is one of another crawl that has read anything", async () => {
  const { out, run } = await folderOf("pages");
  await run();
  await expect(run(undefined, { include: ["/a"] })).rejects.toThrow("other settings");
  writeFileSync(join(out, ".webtools-crawl.jsonl"), '{"version":3}\n');
  await expect(run()).rejects.toThrow("another version");
});
