import { setTimeout as delay } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { describe, expect, test } from "vitest";
import { reply, serve } from "../../testing/server.ts";
import { testTools } from "../../testing/toolkit.ts";
import { crawlAll, html, pagesAsked, pathOf, pathsOf } from "../testing/sites.ts";

const TEXT = { "content-type": "text/plain" };
const numbers = (count) => Array.from({ length: count }, (_, n) => n);

/** A site without end, on which each page links to ten more. */
const endless = (request, response) => {
  if (!/^\/\d*$/.test(request.url)) return response.writeHead(404).end();
  const n = Number(request.url.slice(1));
  response.end(html(`Page ${n}`, ...numbers(10).map((i) => `/${n * 10 + i + 1}`)));
};

test("reaches pages through folded menus and image maps, but not through hidden links", async () => {
  const menu = '<nav><ul style="display:none"><li><a href="/a">First</a></ul><a hidden href="/trap">Trap</a></nav>';
  const others = '<map><area href="/b" alt="Second"></map><div hidden><a href="/hidden">Hidden</a></div>';
  const site = await serve({ "/": menu + html("Home") + others, "/a": html("First"), "/b": html("Second") });
  expect(pathsOf(await crawlAll(site.origin))).toEqual(["/", "/a", "/b"]);
});

test("streams each page, and a bad one is an item with an error", async () => {
  const site = await serve({
    "/": html("Home", "/a", "/gone", "/logo.png", "mailto:a@example.com"),
    "/a": html("First", "/b", "/"),
    "/b": html("Second"),
  });
  const items = await crawlAll(site.origin);
  expect(pathsOf(items)).toEqual(["/", "/a", "/b", "/gone"]);
  expect(items.find(({ url }) => url.endsWith("/b")).page.markdown).toContain("Second");
  expect(items.find(({ error }) => error)).toMatchObject({ url: `${site.origin}/gone`, error: { status: 404 } });
});

test("a list with maxDepth 0 reads just those pages, on any sites", async () => {
  const [one, two] = [await serve(endless), await serve(endless)];
  const items = await crawlAll([`${one.origin}/1`, new URL(`${two.origin}/2`), `${one.origin}/1#top`], { maxDepth: 0 });
  expect(pathsOf(items)).toEqual(["/1", "/2"]);
});

test.each([
  [{ maxpages: 5 }, 'Did you mean "maxPages"'],
  [{ maxPages: 0 }, "maxPages"],
  [{ maxDepth: "two" }, "maxDepth"],
  [{ include: [5] }, "include"],
])("refuses %o", async (options, message) => {
  await expect(crawlAll("http://127.0.0.1/", options)).rejects.toThrow(message);
});

describe("limits", () => {
  test("the page limit is not overshot, in items or in requests", async () => {
    const site = await serve(endless);
    expect(await crawlAll(site.origin, { maxPages: 7, concurrency: 16 })).toHaveLength(7);
    expect(pagesAsked(site)).toHaveLength(7);
  });

  test("depth is that of the shortest way, also when a longer one is found first", async () => {
    const targetRead = Promise.withResolvers();
    const site = await serve({
      "/": html("Home", "/slow", "/fast"),
      "/slow": (_request, response) => targetRead.promise.then(() => response.end(html("Slow", "/target"))),
      "/fast": html("Fast", "/detour"),
      "/detour": html("Detour", "/target"),
      "/target": (_request, response) => response.end(html("Target", "/deep"), targetRead.resolve),
      "/deep": html("Deep", "/too-deep"),
    });
    const paths = pathsOf(await crawlAll(site.origin, { maxDepth: 3 }));
    expect(paths).toEqual(["/", "/deep", "/detour", "/fast", "/slow", "/target"]);
  });

  test("under maxDepth, a page that is linked from every level is requested once", async () => {
    const names = ["/", "/a", "/b", "/c"];
    const site = await serve(({ url }, response) => response.end(html(url, ...names.slice(0, names.indexOf(url) + 2))));
    await crawlAll(site.origin, { maxDepth: 5 });
    expect(pagesAsked(site)).toEqual(names);
  });

  test.each([
    [{ include: "/docs" }, ["/docs/", "/docs/a", "/docs/old/b"]],
    [{ include: ["docs/**"], exclude: ["**/old/**"] }, ["/docs/", "/docs/a"]],
    [{ include: [/\/[ab]$/g] }, ["/docs/a", "/docs/old/b"]],
    [{ exclude: ["/docs/*", "*?sort=*"] }, ["/docsy"]],
  ])("%o chooses paths", async (options, expected) => {
    const paths = ["/docs/", "/docs/a", "/docs/old/b", "/docsy", "/list?sort=up"];
    const site = await serve((request, response) => response.end(html(request.url, ...paths)));
    expect(pathsOf(await crawlAll(site.origin, options))).toEqual(["/", ...expected]);
  });

  test("a slow loop holds the crawl back, and leaving it ends the crawl", async () => {
    const site = await serve(endless);
    let count = 0;
    for await (const _ of testTools().crawl(site.origin, { concurrency: 2 })) {
      await delay(30);
      expect(pagesAsked(site).length).toBeLessThanOrEqual(++count + 1);
      if (count === 4) break;
    }
    await delay(50);
    expect(pagesAsked(site).length).toBeLessThanOrEqual(5);
  });

  test("cancelling rejects with the reason, while a page hangs", async () => {
    const controller = new AbortController();
    const site = await serve({ "/": html("Home", "/hangs"), "/hangs": () => controller.abort(new Error("Enough")) });
    await expect(crawlAll(site.origin, { signal: controller.signal })).rejects.toThrow("Enough");
  });

  test("closing the toolkit ends the crawl", async () => {
    const web = testTools();
    const site = await serve({ "/": html("Home", "/hangs"), "/hangs": () => web.close() });
    await expect(Array.fromAsync(web.crawl(site.origin))).rejects.toThrow("closed");
  });

  test("a page that stalls fails alone", async () => {
    const site = await serve({ "/": html("Home", "/hangs", "/a"), "/hangs": () => {}, "/a": html("Fine") });
    const items = await crawlAll(site.origin, {}, { limits: { timeoutMs: 2500 } });
    expect(items.map(({ error }) => error?.code)).toEqual([undefined, undefined, "timeout"]);
  });
});

