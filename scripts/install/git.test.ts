import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { publishedPackages } from "../packages.ts";
import { expectIndexWorks } from "./testing/features.ts";
import { expectPythonWorks, expectServerWorks } from "./testing/hosts.ts";
import { copyRepository, NPM_INSTALL, newProject } from "./testing/projects.ts";
import { node20Env, run, scratchFolder } from "./testing/shell.ts";
import { FACT, SITE_REPORT, startSite } from "./testing/site.ts";
import { typeErrors } from "./testing/types.ts";

const scratch = scratchFolder();
const origin = await startSite();
const repository = join(scratch, "repository");
const project = newProject(join(scratch, "project"));
const installed = join(project, "node_modules/webtools");

let env;
beforeAll(async () => {
  env = await node20Env();
  await copyRepository(repository);
  await run(project, ["npm", "install", `git+file://${repository}`], { ...env, npm_config_prefer_offline: "true" });
});

test("npm on Node 20 installs a working command from git", async () => {
  const args = ["fetch", `${origin}/page`, "--allow-private", "--no-browser"];
  expect(await run(project, ["node_modules/.bin/webtools", ...args], env)).toContain(FACT);
});

test("core is the package's main export", async () => {
  expect(JSON.parse(await run(project, ["node", "git-main.js", origin], env))).toEqual(SITE_REPORT);
});

test("no framework is installed, and an adapter works once its own is", async () => {
  const frameworks = Object.keys(JSON.parse(readFileSync(join(installed, "package.json"), "utf8")).peerDependencies);
  expect(frameworks.filter((name) => existsSync(join(project, "node_modules", name)))).toEqual([]);
  await run(project, [...NPM_INSTALL, "ai"], env);
  for (const adapter of ["ai-sdk", "mcp", "ds4", "commands"]) {
    const command = ["node", "read-with-adapter.js", `webtools/${adapter}`, `${origin}/page`];
    expect(await run(project, command, env)).toContain(FACT);
  }
  expect(await typeErrors(project, ["webtools", "webtools/ai-sdk", "webtools/mcp"])).toEqual([]);
});

test.each(publishedPackages())("$name has its usual declarations, and imports no @webtools package", (pack) => {
  const [usual, here] = [join(pack.folder, "dist"), join(installed, "dist", pack.name)];
  const read = (folder, file) => readFileSync(join(folder, file), "utf8");
  const files = (folder, pattern) => readdirSync(folder, { recursive: true }).filter((file) => pattern.test(file));
  const withoutNames = (code) => code.replace(/"@?webtools(?:\/core)?/g, '"');
  for (const file of files(usual, /\.d\.ts$/)) {
    expect(withoutNames(read(here, file)), file).toBe(withoutNames(read(usual, file)));
  }
  expect(
    files(here, /\.(?:js|d\.ts)$/).filter((file) => /["']@webtools\/[\w/-]+["'][;)]/.test(read(here, file))),
  ).toEqual([]);
});

test("an indexed site is searched", () => expectIndexWorks(project, "webtools", origin, env));

test("the server answers", () => expectServerWorks(project, origin, env));

test("pip builds the Python package from git", () =>
  expectPythonWorks(join(scratch, "python"), `git+file://${repository}#subdirectory=packages/python`, origin, env));
