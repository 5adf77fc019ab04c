import type { BrowserHost } from "../chromium/index.ts";
import type { CallContext } from "../support/index.ts";

export const RECENCIES = ["day", "week", "month", "year"] as const;

/** How far back a search looks. */
export type Recency = (typeof RECENCIES)[number];

/** What narrows one search. */
export interface SearchFilters {
  /** The most results to return. Default 10. Only a provider's first page is read, so there may be fewer. */
  limit?: number;
  /** Only results from this host and its subdomains, and under any path, such as `docs.python.org/3`. */
  site?: string;
  /** Only results from the past day, week, month or year. */
  recency?: Recency;
  /** Asks this provider alone, with its settings from the `search` option if it is listed there. */
  provider?: string;
}

export type SearchResult = {
  title: string;
  url: string;
  /** Plain text on one line. Empty when the provider gives none. */
  snippet: string;
  /** `YYYY-MM-DD`, where the provider gives an exact date. */
  date?: string;
  /** Present when `url` is still the engine's redirect link. Reading it follows the redirect. */
  unresolved?: true;
};

export type SearchResponse = {
  /** The provider that answered. */
  provider: string;
  /** Best first. Empty when nothing matched: a failure is an error. */
  results: SearchResult[];
  /** What a reader should know, such as providers that failed first. Absent when there is nothing. */
  notes?: string[];
};

/** A result as a provider gave it, before it is checked and tidied. */
export interface RawHit {
  title: unknown;
  url: unknown;
  snippet: unknown;
  date?: unknown;
  /** The address that the engine printed, which tells the host of a link that hides its target. */
  shownUrl?: unknown;
  /** Asks the engine where such a link leads. Called only for hits that will be returned. */
  resolve?: () => Promise<string | undefined>;
}

export interface SiteFilter {
  host: string;
  /** Empty, or starts with a slash. */
  path: string;
}

/** A search after its input was checked. */
export interface SearchQuery {
  text: string;
  limit: number;
  site?: SiteFilter;
  recency?: Recency;
  /** Searches the toolkit's index on behalf of this search's caller. */
  searchIndex?: () => Promise<RawHit[]>;
}

export interface Locale {
  /** A canonical language tag, such as `de` or `pt-BR`. */
  language?: string;
  /** Two capital letters. */
  region?: string;
}

export interface ProviderReply {
  url: URL;
  status: number;
  text: string;
  /** Nothing when the body is not JSON: gateways answer errors in HTML. */
  json(): unknown;
  /** Empty when the reply has no such header. */
  header(name: string): string;
}

export interface SendOptions {
  headers?: Record<string, string>;
  /** Either makes the request a POST. A field of `form` that has no value is left out. */
  json?: object;
  form?: Record<string, string | undefined>;
  /** Decides which redirects are followed. By default those that stay on the endpoint's host. */
  follows?: (target: URL) => boolean;
  signal?: AbortSignal;
}

export type SendToProvider = (url: URL, options?: SendOptions) => Promise<ProviderReply>;

/** Everything that a provider needs for one search. */
export interface ProviderCall extends Locale {
  query: SearchQuery;
  endpoint: URL;
  /** Empty when there is none. */
  apiKey: string;
  engine?: "google" | "bing";
  send: SendToProvider;
  browserHost: BrowserHost | undefined;
  context: CallContext;
}

export interface Provider {
  /** The default endpoint. Its path completes a `baseUrl`. */
  endpoint: string;
  /** Other last segments with which a `baseUrl` is already complete. */
  otherEndings?: string[];
  /** Environment variables that hold the key, the usual one first. */
  keyVariables?: string[];
  /** Environment variables that hold the address, for a provider that has no public one. */
  urlVariables?: string[];
  /** Works without a key, although it takes one. */
  keyOptional?: boolean;
  /** The vendor's other service, which stands in for this one when there is no key. */
  keyless?: Provider;
  /** Asked when the user has set up no provider and named none. */
  isKeylessDefault?: boolean;
  needsBrowser?: boolean;
  /** How long its blocks last, where that is known. */
  blockMs?: number;
  /** Blocks clients that send several searches at once. */
  serial?: boolean;
  /** May answer as if no `recency` had been given. */
  ignoresRecency?: boolean;
  /** The parts of a locale that it lists. `search` gets no others, and the result names them. Default: all. */
  supportedLocale?(locale: Locale, engine?: ProviderCall["engine"]): Locale;
  /** Resolves to no hits only when the provider says that nothing matched. Otherwise throws a `ProviderFailure`. */
  search(call: ProviderCall): Promise<RawHit[]>;
}
