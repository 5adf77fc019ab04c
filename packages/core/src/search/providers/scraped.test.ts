import { describe, expect, test } from "vitest";
import { failureOf, withProvider } from "../testing/engines.ts";

const duckLink = (url) => `//duckduckgo.com/l/?uddg=${encodeURIComponent(url)}&amp;rut=1`;
const duckResult = (url, title, rest = "", kind = "web-result") =>
  `<div class="result ${kind}"><h2><a class="result__a" href="${url}">${title}</a></h2>${rest}</div>`;
const liteRow = (url, title, kind = "") =>
  `<tr class="${kind}"><td>1.</td><td><a class="result-link" href="${url}">${title}</a></td></tr>`;

describe("duckduckgo", () => {
  const settings = { provider: "duckduckgo" };

  test("reads the html page without its ads, and decodes links once", async () => {
    const page = `<div id="links">
      ${duckResult("https://shop.example/", "Buy", "", "result--ad")}
      ${duckResult(duckLink("https://duckduckgo.com/y.js?ad_domain=shop.example"), "Unmarked ad")}
      ${duckResult(
        duckLink("https://a.example/x%20y?q=1&r=2"),
        "Tides &amp; <b>moons</b>",
        `<div class="result__extras__url"><span>&nbsp; 2025-07-16T00:00:00.0000000</span></div>
         <a class="result__snippet">No results? An <b>anomaly-modal</b> CAPTCHA.</a>`,
      )}
      ${duckResult("https://b.example/", "Direct")}</div>`;
    const { web, calls } = await withProvider({ ...settings, language: "en-GB" }, page);
    expect((await web.search("tide & moon", { recency: "month" })).results).toEqual([
      {
        title: "Tides & moons",
        url: "https://a.example/x%20y?q=1&r=2",
        snippet: "No results? An anomaly-modal CAPTCHA.",
        date: "2025-07-16",
      },
      { title: "Direct", url: "https://b.example/", snippet: "" },
    ]);
    expect(calls).toMatchObject([
      { method: "POST", path: "/html/", parameters: { q: "tide & moon", kl: "uk-en", df: "m" } },
    ]);
  });

  test("keeps each snippet of the lite page with its own link", async () => {
    const page = `<table>${liteRow("https://shop.example/", "Buy", "result-sponsored")}
      ${liteRow("https://a.example/", "Bare")}${liteRow(duckLink("https://b.example/"), "Full")}
      <tr><td class="result-snippet">Of the second</td></tr></table>`;
    const { web } = await withProvider(settings, page);
    expect((await web.search("tide")).results).toEqual([
      { title: "Bare", url: "https://a.example/", snippet: "" },
      { title: "Full", url: "https://b.example/", snippet: "Of the second" },
    ]);
  });

  test.each([
    ["!w tide", '"!w" tide'],
    ["\\tide", '"\\tide"'],
    ['css "color !important" a!=b', 'css "color !important" a!=b'],
  ])("searches for %s rather than obeying it", async (query, sent) => {
    const { web, calls } = await withProvider(settings, '<div class="no-results">No results.</div>');
    expect((await web.search(query)).results).toEqual([]);
    expect(calls[0].parameters).toEqual({ q: sent, kl: "wt-wt" });
  });

  test("is left alone for an hour after a block", async () => {
    const { web, calls } = await withProvider(settings, "", 202);
    await failureOf(web.search("tide"));
    expect((await failureOf(web.search("moon"))).message).toContain("Not asked again for 60 min.");
    expect(calls).toHaveLength(1);
  });

  test.each([
    [202, '<form id="challenge-form" action="//duckduckgo.com/anomaly.js"></form>', "blocked"],
    [200, '<div class="anomaly-modal__title">Select all ducks</div>', "blocked"],
    [202, "", "blocked"],
    [403, "", "blocked"],
    [200, '<div id="links"></div>', "unrecognised reply"],
    [200, duckResult("javascript:void(0)", "No link"), "unrecognised reply"],
  ])("reads %i %s as %s", async (status, page, reason) => {
    const { web } = await withProvider(settings, page, status);
    expect((await failureOf(web.search("tide"))).message).toContain(`- duckduckgo: ${reason}`);
  });
});

