import { spawn } from "node:child_process";
import { cpSync, renameSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { freePort } from "../../packages/core/src/testing/port.ts";
import { root } from "../packages.ts";
import { startEngines } from "./testing/engines.ts";
import { testEveryFeature } from "./testing/features.ts";
import { NPM_INSTALL, newProject, tarballIn } from "./testing/projects.ts";
import { run, scratchFolder } from "./testing/shell.ts";
import { SITE_REPORT, startSite } from "./testing/site.ts";

const scratch = scratchFolder();
const origin = await startSite();
const engines = await startEngines(origin);
const project = newProject(join(scratch, "project"));

beforeAll(async () => {
  await run(join(root, "packages/core"), ["pnpm", "pack", "--pack-destination", scratch]);
  await run(project, [...NPM_INSTALL, tarballIn(scratch, "core"), "next@16.5.3", "react@19", "react-dom@19"]);
});

// The settings in this file and in fixtures/next.config.js are those of docs/install.md.
const REQUIRE =
  'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);';

/** Bundles one of the project's programs into a folder that has no node_modules. */
async function bundle(entry, outfile, settings) {
  const common = { absWorkingDir: project, bundle: true, platform: "node", external: ["playwright-core"] };
  const { warnings } = await build({ ...common, entryPoints: [entry], outfile, ...settings });
  expect(warnings).toEqual([]);
}

function addPlaywright(folder) {
  const playwright = "node_modules/playwright-core";
  cpSync(join(project, playwright), join(folder, playwright), { recursive: true });
}

test("an esbuild bundle in esm format needs no node_modules, except for the browser", async () => {
  const folder = join(scratch, "esm");
  await bundle("main.js", join(folder, "main.mjs"), { format: "esm", banner: { js: REQUIRE } });
  const report = async () => JSON.parse(await run(folder, ["node", "main.mjs", origin]));

  const noBrowser = { ending: expect.stringContaining("keep it external"), threadsStarted: 0 };
  expect(await report()).toEqual({ ...SITE_REPORT, "/app": noBrowser });
  addPlaywright(folder);
  expect(await report()).toEqual(SITE_REPORT);
});

describe("in a minified esbuild bundle in cjs format", () => {
  const folder = join(scratch, "cjs");
  beforeAll(async () => {
    await bundle("make-calls.js", join(folder, "main.cjs"), { format: "cjs", minify: true });
    addPlaywright(folder);
  });
  testEveryFeature((calls) => run(folder, ["node", "main.cjs", calls]), origin, engines);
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
