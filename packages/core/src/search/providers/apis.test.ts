import { describe, expect, onTestFinished, test, vi } from "vitest";
import { failureOf, KEY, withProvider } from "../testing/engines.ts";

const QUERY = 'tide tables & "neap" #1 + 潮 100%';
const SITE_QUERY = `${QUERY} site:tides.example`;
const [title, url, snippet] = ["Neap tide tables", "https://tides.example/neap", "Twice a month."];
const expected = { title, url, snippet, date: "2025-03-04" };
const today = Math.floor(Date.UTC(2026, 0, 8) / 86_400_000);

const apis = [
  {
    settings: { provider: "brave", apiKey: KEY },
    variable: "BRAVE_API_KEY",
    results: { web: { results: [{ title, url, description: snippet, page_age: "2025-03-04T10:00:00" }] } },
    empty: [{ type: "search", query: { original: "x" } }, { web: { results: [] } }],
    request: {
      method: "GET",
      path: "/res/v1/web/search",
      headers: { "x-subscription-token": KEY },
      parameters: { q: SITE_QUERY, count: "3", country: "BR", search_lang: "pt-br", freshness: "pw" },
    },
    errors: [
      [422, { error: { code: "SUBSCRIPTION_TOKEN_INVALID", detail: "Invalid token" } }, "bad key"],
      [422, { error: { code: "VALIDATION", detail: "Bad country" } }, "request rejected (HTTP 422: Bad country)"],
      [429, { error: { code: "RATE_LIMITED" } }, "rate-limited"],
      [429, { error: { code: "QUOTA_LIMITED" } }, "no credit"],
      [402, {}, "no credit"],
    ],
  },
  {
    settings: { provider: "tavily", apiKey: KEY },
    variable: "TAVILY_API_KEY",
    results: { results: [{ title, url, content: snippet, published_date: "Tue, 04 Mar 2025 10:00:00 GMT" }] },
    empty: [{ results: [] }],
    request: {
      method: "POST",
      path: "/search",
      headers: { authorization: `Bearer ${KEY}`, "content-type": "application/json" },
      parameters: {
        query: QUERY,
        max_results: 3,
        include_domains: ["tides.example"],
        time_range: "week",
        language: "pt",
        country: "brazil",
      },
    },
    errors: [
      [400, { detail: { error: "Query is too long" } }, "request rejected (HTTP 400: Query is too long)"],
      [401, { detail: { error: "Unauthorized" } }, "bad key"],
      [422, { detail: [{ msg: "Field required" }] }, "request rejected (HTTP 422: Field required)"],
      [429, { detail: { error: "Slow down" } }, "rate-limited"],
      [432, { detail: { error: "Plan limit" } }, "no credit"],
      [433, { detail: { error: "Spend limit" } }, "no credit"],
    ],
  },
  {
    settings: { provider: "exa", apiKey: KEY },
    variable: "EXA_API_KEY",
    results: { results: [{ title, url, highlights: [snippet], text: "All", publishedDate: "2025-03-04T00:00:00Z" }] },
    empty: [{ results: [] }],
    request: {
      method: "POST",
      path: "/search",
      headers: { "x-api-key": KEY },
      parameters: {
        query: QUERY,
        numResults: 3,
        includeDomains: ["tides.example"],
        startPublishedDate: "2026-01-01T00:00:00.000Z",
        userLocation: "BR",
        contents: { highlights: true },
      },
    },
    errors: [
      [400, { error: "Invalid body" }, "request rejected (HTTP 400: Invalid body)"],
      [401, { error: "Invalid key" }, "bad key"],
      [402, { error: "Out of credits" }, "no credit"],
      [429, { error: "Too many" }, "rate-limited"],
    ],
  },
  {
    settings: { provider: "serper", apiKey: KEY },
    variable: "SERPER_API_KEY",
    results: { organic: [{ title, link: url, snippet, date: "Mar 4, 2025" }] },
    empty: [{ organic: [] }],
    request: {
      method: "POST",
      path: "/search",
      headers: { "x-api-key": KEY },
      parameters: { q: SITE_QUERY, num: 3, gl: "br", hl: "pt-br", tbs: "qdr:w" },
    },
    errors: [
      [403, { message: "Unauthorized." }, "bad key"],
      [400, { message: "Not enough credits" }, "no credit"],
      [400, { message: "Query pattern not allowed" }, "request rejected (HTTP 400: Query pattern not allowed)"],
      [429, { message: "Too many" }, "rate-limited"],
    ],
  },
  {
    settings: { provider: "serpapi", apiKey: KEY },
    variable: "SERPAPI_API_KEY",
    results: {
      ads: [{ link: "https://ad.example/" }],
      organic_results: [{ title, link: url, snippet, date: "4 Mar 2025" }],
    },
    empty: [
      { error: "Google hasn't returned any results for this query." },
      { search_information: { organic_results_state: "Fully Empty" } },
    ],
    request: {
      method: "GET",
      path: "/search",
      parameters: { engine: "google", q: SITE_QUERY, api_key: KEY, gl: "br", hl: "pt-br", tbs: "qdr:w" },
    },
    errors: [
      [400, { error: "Missing query" }, "request rejected"],
      [401, { error: "Invalid API key" }, "bad key"],
      [403, { error: "Account deleted" }, "bad key"],
      [429, { error: "Hourly throughput exceeded" }, "rate-limited"],
      [429, { error: "Your account has run out of searches." }, "no credit"],
      [200, { error: "We couldn't get valid results" }, "unavailable"],
    ],
  },
  {
    settings: { provider: "serpapi", engine: "bing", apiKey: KEY },
    variable: "SERPAPI_KEY",
    results: { organic_results: [{ title, link: url, snippet, date: "Mar 4, 2025" }] },
    empty: [{ error: "Bing hasn't returned any results for this query." }],
    request: {
      parameters: { engine: "bing", q: SITE_QUERY, mkt: "pt-BR", filters: `ex1:"ez5_${today - 7}_${today}"` },
    },
    errors: [[200, { organic_results: [{ title: "Tide detergent", link: url }] }, "off-topic results"]],
  },
  {
    settings: { provider: "searxng" },
    results: {
      results: [{ title, url, content: snippet, publishedDate: "2025-03-04T00:00:00" }],
      unresponsive_engines: [["other", "CAPTCHA"]],
    },
    empty: [{ results: [], unresponsive_engines: [] }],
    request: {
      method: "GET",
      path: "/search",
      parameters: { q: SITE_QUERY, format: "json", language: "pt-BR", time_range: "week" },
    },
    errors: [
      [403, "Forbidden", "not set up (HTTP 403: add json to search.formats"],
      [400, { error: "No query" }, "request rejected (HTTP 400: No query)"],
      [429, "Too Many Requests", "not set up"],
      [
        200,
        { results: [], unresponsive_engines: [["a", "CAPTCHA"]] },
        "unavailable (its engines did not answer: a: CAPTCHA",
      ],
    ],
  },
];

