export type {
  BrowserApi,
  BrowserCallOptions,
  BrowserCookie,
  PageState,
  StorageState,
  TabInfo,
} from "./browse/index.ts";
export type { BrowserOptions } from "./chromium/index.ts";
export { type Chunk, type ChunkOptions, chunk } from "./chunk/index.ts";
export type { Document, Link, Page } from "./content/index.ts";
export { type ErrorCode, WebToolsError } from "./errors/index.ts";
export {
  type BlockVerdict,
  type DataRecord,
  type DataTable,
  explainExtraction,
  extract,
} from "./extract/index.ts";
export type { NetworkOptions } from "./network/index.ts";
export { type Embedder, type Ranked, type Reranker, rank } from "./rank/index.ts";
export type {
  CacheStore,
  Converter,
  Ocr,
  OcrResult,
} from "./read/index.ts";
export type { ReadAsResult } from "./read-as/index.ts";
export type { SearchFunction, SearchOption, SearchResponse, SearchResult } from "./search/index.ts";
export type {
  CrawlItem,
  CrawlTask,
  Frontier,
  Pace,
  PageRecord,
  PageStore,
  RefreshReport,
  SiteMap,
  SkipReason,
} from "./site/index.ts";
export { type Model, type Summary, summarize } from "./summarize/index.ts";
export type { Ask, Json, Limits, WebEvent } from "./support/index.ts";
export type {
  CrawlOptions,
  ReadOptions,
  SearchOptions,
  ToolName,
  WebTools,
  WebToolsOptions,
} from "./toolkit/index.ts";
export { createWebTools } from "./toolkit/index.ts";
export type {
  CallOptions,
  Image,
  InputSchema,
  ToolCallOptions,
  ToolData,
  ToolInputs,
  ToolResult,
  WebTool,
} from "./tools/index.ts";
