import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "./packages.ts";
import { knownCrates } from "./rust-crates.ts";

test("core's notices have each Rust crate that anydoc's WASM names, at its version", () => {
  const notices = readFileSync(join(root, "packages/core/dist/THIRD-PARTY-NOTICES.txt"), "utf8");
  const crates = Array.from(knownCrates(), ([name, version]) => `${name} ${version}`);
  expect(crates.length).toBeGreaterThan(10);
  const missing = crates.filter((crate) => !notices.includes(`===== ${crate} (a Rust crate`));
  expect(missing, "node scripts/rust-crates.ts lists them again").toEqual([]);
});
