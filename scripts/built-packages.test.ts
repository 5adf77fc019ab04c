import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { createWebTools } from "../packages/core/src/index.ts";

test.skipIf(process.env.WEBTOOLS_TEST_SOURCES)(
  "a test that imports a public entry gets the build, as Node loads it",
  () => {
    expect(createWebTools).toBe(createRequire(import.meta.url)("../packages/core/dist/index.js").createWebTools);
  },
);
