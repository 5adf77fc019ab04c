export * from "./abort.ts";
export * from "./context.ts";
export * from "./deadline.ts";
export * from "./limits.ts";
export * from "./share.ts";
export * from "./suggest.ts";
export * from "./text.ts";
export * from "./turns.ts";
