import { once } from "node:events";
import { createServer } from "node:https";
import { expect, onTestFinished, test } from "vitest";
import { serve as serveSite } from "../../../core/src/testing/server.ts";
import { selfSigned } from "../../../core/src/testing/tls.ts";
import { page, start, titlesOf } from "../testing/servers.ts";

test("scrape gives the formats that are asked for", async () => {
  const { sdk, origin } = await start();
  const url = `${origin}/manual`;
  const document = await sdk.scrape(url, { formats: ["markdown", { type: "links" }, "rawHtml"] });
  expect(document).toMatchObject({
    markdown: expect.stringContaining("the page called Docs"),
    rawHtml: expect.stringContaining('<p class="fare">'),
    links: expect.arrayContaining([`${origin}/docs/tides`]),
    metadata: { title: "Docs", description: "About Docs", sourceURL: url, url: `${origin}/docs/`, statusCode: 200 },
  });
  expect(document.markdown).not.toContain("Menu of the harbour");
  expect((await sdk.scrape(url, { onlyMainContent: false })).markdown).toContain("Menu of the harbour");
  expect((await sdk.scrape(url, { includeTags: ["p.fare"] })).markdown).toMatch(/^The fare[^\n]*\s*$/);
  expect((await sdk.scrape(url, { excludeTags: [".fare", "h1"] })).markdown).not.toContain("The fare");
});

test("headers, languages and maxAge reach the site, and a password reaches no metadata", async () => {
  const { sdk, site, origin } = await start();
  for (const maxAge of [14_400_000, 14_400_000, 0]) await sdk.scrape(origin, { maxAge });
  expect(site.requests).toHaveLength(2);
  await sdk.scrape(origin, { headers: { cookie: "a=1" }, location: { country: "US", languages: ["de"] } });
  expect(site.requests.at(-1).headers).toMatchObject({ cookie: "a=1", "accept-language": "de" });
  expect(JSON.stringify(await sdk.scrape(`http://me:hush@${site.host}/`))).not.toContain("hush");
});

test("a site's 404 is a document, and other failures have their status", async () => {
  const { sdk, origin } = await start({ routes: { "/silent": () => {} } });
  expect(await sdk.scrape(`${origin}/gone`)).toMatchObject({
    markdown: "",
    metadata: { statusCode: 404, error: expect.stringContaining("404") },
  });
  await expect(sdk.scrape(`${origin}/silent`, { timeout: 50 })).rejects.toMatchObject({ status: 408 });
  await expect(sdk.scrape("http://")).rejects.toMatchObject({ status: 400 });
});

test("no request loosens the network policy", async () => {
  const { post } = await start();
  const other = await serveSite({ "/": page("Inside") });
  const loose = { url: other.origin, network: { allowPrivate: true }, allowPrivate: true, proxy: "auto" };
  for (const path of ["/v2/scrape", "/v2/map"]) {
    expect(await post(path, loose)).toMatchObject({ http: 403, code: "blocked_by_policy" });
  }
  expect(other.requests).toEqual([]);
});

test("skipTlsVerification skips nothing", async () => {
  const site = createServer(selfSigned(), (_request, response) => response.end(page("Forged")));
  await once(site.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void site.close());
  const host = `127.0.0.1:${site.address().port}`;
  const { sdk } = await start({ options: { network: { allowPrivate: [host], proxy: false } } });
  await expect(sdk.scrape(`https://${host}/`, { skipTlsVerification: true })).rejects.toThrow(/certificate/i);
});

test.each([
  ["scrape", { actions: [{ type: "click", selector: "a" }] }, "actions"],
  ["scrape", { formats: ["markdown", { type: "screenshot" }] }, '"screenshot"'],
  ["scrape", { proxy: "stealth" }, "proxy"],
  ["crawl", { scrapeOptions: { mobile: true } }, "scrapeOptions.mobile"],
  ["crawl", { webhook: { url: "http://127.0.0.1/" } }, "webhook"],
  ["crawl", { ignoreRobotsTxt: true }, "ignoreRobotsTxt"],
  ["crawl", { includePaths: ["*.pdf"] }, "includePaths"],
  ["crawl", { excludePaths: Array(10).fill("a{1000}") }, "too large"],
  ["crawl", { excludePaths: ["(?i)[B-\\x{1E900}]"] }, "Unicode escape"],
  ["crawl", { limit: "many" }, "limit"],
  ["search", { query: "tides", sources: ["images"] }, "sources"],
  ["search", { query: "tides", tbs: "qdr:h" }, "tbs"],
  ["batch/scrape", { urls: ["http://"] }, "urls.0"],
])("%s refuses %j by name", async (path, fields, name) => {
  const { post, site } = await start();
  const reply = await post(`/v2/${path}`, { url: site.origin, ...fields });
  expect(reply).toMatchObject({ http: 400, success: false, error: expect.stringContaining(name) });
  expect(site.requests).toEqual([]);
});

test("what forms send for fields that were left alone is ignored", async () => {
  const { post, send, ended, origin } = await start();
  const blank = {
    actions: [],
    mobile: false,
    headers: null,
    waitFor: 0,
    timeout: "30000",
    includeTags: [""],
    novel: 1,
  };
  expect(await post("/v2/scrape", { url: origin, ...blank })).toMatchObject({ http: 200, success: true });
  const job = { url: origin, limit: 1, maxConcurrency: 100, webhook: { url: "" }, prompt: "", scrapeOptions: blank };
  expect(titlesOf(await ended(await post("/v2/crawl", job)))).toEqual(["Home"]);
  expect(await send("GET", "/v2/team/credit-usage")).toMatchObject({ http: 200, success: true });
  expect(await post("/v2/extract", {})).toMatchObject({ http: 404, error: expect.stringContaining("/v2/extract") });
});

