import { spawn } from "node:child_process";
import { cpSync, renameSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { freePort } from "../../packages/core/src/testing/port.ts";
import { root } from "../packages.ts";
import { NPM_INSTALL, newProject, tarballIn } from "./testing/projects.ts";
import { run, scratchFolder } from "./testing/shell.ts";
import { SITE_REPORT, startSite } from "./testing/site.ts";

const scratch = scratchFolder();
const origin = await startSite();
const project = newProject(join(scratch, "project"));

beforeAll(async () => {
  await run(join(root, "packages/core"), ["pnpm", "pack", "--pack-destination", scratch]);
  await run(project, [...NPM_INSTALL, tarballIn(scratch, "core"), "next@16.5.3", "react@19", "react-dom@19"]);
});

// The settings in this file and in fixtures/next.config.js are those of docs/install.md.
const REQUIRE =
  'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);';

test.each([
  ["cjs", "main.cjs", {}],
  ["esm", "main.mjs", { banner: { js: REQUIRE } }],
])("an esbuild bundle in %s format needs no node_modules, except for the browser", async (format, file, settings) => {
  const folder = join(scratch, format);
  const { warnings } = await build({
    absWorkingDir: project,
    entryPoints: ["main.js"],
    outfile: join(folder, file),
    bundle: true,
    platform: "node",
    format,
    external: ["playwright-core"],
    ...settings,
  });
  expect(warnings).toEqual([]);
  const report = async () => JSON.parse(await run(folder, ["node", file, origin]));

  const noBrowser = { ending: expect.stringContaining("keep it external"), threadsStarted: 0 };
  expect(await report()).toEqual({ ...SITE_REPORT, "/app": noBrowser });

  const playwright = "node_modules/playwright-core";
  cpSync(join(project, playwright), join(folder, playwright), { recursive: true });
  expect(await report()).toEqual(SITE_REPORT);
});

test("a Next.js production build works away from its project", async () => {
  await run(project, ["node_modules/.bin/next", "build"]);
  const deployed = join(scratch, "deployed");
  renameSync(join(project, ".next/standalone"), deployed);

  const port = await freePort();
  const env = { ...process.env, HOSTNAME: "127.0.0.1", PORT: port, NEXT_TELEMETRY_DISABLED: "1", NODE_PATH: "" };
  const server = spawn("node", ["server.js"], { cwd: deployed, env, stdio: ["ignore", "pipe", "inherit"] });
  onTestFinished(() => void server.kill());
  let log = "";
  server.stdout.on("data", (data) => {
    log += data;
  });
  await expect.poll(() => log, { timeout: 60_000 }).toContain("Ready");

  const response = await fetch(`http://127.0.0.1:${port}/read?origin=${origin}`);
  expect(await response.json()).toEqual(SITE_REPORT);
});
