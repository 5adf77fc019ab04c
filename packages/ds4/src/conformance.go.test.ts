import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { relay } from "@webtools/conformance";
import { afterAll, beforeAll } from "vitest";
import { startProgram, testProgram } from "../../bridge/src/testing/program.ts";

const folder = mkdtempSync(join(tmpdir(), "webtools-go-"));
const binary = join(folder, "host.exe");
beforeAll(() => {
  execFileSync("go", ["build", "-o", binary, "./internal/testhost"], { cwd: join(import.meta.dirname, "../go") });
});
afterAll(() => rmSync(folder, { recursive: true }));

testProgram({
  name: "ds4-go",
  differences: { serialCalls: true },
  async start(setup) {
    const program = startProgram(binary, [join(import.meta.dirname, "../dist/bin.js")], setup);
    const tools = await program.command({ list: true });
    const execute = (calls, { scope, signal }) =>
      program.command(
        { scope, calls: calls.map(({ name, input }) => ({ name, arguments: JSON.stringify(input) })) },
        signal,
      );
    return { ...program, run: (run) => relay(setup.modelUrl, run, { tools, execute: (calls) => execute(calls, run) }) };
  },
});
