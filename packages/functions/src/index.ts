export { createWebTools } from "@webtools/core";
export type { FunctionCall, RespondOptions } from "./calls.ts";
export { fromModel } from "./model.ts";
export { type FunctionTools, webTools } from "./tools.ts";
