export { createWebTools } from "@webtools/core";
export { fromEmbeddings, fromModel } from "./models.ts";
export { webTools } from "./tools.ts";
