#!/usr/bin/env node
import { WebToolsError } from "@webtools/core";
import manifest from "../package.json" with { type: "json" };
import { HELP, readArguments } from "./arguments.ts";
import { serve } from "./serve.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];

async function main(): Promise<void> {
  const command = readArguments(process.argv.slice(2), process.env);
  if (command.action !== "serve") {
    process.stdout.write(command.action === "help" ? HELP : `${manifest.version}\n`);
    return;
  }
  // A reader of the log that has gone is no reason to stop serving.
  process.stderr.on("error", () => {});
  const log = (line: object): void => void process.stderr.write(`${JSON.stringify(line)}\n`);
  const server = await serve(command.toolkit, { ...command.server, log });
  const signalled = new Promise((resolve) => {
    for (const signal of SIGNALS) process.on(signal, resolve);
  });
  process.stdout.write(`webtools-server: listening on ${server.url}\n`);

  await signalled;
  // A second Ctrl-C does not wait for the calls.
  process.once("SIGINT", () => process.exit(130));
  await server.close();
}

main().catch((error: unknown) => {
  if (!(error instanceof WebToolsError)) throw error;
  process.stderr.write(`webtools-server: ${error.message}\n`);
  process.exitCode = 2;
});