describe("each page once", () => {
  test("however its address is spelled", async () => {
    const spellings = ["/a/", "/a", "/a/index.html", "/a/#part", "/%61/", "/a/?utm_source=x", "/a/;jsessionid=1"];
    const site = await serve((request, response) =>
      response.end(html(request.url, ...spellings, "/q?a=1&b=2", "/q?b=2&a=1", "/index.html")),
    );
    expect(pathsOf(await crawlAll(site.origin))).toEqual(["/", "/a/", "/q?a=1&b=2"]);
    expect(pagesAsked(site)).toHaveLength(3);
  });

  test("through redirects, and under parameters that change nothing", async () => {
    const site = await serve({
      "/": html("Home", "/old", "/older", "/new", "/new?from=menu"),
      "/old": reply("", { location: "/new" }, 301),
      "/older": reply("", { location: "/new" }, 301),
      "/new": html("New"),
    });
    expect((await crawlAll(site.origin)).map(({ page }) => page.title)).toEqual(["Home", "New"]);
  });

  test("a canonical address joins copies, but not different pages", async () => {
    const canonical = '<link rel="canonical" href="/">';
    const home = canonical + html("Home", "/print", "/a");
    const site = await serve({ "/": home, "/print": home, "/a": canonical + html("Other") });
    expect(pathsOf(await crawlAll(site.origin))).toEqual(["/", "/a"]);
  });
});

describe("traps", () => {
  const chain = Object.fromEntries([..."abcdef"].map((name, i) => [`/${name}`, html(name, `/${"bcdefa"[i]}`)]));
  const trapped = (trap) =>
    serve((request, response) => {
      if (request.url === "/") return response.end(html("Home", "/trap/calendar?month=2026-1", "/a"));
      if (request.url.startsWith("/trap")) return response.end(trap(request.url));
      response.writeHead(chain[request.url] ? 200 : 404).end(chain[request.url]);
    });

  test("a calendar comes last, and ends", async () => {
    const site = await trapped((url) => {
      const [year, month] = url.match(/\d+/g).map(Number);
      const link = (step) => new Date(Date.UTC(year, month - 1 + step)).toISOString().slice(0, 7);
      const name = new Date(year, month - 1).toLocaleString("en", { month: "long" });
      return html(`No events in ${name} ${year}`, `?month=${link(-1)}`, `?month=${link(1)}`);
    });
    expect(pathsOf(await crawlAll(site.origin, { maxPages: 8 }))).toEqual(expect.arrayContaining(Object.keys(chain)));
    const skipped = [];
    const items = await crawlAll(site.origin, { onSkip: (_url, reason) => skipped.push(reason) });
    expect(items.length).toBeLessThan(30);
    expect(skipped).toContain("trap");
  });

  test("an archive by month is no trap", async () => {
    const site = await serve((request, response) => {
      const year = Number(/^\/(\d+)\/01$/.exec(request.url)?.[1]);
      response.end(year < 2020 ? html(`Posts of ${year}`, `/${year + 1}/01`, `/post-${year}`) : html(request.url));
    });
    expect(await crawlAll(`${site.origin}/2000/01`)).toHaveLength(41);
  });

  test.each([
    ["one page", () => html("Same", "x/", "y/", "z/")],
    ["different pages", (url) => html(url, "more/")],
  ])("paths that grow for ever end, with %s", async (_name, trap) => {
    const site = await trapped(trap);
    expect((await crawlAll(site.origin)).length).toBeLessThan(13);
  });
});

