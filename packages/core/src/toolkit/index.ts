export { createWebTools } from "./create.ts";
export { diagnose, type Finding } from "./diagnose.ts";
export { loadOptions } from "./load-options.ts";
export type { ToolName, WebToolsOptions } from "./options.ts";
export { openIndexFile, withDefaultIndex } from "./site-index.ts";
export type {
  CrawlOptions,
  IndexOptions,
  MapOptions,
  ReadAsOptions,
  ReadOptions,
  SearchOptions,
  WebTools,
} from "./types.ts";
