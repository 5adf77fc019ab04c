import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { createInterface } from "node:readline";
import { checkPackage, createPackageFromTarballData } from "@arethetypeswrong/core";
import { publint } from "publint";
import { beforeAll, describe, expect, test } from "vitest";
import { entryPoints, publishedPackages, root } from "../packages.ts";
import { NPM_INSTALL, newProject, tarballIn } from "./testing/projects.ts";
import { node20Env, run, scratchFolder, start } from "./testing/shell.ts";
import { FACT, SITE_REPORT, startSite } from "./testing/site.ts";
import { typeErrors } from "./testing/types.ts";

const scratch = scratchFolder();
const origin = await startSite();
const packages = publishedPackages();
const folder = join(scratch, "my tarballs");
const tarballs = (...names) => names.map((name) => tarballIn(folder, name));
const everyTarball = tarballs(...packages.map(({ name }) => name));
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
    const wheel = expect.stringMatching(/^webtools_strands-.*\.whl$/);
    expect(readdirSync(folder).sort()).toEqual([...everyTarball.map((file) => basename(file)).sort(), wheel]);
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
    expect(files.filter((file) => !isBuilt(file)).sort()).toEqual(["LICENSE", "README.md", "package.json"]);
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

describe("core and the command line, installed with npm", () => {
  const project = newProject(join(scratch, "core"));
  beforeAll(async () =>
    run(project, [...NPM_INSTALL, "--engine-strict", ...tarballs("core", "cli")], await node20Env()),
  );

  describe.each([
    [20, node20Env],
    [Number.parseInt(process.versions.node, 10), () => ({})],
  ])("on Node %i", (major, environment) => {
    let env;
    beforeAll(async () => {
      env = await environment();
      expect(await run(project, ["node", "--version"], env)).toMatch(`v${major}.`);
    });

    test("core reads a page, a large page and a PDF on threads, and a page that needs a browser", async () => {
      expect(JSON.parse(await run(project, ["node", "main.js", origin], env))).toEqual(SITE_REPORT);
    });

    test.each(Object.keys(SITE_REPORT))("webtools fetch reads %s", async (path) => {
      const options = JSON.stringify({ network: { allowPrivate: true, allowHosts: ["127.0.0.1"], proxy: false } });
      const args = ["fetch", origin + path, "--raw", "--timeout", "120", "--options", options];
      expect(await run(project, ["node_modules/.bin/webtools", ...args], env)).toContain(FACT);
    });

    test("require() loads core", async () => {
      const code = 'require("@webtools/core").extract("<h1>Tides</h1><p>Twice a day.</p>").markdown';
      expect(await run(project, ["node", "--input-type=commonjs", "--print", code], env)).toContain("Twice a day.");
    });
  });

  test.each(["nodenext", "bundler"])("core's types, and those they import, compile under %s", async (resolution) => {
    const entries = ["@webtools/core", "@webtools/core/adapter"];
    expect(await typeErrors(project, entries, { resolution, withDependencies: true })).toEqual([]);
  });

  test("without OCR, an image is an error that names the package", async () => {
    await expect(run(project, readScan)).rejects.toThrow("installing the package @webtools/ocr");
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
});

describe("core with OCR, installed with npm, on Node 20", () => {
  const project = newProject(join(scratch, "ocr"));
  let env;
  beforeAll(async () => {
    env = await node20Env();
    await run(project, [...NPM_INSTALL, ...tarballs("core", "cli", "ocr")], env);
  });

  test("an image is read", async () => {
    expect(await run(project, [...readScan, "--timeout", "120"], env)).toMatch(/Read by OCR.*every forty minutes/s);
  });
});

test("the command that pack:all suggests installs core and one adapter", async () => {
  const project = newProject(join(scratch, "suggested"));
  await run(project, ["sh", "-c", /npm install .*/.exec(advice)[0]], { npm_config_prefer_offline: "true" });
  expect(await run(project, ["node", "read-with-adapter.js", "@webtools/ai-sdk", `${origin}/page`])).toContain(FACT);
});

test("each MCP configuration in the docs works as written, in a project that installed the tarballs", async () => {
  const project = newProject(join(scratch, "mcp"));
  const env = await node20Env();
  await run(project, [...NPM_INSTALL, ...tarballs("core", "mcp")], env);
  const ping = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "ping" });
  for (const file of ["docs/frameworks.md", "packages/mcp/README.md"]) {
    const [, json] = /```json\n(\{\s+"mcpServers".*?)```/s.exec(readFileSync(join(root, file), "utf8"));
    const { command, args } = JSON.parse(json).mcpServers.webtools;
    const server = start(project, [command, ...args], env);
    server.stdin.write(`${ping}\n`);
    const [reply] = await once(createInterface(server.stdout), "line");
    server.stdin.end();
    expect(JSON.parse(reply), file).toMatchObject({ id: 1, result: {} });
  }
});

test("pnpm installs core and one adapter", async () => {
  const project = newProject(join(scratch, "pnpm-one"));
  await run(project, ["pnpm", "add", ...tarballs("core", "langchain")]);
  expect(await run(project, ["node", "read-with-adapter.js", "@webtools/langchain", `${origin}/page`])).toContain(FACT);
});

describe("every tarball at once", () => {
  const everything = [...everyTarball, "@strands-agents/sdk"];

  // release.test.ts unpacks and runs each adapter with npm. What is new here is that their peers must agree.
  test("resolves with npm, to one copy of each package", async () => {
    const project = newProject(join(scratch, "npm-all"));
    await run(project, [...NPM_INSTALL, "--package-lock-only", "--strict-peer-deps", ...everything]);
    const { packages: tree } = JSON.parse(readFileSync(join(project, "package-lock.json"), "utf8"));
    const ours = Object.keys(tree).filter((path) => /@webtools\/[\w-]+$/.test(path));
    expect(ours.sort()).toEqual(packages.map(({ manifest }) => `node_modules/${manifest.name}`).sort());
  });

  test("installs with pnpm, which hides undeclared packages, and every module loads and compiles", async () => {
    const project = newProject(join(scratch, "pnpm-all"));
    const [, allowBuilds] = /```yaml\n(.*?)```/s.exec(readFileSync(join(root, "docs/install.md"), "utf8"));
    writeFileSync(join(project, "pnpm-workspace.yaml"), allowBuilds);
    await run(project, ["pnpm", "add", ...everything, "@openai/agents"]);
    const code = `${JSON.stringify(modules)}.filter((name) => Object.keys(require(name)).length > 0).length`;
    expect(Number(await run(project, ["node", "--input-type=commonjs", "--print", code]))).toBe(modules.length);
    // The local models' types name their runtime, an optional peer that is too large to install here.
    const checked = modules.filter((name) => name !== "@webtools/local");
    expect(await typeErrors(project, ["@webtools/core", ...checked])).toEqual([]);
  });
});
