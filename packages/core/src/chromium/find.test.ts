import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../testing/browser.ts";
import { testTools } from "../testing/toolkit.ts";
import { findBrowser } from "./find.ts";

function program(folder, name, code = "") {
  writeFileSync(join(folder, name), `#!/bin/sh\n${code}`, { mode: 0o755 });
  return join(folder, name);
}

test("the option outranks WEBTOOLS_CHROME, which outranks DS4_CHROME", () => {
  const folder = scratchFolder();
  const [first, second, third] = ["a", "b", "c"].map((name) => program(folder, name));
  expect(findBrowser({ executablePath: first }, { WEBTOOLS_CHROME: second })).toBe(first);
  expect(findBrowser({}, { WEBTOOLS_CHROME: second, DS4_CHROME: third })).toBe(second);
  expect(findBrowser({}, { WEBTOOLS_CHROME: "", DS4_CHROME: "c", PATH: folder })).toBe(third);
});

test("a choice that is wrong is an error, not a reason to run another browser", () => {
  expect(() => findBrowser({}, { WEBTOOLS_CHROME: scratchFolder() })).toThrow("WEBTOOLS_CHROME names");
});

test("a browser that fails to start is reported with the remedy", async () => {
  const executablePath = program(scratchFolder(), "chrome", 'echo "Missing X server or \\$DISPLAY" >&2; exit 1');
  await expect(testTools({ browser: { executablePath } }).browser.snapshot()).rejects.toMatchObject({
    code: "browser_unavailable",
    message: expect.stringContaining("set browser.headless to true"),
  });
});
