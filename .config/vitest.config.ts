import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig, type ViteUserConfig } from "vitest/config";
import { builtPackages } from "./built-packages.ts";

/** `test:install` runs these, which take minutes. */
export const INSTALL_TESTS = "scripts/install/*.test.ts";
/** `test:python` and `test:go` run these, once they have set their toolchain up. */
const HOST_TESTS = "**/*.{python,go}.test.ts";
/** These use `vi.mock`, which has no effect on a module that an earlier file has loaded. */
const MOCKING_TESTS = ["packages/ai-sdk/src/ai-6.test.ts", "packages/langchain/src/langchain-0.3.test.ts"];

/** Node loads these itself, untransformed. Projects share Vite's cache, so each must say so. */
const BUILDS = /\/packages\/[^/]+\/dist\//;

// Python first compiles each framework that it imports.
const TIMEOUT_MS = process.env.WEBTOOLS_TEST_HOSTS ? 300_000 : 120_000;

/** Spares the build while developing. Tests of executables still need one. */
const ON_SOURCES = Boolean(process.env.WEBTOOLS_TEST_SOURCES);

export const common = {
  root: fileURLToPath(new URL("..", import.meta.url)),
  plugins: ON_SOURCES ? [] : [builtPackages],
  ssr: { resolve: { conditions: [...(ON_SOURCES ? ["@webtools/source"] : []), "node", "import", "default"] } },
  test: {
    testTimeout: TIMEOUT_MS + 50 * Number(process.env.WEBTOOLS_FUZZ_RUNS ?? 0),
    hookTimeout: TIMEOUT_MS,
  },
} satisfies ViteUserConfig;

// Loading core and the frameworks anew for each file would take longer than most files' tests.
const sharingWorkers = {
  name: "shared",
  include: ["{packages,examples,scripts}/**/*.test.ts"],
  exclude: [
    "**/node_modules/**",
    INSTALL_TESTS,
    ...MOCKING_TESTS,
    ...(process.env.WEBTOOLS_TEST_HOSTS ? [] : [HOST_TESTS]),
  ],
  isolate: false,
  server: { deps: { external: [BUILDS] } },
  setupFiles: [".config/vitest.setup.ts"],
};

export default defineConfig({
  ...common,
  test: {
    ...common.test,
    // A browser's tests wait for much of their time, so there is a worker more than there are cores.
    maxWorkers: process.env.WEBTOOLS_TEST_HOSTS ? 1 : Math.min(availableParallelism() + 1, 6),
    projects: [
      { extends: true, test: sharingWorkers },
      {
        extends: true,
        test: {
          name: "isolated",
          include: MOCKING_TESTS,
          server: { deps: { external: [BUILDS], inline: [/\/packages\/(?:ai-sdk|langchain)\/dist\//] } },
        },
      },
    ],
  },
});
