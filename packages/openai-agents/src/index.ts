export { createWebTools } from "@webtools/core";
export { fromModel } from "./model.ts";
export { webTools } from "./tools.ts";
