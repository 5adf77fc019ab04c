import { execFile } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { scratchFolder } from "../testing/browser.ts";
import { serve } from "../testing/server.ts";

test("the code that runs in pages survives a bundler that minifies and keeps names", async () => {
  const folder = scratchFolder();
  symlinkSync(join(import.meta.dirname, "../../node_modules"), join(folder, "node_modules"));
  const outfile = join(folder, "app.mjs");
  await build({
    entryPoints: [join(import.meta.dirname, "testing/careless-host.ts")],
    outfile,
    bundle: true,
    logLevel: "error",
    alias: { "@webtools/core": join(import.meta.dirname, "../../dist/index.js") },
    minify: true,
    keepNames: true,
    format: "esm",
    platform: "node",
    packages: "external",
  });
  const { origin } = await serve({ "/": "<p>Fares</p><button>Book</button>" });
  const host = promisify(execFile)(process.execPath, [outfile, origin]);
  host.child.stdin.end();
  expect((await host).stdout).toBe('Fares\nbutton "Book" [ref=e1]\n');
});
