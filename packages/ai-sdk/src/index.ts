export { createWebTools } from "@webtools/core";
export { fromEmbeddings, fromModel, fromReranker } from "./models.ts";
export { type WebToolOutput, webTools } from "./tools.ts";
