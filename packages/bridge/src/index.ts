export { readLines } from "./lines.ts";
export { serveStdio } from "./stdio.ts";
export type { Bridge, MethodContext, Service, Setup } from "./types.ts";
