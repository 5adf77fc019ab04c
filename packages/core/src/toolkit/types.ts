import type { BrowserApi } from "../browse/index.ts";
import type { Page } from "../content/index.ts";
import type { LocalContent, ReadPageOptions } from "../read/index.ts";
import type { JsonSchemaValue, ReadAsResult, ReadAsSettings, StandardSchema } from "../read-as/index.ts";
import type { SearchFilters, SearchResponse } from "../search/index.ts";
import type { CrawlItem, CrawlSettings, MapSettings, PageStore, RefreshReport, SiteMap } from "../site/index.ts";
import type { Limits } from "../support/index.ts";
import type {
  CallOptions,
  LooseInput,
  ToolCallOptions,
  ToolData,
  ToolResult,
  ViewInput,
  WebTool,
} from "../tools/index.ts";

export type ReadOptions = ReadPageOptions &
  CallOptions & {
    /** Takes the copy that an earlier call read, however old, so that the offsets which that call gave hold in it. */
    allowStale?: boolean;
  };
export type CrawlOptions = CrawlSettings & CallOptions;
export type IndexOptions = Omit<CrawlOptions, "frontier" | "source" | "data"> & {
  /** Keeps the pages there, in place of the toolkit's index. */
  store?: PageStore;
};
export type ReadAsOptions = ReadAsSettings & CallOptions;
export type MapOptions = MapSettings & CallOptions;
export type SearchOptions = SearchFilters & CallOptions;

/** A set of tools with the connections, cache and browser that they share. */
export interface WebTools extends AsyncDisposable {
  /** The tools to offer a model. */
  readonly tools: WebTool[];
  /** The limits in force, defaults included. */
  readonly limits: Readonly<Limits>;
  /** The names of the search providers that are asked, in order. */
  readonly searchProviders: readonly string[];
  /** Drives the browser from code. */
  readonly browser: BrowserApi;
  /** Calls one of `tools` by name. Rejects only when cancelled: any other failure is a result. */
  call<Name extends keyof ToolData>(
    name: Name,
    input: LooseInput<Name>,
    options?: ToolCallOptions,
  ): Promise<ToolResult<ToolData[Name]>>;
  /** Calls a tool by a name that is not known until the program runs, or that the `names` option gave. */
  call(name: string, input: unknown, options?: ToolCallOptions): Promise<ToolResult>;
  /** Reads a whole page. Throws `WebToolsError`. */
  read(url: string | URL, options?: ReadOptions): Promise<Page>;
  /** Has the `model` fill in a schema from a page, and lists the values that the page lacks. Throws `WebToolsError`. */
  readAs<Value>(
    url: string | URL,
    schema: StandardSchema<Value>,
    options?: ReadAsOptions,
  ): Promise<ReadAsResult<Value>>;
  readAs<const Schema extends { type: "object" | "array" }>(
    url: string | URL,
    schema: Schema,
    options?: ReadAsOptions,
  ): Promise<ReadAsResult<JsonSchemaValue<Schema>>>;
  readAs<Value = unknown>(url: string | URL, schema: object, options?: ReadAsOptions): Promise<ReadAsResult<Value>>;
  /** Streams a site's pages, each once. A page that fails is an item with an error; bad options throw. */
  crawl(urls: string | URL | Iterable<string | URL>, options?: CrawlOptions): AsyncGenerator<CrawlItem, void>;
  /** Adds a site to the index, or refreshes it. Throws `WebToolsError` if no page could be read. */
  index(urls: string | URL | Iterable<string | URL>, options?: IndexOptions): Promise<RefreshReport>;
  /** Lists a site's pages, within `limits.maxSiteRequests`. Throws `WebToolsError`. */
  map(url: string | URL, options?: MapOptions): Promise<SiteMap>;
  /** Searches the web. Throws `WebToolsError`. */
  search(query: string, options?: SearchOptions): Promise<SearchResponse>;
  /** What `web_fetch` would give for content that the application already holds, such as a file or an upload. */
  present(content: LocalContent, input?: ViewInput, options?: CallOptions): Promise<ToolResult>;
  /** Ends running calls and releases the connections and the browser. Safe to call twice. */
  close(): Promise<void>;
}
