// Replaces the declaration of each source file with one for each entry point, which holds only what its exports reach.
// The others import Playwright's types, which would demand the DOM library of every project that checks its libraries.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { CompilerState, Extractor, ExtractorConfig } from "@microsoft/api-extractor";

const projectFolder = join(import.meta.dirname, "..");
const emitted = join(projectFolder, "dist/declarations");
const ENTRIES = ["index.d.ts", "adapter.d.ts"];

const compilerOptions = { module: "nodenext", lib: ["es2023"], types: ["node"], strict: true, skipLibCheck: true };
const files = ENTRIES.map((entry) => join(emitted, entry));

let compilerState: CompilerState | undefined;
for (const entry of ENTRIES) {
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(projectFolder, "package.json"),
    configObject: {
      projectFolder,
      mainEntryPointFilePath: join(emitted, entry),
      compiler: { overrideTsconfig: { compilerOptions, files } },
      newlineKind: "lf",
      dtsRollup: { enabled: true, untrimmedFilePath: join(projectFolder, "dist", entry) },
    },
  });
  compilerState ??= CompilerState.create(config, { additionalEntryPoints: files });
  if (!Extractor.invoke(config, { compilerState, localBuild: true }).succeeded) process.exit(1);
}
rmSync(emitted, { recursive: true });
