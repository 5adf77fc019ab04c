export { createWebTools } from "@webtools/core";
export { WebLoader, type WebMetadata } from "./loader.ts";
export { fromEmbeddings, fromModel } from "./models.ts";
export { webTools } from "./tools.ts";
export { getText } from "./web-browser/get-text.ts";
export { WebBrowser } from "./web-browser/index.ts";
export { parseInputs } from "./web-browser/input.ts";
export type { RequestConfig, WebBrowserArgs } from "./web-browser/options.ts";