describe.each(apis)(
  "$settings.provider $settings.engine",
  ({ settings, variable, results, empty, request, errors }) => {
    test("sends the query and every filter, and reads the results", async () => {
      vi.useFakeTimers({ toFake: ["Date"], now: Date.UTC(2026, 0, 8) });
      onTestFinished(() => vi.useRealTimers());
      const { web, calls } = await withProvider({ ...settings, language: "pt_br" }, results);
      const response = await web.search(QUERY, { limit: 3, site: "tides.example", recency: "week" });
      const notes = settings.provider === "exa" ? ["exa searched without language pt-BR."] : undefined;
      expect(response).toEqual({ provider: settings.provider, results: [expected], notes });
      expect(calls).toMatchObject([request]);
    });

    test.each(empty)("takes %j for no results", async (body) => {
      const { web } = await withProvider(settings, body);
      expect(await web.search("tide")).toEqual({ provider: settings.provider, results: [] });
    });

    test.each([
      ...errors,
      [503, "<h1>Service Unavailable</h1>", "unavailable (HTTP 503)"],
      [200, "<html>Sign in to the Wi-Fi</html>", "unrecognised reply"],
      [200, { renamed: [] }, "unrecognised reply"],
    ])("reads %i %j as: %s", async (status, body, reason) => {
      const { web } = await withProvider(settings, body, status);
      const error = await failureOf(web.search("tide tables"));
      expect(error.code).toBe("search_failed");
      expect(error.message).toContain(`- ${settings.provider}: ${reason}`);
    });

    if (variable) {
      test(`reads ${variable}`, async () => {
        vi.stubEnv(variable, ` "${KEY}"\n`);
        onTestFinished(() => vi.unstubAllEnvs());
        const { web, calls } = await withProvider({ ...settings, apiKey: undefined }, results);
        await web.search("tide");
        expect(JSON.stringify(calls)).toContain(`${KEY}"`);
      });
    }
  },
);

