import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { WebToolsError } from "../errors/index.ts";
import type { LocalModelOption } from "./model-options.ts";

/** What core needs of a model from `@webtools/local`, whose types it cannot import without depending on it. */
export interface LocalModel {
  load(options: { onProgress(message: string): void }): Promise<void>;
  close(): Promise<void>;
}

type LocalPackage = Record<"localEmbedder" | "localReranker", (options: object) => LocalModel>;

const PACKAGE = "@webtools/local";

// The name is a variable, and the comments are for bundlers: none may demand a package that is optional.
const load = (specifier: string): Promise<LocalPackage> =>
  import(/* webpackIgnore: true */ /* turbopackIgnore: true */ /* @vite-ignore */ specifier);

async function importLocal(): Promise<LocalPackage> {
  try {
    return await load(PACKAGE);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_MODULE_NOT_FOUND") throw error;
  }
  // Under pnpm, or from a global CLI, core cannot see the application's packages.
  let path: string;
  try {
    path = createRequire(join(process.cwd(), "index.js")).resolve(PACKAGE);
  } catch (cause) {
    throw new WebToolsError(
      "invalid_config",
      `"local" needs the package ${PACKAGE}. Install it beside @webtools/core.`,
      { cause },
    );
  }
  return load(pathToFileURL(path).href);
}

/** Creates the model that a JSON option names. */
export async function createLocalModel(
  factory: keyof LocalPackage,
  option: "local" | LocalModelOption,
  proxy: string | false | undefined,
): Promise<LocalModel> {
  const { provider: _, ...options } = option === "local" ? { provider: option } : option;
  return (await importLocal())[factory]({ ...options, proxy });
}
