import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Metafile, Plugin } from "esbuild";

const bundledPackages = new Set<string>();

export function noteBundled(metafile: Metafile | undefined): void {
  for (const input of Object.keys(metafile?.inputs ?? {})) {
    const folder = /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input)?.[0];
    if (folder) bundledPackages.add(resolve(folder));
  }
}

export function noteBundledFolder(folder: string): void {
  bundledPackages.add(folder);
}

export const collectNotices: Plugin = {
  name: "collect-notices",
  setup: (plugin) => plugin.onEnd(({ metafile }) => noteBundled(metafile)),
};

/** The build holds other people's code, whose licences must travel with it. */
export function writeNotices(file: string): void {
  const notices = [...bundledPackages].sort().map((folder) => {
    const { name, version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const licences = readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile() && /licen[cs]e/i.test(join(entry.parentPath, entry.name).slice(folder.length)))
      .map((entry) => readFileSync(join(entry.parentPath, entry.name), "utf8").trim());
    return [`===== ${name} ${version} =====`, ...licences].join("\n\n");
  });
  writeFileSync(file, `${notices.join("\n\n")}\n`);
}
