#!/usr/bin/env node
import module from "node:module";

// Most of a short run is spent compiling libraries. Node 22.1 and later can keep that work for the next run.
module.enableCompileCache?.();
const { main } = await import("./main.ts");
process.exitCode = await main(process.argv.slice(2));
