import type { PageState, TabInfo } from "../browse/index.ts";
import type { Link, Page } from "../content/index.ts";
import type { DataRecord, DataTable } from "../extract/index.ts";
import type { OutlineEntry, Passage } from "../passages/index.ts";
import type { SearchFilters, SearchResponse, SearchResult } from "../search/index.ts";
import type { SiteReading } from "../site/index.ts";
import type { Summary } from "../summarize/index.ts";
import type { Json } from "../support/index.ts";
import type { ViewInput } from "./web-fetch.ts";

/** Each built-in tool's input, as its schema states it. Calls are more tolerant: a number may come as a string. */
export interface ToolInputs {
  web_fetch: WebFetchInput;
  web_search: WebSearchInput;
  browser: BrowserToolInput;
  ask_user: { question: string; choices?: string[] };
}

/** The `data` of each built-in tool's result. */
export interface ToolData {
  web_fetch: WebFetchData;
  web_search: WebSearchData;
  browser: BrowserData;
  ask_user: { answer: string };
}

// These are type aliases, because an interface is not assignable to `Json`.

type WebFetchInput = Omit<ViewInput, "view"> & {
  url: string;
  view?: ViewInput["view"] | "map";
  /** With `query`: also looks on the site's other pages. */
  follow?: boolean;
  /** Asks the site even if the cache has the page. */
  fresh?: boolean;
};

type WebSearchInput = {
  query: string;
  limit?: number;
  /** Only this domain. */
  site?: string;
  recency?: SearchFilters["recency"] | "any";
  /** Also reads the top pages, for their best passages. */
  read?: boolean;
};

type BrowserToolInput = {
  /** Such as `open`, `click` or `read`. The toolkit's options decide which there are. */
  action: string;
  url?: string;
  /** A ref such as `e4`, or a selector. */
  target?: string;
  text?: string;
  /** For `fill`. */
  fields?: { target: string; text: string }[];
  /** For `drag`. */
  to?: string;
  query?: string;
  submit?: boolean;
  offset?: number;
  view?: "main" | "full";
};

/** The facts of the page, and the fields of the view that was asked for. A result about a whole site has fewer facts. */
type WebFetchData = Partial<Omit<Page, "markdown" | "structure" | "links" | "anchors" | "source" | "data">> & {
  /** The address after redirects. */
  url: string;
  /** Empty when there is none. */
  title: string;
  notes: string[];
  view: NonNullable<WebFetchInput["view"]>;
  /** The text that was shown, in a view that is read by offset. */
  content?: string;
  offset?: number;
  /** Where the next part starts. Absent at the end. */
  nextOffset?: number;
  totalChars?: number;
  /** With `query`. Under `follow`, `source` is a passage's place in `sources`, from 1. */
  passages?: (Passage & { source?: number })[];
  /** With `query`: true when the passages or the summary probably do not answer it. */
  weakMatch?: boolean;
  /** With `view: "outline"`, or a `query` that found nothing. */
  outline?: OutlineEntry[];
  /** With `view: "links"` or `"summary"`. */
  links?: Link[];
  /** With `view: "summary"`. */
  summary?: string;
  method?: Summary["method"];
  /** With `view: "data"`. */
  records?: DataRecord[];
  tables?: DataTable[];
  /** With `view: "map"`, the pages that are listed. With `follow`, those that were read or tried. */
  pages?: { url: string; title?: string; error?: string }[];
  totalPages?: number;
  requests?: number;
  /** With `follow`: the pages that hold the passages, why the reading ended, and the best pages that were not read. */
  sources?: { url: string; title: string; passages: Passage[]; notes: string[] }[];
  stopped?: SiteReading["stopped"];
  next?: { url: string; title: string }[];
};

type WebSearchData = SearchResponse & {
  results: (SearchResult & {
    /** With `read`. */
    passages?: Passage[];
    /** With `read`: why the page could not be read. */
    notRead?: string;
  })[];
  /** With `read`: true when the passages probably do not answer the query. */
  weakMatch?: boolean;
};

/** Most actions give the tab's state, and `read` gives what `web_fetch` does. */
type BrowserData = Partial<PageState> &
  Partial<WebFetchData> & {
    /** From `tabs` and `close`. */
    tabs?: TabInfo[];
    /** From `evaluate`. */
    value?: Json;
    /** From `screenshot`. */
    mediaType?: string;
  };

/** Anything, since input often comes from a model. Naming the tool's own type lets an editor suggest its arguments. */
export type LooseInput<Name extends keyof ToolInputs> = ToolInputs[Name] | NonNullable<unknown> | null | undefined;
