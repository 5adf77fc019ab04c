import { once } from "node:events";
import { gzipSync } from "node:zlib";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { reply, serve } from "../testing/server.ts";
import { testTools } from "../testing/toolkit.ts";

const LONG = `<h1>Tides</h1>${Array.from({ length: 80 }, (_, index) => `<p>The tide turns at minute ${index} of the hour.</p>`).join("")}`;
const page = (headers = {}) => reply(LONG, { "content-type": "text/html", ...headers });
const secondsFromNow = (seconds) => new Date(Date.now() + seconds * 1000).toUTCString();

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
  [{ "cache-control": "max-age=60", date: secondsFromNow(-120) }, {}, 2],
  [{ "cache-control": "max-age=600", date: secondsFromNow(-120) }, {}, 1],
  [{ expires: secondsFromNow(-60), date: secondsFromNow(-120) }, {}, 2],
  [{ "cache-control": "max-age=60, s-maxage=0" }, {}, 1],
  [{ "cache-control": "max-age=60, s-maxage=0" }, { cache: new Map() }, 2],
  [{ "cache-control": "max-age=0, s-maxage=60" }, { cache: new Map() }, 1],
  [{ "cache-control": "private, max-age=0, s-maxage=60" }, { cache: new Map() }, 2],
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

test.each([
  ["no-store", 2, 0],
  ["max-age=0", 2, 1],
  ["private", 1, 0],
  ["max-age=60", 1, 1],
])("a redirect marked %s is followed %i times in two reads, and leaves %i entries", async (rule, count, entries) => {
  const site = await serve({
    "/": reply("", { location: "/target", "cache-control": rule }, 302),
    "/target": page({ "cache-control": "max-age=600" }),
  });
  const cache = new Map();
  const web = testTools({ cache });
  await web.read(site.origin);
  await web.read(site.origin);
  expect(site.requests.filter(({ url }) => url === "/")).toHaveLength(count);
  expect(cache.size).toBe(entries);
});

test("a continuation reads on in the copy that its offset came from", async () => {
  const routes = { "/": page({ "cache-control": "no-cache" }) };
  const site = await serve(routes);
  const web = testTools();
  const { data } = await web.call("web_fetch", { url: site.origin, max_chars: 1000 });
  routes["/"] = "<p>Changed.</p>";
  expect((await web.call("web_fetch", { url: site.origin, offset: data.nextOffset })).text).toContain("minute 79");
});

test("fresh asks the site again, and its copy serves later reads", async () => {
  let edition = 0;
  const site = await serve((_request, response) => response.end(`Edition ${++edition}`));
  const web = testTools();
  await web.read(site.origin);
  expect((await web.call("web_fetch", { url: site.origin, fresh: true })).text).toContain("Edition 2");
  expect((await web.read(site.origin)).markdown).toBe("Edition 2");
  expect((await web.read(site.origin, { fresh: true })).markdown).toBe("Edition 3");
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

  test("that is down is left alone, and used again when it is back", async () => {
    const site = await serve(page());
    const entries = new Map();
    const cache = { get: vi.fn(() => Promise.reject(new Error("down"))), set: (key, value) => entries.set(key, value) };
    const web = testTools({ cache });
    vi.useFakeTimers({ toFake: ["Date"] });
    onTestFinished(() => vi.useRealTimers());
    for (const path of ["/1", "/2", "/3"]) await web.read(site.origin + path);
    expect([cache.get.mock.calls.length, entries.size]).toEqual([1, 0]);

    cache.get = (key) => entries.get(key);
    vi.setSystemTime(Date.now() + 5000);
    await web.read(`${site.origin}/4`);
    expect(entries.size).toBe(1);
  });

  test.each([
    ["fetch", () => ({ fetch: (url, init) => fetch(url, init) })],
    ["resolve", () => ({ resolve: async () => ["127.0.0.1"] })],
  ])("keeps toolkits with different `%s` apart, unless they name one network", async (_option, makeNetwork) => {
    const site = await serve(page());
    const cache = new Map();
    const requestsAfter = async (...networks) => {
      for (const network of networks) await testTools({ cache, network }).read(site.origin);
      return site.requests.splice(0).length;
    };
    const own = makeNetwork();
    expect(await requestsAfter({}, makeNetwork(), makeNetwork())).toBe(3);
    expect(await requestsAfter(own, own)).toBe(1);
    expect(await requestsAfter(...["a", "a", "b"].map((name) => ({ ...makeNetwork(), name })))).toBe(2);
  });

  test("keeps toolkits with different proxies or proxy users apart", async () => {
    const site = await serve(page());
    const [first, second] = [await serve(page()), await serve(page())];
    const cache = new Map();
    for (const proxy of [false, first.origin, first.origin, second.origin, `http://ann:x@${second.host}`])
      await testTools({ cache, network: { proxy } }).read(site.origin);
    expect([site, first, second].map(({ requests }) => requests.length)).toEqual([1, 1, 2]);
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
    ["a bad address is a miss", JSON.stringify({ ...version1, url: "" }), "Fetched."],
    ["an address of another scheme is a miss", JSON.stringify({ ...version1, url: "data:,x" }), "Fetched."],
    ["a bad etag is a miss", JSON.stringify({ ...version1, etag: "a\nb" }), "Fetched."],
    ["a bad date is a miss", JSON.stringify({ ...version1, lastModified: "日" }), "Fetched."],
    ["another program's value is a miss", "{", "Fetched."],
  ])("%s", async (_name, stored, markdown) => {
    const site = await serve({ "/": "<p>Fetched.</p>" });
    expect((await testTools({ cache: { get: () => stored, set() {} } }).read(site.origin)).markdown).toBe(markdown);
  });

  test("is asked under the same key in every release", async () => {
    const keys = [];
    const cache = { get: (key) => keys.push(key) && JSON.stringify(version1), set() {} };
    await testTools({ cache }).read(version1.url);
    expect(keys).toMatchInlineSnapshot(`
      [
        "webtools:page:4be50a0b38757f24c9766ff3faa456ef7e4dfaeaa340695b67b994f5a439ecc7",
      ]
    `);
  });
});
