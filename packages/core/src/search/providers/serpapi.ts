import { withParameters } from "../endpoint.ts";
import { type FailureKind, ProviderFailure } from "../failure.ts";
import { checkStatus } from "../http.ts";
import { field, listOf, toHit } from "../json.ts";
import { nearestMarket, withinMarkets } from "../locale.ts";
import { textWithSite } from "../query.ts";
import { rejectOffTopic } from "../relevance.ts";
import type { Provider, ProviderCall } from "../types.ts";
import { bingDateRange } from "./bing.ts";
import { DOCUMENTED_MARKETS } from "./bing-markets.ts";
import { googleLocale, googleParameters } from "./google-parameters.ts";

export const serpapi: Provider = {
  endpoint: "https://serpapi.com/search",
  otherEndings: ["search.json"],
  keyVariables: ["SERPAPI_API_KEY", "SERPAPI_KEY"],
  supportedLocale: (locale, engine) =>
    engine === "bing" ? withinMarkets(locale, DOCUMENTED_MARKETS) : googleLocale(locale),

  async search(call) {
    const { query, endpoint, apiKey, engine = "google", send } = call;
    const parameters = engine === "bing" ? bingParameters(call) : googleParameters(call);
    const reply = await send(withParameters(endpoint, { engine, ...parameters, api_key: apiKey }));
    const body = reply.json();
    const error = field(body, "error");
    checkStatus(reply, { kind: failureKind(reply.status, String(error)), message: error });

    const items = field(body, "organic_results");
    if (!items) {
      // "Nothing matched" comes as a 200 with an error.
      const state = field(body, "search_information", "organic_results_state");
      if (/fully empty/i.test(String(state)) || /returned any results/i.test(String(error))) return [];
      if (typeof error === "string") throw new ProviderFailure("unavailable", error);
    }
    const hits = listOf(items).map((item) => ({
      ...toHit(item, { url: "link", snippet: "snippet", date: "date" }),
      shownUrl: field(item, "displayed_link"),
    }));
    if (engine === "bing") rejectOffTopic(query.text, hits);
    // Links that leak through relative are the engine's, not SerpAPI's.
    return hits.map((hit) =>
      /^\/(?!\/)/.test(String(hit.url)) ? { ...hit, url: `https://www.${engine}.com${hit.url}` } : hit,
    );
  },
};

function bingParameters({ query, language, region }: ProviderCall): Record<string, string | undefined> {
  return {
    q: textWithSite(query),
    // Bing's own code for Norwegian is the older one.
    mkt: language && nearestMarket({ language, region }, DOCUMENTED_MARKETS)?.replace("nb-", "no-"),
    cc: language ? undefined : region?.toLowerCase(),
    filters: query.recency && bingDateRange(query.recency),
  };
}

function failureKind(status: number, message: string): FailureKind | undefined {
  if (status === 403) return "bad_key";
  return status === 429 && /out of searches|no searches/i.test(message) ? "no_credit" : undefined;
}
