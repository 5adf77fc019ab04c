export { createWebTools } from "@webtools/core";
export type { WebHelperConfig } from "./config.ts";
export { createWebHelper, type WebHelper } from "./helper.ts";
export { type ToolCall, type ToolMessage, ToolRegistry } from "./registry.ts";
export { type Tool, webTools } from "./tools.ts";
