import { fileURLToPath } from "node:url";

const ON_SOURCES = Boolean(process.env.WEBTOOLS_TEST_SOURCES);

/** Node's flags under which a child process imports the workspace's packages as the tests do. */
export const NODE_FLAGS = ON_SOURCES ? ["--conditions=@webtools/source"] : [];

/** Node's arguments that run a package's executable. */
export function executableOf(name) {
  const file = new URL(`../../../${name}/${ON_SOURCES ? "src/bin.ts" : "dist/bin.js"}`, import.meta.url);
  return [...NODE_FLAGS, fileURLToPath(file)];
}
