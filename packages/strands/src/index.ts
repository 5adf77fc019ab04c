export { createWebTools } from "@webtools/core";
export { fromModel } from "./model.ts";
export { strandsBrowser, webTools } from "./tools.ts";
