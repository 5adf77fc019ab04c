import type { Element } from "domhandler";
import { withParameters } from "../endpoint.ts";
import { challenged, unknownLayout } from "../failure.ts";
import { type Html, parseHtml } from "../html.ts";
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
    const page = await parseHtml(reply.text);
    const hits = page
      .all("#b_results li.b_algo")
      .filter((item) => !page.closest(item, ".b_ad, .b_ans") && !page.one(".b_adSlug", item))
      .flatMap((item) => readHit(page, item) ?? []);
    if (hits.length === 0 && page.has(CHALLENGE)) throw challenged();
    checkStatus(reply);
    if (hits.length === 0 && !page.has(".b_no")) throw unknownLayout();
    rejectOffTopic(query.text, hits);
    return hits;
  },
};

function readHit(page: Html, item: Element): RawHit | undefined {
  // The mobile layout has the heading inside the link.
  const link = page.one("h2 a[href], a[href]:has(h2)", item);
  if (!link) return undefined;
  const texts = ["p", '[class*="b_lineclamp"], .b_snippet'].flatMap((selector) => page.all(selector, item));
  const snippet = texts.map((text) => page.text(text, ".algoSlug_icon, .b_algoReadMore")).find(Boolean) ?? "";
  return {
    title: page.text(page.one("h2", link) ?? link),
    url: link.attribs.href,
    snippet: snippet.replace(/^· /, ""),
    date: page.text(page.one(".news_dt", item)),
    shownUrl: page.text(page.one("cite", item)),
  };
}

/** Bing's filter for a range of dates, in days since 1970. */
export function bingDateRange(recency: Recency): string {
  const today = Math.floor(Date.now() / DAY_MS);
  return `ex1:"ez5_${today - RECENCY_DAYS[recency]}_${today}"`;
}
