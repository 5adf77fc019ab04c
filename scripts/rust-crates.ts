// Lists the Rust crates inside anydoc's WASM, with their licences, for core's notices. Needs cargo.
// Run it after updating @firecrawl/anydoc-wasm: `node scripts/rust-crates.ts`.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { root } from "./packages.ts";

interface CargoPackage {
  name: string;
  version: string;
  license: string;
  manifest_path: string;
}

const wasmFolder = join(root, "packages/core/node_modules/@firecrawl/anydoc-wasm");

/** The versions that the package shows: its own, and those in the source paths that its panic messages hold. */
export function knownCrates(): Map<string, string> {
  const wasm = readFileSync(join(wasmFolder, "anydoc_wasm_bg.wasm"), "latin1");
  const paths = wasm.matchAll(/(?:index\.crates\.io-\w{1,20}|deps)\/([\w-]{1,60})-(\d{1,4}\.\d{1,4}\.\d{1,4})\//g);
  const { version } = JSON.parse(readFileSync(join(wasmFolder, "package.json"), "utf8"));
  return new Map([["anydoc", version], ...Array.from(paths, ([, name = "", at = ""]) => [name, at] as const)]);
}

/** Those crates, and all that they link for WASM. */
function linkedCrates(known: Map<string, string>): CargoPackage[] {
  const project = mkdtempSync(join(tmpdir(), "webtools-crates-"));
  const dependencies = Array.from(
    known,
    ([name, at]) => `${name} = { version = "=${at}", default-features = ${name === "anydoc"} }`,
  );
  const manifest = ["[package]", 'name = "notices"', "[lib]", 'path = "lib.rs"', "[dependencies]", ...dependencies];
  writeFileSync(join(project, "Cargo.toml"), manifest.join("\n"));
  const cargo = (command: string): string =>
    execFileSync("cargo", command.split(" "), { cwd: project, encoding: "utf8", maxBuffer: 2 ** 26 });
  try {
    const tree = cargo("tree --quiet --target wasm32-unknown-unknown --edges normal,no-proc-macro --prefix none");
    const linked = new Set(tree.match(/^\S+ v\S+/gm));
    const { packages } = JSON.parse(
      cargo("metadata --quiet --format-version 1 --filter-platform wasm32-unknown-unknown"),
    ) as { packages: CargoPackage[] };
    return packages.filter(({ name, version }) => name !== "notices" && linked.has(`${name} v${version}`));
  } finally {
    rmSync(project, { recursive: true });
  }
}

/** Where a crate offers MIT or Apache, MIT is taken. */
function licencesOf({ manifest_path, license }: CargoPackage): string[] {
  const folder = dirname(manifest_path);
  const files = readdirSync(folder).filter((name) =>
    /^(?:licen[cs]e|copyright|copying|notice)(?!.*\.spdx)/i.test(name),
  );
  const hasChoice = / OR |\//.test(license) && files.some((name) => /mit/i.test(name));
  const taken = hasChoice ? files.filter((name) => !/apache/i.test(name)) : files;
  return taken.map((name) => readFileSync(join(folder, name), "utf8").trim());
}

if (import.meta.main) {
  const known = knownCrates();
  const crates = linkedCrates(known).map((crate) => ({
    name: crate.name,
    // Cargo's choice for the others need not be the one that was built.
    version: known.get(crate.name) === crate.version ? crate.version : undefined,
    license: crate.license,
    texts: licencesOf(crate),
  }));
  const lines = crates.map((crate) => JSON.stringify(crate));
  writeFileSync(join(root, "packages/core/build/rust-crates.generated.json"), `[\n${lines.join(",\n")}\n]\n`);
}
