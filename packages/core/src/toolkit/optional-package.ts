import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { WebToolsError } from "../errors/index.ts";

// The name is a variable, and the comments are for bundlers: none may demand a package that is optional.
const load = (specifier: string) =>
  import(/* webpackIgnore: true */ /* turbopackIgnore: true */ /* @vite-ignore */ specifier);

/** Imports a package that core does not depend on. Resolves to nothing if it is not installed. */
export async function importOptional<Package>(name: string): Promise<Package | undefined> {
  // Under pnpm, from a global CLI or in the Python wheel, core cannot see the application's packages.
  const { resolve } = createRequire(join(process.cwd(), "index.js"));
  const places = [
    () => name,
    () => pathToFileURL(resolve(name)).href,
    // An install from git is one package that holds all the others.
    () => pathToFileURL(resolve(name.replace(/^@/, ""))).href,
  ];
  for (const place of places) {
    try {
      return await load(place());
    } catch (error) {
      if (!isMissing(error)) throw error;
    }
  }
  return undefined;
}

/** The same for a package that `feature` cannot do without. Throws `invalid_config` if it is not installed. */
export async function importRequired<Package>(name: string, feature: string): Promise<Package> {
  const found = await importOptional<Package>(name);
  if (found) return found;
  throw new WebToolsError("invalid_config", `${feature} needs the package ${name}. Install it beside @webtools/core.`);
}

const isMissing = (error: unknown): boolean =>
  /MODULE_NOT_FOUND$|PATH_NOT_EXPORTED$/.test((error as NodeJS.ErrnoException).code ?? "");
