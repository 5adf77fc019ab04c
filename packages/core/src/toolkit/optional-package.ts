import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

// The name is a variable, and the comments are for bundlers: none may demand a package that is optional.
const load = (specifier: string) =>
  import(/* webpackIgnore: true */ /* turbopackIgnore: true */ /* @vite-ignore */ specifier);

/** Imports a package that core does not depend on. Resolves to nothing if it is not installed. */
export async function importOptional<Package>(name: string): Promise<Package | undefined> {
  try {
    return await load(name).catch((error) => {
      if (!isMissing(error)) throw error;
      // Under pnpm, or from a global CLI, core cannot see the application's packages.
      return load(pathToFileURL(createRequire(join(process.cwd(), "index.js")).resolve(name)).href);
    });
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw error;
  }
}

const isMissing = (error: unknown): boolean => /MODULE_NOT_FOUND$/.test((error as NodeJS.ErrnoException).code ?? "");
