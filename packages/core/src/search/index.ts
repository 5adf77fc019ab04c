import { LRUCache } from "lru-cache";
import type { RequestHeaders } from "../network/index.ts";
import { type CallContext, lazy, timed } from "../support/index.ts";
import { type ChainParts, createChain } from "./chain.ts";
import { type ProviderEntry, resolveProviders, unlistedEntry } from "./entries.ts";
import { INDEX, type SearchOption } from "./options.ts";
import { parseQuery } from "./query.ts";
import type { RawHit, SearchFilters, SearchQuery, SearchResponse } from "./types.ts";

export { providersInEnvironment, searchVariables, setUpVariables } from "./entries.ts";
export { INDEX, type SearchFunction, type SearchOption, searchOption } from "./options.ts";
export { DAY_MS, RECENCY_DAYS } from "./query.ts";
export { RECENCIES, type SearchFilters, type SearchResponse, type SearchResult } from "./types.ts";

const MAX_CACHED_SEARCHES = 200;
const MAX_CACHE_TTL_MS = 300_000;

export interface Search {
  /** The names of the providers that are asked, in order. */
  providers: string[];
  /** Throws `search_failed` when no provider answers. */
  search(
    query: string,
    filters: SearchFilters & { headers?: RequestHeaders | undefined },
    context: CallContext,
  ): Promise<SearchResponse>;
}

export type IndexSearch = (
  query: SearchQuery,
  headers: RequestHeaders | undefined,
  context: CallContext,
) => Promise<{ hits: RawHit[]; notes: string[] }>;

interface SearchParts extends ChainParts {
  option: SearchOption | undefined;
  cache?: boolean;
  searchIndex?: IndexSearch;
}

export function createSearch(parts: SearchParts): Search {
  const hasBrowser = parts.browserHost !== undefined;
  const listed = resolveProviders(parts.option, hasBrowser);
  const unlisted = new Map<string, ProviderEntry>();
  const askProviders = createChain(parts);
  const ttl = parts.cache === false ? 0 : Math.ceil(Math.min(parts.limits.cacheTtlMs, MAX_CACHE_TTL_MS));
  const recent = lazy(() => new LRUCache<string, SearchResponse>({ max: MAX_CACHED_SEARCHES, ttl }));

  function entriesNamed(typed: string): ProviderEntry[] {
    const name = typed.trim().toLowerCase();
    const entries = listed.filter((entry) => entry.name.toLowerCase() === name);
    if (entries.length > 0) return entries;
    const entry = unlisted.get(name) ?? unlistedEntry(name, parts.option, hasBrowser);
    unlisted.set(name, entry);
    return [entry];
  }

  return {
    providers: listed.map(({ name }) => name),
    async search(text, filters, context) {
      const query = parseQuery(text, filters);
      const entries = filters.provider ? entriesNamed(filters.provider) : listed;
      const key = JSON.stringify([context.scope, query, filters.provider]);
      const cached = recent().get(key);
      if (cached) return structuredClone(cached);
      const notes: string[] = [];
      const searchIndex = async (): Promise<RawHit[]> => {
        const found = await parts.searchIndex?.(query, filters.headers, context);
        notes.push(...(found?.notes ?? []));
        return found?.hits ?? [];
      };
      const response = await timed(context, "search", () => askProviders(entries, { ...query, searchIndex }, context));
      if (notes.length > 0) response.notes = [...notes, ...(response.notes ?? [])];
      // What the index gives depends on the caller's credentials.
      if (ttl > 0 && response.results.length > 0 && response.provider !== INDEX)
        recent().set(key, structuredClone(response));
      return response;
    },
  };
}

interface ProviderDescription {
  name: string;
  /** The origin that receives queries. Absent for a function, and for a provider that is not set up. */
  origin?: string;
  /** The option or environment variable that holds its key. Never the key. */
  keySource?: string;
  /** What must be set before it can be asked. */
  missing?: string;
}

/** The providers that a search would try, in order. Sends nothing. */
export function describeProviders(option: SearchOption | undefined, hasBrowser = true): ProviderDescription[] {
  return resolveProviders(option, hasBrowser).map((entry) => {
    if (entry.missing) return { name: entry.name, missing: entry.missing };
    if (!("endpoint" in entry)) return { name: entry.name };
    return { name: entry.name, origin: entry.endpoint.origin, ...(entry.keySource && { keySource: entry.keySource }) };
  });
}
