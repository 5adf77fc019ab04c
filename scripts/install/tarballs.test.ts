import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { createInterface } from "node:readline";
import { checkPackage, createPackageFromTarballData } from "@arethetypeswrong/core";
import { publint } from "publint";
import { beforeAll, describe, expect, test } from "vitest";
import { entryPoints, publishedPackages, root } from "../packages.ts";
import { startEngines } from "./testing/engines.ts";
import { expectIndexWorks, testEveryFeature } from "./testing/features.ts";
import { expectPythonWorks, expectServerWorks } from "./testing/hosts.ts";
import { NPM_INSTALL, newProject, tarballIn } from "./testing/projects.ts";
import { testReplacedSystems } from "./testing/replaced-systems.ts";
import { node20Env, run, scratchFolder, start } from "./testing/shell.ts";
import { FACT, LOOPBACK, SITE_REPORT, startSite } from "./testing/site.ts";
import { typeErrors } from "./testing/types.ts";

const scratch = scratchFolder();
const origin = await startSite();
const engines = await startEngines(origin);
const packages = publishedPackages();
const folder = join(scratch, "my tarballs");
const tarballs = (...names) => names.map((name) => tarballIn(folder, name));
const everyTarball = tarballs(...packages.map(({ name }) => name));
const wheel = join(folder, `webtools-${packages[0].manifest.version}-py3-none-any.whl`);
const modules = packages.flatMap((pack) => entryPoints(pack).map(({ subpath }) => pack.manifest.name + subpath));
const packAll = (...args) =>
  run(root, ["pnpm", "--silent", "run", "pack:all", ...args], { WEBTOOLS_CALLER_DIR: scratch });

const readScan = ["node_modules/.bin/webtools", "extract", join(root, "packages/ocr/src/fixtures/notice.png")];

let advice;
beforeAll(async () => {
  advice = await packAll("my tarballs");
});

describe("pack:all", () => {
  test("writes a tarball of each package and the wheel, relative to the caller's folder", () => {
    expect(readdirSync(folder).sort()).toEqual([...everyTarball, wheel].map((file) => basename(file)).sort());
  });

  test("asks for a folder", async () => {
    await expect(packAll()).rejects.toThrow("Usage: ./run pack:all <folder>");
  });
});

