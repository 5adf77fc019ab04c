import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

/** `test:install` runs these, which take minutes. */
export const INSTALL_TESTS = "scripts/install/*.test.ts";
/** `test:python` and `test:go` run these, once they have set their toolchain up. */
const HOST_TESTS = "**/*.{python,go}.test.ts";

// The hosts' tests run at a lower priority beside the others, and Python first compiles each framework that it imports.
const TIMEOUT_MS = process.env.WEBTOOLS_TEST_HOSTS ? 300_000 : 60_000;

export default defineConfig({
  root: fileURLToPath(new URL("..", import.meta.url)),
  // Tests import the workspace's sources, so most of them need no build.
  ssr: { resolve: { conditions: ["@webtools/source", "node", "import", "default"] } },
  test: {
    include: ["{packages,examples,scripts}/**/*.test.ts"],
    exclude: ["**/node_modules/**", INSTALL_TESTS, ...(process.env.WEBTOOLS_TEST_HOSTS ? [] : [HOST_TESTS])],
    testTimeout: TIMEOUT_MS + 50 * Number(process.env.WEBTOOLS_FUZZ_RUNS ?? 0),
    hookTimeout: TIMEOUT_MS,
    maxWorkers: 2,
  },
});