const bingLink = (url) => `https://www.bing.com/ck/a?!&amp;&amp;p=1&amp;u=a1${Buffer.from(url).toString("base64url")}`;
const bingItem = (url, title, text = "") =>
  `<li class="b_algo"><h2><a href="${url}">${title}</a></h2><p>${text}</p></li>`;
const bingPage = (...items) => `<script>go("/challenge/verify")</script><ol id="b_results">${items.join("")}</ol>`;
const bingTitles = (titles) => bingPage(...titles.map((title, at) => bingItem(`https://a.example/${at}`, title)));

describe("bing", () => {
  const settings = { provider: "bing" };

  test("reads both layouts without ads or its own pages", async () => {
    const page = bingPage(
      `<li class="b_ad"><ul>${bingItem("https://shop.example/", "Buy")}</ul></li>`,
      bingItem("https://www.bing.com/aclick?ld=1", "Unmarked ad"),
      bingItem(bingLink("/videos/search?q=tide"), "Videos"),
      bingItem(bingLink("https://a.example/潮?x=>>>"), "Tide", '<span class="algoSlug_icon">WEB</span>One last step'),
      '<li class="b_algo"><a href="https://b.example/"><h2>Mobile</h2></a><div class="b_lineclamp3">Text</div></li>',
    );
    const { web, calls } = await withProvider({ ...settings, region: "de" }, page);
    expect(await web.search("tide", { site: "example", recency: "day" })).toEqual({
      provider: "bing",
      results: [
        { title: "Tide", url: "https://a.example/%E6%BD%AE?x=%3E%3E%3E", snippet: "One last step" },
        { title: "Mobile", url: "https://b.example/", snippet: "Text" },
      ],
      notes: ["bing may ignore recency."],
    });
    expect(calls[0].parameters).toEqual({ q: "tide site:example", mkt: "de-DE", filters: 'ex1:"ez1"' });
    expect(calls[0].headers["accept-language"]).toBe("de-DE,de;q=0.9");
  });

  test("takes only its marker for no results", async () => {
    const { web } = await withProvider(settings, bingPage('<li class="b_no">There are no results</li>'));
    expect((await web.search("tide tables")).results).toEqual([]);
  });

  test.each([
    ["blocked", '<div class="captcha"><div id="turnstile-widget"></div></div>'],
    ["unrecognised reply", bingPage()],
  ])("fails as %s", async (reason, page) => {
    const { web } = await withProvider(settings, page);
    expect((await failureOf(web.search("tide"))).message).toContain(`- bing: ${reason}`);
  });

  test.each([
    ["best mechanical keyboard", ["Best Buy", "BEST definition", "The best keyboards"]],
    ["how to install docker", ["How to tie a tie", "HOW meaning"]],
    ["東京 天気 予報", ["東京の観光", "東京都"]],
  ])("rejects a page that ignores most of: %s", async (query, titles) => {
    const { web } = await withProvider(settings, bingTitles(titles));
    expect((await failureOf(web.search(query))).message).toContain("- bing: off-topic results");
  });

  test.each([
    ["what is pydantic used for", ["Pydantic", "Welcome to Pydantic"]],
    ["kubernetes docs -helm site:example", ["Kubernetes Documentation"]],
    ["receta de jamon", ["Jamón al horno"]],
    ["javascript tutoral", ["The Modern Tutorial"]],
    ["北京天气预报", ["北京一周天气"]],
    ["nyt", ["The New York Times"]],
  ])("accepts a page that answers: %s", async (query, titles) => {
    const { web } = await withProvider(settings, bingTitles(titles));
    expect((await web.search(query)).results).toHaveLength(titles.length);
  });
});
