import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import envPaths from "env-paths";
import type { SiteIndex } from "../site/index.ts";
import { importRequired } from "./optional-package.ts";
import type { WebToolsOptions } from "./options.ts";

/** The index of the command line, and of the MCP server on stdio, when none is named. */
function defaultIndexFile(): string {
  return join(envPaths("webtools", { suffix: "" }).data, "index.db");
}

/** The options of an executable that one person runs. The file counts from the moment that `webtools index` makes it. */
export function withDefaultIndex(options: WebToolsOptions): WebToolsOptions {
  return { ...options, index: options.index ?? defaultIndexFile() };
}

/** No shell expands a `~` that stands in a JSON file. */
const pathOf = (file: string): string => resolve(file.replace(/^~(?=[/\\])/, homedir));

/** Throws `invalid_config` if the package is missing. */
export async function openIndexFile(file: string): Promise<SiteIndex> {
  const sqlite = await importRequired<{ openIndex(path: string): SiteIndex }>("@webtools/sqlite", "The index");
  return sqlite.openIndex(pathOf(file));
}

/** A toolkit's index, opened on first use. A call that can do without one opens nothing until the file exists. */
export function createIndexHolder(file: string | false | undefined): {
  open(isNeeded: boolean): Promise<SiteIndex | undefined>;
  close(): Promise<void>;
} {
  let opening: Promise<SiteIndex> | undefined;
  return {
    async open(isNeeded) {
      if (!file || !(opening || isNeeded || existsSync(pathOf(file)))) return undefined;
      opening ??= openIndexFile(file);
      // Another installation may have made the default file.
      return isNeeded || file !== defaultIndexFile() ? opening : opening.catch(() => undefined);
    },
    close: async () => (await opening?.catch(() => undefined))?.close(),
  };
}
