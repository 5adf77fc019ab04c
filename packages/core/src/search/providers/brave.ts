import { withParameters } from "../endpoint.ts";
import { type FailureKind, ProviderFailure } from "../failure.ts";
import { checkStatus } from "../http.ts";
import { field, listOf, toHit } from "../json.ts";
import { baseLanguage, isTraditionalChinese, likelyRegion } from "../locale.ts";
import { textWithSite } from "../query.ts";
import type { Provider } from "../types.ts";

const ERROR_CODES = new Map<unknown, FailureKind>([
  ["SUBSCRIPTION_TOKEN_INVALID", "bad_key"],
  ["QUOTA_LIMITED", "no_credit"],
]);

const COUNTRIES = `AR AT AU BE BR CA CH CL CN DE DK ES FI FR GB HK ID IN IT JP KR MX MY NL NO NZ PH PL PT RU SA SE TR TW
  US ZA`.split(/\s+/);
const LANGUAGES = `ar bg bn ca cs da de en es et eu fi fr gl gu he hi hr hu is it kn ko lt lv ml mr ms nb nl pa pl ro ru
  sk sl sr sv ta te th tr uk vi`.split(/\s+/);

export const brave: Provider = {
  endpoint: "https://api.search.brave.com/res/v1/web/search",
  keyVariables: ["BRAVE_API_KEY", "BRAVE_SEARCH_API_KEY"],
  supportedLocale: ({ language, region }) => ({
    language: language && braveLanguage(language) && language,
    region: COUNTRIES.find((country) => country === region),
  }),

  async search({ query, endpoint, apiKey, language, region, send }) {
    const q = textWithSite(query);
    if (q.length > 400 || q.split(/\s+/).length > 50) {
      throw new ProviderFailure("rejected", "it takes at most 400 characters and 50 words; shorten the query");
    }
    const url = withParameters(endpoint, {
      q,
      count: Math.min(query.limit, 20),
      country: region,
      search_lang: language && braveLanguage(language),
      freshness: query.recency && `p${query.recency[0]}`,
      text_decorations: "false",
    });
    const reply = await send(url, { headers: { "x-subscription-token": apiKey } });
    const body = reply.json();
    const code = field(body, "error", "code");
    // The first of each "per second, per month" pair. Its per-second limit deserves no long rest.
    const resetSeconds = code === "RATE_LIMITED" && Number.parseInt(reply.header("x-ratelimit-reset"), 10);
    checkStatus(reply, {
      kind: ERROR_CODES.get(code),
      message: field(body, "error", "detail") ?? code,
      retryAfterMs: resetSeconds ? resetSeconds * 1000 : undefined,
    });

    const isSearchReply = field(body, "type") === "search" || field(body, "query") !== undefined;
    if (isSearchReply && !field(body, "web")) return [];
    const { decodeHTMLStrict } = await import("entities/decode");
    // Its text is HTML even with decorations off.
    const plain = (html: unknown): unknown =>
      typeof html === "string" ? decodeHTMLStrict(html.replace(/<\/?strong>/g, "")) : html;
    return listOf(field(body, "web", "results"))
      .map((item) => toHit(item, { url: "url", snippet: "description", date: "page_age" }))
      .map((hit) => ({ ...hit, title: plain(hit.title), snippet: plain(hit.snippet) }));
  },
};

/** Brave has language codes of its own, and refuses any that it does not list. */
function braveLanguage(tag: string): string | undefined {
  const language = baseLanguage(tag);
  if (language === "zh") return isTraditionalChinese(tag) ? "zh-hant" : "zh-hans";
  if (language === "pt") return likelyRegion(tag) === "BR" ? "pt-br" : "pt-pt";
  if (language === "ja") return "jp";
  return LANGUAGES.includes(language) ? language : undefined;
}
