import { readFileSync } from "node:fs";
import type { Plugin } from "esbuild";

const manifest = JSON.parse(readFileSync("package.json", "utf8"));
const isDeclared = (specifier: string): boolean =>
  Object.keys(manifest.dependencies).some((name) => specifier === name || specifier.startsWith(`${name}/`));

/**
 * Has a thread load core's declared dependencies from where they are installed, so that it runs the versions that the
 * user audits and updates. Its own copies serve only in an application's bundle, where nothing is installed.
 */
export const preferInstalled: Plugin = {
  name: "prefer-installed",
  setup(plugin) {
    plugin.onResolve({ filter: /^[^.]/, namespace: "file" }, ({ path, importer }) => {
      const isOurs = !importer.includes("node_modules");
      return isOurs && isDeclared(path) ? { path, namespace: "installed", sideEffects: false } : undefined;
    });
    plugin.onLoad({ filter: /./, namespace: "installed" }, ({ path }) => ({
      resolveDir: process.cwd(),
      contents: `
        try {
          module.exports = require("node:module").createRequire(globalThis.coreUrl)(${JSON.stringify(path)});
        } catch {
          module.exports = require(${JSON.stringify(path)});
        }`,
    }));
  },
};

/** An expression for the line that tells a thread where core is installed. In a bundle, the module has another place. */
export const CORE_URL_LINE = String.raw`(/\/(core\/dist|dist\/core)\/\w+\.script-\w+\.js$/.test(import.meta.url) ? "globalThis.coreUrl=" + JSON.stringify(import.meta.url) + ";" : "")`;
