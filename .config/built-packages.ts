import { join } from "node:path";
import type { ViteUserConfig } from "vitest/config";
import { entryPoints, publishedPackages } from "../scripts/packages.ts";

const BUILT_ENTRIES = new Map(
  publishedPackages().flatMap((pack) =>
    entryPoints(pack).map(({ source, code }) => [join(pack.folder, source), join(pack.folder, code)]),
  ),
);

/** A test that imports a package's public entry, by name or by path, gets the build: that is what users run. */
export const builtPackages: NonNullable<ViteUserConfig["plugins"]>[number] = {
  name: "built-packages",
  enforce: "pre",
  resolveId(specifier, importer) {
    return importer && specifier.startsWith(".") ? BUILT_ENTRIES.get(join(importer, "..", specifier)) : undefined;
  },
};
