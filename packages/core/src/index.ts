export type {
  ActionOptions,
  BrowserApi,
  BrowserCallOptions,
  BrowserCookie,
  ClickOptions,
  FieldValue,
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
  type ExtractOptions,
  explainExtraction,
  extract,
} from "./extract/index.ts";
export type { NetworkOptions } from "./network/index.ts";
export { type Embedder, type Ranked, type RankOptions, type Reranker, rank } from "./rank/index.ts";
export type {
  CacheStore,
  Converter,
  ConverterInput,
  ConverterOutput,
  LocalContent,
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
export { type Model, type SummarizeOptions, type Summary, summarize } from "./summarize/index.ts";
export type { Approve, Ask, Json, Limits, WebEvent } from "./support/index.ts";
export type {
  CrawlOptions,
  IndexOptions,
  MapOptions,
  ReadAsOptions,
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
