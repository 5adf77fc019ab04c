// Checks the Go client: `node scripts/test-go.ts [--lint]`. The tests need a build.
import { join } from "node:path";
import { isLintOnly, missing, outputOf, run, runConformance } from "./host-checks.ts";
import { root } from "./packages.ts";

const modules = [join(root, "packages/ds4/go"), join(root, "packages/ds4/ds4go")];

const minorVersion = Number(/go1\.(\d+)/.exec(outputOf("go", ["version"]) ?? "")?.[1]);
if (!(minorVersion >= 22)) missing("Go 1.22 or later", "Go");

// The race detector needs a C compiler. Every step uses it, so that the standard library is compiled once.
if (outputOf("go", ["env", "CGO_ENABLED"])?.trim() === "1") process.env.GOFLAGS = `${process.env.GOFLAGS ?? ""} -race`;

for (const folder of [...modules, join(root, "examples/research")]) {
  const unformatted = outputOf("gofmt", ["-l", "."], folder);
  if (unformatted !== "") {
    console.error(`Failed: run gofmt -w in ${folder}\n${unformatted ?? ""}`);
    process.exit(1);
  }
  run("go", ["vet", "./..."], folder);
}

if (!isLintOnly) {
  // Results are never taken from Go's cache, which cannot see the bridge change.
  for (const module of modules) run("go", ["test", "-count=1", "./..."], module);
  runConformance("go");
}
