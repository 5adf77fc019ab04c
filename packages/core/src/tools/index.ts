export { askUserTool } from "./ask-user.ts";
export { browserTool } from "./browser.ts";
export { stateOutput } from "./browser-output.ts";
export type { LooseInput, ToolData, ToolInputs } from "./built-in.ts";
export { createCalls, type RunCall } from "./call.ts";
export { CALL_SETTINGS, pageSettingsOf } from "./call-settings.ts";
export { readInput, readSettings, unknownTool } from "./custom.ts";
export { failure, toWebTool } from "./dispatch.ts";
export { cutLine, MIN_CHARS } from "./layout.ts";
export { presentTool } from "./present.ts";
export { type AgentRun, createRunScopes } from "./run-scopes.ts";
export { strictSchema } from "./schema.ts";
export type {
  CallOptions,
  Image,
  InputSchema,
  PageSettings,
  ToolCallOptions,
  ToolDefinition,
  ToolResult,
  WebTool,
} from "./types.ts";
export { createViews } from "./views/index.ts";
export { pagedView } from "./views/paging.ts";
export { type ViewInput, webFetchTool } from "./web-fetch.ts";
export { webSearchTool } from "./web-search.ts";
