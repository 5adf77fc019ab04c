import { checkStatus } from "../http.ts";
import { field, listOf, toHit } from "../json.ts";
import { countryName } from "../locale.ts";
import { DAY_MS, RECENCY_DAYS } from "../query.ts";
import type { Provider } from "../types.ts";
import { exaKeyless } from "./exa-keyless.ts";

export const exa: Provider = {
  endpoint: "https://api.exa.ai/search",
  isKeylessDefault: true,
  keyVariables: ["EXA_API_KEY"],
  keyless: exaKeyless,
  supportedLocale: ({ region }) => ({ region: region && countryName(region) && region }),

  async search({ query, endpoint, apiKey, region, send }) {
    const reply = await send(endpoint, {
      headers: { "x-api-key": apiKey },
      json: {
        query: query.text,
        type: "auto",
        numResults: Math.min(query.limit, 100),
        includeDomains: query.site && [query.site.host + query.site.path],
        startPublishedDate: query.recency && new Date(Date.now() - RECENCY_DAYS[query.recency] * DAY_MS).toISOString(),
        userLocation: region,
        contents: { highlights: true },
      },
    });
    const body = reply.json();
    checkStatus(reply, { message: field(body, "error") });
    return listOf(field(body, "results")).map((item) => {
      const hit = toHit(item, { url: "url", snippet: "text", date: "publishedDate" });
      return { ...hit, snippet: [field(item, "highlights")].flat().join(" … ") || hit.snippet };
    });
  },
};
