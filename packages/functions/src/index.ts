export { createWebTools } from "@webtools/core";
export { fromModel } from "./model.ts";
export { type FunctionTools, webTools } from "./tools.ts";
