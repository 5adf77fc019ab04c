import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { outputOf } from "../host-checks.ts";
import { entryPoints, publishedPackages, root } from "../packages.ts";
import { describeTypes } from "./typescript.ts";

/** One file under `api/`. */
export interface ApiRecord {
  file: string;
  /** What the file should hold, judging by the build. */
  describe(): string | Promise<string>;
  /** The toolchain is missing, so the file can be neither checked nor written. */
  isUnavailable?: boolean;
}

export const recordsFolder = join(root, "api");

export function apiRecords(): ApiRecord[] {
  const modules = publishedPackages().flatMap((pack) =>
    entryPoints(pack).map(({ subpath, types }) => ({
      file: `${pack.name}${subpath.replaceAll("/", "-")}.txt`,
      describe: () => describeTypes(pack.folder, types),
    })),
  );
  const hasGo = outputOf("go", ["version"]) !== undefined;
  return [
    ...modules,
    { file: "tools.txt", describe: describeTools },
    { file: "command-line.txt", describe: describeFlags },
    { file: "python.txt", describe: describePython, isUnavailable: !outputOf("python3", ["--version"]) },
    // The package's Error is an alias of an internal type.
    { file: "go.txt", describe: () => describeGo("go", [], ["./internal/bridge", "Error"]), isUnavailable: !hasGo },
    { file: "go-ds4go.txt", describe: () => describeGo("ds4go", []), isUnavailable: !hasGo },
  ];
}

/** Names and schemas, with every optional action on. The wording of descriptions is free to improve. */
async function describeTools(): Promise<string> {
  const core = await import(pathToFileURL(join(root, "packages/core/dist/index.js")).href);
  const { tools } = core.createWebTools({
    tools: ["web_fetch", "web_search", "browser", "ask_user"],
    browser: { screenshots: true, evaluate: true, downloadDir: "downloads", uploadDir: "uploads" },
    ask: () => "",
  }) as { tools: { name: string; readOnly: boolean; inputSchema: object }[] };
  const shapes = tools.map(({ name, readOnly, inputSchema }) => ({ name, readOnly, inputSchema }));
  const withoutWording = (key: string, value: unknown): unknown => (key === "description" ? undefined : value);
  return `${JSON.stringify(shapes, withoutWording, 2)}\n`;
}

/** The commands and flags that `--help` lists, without what it says about them. */
function describeFlags(): string {
  return Object.entries({ webtools: "cli", "webtools-mcp": "mcp" })
    .map(([command, name]) => {
      const help = output(process.execPath, [join(root, "packages", name, "dist/bin.js"), "--help"]);
      const usages = help.match(/(?<=^ +)(?:webtools |-)\S+(?: \S+)*/gm) ?? [];
      return `${command}\n${usages.map((usage) => `  ${usage}\n`).join("")}`;
    })
    .join("\n");
}

function describePython(): string {
  const source = join(root, "packages/strands/python/src/webtools_strands");
  return output("python3", [join(import.meta.dirname, "describe-python.py"), source]);
}

/** The declarations that `go doc` lists, without its prose and their comments. */
function describeGo(module: string, ...subjects: string[][]): string {
  const folder = join(root, "packages/ds4", module);
  const manual = subjects.map((subject) => output("go", ["doc", "-all", ...subject], folder)).join("");
  const declarations = manual.match(/^(?:func|type|const|var) (?:.*[{([]\n[\s\S]*?^[})\]])?.*/gm);
  return (declarations ?? []).map((code) => `${code.replace(/\s*\/\/.*/g, "").replace(/\n+/g, "\n")}\n`).join("\n");
}

function output(command: string, args: string[], cwd = root): string {
  return execFileSync(command, args, { cwd, encoding: "utf8" });
}
