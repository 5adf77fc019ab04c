import { withParameters } from "../endpoint.ts";
import { ProviderFailure } from "../failure.ts";
import { checkStatus } from "../http.ts";
import { field, jsonOf, listOf, toHit } from "../json.ts";
import { marketTag } from "../locale.ts";
import { quoteCommands, textWithSite } from "../query.ts";
import type { Provider } from "../types.ts";

/** `!engine`, `!!bang`, `?engine`, `:language` and `<timeout`. */
const COMMAND = /^(?:!|[?:]\w|<\d+$)/;

export const searxng: Provider = {
  endpoint: "http://localhost/search",
  urlVariables: ["SEARXNG_URL", "SEARXNG_BASE_URL"],

  async search({ query, endpoint, language, region, send }) {
    const reply = await send(
      withParameters(endpoint, {
        q: quoteCommands(textWithSite(query), COMMAND),
        format: "json",
        language: region ? marketTag({ language, region }) : language,
        time_range: query.recency,
      }),
    );
    if (reply.status === 403) {
      throw new ProviderFailure("not_set_up", "HTTP 403: add json to search.formats in the server's settings.yml");
    }
    const body = jsonOf(reply);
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
