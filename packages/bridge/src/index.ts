export { readLines } from "./lines.ts";
export { serveStdio } from "./stdio.ts";
export { toolkitMethods } from "./toolkit-methods.ts";
export type { Bridge, Service } from "./types.ts";
