import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const root = join(import.meta.dirname, "..");

/** The parts of a package.json that the scripts read. */
interface Manifest {
  name: string;
  version: string;
  private?: boolean;
  bin?: Record<string, string>;
  exports?: Record<string, string | { "@webtools/source": string; types: string; default: string }>;
}

export interface Package {
  /** The folder's name under `packages/`, which is also the name after `@webtools/`. */
  name: string;
  folder: string;
  manifest: Manifest;
}

export function publishedPackages(): Package[] {
  return readdirSync(join(root, "packages"))
    .map((name) => ({ name, folder: join(root, "packages", name) }))
    .filter(({ folder }) => existsSync(join(folder, "package.json")))
    .map((place) => ({ ...place, manifest: JSON.parse(readFileSync(join(place.folder, "package.json"), "utf8")) }))
    .filter(({ manifest }) => !manifest.private);
}

/** A package's importable modules: `subpath` is empty or like `/adapter`, and the files are relative to its folder. */
export function entryPoints({ manifest }: Package): { subpath: string; source: string; code: string }[] {
  return Object.entries(manifest.exports ?? {}).flatMap(([key, target]) =>
    typeof target === "string"
      ? []
      : { subpath: key.slice(1), source: target["@webtools/source"], code: target.default },
  );
}
