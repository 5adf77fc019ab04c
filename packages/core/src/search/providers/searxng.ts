import { withParameters } from "../endpoint.ts";
import { ProviderFailure } from "../failure.ts";
import { checkStatus } from "../http.ts";
import { field, listOf, toHit } from "../json.ts";
import { baseLanguage, nearestMarket } from "../locale.ts";
import { quoteCommands, textWithSite } from "../query.ts";
import type { Locale, Provider } from "../types.ts";
import { PAGE_MARKETS } from "./bing-markets.ts";

/** `!engine`, `!!bang`, `?engine`, `:language` and `<timeout`. */
const COMMAND = /^(?:!|[?:]\w|<\d+$)/;
const LIMITER =
  "HTTP 429, as its limiter answers API clients: add this machine to pass_ip in the server's limiter.toml, " +
  "or set server.limiter to false in its settings.yml";

export const searxng: Provider = {
  endpoint: "http://localhost/search",
  urlVariables: ["SEARXNG_URL", "SEARXNG_BASE_URL"],
  supportedLocale: (locale) => (localeTag(locale) ? locale : {}),

  async search({ query, endpoint, language, region, send }) {
    const reply = await send(
      withParameters(endpoint, {
        q: quoteCommands(textWithSite(query), COMMAND),
        format: "json",
        language: localeTag({ language, region }),
        time_range: query.recency,
      }),
    );
    if (reply.status === 403) {
      throw new ProviderFailure("not_set_up", "HTTP 403: add json to search.formats in the server's settings.yml");
    }
    // Its limiter takes every API client for a bot, so waiting does not help. A proxy's own limit says how long to wait.
    if (reply.status === 429 && !reply.header("retry-after")) throw new ProviderFailure("not_set_up", LIMITER);
    const body = reply.json();
    checkStatus(reply, { message: field(body, "error") });

    const items = listOf(field(body, "results"));
    const silent = field(body, "unresponsive_engines");
    if (items.length === 0 && Array.isArray(silent) && silent.length > 0) {
      const reasons = silent.map((engine) => [engine].flat().join(": ")).join("; ");
      throw new ProviderFailure("unavailable", `its engines did not answer: ${reasons}`);
    }
    return items.map((item) => toHit(item, { url: "url", snippet: "content", date: "publishedDate" }));
  },
};

/** SearXNG takes a country only after a language, so one alone gets the language in which engines serve it. */
function localeTag({ language, region }: Locale): string | undefined {
  if (!language) return nearestMarket({ region }, PAGE_MARKETS);
  return region ? `${baseLanguage(language)}-${region}` : baseLanguage(language);
}
