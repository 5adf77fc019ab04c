import { checkStatus } from "../http.ts";
import { field, listOf, toHit } from "../json.ts";
import { baseLanguage } from "../locale.ts";
import type { Provider } from "../types.ts";
import { tavilyCountry } from "./tavily-countries.ts";

export const tavily: Provider = {
  endpoint: "https://api.tavily.com/search",
  isKeylessDefault: true,
  keyVariables: ["TAVILY_API_KEY"],
  keyOptional: true,
  supportedLocale: ({ language, region }) => ({ language, region: region && tavilyCountry(region) && region }),

  async search({ query, endpoint, apiKey, language, region, send }) {
    const reply = await send(endpoint, {
      headers: {
        ...(apiKey ? { authorization: `Bearer ${apiKey}` } : { "x-tavily-access-mode": "keyless" }),
        "x-client-source": "webtools",
      },
      json: {
        query: query.text,
        max_results: Math.min(query.limit, 20),
        include_domains: query.site && [query.site.host + query.site.path],
        time_range: query.recency,
        language: language && baseLanguage(language),
        country: region && tavilyCountry(region),
      },
    });
    const body = reply.json();
    const waitSeconds = field(body, "error", "retry_after_seconds");
    checkStatus(reply, {
      kind: reply.status === 432 || reply.status === 433 ? "no_credit" : undefined,
      message: field(body, "detail", "error") ?? field(body, "detail", 0, "msg") ?? field(body, "error", "message"),
      retryAfterMs: typeof waitSeconds === "number" ? waitSeconds * 1000 : undefined,
    });
    return listOf(field(body, "results")).map((item) =>
      toHit(item, { url: "url", snippet: "content", date: "published_date" }),
    );
  },
};