describe.each(packages)("the tarball of $name", ({ name, manifest }) => {
  const unpacked = join(scratch, "unpacked", name);
  beforeAll(async () => {
    mkdirSync(unpacked, { recursive: true });
    await run(unpacked, ["tar", "--extract", "--strip-components=1", "--file", tarballIn(folder, name)]);
  });

  test("holds the build with its source maps, the licence and the README, and nothing else", () => {
    const files = readdirSync(unpacked, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name).slice(unpacked.length + 1));
    const code = files.filter((file) => file.endsWith(".js"));
    const isBuilt = (file) => /^dist\/.*(?:\.js|\.js\.map|\.d\.ts|NOTICES\.txt|\.cdx\.json)$/.test(file);
    const skills = name === "cli" ? ["skills/webtools/SKILL.md"] : [];
    expect(files.filter((file) => !isBuilt(file)).sort()).toEqual(["LICENSE", "README.md", "package.json", ...skills]);
    expect(files.filter((file) => /\.test\.|\/testing\/|\/fixtures\//.test(file))).toEqual([]);
    expect(code).not.toEqual([]);
    for (const file of code) {
      const map = JSON.parse(readFileSync(join(unpacked, `${file}.map`), "utf8"));
      expect(map.sourcesContent ?? [], `${file}.map holds its sources`).toHaveLength(map.sources.length);
    }
    expect(readFileSync(join(unpacked, "package.json"), "utf8")).not.toMatch(/workspace:|@webtools\/source/);
  });

  test("passes publint", async () => {
    expect((await publint({ pkgDir: unpacked, pack: false, level: "warning" })).messages).toEqual([]);
  });

  if (manifest.exports) {
    test("passes attw's esm-only profile", async () => {
      const { types, problems } = await checkPackage(
        createPackageFromTarballData(readFileSync(tarballIn(folder, name))),
      );
      expect(types).toEqual({ kind: "included" });
      expect(problems.filter(({ resolutionKind }) => !["node10", "node16-cjs"].includes(resolutionKind))).toEqual([]);
    });
  }
});

// One project grows through these tests, because an install costs more than all that is done with it.
describe("installed with npm on Node 20", () => {
  const project = newProject(join(scratch, "npm"));
  let env;
  beforeAll(async () => {
    env = await node20Env();
    expect(await run(project, ["node", "--version"], env)).toMatch("v20.");
    await run(project, [...NPM_INSTALL, "--engine-strict", ...tarballs("core", "cli", "mcp", "server", "sqlite")], env);
  });

  testEveryFeature((calls) => run(project, ["node", "make-calls.js", calls], env), origin, engines);

  test("core starts threads for a large page and a PDF, and a browser for a page that needs one", async () => {
    expect(JSON.parse(await run(project, ["node", "main.js", origin], env))).toEqual(SITE_REPORT);
  });

  test("webtools fetch reads a page", async () => {
    const args = ["fetch", `${origin}/page`, "--options", JSON.stringify(LOOPBACK)];
    expect(await run(project, ["node_modules/.bin/webtools", ...args], env)).toContain(FACT);
  });

  test("the server answers", () => expectServerWorks(project, origin, env));

  test("the wheel needs only Node", () => expectPythonWorks(join(scratch, "python"), wheel, origin, env));

  test("an indexed site is searched", () => expectIndexWorks(project, "@webtools/core", origin, env));

  test("require() loads core", async () => {
    const code = 'require("@webtools/core").extract("<h1>Tides</h1><p>Twice a day.</p>").markdown';
    expect(await run(project, ["node", "--input-type=commonjs", "--print", code], env)).toContain("Twice a day.");
  });

  test.each(["nodenext", "bundler"])("core's types, and those they import, compile under %s", async (resolution) => {
    const entries = ["@webtools/core", "@webtools/core/adapter"];
    expect(await typeErrors(project, entries, { resolution, withDependencies: true })).toEqual([]);
  });

  // The last two show that the patterns would catch these modules.
  test.each([
    ["/page", { playwright: false, pdf: false }],
    ["/report.pdf", { playwright: false, pdf: true }],
    ["/app", { playwright: true, pdf: false }],
  ])("reading %s loads %o", async (path, expected) => {
    const { markdown, loaded } = JSON.parse(await run(project, ["node", "list-loaded.js", origin + path]));
    const sources = loaded.filter((url) => url.startsWith("file:")).map((url) => readFileSync(new URL(url), "utf8"));
    expect(markdown).toContain(FACT);
    expect({
      playwright: loaded.some((url) => url.includes("/playwright-core/")),
      pdf: sources.some((source) => source.includes("startxref")),
    }).toEqual(expected);
  });

  test("the MCP configuration in the docs works as written", async () => {
    const readme = readFileSync(join(root, "packages/mcp/README.md"), "utf8");
    const [, json] = /```json\n(\{\s+"mcpServers".*?)```/s.exec(readme);
    const { command, args } = JSON.parse(json).mcpServers.webtools;
    const server = start(project, [command, ...args], env);
    server.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id: 1, method: "ping" })}\n`);
    const [reply] = await once(createInterface(server.stdout), "line");
    server.stdin.end();
    expect(JSON.parse(reply)).toMatchObject({ id: 1, result: {} });
  });

  test("an image is an error that names the OCR package, and is read once that is installed", async () => {
    await expect(run(project, readScan, env)).rejects.toThrow("installing the package @webtools/ocr");
    await run(project, [...NPM_INSTALL, ...tarballs("ocr")], env);
    expect(await run(project, [...readScan, "--timeout", "120"], env)).toMatch(/Read by OCR.*every forty minutes/s);
  });

  test("the command that pack:all suggests installs an adapter", async () => {
    await run(project, ["sh", "-c", /npm install .*/.exec(advice)[0]], { npm_config_prefer_offline: "true" });
    expect(await run(project, ["node", "read-with-adapter.js", "@webtools/ai-sdk", `${origin}/page`])).toContain(FACT);
  });
});

const everything = [...everyTarball, "@strands-agents/sdk"];

test("every tarball at once resolves with npm, to one copy of each package", async () => {
  const project = newProject(join(scratch, "npm-all"));
  await run(project, [...NPM_INSTALL, "--package-lock-only", "--strict-peer-deps", ...everything]);
  const { packages: tree } = JSON.parse(readFileSync(join(project, "package-lock.json"), "utf8"));
  const ours = Object.keys(tree).filter((path) => /@webtools\/[\w-]+$/.test(path));
  expect(ours.sort()).toEqual(packages.map(({ manifest }) => `node_modules/${manifest.name}`).sort());
});

describe("every tarball, installed with pnpm, which hides undeclared packages", () => {
  const project = newProject(join(scratch, "pnpm"));
  beforeAll(async () => {
    const [, allowBuilds] = /```yaml\n(.*?)```/s.exec(readFileSync(join(root, "docs/install.md"), "utf8"));
    writeFileSync(join(project, "pnpm-workspace.yaml"), allowBuilds);
    await run(project, [
      "pnpm",
      "add",
      "--prefer-offline",
      ...everything,
      "@langchain/core",
      "@openai/agents",
      "openai@6",
    ]);
  });

  test("every module loads and compiles", async () => {
    const code = `${JSON.stringify(modules)}.filter((name) => Object.keys(require(name)).length > 0).length`;
    expect(Number(await run(project, ["node", "--input-type=commonjs", "--print", code]))).toBe(modules.length);
    // The local models' types name their runtime, an optional peer that is too large to install here.
    const checked = modules.filter((name) => name !== "@webtools/local");
    expect(await typeErrors(project, ["@webtools/core", ...checked])).toEqual([]);
  });

  testEveryFeature((calls) => run(project, ["node", "make-calls.js", calls]), origin, engines);

  testReplacedSystems(project, origin, engines);

  test.each(["ai-sdk", "langchain", "mastra", "mcp", "openai-agents", "strands", "functions", "ds4", "commands"])(
    "%s reads a page",
    async (name) => {
      expect(await run(project, ["node", "read-with-adapter.js", `@webtools/${name}`, `${origin}/page`])).toContain(
        FACT,
      );
    },
  );
});
