export { readLines } from "./lines.ts";
export { serveStdio } from "./stdio.ts";
export { toolkitMethods } from "./toolkit-methods.ts";
export type { Bridge, MethodContext, Service, Setup } from "./types.ts";
