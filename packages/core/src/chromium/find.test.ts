import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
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

test("without an installed browser, Edge is taken, or else the newest that Playwright downloaded", () => {
  // No Mac's browser is on the machine that runs this.
  const platform = vi.spyOn(process, "platform", "get").mockReturnValue("darwin");
  onTestFinished(() => void [platform.mockRestore(), vi.unstubAllEnvs()]);
  const home = scratchFolder();
  vi.stubEnv("HOME", home);
  const install = (folder, name) =>
    mkdirSync(join(home, folder), { recursive: true }) && program(join(home, folder), name);
  expect(() => findBrowser({}, {})).toThrow("playwright-core install chromium");
  const cache = "Library/Caches/ms-playwright";
  install(`${cache}/chromium-999/chrome-mac/Chromium.app/Contents/MacOS`, "Chromium");
  const full = install(`${cache}/chromium-1200/chrome-linux64`, "chrome");
  const shell = install(
    `${cache}/chromium_headless_shell-1201/chrome-headless-shell-mac-arm64`,
    "chrome-headless-shell",
  );
  expect([findBrowser({}, {}), findBrowser({ headless: false }, {})]).toEqual([shell, full]);
  const elsewhere = install("pw/chromium-1/chrome-linux", "chrome");
  expect(findBrowser({}, { PLAYWRIGHT_BROWSERS_PATH: join(home, "pw") })).toBe(elsewhere);
  const edge = install("Applications/Microsoft Edge.app/Contents/MacOS", "Microsoft Edge");
  expect(findBrowser({}, {})).toBe(edge);
});

test("a browser that fails to start is reported with the remedy", async () => {
  const executablePath = program(scratchFolder(), "chrome", 'echo "Missing X server or \\$DISPLAY" >&2; exit 1');
  await expect(testTools({ browser: { executablePath } }).browser.snapshot()).rejects.toMatchObject({
    code: "browser_unavailable",
    message: expect.stringContaining("set browser.headless to true"),
  });
});
