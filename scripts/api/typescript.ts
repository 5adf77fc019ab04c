import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CompilerState, Extractor, ExtractorConfig, ExtractorLogLevel } from "@microsoft/api-extractor";
import { entryPoints, publishedPackages } from "../packages.ts";

/** One program for all packages, as reading the frameworks' types is most of the work. */
let compilerState: CompilerState | undefined;

/** The exports of a built declaration file, with every type that they reach, as API Extractor reports them. */
export function describeTypes(packageFolder: string, declarations: string): string {
  const scratch = mkdtempSync(join(tmpdir(), "webtools-api-"));
  try {
    const config = configFor(packageFolder, join(packageFolder, declarations), scratch);
    compilerState ??= CompilerState.create(config, { additionalEntryPoints: allDeclarations() });
    const errors: string[] = [];
    Extractor.invoke(config, {
      compilerState,
      localBuild: true,
      messageCallback(message) {
        message.handled = true;
        if (message.logLevel === ExtractorLogLevel.Error) errors.push(message.formatMessageWithLocation(packageFolder));
      },
    });
    if (errors.length > 0) throw new Error(`API Extractor cannot read ${packageFolder}:\n${errors.join("\n")}`);
    return codeOf(readFileSync(join(scratch, "report.api.md"), "utf8"));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function allDeclarations(): string[] {
  return publishedPackages().flatMap((pack) => entryPoints(pack).map(({ types }) => join(pack.folder, types)));
}

function configFor(packageFolder: string, entry: string, reportFolder: string): ExtractorConfig {
  const compilerOptions = { module: "nodenext", lib: ["es2023"], strict: true, skipLibCheck: true, types: ["node"] };
  return ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(packageFolder, "package.json"),
    configObject: {
      projectFolder: packageFolder,
      mainEntryPointFilePath: entry,
      compiler: { overrideTsconfig: { compilerOptions, files: [entry] } },
      newlineKind: "lf",
      apiReport: {
        enabled: true,
        includeForgottenExports: true,
        reportFileName: "report",
        reportFolder,
        reportTempFolder: join(reportFolder, "temp"),
      },
      messages: { compilerMessageReporting: { default: { logLevel: ExtractorLogLevel.Error } } },
    },
  });
}

/** Without the report's remarks on documentation, so that writing a comment is no change to the API. */
function codeOf(report: string): string {
  const code = report.slice(report.indexOf("```ts") + "```ts".length, report.lastIndexOf("```"));
  return `${code.replace(/^ *\/\/ (?:@public.*|\(undocumented\)|\(No @package.*)\n/gm, "").trim()}\n`;
}
