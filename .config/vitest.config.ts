import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  root: fileURLToPath(new URL("..", import.meta.url)),
  // Tests import the workspace's sources, so most of them need no build.
  ssr: { resolve: { conditions: ["@webtools/source", "node", "import", "default"] } },
  test: {
    include: ["{packages,examples,scripts}/**/*.test.ts"],
    // `test:python` and `test:go` run these, once they have set their toolchain up.
    exclude: ["**/node_modules/**", ...(process.env.WEBTOOLS_TEST_HOSTS ? [] : ["**/*.{python,go}.test.ts"])],
    testTimeout: 60_000 + 50 * Number(process.env.WEBTOOLS_FUZZ_RUNS ?? 0),
    hookTimeout: 60_000,
    maxWorkers: 2,
  },
});
