import { ProviderFailure } from "../failure.ts";
import { field, toHit } from "../json.ts";
import type { SearchFunction } from "../options.ts";
import type { Locale, RawHit, SearchQuery } from "../types.ts";

/** The user's own provider. What it returns is checked like any other provider's reply. */
export function customSearch(
  search: SearchFunction,
): (query: SearchQuery, locale: Locale, signal: AbortSignal) => Promise<RawHit[]> {
  return async ({ text, limit, site, recency }, locale, signal) => {
    const answer: unknown = await search(text, { limit, site: site?.host, recency, ...locale, signal });
    // Taking `{ results }` too lets the function hand on what another toolkit's `search` returned.
    const items = field(answer, "results") ?? answer;
    if (!Array.isArray(items) || (items.length > 0 && !items.some((item) => field(item, "url")))) {
      throw new ProviderFailure("unrecognised", "the function must return a list of { title, url, snippet }");
    }
    return items.map((item) => toHit(item, { url: "url", snippet: "snippet", date: "date" }));
  };
}
