import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import Database from "libsql";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { NODE_FLAGS } from "../../core/src/testing/node.ts";
import { openIndex } from "./index.ts";

const folder = mkdtempSync(join(tmpdir(), "webtools-sqlite-"));
afterAll(() => rmSync(folder, { recursive: true }));
const WRITER = fileURLToPath(new URL("testing/writer.ts", import.meta.url));

function execute(path, sql) {
  const database = new Database(path);
  database.exec(`${sql}; PRAGMA wal_checkpoint(TRUNCATE)`);
  database.close();
}

/** Has another process write pages, so that this one holds nothing of the file. */
const write = (path, pages) => once(spawn(process.execPath, [...NODE_FLAGS, WRITER, path, pages]), "close");

function expectWholePages(index) {
  const [site] = index.sites();
  const urls = index.list(site.id).map(({ url }) => url);
  expect(urls.length).toBeGreaterThanOrEqual(site.pages);
  for (const url of [urls[0], urls.at(-1)]) {
    expect(index.page(site.id, url).markdown).toMatch(/ end$/);
    expect(index.record(site.id, url).url).toBe(url);
    expect(index.search([site.id], [url], 1)).toMatchObject([{ url }]);
  }
  return urls.length;
}

test("reading makes no file", () => {
  const path = join(folder, "absent", "index.db");
  expect(openIndex(path).sites()).toEqual([]);
  expect(existsSync(join(folder, "absent"))).toBe(false);
});

test.each([
  ["text", "not a webtools index", (path) => writeFileSync(path, "My notes. ".repeat(500))],
  ["other", "not a webtools index", (path) => execute(path, "CREATE TABLE mine (a)")],
  ["later", "later version", (path) => write(path, 1).then(() => execute(path, "PRAGMA user_version = 2"))],
  [
    "damaged",
    "is damaged",
    (path) => write(path, 20).then(() => writeFileSync(path, readFileSync(path).fill(7, 100_000, 140_000))),
  ],
])("a file that is %s gets a clear error and is not changed", async (name, message, make) => {
  const path = join(folder, name);
  await make(path);
  const before = readFileSync(path);
  const index = openIndex(path);
  expect(() => index.addSite({})).toThrow(message);
  index.close();
  expect(readFileSync(path).equals(before)).toBe(true);
});

test("another process can read while one writes, and after it is killed", async () => {
  const path = join(folder, "killed");
  const writer = spawn(process.execPath, [...NODE_FLAGS, WRITER, path, "Infinity"]);
  onTestFinished(() => writer.kill());
  const index = openIndex(path);
  const counts = new Set();
  while (counts.size < 5) {
    await once(writer.stdout, "data");
    counts.add(expectWholePages(index));
  }
  writer.kill("SIGKILL");
  await once(writer, "exit");
  expect(expectWholePages(index)).toBe(index.sites()[0].pages);
  index.removeSite(index.sites()[0].id);
  expect(index.sites()).toEqual([]);
  index.close();
});

test.skipIf(process.platform === "win32")("a write that finds no room leaves the earlier pages whole", async () => {
  const path = join(folder, "full");
  const limited = ["-c", 'ulimit -f 2000 && exec "$@"', "sh", process.execPath];
  const writer = spawn("sh", [...limited, ...NODE_FLAGS, WRITER, path, "Infinity"], {
    stdio: ["ignore", "ignore", "pipe"],
  });
  expect(await text(writer.stderr)).toContain("the disk may be full");
  const index = openIndex(path);
  expect(expectWholePages(index)).toBe(index.sites()[0].pages);
  index.addSite({});
  index.close();
});
