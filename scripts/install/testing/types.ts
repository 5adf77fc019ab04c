import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../packages.ts";
import { run } from "./shell.ts";

const RESOLUTIONS = { nodenext: { module: "nodenext" }, bundler: { module: "preserve" } };

/**
 * Compiles a strict project that imports `modules`, with no DOM library and with library checks on. Resolves to the
 * errors in the project and in webtools' files, and on request to those in other packages' declarations too.
 */
export async function typeErrors(project, modules, { resolution = "nodenext", withDependencies = false } = {}) {
  const source = `${modules.map((name, index) => `export * as module${index} from "${name}";`).join("\n")}
    import { createWebTools } from "${modules[0]}";
    export const web = createWebTools({ limits: { maxChars: 4000 } });
    export const markdown: string = (await web.read("https://example.com")).markdown;
    // @ts-expect-error Types that had decayed to any would let this pass.
    createWebTools({ limits: { maxChars: "many" } });`;
  const compilerOptions = {
    ...RESOLUTIONS[resolution],
    target: "es2022",
    lib: ["es2022"],
    types: ["node"],
    typeRoots: [join(root, "node_modules/@types")],
    strict: true,
    skipLibCheck: false,
    declaration: true,
    noEmit: true,
  };
  writeFileSync(join(project, "consumer.ts"), source);
  writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions, files: ["consumer.ts"] }));
  const tsc = ["node", join(root, "node_modules/typescript/bin/tsc"), "--pretty", "false"];
  const output = await run(project, tsc).catch((error) => {
    if (!/error TS/.test(error.message)) throw error;
    return error.message;
  });
  const isOurs = (line) => /^(?!node_modules\/)|^[^(]*node_modules\/@?webtools\//.test(line);
  return output.split("\n").filter((line) => /error TS/.test(line) && (withDependencies || isOurs(line)));
}
