import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Metafile } from "esbuild";
import crates from "./rust-crates.generated.json" with { type: "json" };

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

/** The threads hold other people's code. Its licences must travel with it, and users' scanners must be able to see it. */
export async function describeBundled(outDir = "dist"): Promise<void> {
  const packages = [...bundledPackages].map((folder) => ({
    folder,
    ...(JSON.parse(readFileSync(join(folder, "package.json"), "utf8")) as { name: string; version: string }),
  }));
  packages.sort((a, b) => a.name.localeCompare(b.name, "en"));

  const notices = packages.map(({ name, version, folder }) => [
    `===== ${name} ${version} =====`,
    ...licencesIn(folder),
  ]);
  // `scripts/rust-crates.ts` lists these.
  for (const { name, version = "", license, texts } of crates) {
    notices.push([
      `===== ${`${name} ${version}`.trim()} (a Rust crate in @firecrawl/anydoc-wasm; ${license}) =====`,
      ...texts,
    ]);
  }
  writeFileSync(join(outDir, "THIRD-PARTY-NOTICES.txt"), `${notices.flat().join("\n\n")}\n`);

  const components = [
    ...packages.map((each) => componentOf("npm", each)),
    ...crates.map((each) => componentOf("cargo", each)),
  ];
  const bom = { bomFormat: "CycloneDX", specVersion: "1.5", version: 1, components };
  writeFileSync(join(outDir, "bundled.cdx.json"), `${JSON.stringify(bom, null, 2)}\n`);
}

function componentOf(registry: string, { name, version }: { name: string; version?: string }): object {
  const purl = `pkg:${registry}/${name.replace("@", "%40")}${version ? `@${version}` : ""}`;
  return { type: "library", name, version, purl };
}

function licencesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((path) => /licen[cs]e/i.test(path.slice(folder.length)))
    .map((path) => readFileSync(path, "utf8").trim());
}
