import { checkStatus } from "../http.ts";
import { field, jsonOf, listOf, toHit } from "../json.ts";
import { marketOf } from "../locale.ts";
import type { Provider } from "../types.ts";

export const tavily: Provider = {
  endpoint: "https://api.tavily.com/search",
  keyVariables: ["TAVILY_API_KEY"],
  keyOptional: true,

  async search({ query, endpoint, apiKey, language, region, send }) {
    const reply = await send(endpoint, {
      headers: {
        ...(apiKey ? { authorization: `Bearer ${apiKey}` } : { "x-tavily-access-mode": "keyless" }),
        "x-client-source": "webtools",
      },
      json: {
        query: query.text,
        max_results: Math.min(query.limit, 20),
        include_domains: query.site && [query.site.host],
        time_range: query.recency,
        language: language && marketOf({ language }).language,
        country: region && countryName(region),
      },
    });
    const body = jsonOf(reply);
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

/** Tavily takes English names in lower case, and keeps some that the standard list has since changed. */
function countryName(region: string): string | undefined {
  const older: Record<string, string> = { CZ: "czech republic", TR: "turkey" };
  const name = older[region] ?? new Intl.DisplayNames("en", { type: "region", fallback: "none" }).of(region);
  return name?.toLowerCase().replace("&", "and");
}
