import { appendFileSync, cpSync, existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { publishedPackages, root } from "../packages.ts";
import { commitAll, copyRepository, NPM_INSTALL, newProject } from "./testing/projects.ts";
import { startRegistry } from "./testing/registry.ts";
import { run, scratchFolder } from "./testing/shell.ts";
import { FACT, startSite } from "./testing/site.ts";

const FRAMEWORKS = {
  "ai-sdk": "ai",
  langchain: "@langchain/core",
  mastra: "@mastra/core",
  mcp: "@modelcontextprotocol/server",
  "openai-agents": "@openai/agents",
  strands: "@strands-agents/sdk",
};

const scratch = scratchFolder();
const origin = await startSite();
const registry = await startRegistry(join(scratch, "registry"));
const repository = join(scratch, "repository");
const packages = publishedPackages();
const [major, minor] = packages[0].manifest.version.split(".").map(Number);
const released = `${major}.${minor + 1}.0`;

// Settings in the environment outrank files, so both say the same.
const settings = {
  registry,
  "@webtools:registry": registry,
  [`${registry.replace("http:", "")}:_authToken`]: "anyone",
};
const env = { npm_config_registry: registry, NPM_CONFIG_REGISTRY: registry, pnpm_config_registry: registry };

/** The copy borrows the checkout's builds and third-party packages. The links between its own packages are relative. */
function borrowFromCheckout() {
  symlinkSync(join(root, "node_modules"), join(repository, "node_modules"));
  appendFileSync(join(repository, ".git/info/exclude"), "node_modules\n");
  for (const { name, folder } of packages) {
    for (const part of ["node_modules", "dist"]) {
      cpSync(join(folder, part), join(repository, "packages", name, part), { recursive: true, verbatimSymlinks: true });
    }
  }
}

/** Throws unless everything that can choose where a package goes names the test's own registry. */
async function checkDestination() {
  for (const { name } of packages) {
    const folder = join(repository, "packages", name);
    const { publishConfig = {} } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    expect(Object.keys(publishConfig).filter((key) => key !== "exports")).toEqual([]);
    expect(existsSync(join(folder, ".npmrc"))).toBe(false);
  }
  for (const manager of ["pnpm", "npm"]) {
    for (const key of ["registry", "@webtools:registry"]) {
      const value = await run(repository, [manager, "config", "get", key], env);
      if (value.trim() !== registry) throw new Error(`Not publishing: ${manager}'s ${key} is not the test's registry.`);
    }
  }
}

beforeAll(async () => {
  await copyRepository(repository);
  borrowFromCheckout();
  const npmrc = Object.entries(settings).map(([key, value]) => `${key}=${value}\n`);
  writeFileSync(join(repository, ".npmrc"), npmrc.join(""));
  writeFileSync(join(repository, ".changeset/test.md"), '---\n"@webtools/core": minor\n---\n\nRead tide tables.\n');
  await commitAll(repository);

  await run(repository, ["pnpm", "run", "changeset", "version"], env);
  await commitAll(repository);
  // This test looks for the new version in one build, so only that one is made again.
  await run(repository, ["pnpm", "run", "build", "--filter=@webtools/cli", "--only"], env);
  await checkDestination();
  await run(repository, ["pnpm", "run", "release"], env);
});

async function installByName(name, ...args) {
  const project = newProject(join(scratch, name));
  writeFileSync(join(project, ".npmrc"), `@webtools:registry=${registry}\n`);
  await run(project, [...NPM_INSTALL, `@webtools/${name}`, ...args]);
  return project;
}

test("a minor change to core is a minor release of every package, and of no private one", async () => {
  for (const { manifest } of packages) {
    const { versions } = await (await fetch(registry + manifest.name)).json();
    expect(Object.keys(versions)).toEqual([released]);
    if (manifest.name === "@webtools/core") continue;
    expect(versions[released].peerDependencies["@webtools/core"]).toBe(`^${released}`);
  }
  const tags = (await run(repository, ["git", "tag"])).trim().split("\n");
  expect(tags.sort()).toEqual(packages.map(({ manifest }) => `${manifest.name}@${released}`).sort());
  expect(readFileSync(join(repository, "packages/core/CHANGELOG.md"), "utf8")).toContain("Read tide tables.");
});

test("the command line installs by name", async () => {
  const project = await installByName("cli");
  const webtools = (...args) => run(project, ["node_modules/.bin/webtools", ...args]);
  expect(await webtools("--version")).toBe(`${released}\n`);
  expect(await webtools("fetch", `${origin}/page`, "--allow-private", "--no-browser")).toContain(FACT);
});

// tarballs.test.ts runs each adapter, so here npm only resolves it.
test.each([...Object.keys(FRAMEWORKS), "functions", "ds4", "commands"])(
  "%s resolves by name, and brings no other framework",
  async (name) => {
    const project = await installByName(name, "--package-lock-only");
    const { packages: tree } = JSON.parse(readFileSync(join(project, "package-lock.json"), "utf8"));
    const isInstalled = (other) => Object.keys(tree).some((path) => path.endsWith(`node_modules/${other}`));
    // The Strands SDK is an optional peer, because Python programs use that package without it.
    // So is OpenAI's, which wants a newer `openai` than Strands and would stop npm from installing every package.
    const isOptional = ["strands", "openai-agents"].includes(name);
    expect(isInstalled("@webtools/core")).toBe(true);
    expect(Object.values(FRAMEWORKS).filter(isInstalled)).toEqual(
      FRAMEWORKS[name] && !isOptional ? [FRAMEWORKS[name]] : [],
    );
  },
);
