import type { Element } from "domhandler";
import { withParameters } from "../endpoint.ts";
import { challenged, ProviderFailure, unknownLayout } from "../failure.ts";
import { type Html, parseHtml } from "../html.ts";
import { checkStatus } from "../http.ts";
import { marketOf } from "../locale.ts";
import { quoteCommands, textWithSite } from "../query.ts";
import type { Locale, Provider, RawHit } from "../types.ts";

/** A `!bang` or a backslash sends the searcher on to another site. */
const COMMAND = /^[!\\]/;
const CHALLENGE = 'form#challenge-form, form[action*="anomaly.js"], [class*="anomaly-modal"]';
const NO_RESULTS = ".no-results, .no-results__message, .result--no-result";
const LINK = "a.result__a, a.result-link";
const LEFT_OUT = ".result--ad, .result-sponsored, .result--no-result";

export const duckduckgo: Provider = {
  endpoint: "https://html.duckduckgo.com/html/",
  otherEndings: ["lite"],
  serial: true,

  async search({ query, endpoint, language, region, send }) {
    const q = quoteCommands(textWithSite(query), COMMAND);
    if (q.length >= 500) throw new ProviderFailure("rejected", "it takes under 500 characters; shorten the query");
    const url = withParameters(endpoint, { q, kl: regionCode({ language, region }), df: query.recency?.[0] });
    if (url.hostname === "lite.duckduckgo.com") url.pathname = "/lite/";
    const reply = await send(url, { headers: { accept: "text/html" } });
    const page = await parseHtml(reply.text);
    if (page.has(CHALLENGE)) throw challenged();
    checkStatus(reply);

    const links = page.all(LINK).filter((link) => !page.closest(link, LEFT_OUT));
    if (links.length > 0 || page.has(NO_RESULTS)) return links.map((link) => readHit(page, link));
    throw reply.status === 202 ? new ProviderFailure("blocked", "HTTP 202") : unknownLayout();
  },
};

function readHit(page: Html, link: Element): RawHit {
  const block = page.closest(link, ".result, .web-result");
  const parts = block ? [block] : followingRows(page, link);
  const textOf = (selector: string): string => page.text(parts.flatMap((part) => page.all(selector, part))[0]);
  return {
    title: page.text(link),
    url: link.attribs.href,
    snippet: textOf(".result__snippet, .result-snippet"),
    date: textOf(".result__extras__url > span:not([class]), .timestamp"),
  };
}

/** The lite page gives a hit several table rows, and leaves out the snippet's row when there is none. */
function followingRows(page: Html, link: Element): Element[] {
  const rows: Element[] = [];
  for (let row = page.closest(link, "tr")?.next; row; row = row.next) {
    if (!("attribs" in row)) continue;
    if (page.one(LINK, row)) break;
    rows.push(row);
  }
  return rows;
}

/** DuckDuckGo writes the country first, and has a few codes of its own. */
function regionCode(locale: Locale): string {
  if (!locale.language && !locale.region) return "wt-wt";
  const { language, region, script } = marketOf(locale);
  const own: Record<string, string> = { ja: "jp", ko: "kr", nb: "no", zh: script === "Hant" ? "tzh" : "zh" };
  return `${region === "GB" ? "uk" : region.toLowerCase()}-${own[language] ?? language}`;
}
