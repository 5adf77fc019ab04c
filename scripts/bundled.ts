import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { publishedPackages } from "./packages.ts";

export interface BundledPackage {
  name: string;
  version: string;
}

/** The other people's packages whose code is inside the builds. */
export function bundledPackages(): BundledPackage[] {
  return publishedPackages()
    .map(({ folder }) => join(folder, "dist/bundled.cdx.json"))
    .filter((file) => existsSync(file))
    .flatMap((file) => JSON.parse(readFileSync(file, "utf8")).components as BundledPackage[]);
}