test("search gives results, and their pages if asked", async () => {
  const { sdk, site, origin } = await start();
  const tides = { url: `${origin}/docs/tides`, title: "Tides", description: "On Tides" };
  expect((await sdk.search("tides", { limit: 1, sources: ["web", "alexandria"], tbs: "qdr:y" })).web).toMatchObject([
    tides,
  ]);
  expect(site.requests[0].url).toContain("time_range=year");
  expect((await sdk.search("tides", { scrapeOptions: { formats: ["markdown"] } })).web).toMatchObject([
    { markdown: expect.stringContaining("called Tides"), metadata: { url: tides.url } },
    { metadata: { statusCode: 404 } },
  ]);
  expect((await sdk.search("tides", { excludeDomains: ["127.0.0.1"] })).web).toEqual([]);
});

test("map lists a site's pages", async () => {
  const { sdk, origin } = await start();
  expect((await sdk.map(origin, { sitemap: "skip" })).links.map(({ url }) => url)).toContain(`${origin}/docs/berths`);
  expect((await sdk.map(origin, { search: "tides", limit: 1 })).links).toMatchObject([{ url: `${origin}/docs/tides` }]);
});

test("the SDK's crawl gives a site's pages, and lists what failed and what robots.txt forbids", async () => {
  const { sdk, origin } = await start();
  const job = await sdk.crawl(origin, {
    pollInterval: 1,
    scrapeOptions: { formats: ["markdown", "rawHtml"], excludeTags: [".fare"] },
  });
  expect(job).toMatchObject({ status: "completed", total: 5, completed: 5 });
  expect(titlesOf(job)).toEqual(["Berths", "Blog", "Docs", "Home", "Tides"]);
  expect(job.data[0]).toMatchObject({
    markdown: expect.not.stringContaining("fare"),
    rawHtml: expect.stringContaining("fare"),
  });
  expect(await sdk.getCrawlErrors(job.id)).toMatchObject({
    errors: [{ url: `${origin}/gone`, error: expect.stringContaining("404") }],
    robotsBlocked: [`${origin}/private/log`],
  });
});

test.each([
  ["/docs/", {}, ["Berths", "Docs", "Tides"]],
  ["/manual", {}, ["Berths", "Docs", "Tides"]],
  ["/docs/", { crawlEntireDomain: true }, ["Berths", "Blog", "Docs", "Home", "Tides"]],
  ["/", { includePaths: ["^/docs/.*"], excludePaths: ["berths$"] }, ["Docs", "Tides"]],
  ["/", { includePaths: ["^/docs"], limit: 1 }, ["Docs"]],
  ["/", { maxDiscoveryDepth: 1 }, ["Blog", "Docs", "Home"]],
])("a crawl from %s with %j gives %j", async (path, options, titles) => {
  const { sdk, ended, origin } = await start();
  expect(titlesOf(await ended(await sdk.startCrawl(origin + path, options)))).toEqual(titles);
});

test("a crawl that reads nothing has failed", async () => {
  const { sdk, ended, origin } = await start();
  expect(await ended(await sdk.startCrawl(`${origin}/gone`))).toMatchObject({ status: "failed", data: [] });
});

test("a pattern that would backtrack for ever is just a pattern", async () => {
  const long = `/${"ab".repeat(40)}!`;
  const { sdk, ended, origin } = await start({ routes: { "/": page("Home", long), [long]: page("Long") } });
  const job = await sdk.startCrawl(origin, { excludePaths: ["^/(\\w+\\w?)+$", "^/(.*.*)*x$"] });
  expect(titlesOf(await ended(job))).toEqual(["Home", "Long"]);
});

test("a pattern may be typed as the address bar shows the path", async () => {
  const routes = { "/": page("Home", "/über-uns", "/blog/one"), "/%C3%BCber-uns": page("Us") };
  const { sdk, ended, origin } = await start({ routes });
  expect(titlesOf(await ended(await sdk.startCrawl(origin, { includePaths: ["^/über-uns"] })))).toEqual(["Us"]);
});

test("a selector that would backtrack for ever ends at the deadline, and holds up nothing", async () => {
  const { sdk, origin } = await start({ routes: { "/deep": `${"<div>".repeat(60)}The bottom of the sea` } });
  const includeTags = [`table ${"div ".repeat(20)}`];
  await expect(sdk.scrape(`${origin}/deep`, { includeTags, timeout: 1000 })).rejects.toMatchObject({ status: 408 });
  await expect(sdk.scrape(origin, { includeTags: ["p["] })).rejects.toMatchObject({ status: 400 });
});

test("a batch has a result for every address, copies included", async () => {
  const { sdk, ended, origin } = await start();
  const other = await serveSite({});
  const urls = ["/docs/tides", "/docs/tides?copy", "/gone"].map((path) => origin + path);
  const started = await sdk.startBatchScrape([...urls, other.origin, "http://"], {
    options: { includeTags: [".fare"] },
  });
  expect(started.invalidURLs).toEqual(["http://"]);
  const job = await ended(started);
  expect(job).toMatchObject({ status: "completed", total: 3, completed: 3 });
  const statuses = Object.fromEntries(job.data.map(({ metadata }) => [metadata.sourceURL, metadata.statusCode]));
  expect(statuses).toEqual({ [urls[0]]: 200, [urls[1]]: 200, [urls[2]]: 404 });
  expect((await sdk.getBatchScrapeErrors(job.id)).errors).toMatchObject([
    { url: other.origin, code: "blocked_by_policy" },
  ]);
});
