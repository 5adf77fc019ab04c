import { attribute, type Element, parseHtml, selectAll } from "../../extract/index.ts";
import { challenged, ProviderFailure, unknownLayout } from "../failure.ts";
import { enclosing, selectOne, visibleText } from "../html.ts";
import { checkStatus } from "../http.ts";
import { nearestMarket, withinMarkets } from "../locale.ts";
import { quoteCommands, textWithSite } from "../query.ts";
import type { Locale, Provider, RawHit } from "../types.ts";

/** A `!bang` or a backslash sends the searcher on to another site. */
const COMMAND = /^[!\\]/;
const CHALLENGE = 'form#challenge-form, form[action*="anomaly.js"], [class*="anomaly-modal"]';
const NO_RESULTS = ".no-results, .no-results__message, .result--no-result";
const LINK = "a.result__a, a.result-link";
const LEFT_OUT = ".result--ad, .result-sponsored, .result--no-result";

/** The regions of its settings page. */
const MARKETS = `ar-SA bg-BG cs-CZ da-DK de-AT de-CH de-DE el-GR en-AU en-CA en-GB en-ID en-IE en-IL en-IN en-MY en-NZ
  en-PH en-PK en-SG en-TH en-US en-VN en-ZA es-AR es-CL es-CO es-ES es-MX es-PE es-US ca-ES et-EE fi-FI nl-BE fr-BE
  fr-CA fr-CH fr-FR hr-HR hu-HU it-IT ja-JP ko-KR lt-LT lv-LV nb-NO nl-NL pl-PL pt-BR pt-PT ro-RO ru-RU sk-SK sl-SI
  sv-SE tr-TR uk-UA zh-CN zh-HK zh-TW`.split(/\s+/);
const OWN_CODES: Record<string, string> = {
  "ar-SA": "xa-ar",
  "ca-ES": "ct-ca",
  "en-GB": "uk-en",
  "ja-JP": "jp-jp",
  "ko-KR": "kr-kr",
  "nb-NO": "no-no",
  "sl-SI": "sl-sl",
  "zh-HK": "hk-tzh",
  "zh-TW": "tw-tzh",
};

export const duckduckgo: Provider = {
  endpoint: "https://html.duckduckgo.com/html/",
  isKeylessDefault: true,
  otherEndings: ["lite"],
  serial: true,
  blockMs: 3_600_000,
  supportedLocale: (locale) => withinMarkets(locale, MARKETS),

  async search({ query, endpoint, language, region, send }) {
    const q = quoteCommands(textWithSite(query), COMMAND);
    if (q.length >= 500) throw new ProviderFailure("rejected", "it takes under 500 characters; shorten the query");
    const form = { q, kl: regionCode({ language, region }), df: query.recency?.[0] };
    const url = new URL(endpoint);
    if (url.hostname === "lite.duckduckgo.com") url.pathname = "/lite/";
    const reply = await send(url, { form, headers: { accept: "text/html" } });
    const page = parseHtml(reply.text);
    if (selectOne(page, CHALLENGE)) throw challenged();
    checkStatus(reply);

    const links = selectAll(page, LINK).filter((link) => !enclosing(link, LEFT_OUT));
    if (links.length > 0 || selectOne(page, NO_RESULTS)) return links.map((link) => readHit(link));
    throw reply.status === 202 ? new ProviderFailure("blocked", "HTTP 202") : unknownLayout();
  },
};

function readHit(link: Element): RawHit {
  const block = enclosing(link, ".result, .web-result");
  const parts = block ? [block] : followingRows(link);
  const textOf = (selector: string): string => visibleText(parts.flatMap((part) => selectAll(part, selector))[0]);
  return {
    title: visibleText(link),
    url: attribute(link, "href"),
    snippet: textOf(".result__snippet, .result-snippet"),
    date: textOf(".result__extras__url > span:not([class]), .timestamp"),
  };
}

/** The lite page gives a hit several table rows, and leaves out the snippet's row when there is none. */
function followingRows(link: Element): Element[] {
  const row = enclosing(link, "tr");
  const later = row?.parent?.children.slice(row.parent.children.indexOf(row) + 1) ?? [];
  const rows = later.filter((node) => typeof node !== "string");
  const nextHit = rows.findIndex((each) => selectOne(each, LINK));
  return nextHit < 0 ? rows : rows.slice(0, nextHit);
}

/** DuckDuckGo writes the country first. `wt-wt` is anywhere. */
function regionCode(locale: Locale): string {
  const market = nearestMarket(locale, MARKETS);
  if (!market) return "wt-wt";
  return OWN_CODES[market] ?? market.toLowerCase().split("-").reverse().join("-");
}
