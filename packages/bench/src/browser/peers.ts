import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { findBrowser } from "../../../core/src/chromium/index.ts";
import type { CallTool } from "./tasks.ts";

/** How the peers launch the same Chromium. It can resolve no name, which keeps it on loopback. */
export const launchOptions = {
  executablePath: findBrowser(),
  headless: true,
  chromiumSandbox: process.getuid?.() !== 0,
  args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"],
};

/** Playwright MCP over stdio, with its default settings but for these flags. */
export async function startPlaywrightMcp(
  flags: string[] = [],
): Promise<{ call: CallTool; definitions: unknown } & AsyncDisposable> {
  const folder = await mkdtemp(join(tmpdir(), "bench-mcp-"));
  const config = join(folder, "config.json");
  await writeFile(config, JSON.stringify({ browser: { browserName: "chromium", isolated: true, launchOptions } }));
  const cli = join(dirname(createRequire(import.meta.url).resolve("@playwright/mcp/package.json")), "cli.js");
  const client = new Client({ name: "bench", version: "0" });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [cli, "--config", config, ...flags], cwd: folder }),
  );
  const { tools } = await client.listTools();
  return {
    definitions: tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema })),
    async call(name, input) {
      const { content, isError } = await client.callTool({ name, arguments: input });
      const text = content.map((block) => (block.type === "text" ? block.text : "")).join("\n");
      if (isError) throw new Error(text);
      return text;
    },
    async [Symbol.asyncDispose]() {
      await client.close();
      await rm(folder, { recursive: true, force: true });
    },
  };
}
