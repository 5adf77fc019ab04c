import { once } from "node:events";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { reply, serve } from "../testing/server.ts";
import { testTools } from "../testing/toolkit.ts";

const LONG = `<h1>Tides</h1>${Array.from({ length: 80 }, (_, index) => `<p>The tide turns at minute ${index} of the hour.</p>`).join("")}`;
const page = (headers = {}) => reply(LONG, { "content-type": "text/html", ...headers });

test("paging, questions and other views share one fetch", async () => {
  const site = await serve(page());
  const web = testTools();
  for (const input of [
    {},
    { offset: 500 },
    { query: "minute 7" },
    { view: "full" },
    { view: "outline" },
    { url: `${site.origin}/#a` },
  ]) {
    expect((await web.call("web_fetch", { url: site.origin, ...input })).ok).toBe(true);
  }
  expect(site.requests).toHaveLength(1);
});

test("simultaneous reads share a fetch, which outlives the caller that started it", async () => {
  const site = await serve(() => {});
  const web = testTools({ cache: false });
  const leaver = new AbortController();
  const [first, ...others] = [leaver.signal, undefined, undefined].map((signal) => web.read(site.origin, { signal }));
  const [request, response] = await once(site.server, "request");
  leaver.abort();
  await expect(first).rejects.toMatchObject({ name: "AbortError" });
  page()(request, response);
  expect((await Promise.all(others)).map(({ title }) => title)).toEqual(["Tides", "Tides"]);
  expect(site.requests).toHaveLength(1);
});

test.each([
  [{}, {}, 1],
  [{ "cache-control": "max-age=60" }, {}, 1],
  [{ "cache-control": "max-age=60", age: "60" }, {}, 2],
  [{ "cache-control": "no-cache" }, {}, 2],
  [{ "cache-control": "no-store" }, {}, 2],
  [{ expires: "0" }, {}, 2],
  [{}, { cache: false }, 2],
  [{}, { limits: { cacheTtlMs: 0 } }, 2],
  [{}, { limits: { maxCacheBytes: 1000 } }, 2],
])("two reads with headers %j and options %j make %i requests", async (headers, options, count) => {
  const site = await serve(page(headers));
  const web = testTools(options);
  await web.read(site.origin);
  await web.read(site.origin);
  expect(site.requests).toHaveLength(count);
});

test("a continuation reads on in the copy that its offset came from", async () => {
  const routes = { "/": page({ "cache-control": "no-cache" }) };
  const site = await serve(routes);
  const web = testTools();
  const { data } = await web.call("web_fetch", { url: site.origin, max_chars: 1000 });
  routes["/"] = "<p>Changed.</p>";
  expect((await web.call("web_fetch", { url: site.origin, offset: data.nextOffset })).text).toContain("minute 79");
});

test("changing a page that was read does not change the cache", async () => {
  const site = await serve({ "/": '<p>See <a href="/a">this</a>.</p>' });
  const web = testTools();
  (await web.read(site.origin)).links[0].url = "changed";
  expect((await web.read(site.origin)).links[0].url).toBe(`${site.origin}/a`);
});

describe("a shared store", () => {
  test("never serves a toolkit whose policy refuses the page or a hop to it", async () => {
    const inner = await serve(page());
    const outer = await serve(reply("", { location: inner.origin }, 302));
    const cache = new Map();
    await testTools({ cache }).read(outer.origin);
    expect(cache.size).toBe(1);
    const strict = testTools({ cache, network: { allowPrivate: [outer.host] } });
    await expect(strict.read(outer.origin)).rejects.toMatchObject({ code: "blocked_by_policy" });
  });

  test("gets nothing that credentials shaped, that is private, or that is a bot check", async () => {
    const site = await serve({
      "/": page(),
      "/private": page({ "cache-control": "private" }),
      "/no-store": page({ "cache-control": "no-store" }),
      "/cookie": reply("", { location: "/", "set-cookie": "id=1" }, 302),
      "/check": '<title>Just a moment...</title><form id="challenge-form"></form>',
    });
    const cache = new Map();
    const web = testTools({ cache });
    await testTools({ cache, network: { headers: { [site.host]: { authorization: "sesame" } } } }).read(site.origin);
    await web.read(`http://ann:sesame@${site.host}/`);
    await web.read(site.origin, { headers: { cookie: "sesame" } });
    for (const path of ["/private", "/no-store", "/cookie", "/check"])
      await web.call("web_fetch", { url: site.origin + path });
    expect([...cache.keys()]).toEqual([]);
  });

  test.each([
    ["throws", () => Promise.reject(new Error("down"))],
    ["hangs", () => new Promise(() => {})],
  ])("that %s costs only a miss", async (_fault, method) => {
    const site = await serve(page());
    const web = testTools({ cache: { get: method, set: method } });
    expect((await web.read(site.origin)).title).toBe("Tides");
    expect((await web.read(site.origin)).title).toBe("Tides");
    expect(site.requests).toHaveLength(1);
  });

  // Written out in full: users' stores hold entries like this, and every later release must open them.
  const version1 = {
    version: 1,
    id: "copy-1",
    url: "http://127.0.0.1:9/",
    contentType: "text/html",
    body: gzipSync("<p>Stored.</p>").toString("base64"),
    rendered: false,
    notes: [],
    etag: '"a"',
    freshUntil: 32_503_680_000_000,
  };

  test.each([
    ["version 1 opens", JSON.stringify(version1), "Stored."],
    ["an unknown version is a miss", JSON.stringify({ ...version1, version: 2 }), "Fetched."],
    ["a damaged body is a miss", JSON.stringify({ ...version1, body: "AAAA" }), "Fetched."],
    ["another program's value is a miss", "{", "Fetched."],
  ])("%s", async (_name, stored, markdown) => {
    const site = await serve({ "/": "<p>Fetched.</p>" });
    expect((await testTools({ cache: { get: () => stored, set() {} } }).read(site.origin)).markdown).toBe(markdown);
  });

  test("is asked under the same key in every release", async () => {
    const keys = [];
    const cache = { get: (key) => keys.push(key) && JSON.stringify(version1), set() {} };
    await testTools({ cache, network: { resolve: async () => [], allowHosts: ["site.test"] } }).read(
      "http://site.test/",
    );
    expect(keys).toMatchInlineSnapshot(`
      [
        "webtools:page:14eae2b1cb65c517fa210afafd5a37065a405f2e8b694dd0269b1bb346fb02dd",
      ]
    `);
  });
});
