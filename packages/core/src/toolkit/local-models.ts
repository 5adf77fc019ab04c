import { WebToolsError } from "../errors/index.ts";
import type { LocalModelOption } from "./model-options.ts";
import { importOptional } from "./optional-package.ts";

/** What core needs of a model from `@webtools/local`, whose types it cannot import without depending on it. */
export interface LocalModel {
  load(options: { onProgress(message: string): void }): Promise<void>;
  close(): Promise<void>;
}

type LocalPackage = Record<"localEmbedder" | "localReranker", (options: object) => LocalModel>;

const PACKAGE = "@webtools/local";

async function importLocal(): Promise<LocalPackage> {
  const local = await importOptional<LocalPackage>(PACKAGE);
  if (local) return local;
  throw new WebToolsError("invalid_config", `"local" needs the package ${PACKAGE}. Install it beside @webtools/core.`);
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
