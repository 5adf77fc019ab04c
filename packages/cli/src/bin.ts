#!/usr/bin/env node
import module from "node:module";

// Most of a short run is spent compiling libraries. Node 22.1 and later can keep that work for the next run.
module.enableCompileCache?.();
const argv = process.argv.slice(2);

async function run(): Promise<number> {
  if (argv[0] === "--serve-browser-session") return (await import("./browser/session.ts")).serveSession();
  // A running session does all the work, so core need not be loaded.
  const exitCode = argv[0] === "browser" ? await (await import("./browser/client.ts")).askSession(argv) : undefined;
  return exitCode ?? (await import("./main.ts")).main(argv);
}

process.exitCode = await run();
