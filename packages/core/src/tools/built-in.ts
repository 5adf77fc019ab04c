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
  web_fetch: Fields<WebFetchInput>;
  web_search: Fields<WebSearchInput>;
  browser: Fields<BrowserInput>;
  ask_user: { question: string; choices?: string[] };
}

/** The `data` of each built-in tool's result. */
export interface ToolData {
  web_fetch: Fields<WebFetchData>;
  web_search: Fields<WebSearchData>;
  browser: Fields<BrowserData>;
  ask_user: { answer: string };
}

/** An interface as a plain object type, which alone is assignable to `Json`. */
type Fields<T> = { [Name in keyof T]: T[Name] };

interface WebFetchInput extends Omit<ViewInput, "view"> {
  url: string;
  view?: ViewInput["view"] | "map";
  /** With `query`: also looks on the site's other pages. */
  follow?: boolean;
  /** Asks the site even if the cache has the page. */
  fresh?: boolean;
}

interface WebSearchInput {
  query: string;
  limit?: number;
  /** Only this domain. */
  site?: string;
  recency?: SearchFilters["recency"] | "any";
  /** Also reads the top pages, for their best passages. */
  read?: boolean;
}

interface BrowserInput {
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
}

/** The facts of the page, and the fields of the view that was asked for. A result about a whole site has fewer facts. */
interface WebFetchData extends Partial<Omit<Page, "markdown" | "links" | "anchors">> {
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
  links?: Fields<Link>[];
  /** With `view: "summary"`. */
  summary?: string;
  method?: Summary["method"];
  /** With `view: "data"`. */
  records?: DataRecord[];
  tables?: Fields<DataTable>[];
  /** With `view: "map"`, the pages that are listed. With `follow`, those that were read or tried. */
  pages?: { url: string; title?: string; error?: string }[];
  totalPages?: number;
  requests?: number;
  /** With `follow`: the pages that hold the passages, why the reading ended, and the best pages that were not read. */
  sources?: { url: string; title: string; passages: Passage[]; notes: string[] }[];
  stopped?: SiteReading["stopped"];
  next?: { url: string; title: string }[];
}

interface WebSearchData extends SearchResponse {
  results: (SearchResult & {
    /** With `read`. */
    passages?: Passage[];
    /** With `read`: why the page could not be read. */
    notRead?: string;
  })[];
  /** With `read`: true when the passages probably do not answer the query. */
  weakMatch?: boolean;
}

/** Most actions give the tab's state, and `read` gives what `web_fetch` does. */
interface BrowserData extends Partial<PageState>, Partial<WebFetchData> {
  /** From `tabs` and `close`. */
  tabs?: Fields<TabInfo>[];
  /** From `evaluate`. */
  value?: Json;
  /** From `screenshot`. */
  mediaType?: string;
}

/** The `data` of a call by this name. Nothing is known of a name that the `names` option gave. */
export type DataOf<Name> = Name extends keyof ToolData ? ToolData[Name] : Json;

/**
 * What `call` takes, given the input's keys. That is anything, since input often comes from a model, except an object
 * that can only fail: it has a key that no tool knows, and lacks the argument that this tool requires.
 */
export type CallInput<Name, Key extends PropertyKey> =
  HasStrangeKey<Key> extends false
    ? AnyInput<Name, Key>
    : Name extends keyof ToolInputs
      ? RequiredKeys[Name] extends Squashed<Key>
        ? AnyInput<Name, Key>
        : ToolInputs[Name]
      : AnyInput<Name, Key>;

/** The same as `unknown`, but an editor suggests the tool's arguments, and `Key` is inferred. */
type AnyInput<Name, Key extends PropertyKey> =
  ToolInputs[Name & keyof ToolInputs] | { [Each in Key]?: unknown } | NonNullable<unknown> | null | undefined;

interface RequiredKeys {
  web_fetch: "url";
  web_search: "query";
  browser: "action";
  ask_user: "question";
}

/** A string has a `length`, and stands for the required argument. */
type HasStrangeKey<Key> = "length" extends Key ? false : [Squashed<Key>] extends [KnownKey] ? false : true;

type KnownKey = { [Name in keyof ToolInputs]: Squashed<keyof ToolInputs[Name]> }[keyof ToolInputs];

type Squashed<Key> = Key extends `${infer Head}_${infer Tail}` ? Lowercase<`${Head}${Tail}`> : Lowercase<Key & string>;
