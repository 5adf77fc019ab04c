// With arguments, runs the TypeScript tests whose paths match. Without, every suite, even after one has failed.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";

const HOST_SCRIPTS = ["scripts/test-python.ts", "scripts/test-go.ts"];

// The tests start Node hundreds of times, and each start would strip the types of core and compile its libraries again.
process.env.NODE_COMPILE_CACHE ??= join(import.meta.dirname, "../node_modules/.cache/node-compile");

async function testTypeScript(filters: string[]): Promise<string[]> {
  const child = spawn("vitest", ["run", "--config", ".config/vitest.config.ts", ...filters], { stdio: "inherit" });
  const [status] = await once(child, "close");
  return status === 0 ? [] : ["the TypeScript tests"];
}

/** These use the time that the others spend waiting, and their output is held back so that the two do not mix. */
async function testHosts(output: Buffer[]): Promise<string[]> {
  const failed: string[] = [];
  for (const script of HOST_SCRIPTS) {
    const child = spawn(process.execPath, [script], { stdio: ["ignore", "pipe", "pipe"] });
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (data: Buffer) => output.push(data));
    const [status] = await once(child, "close");
    if (status !== 0) failed.push(script);
  }
  return failed;
}

const filters = process.argv.slice(2);
const hostOutput: Buffer[] = [];
const failed = (await Promise.all([testTypeScript(filters), filters.length > 0 ? [] : testHosts(hostOutput)])).flat();
process.stdout.write(Buffer.concat(hostOutput));
for (const suite of failed) console.error(`Failed: ${suite}`);
process.exitCode = failed.length > 0 ? 1 : 0;
