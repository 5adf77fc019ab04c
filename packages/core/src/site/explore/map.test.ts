import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { reply, serve } from "../../testing/server.ts";
import { contentOf, testTools } from "../../testing/toolkit.ts";
import { crawlAll, html, pathsOf } from "../testing/sites.ts";

const urlset = (...paths) => `<urlset>${paths.map((path) => `<url><loc>${path}</loc></url>`).join("")}</urlset>`;
const index = (...paths) =>
  `<sitemapindex>${paths.map((path) => `<sitemap><loc>${path}</loc></sitemap>`).join("")}</sitemapindex>`;
const many = (count) => Array.from({ length: count }, (_, n) => `/page-${n}`);

test("a site with no sitemap is mapped by its links, without the pages that are gone or closed", async () => {
  const site = await serve({
    "/robots.txt": reply("User-agent: *\nDisallow: /closed"),
    "/": html("Home", "/boats", "/gone", "/closed"),
    "/boats": html("Boats", ["/tides", "Tide tables"]),
    "/tides": html("Tide tables"),
  });
  const web = testTools();
  const map = await web.map(site.origin);
  expect(map.pages.map(({ title }) => title)).toEqual(["Home", "Boats", "Tide tables"]);
  const best = await web.map(site.origin, { query: "when is high tide", limit: 1 });
  expect(best.pages).toEqual([{ url: `${site.origin}/tides`, title: "Tide tables" }]);
  expect(best.notes).toContain("These are the first 1 of 3 pages found.");
});

test("the map view is cut to its budget, and its parts join up", async () => {
  const site = await serve({ "/": html("Home"), "/sitemap.xml": urlset(...many(60)) });
  const web = testTools();
  const listed = [];
  for (let offset = 0; offset !== undefined; ) {
    const { text, data } = await web.call("web_fetch", { url: site.origin, view: "map", max_chars: 900, offset });
    expect(text.length).toBeLessThanOrEqual(900);
    expect(contentOf(text).trim().split("\n")).toHaveLength(data.pages.length);
    listed.push(...data.pages);
    offset = data.nextOffset;
  }
  expect(listed).toEqual((await web.map(site.origin)).pages);
});

describe("sitemaps", () => {
  const orphan = { "/": html("Home"), "/a": html("Orphan") };

  test.each([
    ["CDATA and spaces", { "/sitemap.xml": urlset("\n <![CDATA[/a]]> ") }],
    [
      "images and a prefix",
      { "/sitemap.xml": "<s:urlset><s:url><s:loc>/a</s:loc><i:image><i:loc>/b</i:loc></i:image></s:url></s:urlset>" },
    ],
    ["RSS", { "/sitemap.xml": "<rss><channel><link>/b</link><item><link>/a</link></item></channel></rss>" }],
    ["Atom", { "/sitemap.xml": '<feed><entry><link rel="edit" href="/b"/><link href="/a"/></entry></feed>' }],
    ["gzip under any name", { "/sitemap.xml": reply(gzipSync(urlset("/a"))) }],
    [
      "no gzip under that name",
      { "/sitemap.xml": index("/more.xml.gz"), "/more.xml.gz": reply(urlset("/a"), { "content-encoding": "gzip" }) },
    ],
    ["UTF-16", { "/sitemap.xml": reply(Buffer.from(`\ufeff${urlset("/a")}`, "utf16le")) }],
    [
      "plain lines, named in robots.txt",
      {
        "/robots.txt": reply("Sitemap: /list"),
        "/list": ({ headers }, response) => response.end(`http://${headers.host}/a\r\n`),
      },
    ],
  ])("with %s", async (_name, routes) => {
    const site = await serve({ ...orphan, ...routes });
    expect(pathsOf((await testTools().map(site.origin)).pages)).toEqual(["/", "/a"]);
    expect(pathsOf(await crawlAll(site.origin))).toEqual(["/", "/a"]);
  });

  test.each([
    ["50,000 URLs", () => ({ "/sitemap.xml": urlset(...many(50_001)) })],
    [
      "50 MB",
      () => ({ "/sitemap.xml": reply(Buffer.concat(Array(60).fill(gzipSync(Buffer.alloc(1024 * 1024, " "))))) }),
    ],
    ["in a loop", () => ({ "/sitemap.xml": index("/sitemap-2.xml"), "/sitemap-2.xml": index("/sitemap.xml") })],
    [
      "nested",
      () => ({
        "/sitemap.xml": ({ url }, response) => response.end(index(`/sitemap.xml?${url.length}${url.slice(12)}`)),
      }),
    ],
  ])("past a limit are refused: %s", async (reason, routes) => {
    const site = await serve({ ...orphan, ...routes() });
    await expect(testTools().map(`${site.origin}/sitemap.xml`)).rejects.toThrow(reason);
    expect((await testTools().map(site.origin)).notes.join()).toContain(reason);
    expect((await crawlAll(site.origin)).map(({ error }) => error?.message)).toEqual([
      undefined,
      expect.stringContaining(reason),
    ]);
  });

  test("lead nowhere off the site", async () => {
    const other = await serve({ "/sitemap.xml": urlset("/a"), ...orphan });
    const site = await serve({
      ...orphan,
      "/sitemap.xml": index(`${other.origin}/sitemap.xml`, "/moved.xml", "/own.xml"),
      "/moved.xml": reply("", { location: `${other.origin}/sitemap.xml` }, 302),
      "/own.xml": urlset(`${other.origin}/a`),
    });
    expect(pathsOf((await testTools().map(site.origin)).pages)).toEqual(["/"]);
    expect(pathsOf(await crawlAll(site.origin))).toEqual(["/"]);
    expect(other.requests).toEqual([]);
  });
});

test("every page keeps a label that it shares with others, as the versions of a manual do", async () => {
  const versions = ["/a/docs/x", "/b/docs/x", "/c/docs/x"];
  const site = await serve({ "/": html("Home", ["/other", "Boats"], ...versions.map((path) => [path, "Tides"])) });
  const { pages } = await testTools({ limits: { maxSiteRequests: 3 } }).map(site.origin, { query: "tides", limit: 4 });
  expect(pages.slice(0, 3).map(({ title }) => title)).toEqual(["Tides", "Tides", "Tides"]);
});