describe("bounds", () => {
  test("a start that redirects to another host is crawled there", async () => {
    const real = await serve({ "/": html("Home", "/a"), "/a": html("First") });
    const old = await serve(reply("", { location: real.origin }, 301));
    expect((await crawlAll(old.origin)).map(({ url }) => url)).toEqual([`${real.origin}/`, `${real.origin}/a`]);
  });

  test("no link or redirect leaves the site or the chosen paths", async () => {
    const other = await serve(endless);
    const site = await serve({
      "/": html("Home", other.origin, "/out", "/in"),
      "/out": reply("", { location: other.origin }, 302),
      "/in": reply("", { location: "/private" }, 302),
    });
    const skipped = {};
    const onSkip = (url, reason) => Object.assign(skipped, { [pathOf(url)]: reason });
    expect(pathsOf(await crawlAll(site.origin, { exclude: "/private", onSkip }))).toEqual(["/"]);
    expect(skipped).toEqual({ "/": "off_site", "/out": "off_site", "/in": "excluded" });
    expect(other.requests).toEqual([]);
    expect(pagesAsked(site)).not.toContain("/private");
  });

  test("the network policy holds for a start's redirect", async () => {
    const other = await serve(endless);
    const site = await serve(reply("", { location: other.origin }, 302));
    const [item] = await crawlAll(site.origin, {}, { network: { allowPrivate: [site.host] } });
    expect(item.error.code).toBe("blocked_by_policy");
    expect(other.requests).toEqual([]);
  });

  test("credentials go to the start's origin alone, and into no item", async () => {
    const other = await serve({ "/": html("Other", "/b"), "/b": html("Second") });
    const site = await serve({
      "/": html("Home", "/a"),
      "/a": html("First"),
      "/go": reply("", { location: other.origin }, 302),
    });
    const starts = ["/", "/go"].map((path) => `http://me:sesame@${site.host}${path}`);
    const items = await crawlAll(starts, { headers: { "x-key": "1" } });
    expect(JSON.stringify(items)).not.toContain("sesame");
    expect(site.requests.find(({ url }) => url === "/a").headers).toMatchObject({
      "x-key": "1",
      authorization: /Basic/,
    });
    expect(other.requests.filter(({ headers }) => headers["x-key"] ?? headers.authorization)).toEqual([]);
    expect(items).toHaveLength(4);
  });
});

describe("manners", () => {
  const closed = {
    "/robots.txt": reply("User-agent: *\nDisallow: /", TEXT),
    "/": html("Home", "/a"),
    "/a": html("First"),
  };

  test.each([
    [undefined, ["Home"]],
    [false, ["Home", "First"]],
    [true, ["blocked_by_policy"]],
  ])("with network.robots %s, a closed site gives %o", async (robots, expected) => {
    const items = await crawlAll((await serve(closed)).origin, {}, { network: { robots } });
    expect(items.map(({ page, error }) => page?.title ?? error.code)).toEqual(expected);
  });

  test("Crawl-delay spaces the requests of all of a toolkit's crawls", async () => {
    const site = await serve((request, response) =>
      request.url === "/robots.txt" ? response.end("User-agent: *\nCrawl-delay: 0.1") : endless(request, response),
    );
    const web = testTools();
    const started = performance.now();
    await Promise.all([1, 2].map(() => Array.fromAsync(web.crawl(site.origin, { maxPages: 4 }))));
    expect(performance.now() - started).toBeGreaterThanOrEqual(700);
  });

  test("Retry-After holds back every page, past a page's deadline, and none is lost", async () => {
    const times = [];
    const site = await serve((request, response) => {
      if (request.url === "/robots.txt") return response.writeHead(404).end();
      if (times.push(performance.now()) === 1) return response.writeHead(429, { "retry-after": "2.5" }).end();
      endless(request, response);
    });
    const items = await crawlAll(site.origin, { maxPages: 3 }, { limits: { timeoutMs: 2400 } });
    expect(items.map(({ error }) => error)).toEqual([undefined, undefined, undefined]);
    expect(times[1] - times[0]).toBeGreaterThanOrEqual(2490);
  });
});

test("a page's links are all followed, past the length of its list", async () => {
  const links = numbers(10_050).map((n) => `/${n}`);
  const site = await serve({ "/": html("Everything", ...links), "/10049": html("Last") });
  expect(pathsOf(await crawlAll(site.origin, { include: "/10049" }))).toEqual(["/", "/10049"]);
});

test("the items that a caller keeps do not keep their HTML alive", async () => {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  const padding = `<!--${"x".repeat(150_000)}-->`;
  const site = await serve((request, response) => {
    const next = `http://${request.headers.host}/a-long-enough-name/${site.requests.length}`;
    response.setHeader("content-type", "text/html").write(padding);
    response.end(html(`A title that is long enough to be a slice ${site.requests.length}`, next));
  });
  await crawlAll(site.origin, { maxPages: 10 });
  collect();
  const before = process.memoryUsage().heapUsed;
  const items = await crawlAll(site.origin, { maxPages: 100 });
  collect();
  expect(process.memoryUsage().heapUsed - before).toBeLessThan((items.length * padding.length) / 3);
});
