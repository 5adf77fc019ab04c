#!/usr/bin/env node
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { createWebTools, type WebTools, WebToolsError } from "@webtools/core";
import manifest from "../package.json" with { type: "json" };
import { HELP, readArguments } from "./arguments.ts";
import { clientConfiguration, describeVariables, withKeyNotice } from "./environment.ts";
import type { HttpOptions } from "./http.ts";
import { createServer } from "./server.ts";
import { stdioTransport } from "./stdio.ts";

interface Closable {
  close(): Promise<void>;
}

async function main(): Promise<void> {
  const args = process.argv.slice(2);
  const command = readArguments(args, process.env);
  if (!("toolkit" in command)) {
    process.stdout.write(command.action === "help" ? HELP : `${manifest.version}\n`);
    return;
  }
  const web = createWebTools(command.toolkit);
  if (command.action === "print-config") return printConfiguration(args);
  if (command.action === "stdio") {
    process.stderr.write(`webtools-mcp: ${describeVariables(process.env, command.toolkit)}\n`);
  }
  const stdioTools = withKeyNotice(web.tools, process.env, command.toolkit);
  const server: Closable =
    command.action === "http"
      ? await listen(web, command.server)
      : serveStdio(() => createServer(stdioTools, command.server), { transport: stdioTransport() });

  await new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, resolve);
    if (command.action !== "stdio") return;
    // A file or /dev/null as stdin ends without closing.
    process.stdin.once("end", resolve).once("close", resolve);
    process.stdout.once("error", resolve);
  });
  await server.close();
  // Reading it would keep the process alive after a signal.
  if (command.action === "stdio") process.stdin.destroy();
  await web.close();
}

function printConfiguration(args: string[]): void {
  const flags = args.flatMap((arg) =>
    arg.startsWith("--options=") ? ["--options", arg.replace("--options=", "")] : arg,
  );
  const configuration = clientConfiguration(
    flags.filter((flag) => flag !== "--print-config"),
    process.env,
  );
  process.stdout.write(`${JSON.stringify(configuration, null, 2)}\n`);
}

async function listen(web: WebTools, options: HttpOptions): Promise<Closable> {
  const { serveHttp } = await import("./http.ts");
  const server = await serveHttp(web, options);
  process.stderr.write(`webtools-mcp: listening on ${server.url}\n`);
  return server;
}

main().catch((error: unknown) => {
  if (!(error instanceof WebToolsError)) throw error;
  process.stderr.write(`webtools-mcp: ${error.message}\n`);
  process.exitCode = 2;
});