test("tavily without a key asks for keyless access, and rests for as long as its cap says", async () => {
  const cap = { error: { code: "daily_cap_reached", message: "Daily cap reached", retry_after_seconds: 3600 } };
  const { web, calls } = await withProvider({ provider: "tavily" }, cap, 429);
  const { message } = await failureOf(web.search("tide"));
  expect(message).toContain("rate-limited. Not asked again for 60 min.");
  expect(message).toContain("HTTP 429: Daily cap reached");
  expect(calls[0].headers["x-tavily-access-mode"]).toBe("keyless");
  expect(calls[0].headers.authorization).toBeUndefined();
});

test("a provider that has no credit is left alone for an hour", async () => {
  const { web, calls } = await withProvider(apis[2].settings, { error: "Out of credits" }, 402);
  await failureOf(web.search("tide"));
  expect((await failureOf(web.search("moon"))).message).toContain("Top up the account. Not asked again for 60 min.");
  expect(calls).toHaveLength(1);
});

test("links to Google's own search pages are not hits, and its other pages are", async () => {
  const links = [
    "https://www.google.com/search?q=spring+tides",
    "https://google.co.uk/url?q=https://www.google.co.uk/search%3Fq%3Dtides",
    "https://images.google.de/imgres?imgurl=x",
    "https://developers.google.com/search",
    "https://www.google.com/search/howsearchworks/",
  ];
  const { web } = await withProvider(apis[3].settings, { organic: links.map((link) => ({ title, link })) });
  expect((await web.search("tide")).results.map(({ url }) => url)).toEqual(links.slice(3));
});

test("brave's markup becomes text, and a query over its cap is not sent", async () => {
  const description = "Use <strong>Vec&lt;T&gt;</strong>, it&#x27;s fast";
  const { web, calls } = await withProvider(apis[0].settings, { web: { results: [{ title, url, description }] } });
  expect((await web.search("vec")).results[0].snippet).toBe("Use Vec<T>, it's fast");
  expect((await failureOf(web.search("a ".repeat(51)))).message).toContain("at most 400 characters and 50 words");
  expect(calls).toHaveLength(1);
});

test("exa's untitled result is named by its host", async () => {
  const { web } = await withProvider(apis[2].settings, { results: [{ title: null, url, text: "a <b> c" }] });
  expect((await web.search("tide")).results).toEqual([{ title: "tides.example", url, snippet: "a <b> c" }]);
});

test("serpapi's leaked Google links are unwrapped, or else marked", async () => {
  const organic_results = [
    { title, link: `https://www.google.com/url?q=${url}&sa=U` },
    { title, link: "/goto?url=CAESabc", displayed_link: "https://tides.example › spring" },
  ];
  const { web } = await withProvider(apis[4].settings, { organic_results });
  expect((await web.search("tide", { site: "tides.example" })).results).toEqual([
    { title, url, snippet: "" },
    { title, url: "https://www.google.com/goto?url=CAESabc", snippet: "", unresolved: true },
  ]);
});
