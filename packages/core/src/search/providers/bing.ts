import { attribute, type Element, parseHtml, selectAll } from "../../extract/index.ts";
import { withParameters } from "../endpoint.ts";
import { challenged, unknownLayout } from "../failure.ts";
import { enclosing, selectOne, visibleText } from "../html.ts";
import { checkStatus } from "../http.ts";
import { isBingHost } from "../links.ts";
import { nearestMarket, withinMarkets } from "../locale.ts";
import { DAY_MS, RECENCY_DAYS, textWithSite } from "../query.ts";
import { rejectOffTopic } from "../relevance.ts";
import type { Provider, RawHit, Recency } from "../types.ts";
import { PAGE_MARKETS } from "./bing-markets.ts";

const CHALLENGE = "div.captcha, #turnstile-widget";
const PRESET_RANGES: Partial<Record<Recency, string>> = { day: 'ex1:"ez1"', week: 'ex1:"ez2"', month: 'ex1:"ez3"' };

export const bing: Provider = {
  endpoint: "https://www.bing.com/search",
  isKeylessDefault: true,
  ignoresRecency: true,
  supportedLocale: (locale) => withinMarkets(locale, PAGE_MARKETS),

  async search({ query, endpoint, language, region, send }) {
    const mkt = nearestMarket({ language, region }, PAGE_MARKETS) ?? "en-US";
    const filters = query.recency && (PRESET_RANGES[query.recency] ?? bingDateRange(query.recency));
    const reply = await send(withParameters(endpoint, { q: textWithSite(query), mkt, filters }), {
      headers: { accept: "text/html", "accept-language": `${mkt},${mkt.split("-")[0]};q=0.9` },
      // Some countries are sent to a host of their own, such as cn.bing.com.
      follows: (target) => target.origin === endpoint.origin || (isBingHost(endpoint) && isBingHost(target)),
    });
    const page = parseHtml(reply.text);
    const hits = selectAll(page, "#b_results li.b_algo")
      .filter((item) => !enclosing(item, ".b_ad, .b_ans") && !selectOne(item, ".b_adSlug"))
      .flatMap((item) => readHit(item) ?? []);
    if (hits.length === 0 && selectOne(page, CHALLENGE)) throw challenged();
    checkStatus(reply);
    if (hits.length === 0 && !selectOne(page, ".b_no")) throw unknownLayout();
    rejectOffTopic(query.text, hits);
    return hits;
  },
};

function readHit(item: Element): RawHit | undefined {
  // The mobile layout has the heading inside the link.
  const link = selectOne(item, "h2 a[href], a[href]:has(h2)");
  if (!link) return undefined;
  const texts = ["p", '[class*="b_lineclamp"], .b_snippet'].flatMap((selector) => selectAll(item, selector));
  const snippet = texts.map((text) => visibleText(text, ".algoSlug_icon, .b_algoReadMore")).find(Boolean) ?? "";
  return {
    title: visibleText(selectOne(link, "h2") ?? link),
    url: attribute(link, "href"),
    snippet: snippet.replace(/^· /, ""),
    date: visibleText(selectOne(item, ".news_dt")),
    shownUrl: visibleText(selectOne(item, "cite")),
  };
}

/** Bing's filter for a range of dates, in days since 1970. */
export function bingDateRange(recency: Recency): string {
  const today = Math.floor(Date.now() / DAY_MS);
  return `ex1:"ez5_${today - RECENCY_DAYS[recency]}_${today}"`;
}
