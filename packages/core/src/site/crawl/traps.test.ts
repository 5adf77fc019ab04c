import { randomBytes, randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import { reply, serve } from "../../testing/server.ts";
import { crawlAll, html, pagesAsked, pathOf, pathsOf } from "../testing/sites.ts";
import { memoryFrontier } from "./frontier.ts";

const page = (text, ...links) =>
  `<!doctype html><title>Shop</title><main><p>${text}</p><p>${links.map((href) => `<a href="${href}">more</a>`).join(" ")}</p></main>`;

/** Crawls a site that `write` makes from each address, and stops one that does not end. */
async function crawlOf(write, start = "/") {
  const site = await serve(({ url }, response) => {
    const body = /robots|sitemap/.test(url) ? undefined : write(new URL(url, "http://127.0.0.1"));
    response.writeHead(body ? 200 : 404, { "content-type": "text/html" }).end(body);
  });
  const skipped = {};
  const onSkip = (url, reason) => Object.assign(skipped, { [pathOf(url)]: reason });
  const items = await crawlAll(site.origin + start, { maxPages: 300, onSkip });
  return { site, items, paths: pathsOf(items), skipped, reasons: new Set(Object.values(skipped)) };
}

const numberIn = ({ pathname, search }) => Number(/\d+/.exec(pathname + search)?.[0] ?? 1);
let views = 0;

describe("a crawl ends", () => {
  test.each([
    ["says so", (n) => `Page ${n}. No lamps found.`, (n) => `/?page=${n}`, 12],
    ["counts in its path", (n) => `Page ${n} of 3`, (n) => `/page/${n}/`, 12],
    ["has a name of its own", (n) => `Strona ${n}`, (n) => `/?strona=${n}`, 32],
    ["shows a clock", () => `No lamps found. Served in ${1000 + ++views * 7} ms.`, (n) => `/?page=${n}`, 60],
  ])("on a pager past its last page that %s", async (_name, empty, address, most) => {
    const { items, reasons } = await crawlOf((url) => {
      const n = numberIn(url);
      return page(n <= 3 ? `Lamps of ${["brass", "tin", "oak"][n - 1]}` : empty(n), address(n + 1));
    });
    expect(items.length).toBeGreaterThan(3);
    expect(items.length).toBeLessThan(most);
    expect(reasons).toContain("trap");
  });

  test("on a calendar that shows only numbers", async () => {
    const { items } = await crawlOf(({ searchParams }) => {
      const [year, month] = searchParams.get("month").split("-").map(Number);
      const days = Array.from({ length: new Date(year, month, 0).getDate() }, (_, day) => day + 1);
      const next = new Date(Date.UTC(year, month)).toISOString().slice(0, 7);
      return page(`${year}年${month}月 ${days.join(" ")}`, `/?month=${next}`);
    }, "/?month=2026-01");
    expect(items.length).toBeLessThan(8);
  });

  const hex = () => randomUUID().slice(0, 8);
  const base64 = () => randomBytes(12).toString("base64url");
  test.each([
    ["a parameter", randomUUID, (path, token) => `${path}?visit=${token}`],
    ["a folder", hex, (path, token) => `/s/${token}${path}`],
    ["the first folder", randomUUID, (path, token) => `/${token}${path}`],
    ["a counter", () => String(++views), (path, token) => `/s/${token}${path}`],
    ["the last segment", base64, (path, token) => `${path}/${token}`],
    ["a path's parameter", base64, (path, token) => `${path};visit=${token}`],
    ["the end of a name", hex, (path, token) => `${path}-${token}.html`],
    ["a folder and a parameter", hex, (path, token) => `/(S(${token}))${path}?t=${token}`],
  ])("on links with a token for each view in %s, and has each page once", async (_name, newToken, address) => {
    const menu = ["/home", "/terms", "/list"];
    const meters = Array.from({ length: 12 }, (_, n) => `/meter/${n}`);
    const pageAt = new Map([["/", "/start"]]);
    const { items, site } = await crawlOf(({ pathname, search }) => {
      const [name, token] = [pageAt.get(pathname + search), newToken()];
      const linked = [...menu, ...(name === "/list" ? meters : meters.slice(meters.indexOf(name) + 1).slice(0, 2))];
      for (const path of linked) pageAt.set(address(path, token), path);
      const text = meters.includes(name) ? `Reading: ${meters.indexOf(name) % 3}` : `About ${name}`;
      return page(`${text}. View ${++views}.`, ...linked.map((path) => address(path, token)));
    });
    expect(items.map(({ url }) => pageAt.get(pathOf(url))).sort()).toEqual(["/start", ...menu, ...meters].sort());
    expect(pagesAsked(site).length).toBeLessThan(150);
  });

  test("on a counter in the path, which each page prints", async () => {
    const { items } = await crawlOf(({ pathname }) => {
      const token = ++views;
      return page(`This is ${pathname}.`, `/s/${token}/a`, `/s/${token}/b`);
    });
    expect(items.map(({ url }) => url.at(-1)).sort()).toEqual(["/", "a", "b"]);
  });

  test.each([
    ["repeated", (on) => on.map((name) => `f=${name}`).join("&")],
    ["listed", (on) => `f=${on.join(",")}`],
    ["named", (on) => on.map((name) => `${name}=1`).join("&")],
  ])("on combinations of filters that are %s", async (_name, queryOf) => {
    const filters = [..."ghijklmnqrstuv"];
    const { items, reasons } = await crawlOf(({ search }) => {
      const on = filters.filter((name) => search.includes(name));
      const links = filters.filter((name) => !on.includes(name)).map((name) => `/?${queryOf([...on, name])}`);
      return page(`Filters: ${on.join(", ")}.`, ...links);
    });
    expect(items.length).toBeLessThan(100);
    expect(reasons).toContain("trap");
  });

  test("on combinations of filters in a path", async () => {
    const filters = [..."ghijklmnqrstuv"].map((letter) => `tag-${letter}`);
    const { items } = await crawlOf(({ pathname }) => {
      const unused = filters.filter((name) => !pathname.includes(name));
      return page(`Lamps with ${pathname}.`, ...unused.map((name) => `${pathname}${name}/`));
    }, "/lamps/");
    expect(items.length).toBeLessThan(100);
  });

  test("at its default limit, and says so", async () => {
    const site = await serve({ "/": html("Home", "/a", "/b"), "/a": html("First"), "/b": html("Second") });
    const frontier = memoryFrontier();
    let limit;
    const open = (crawl) => {
      limit = crawl.maxPages;
      frontier.open({ ...crawl, maxPages: 2 });
    };
    const skipped = [];
    const onSkip = (url, reason) => skipped.push([pathOf(url), reason]);
    const items = await crawlAll(site.origin, { frontier: { ...frontier, open }, onSkip });
    expect(limit).toBe(10_000);
    expect(items.at(-1).error.message).toContain("default limit of 10,000 pages");
    expect(skipped).toEqual([["/b", "limit"]]);
  });
});

describe("no page is lost", () => {
  test("to being taken for a calendar, when only its figures differ", async () => {
    const day = (n) => `/rain/${new Date(Date.UTC(2026, 0, n)).toISOString().slice(0, 10)}`;
    const days = Array.from({ length: 60 }, (_, n) => day(n + 1));
    const { items } = await crawlOf(({ pathname }) => {
      const n = days.indexOf(pathname);
      return page(`Rain: ${n > 20 && n < 35 ? 0 : (n * 7) % 5} mm`, ...days.slice(n + 1, n + 2));
    }, days[0]);
    expect(items).toHaveLength(60);
  });

  test("to being taken for filters, when each combination has figures of its own", async () => {
    const all = [...Array(64).keys()].map((n) => `/?region=${n % 8}&kind=${n >> 3}`);
    const { items } = await crawlOf(({ search }) => page(`Total: ${all.indexOf(`/${search}`) * 37 + 100}`, ...all));
    expect(items).toHaveLength(65);
  });

  test.each([
    ["path", (n) => `/meter/${1000 + n}`],
    ["query", (n) => `/meter?id=${1000 + n}`],
  ])("to being taken for a token, when a link's %s picks another page at each view", async (_name, address) => {
    const all = Array.from({ length: 40 }, (_, n) => address(n));
    const { items } = await crawlOf(({ pathname, search }) => {
      const n = all.indexOf(pathname + search);
      if (pathname === "/all") return page("All meters", ...all);
      return page(`Reading: ${n * 7}`, address(++views % 40), ...(n >= 0 && views % 8 === 0 ? ["/all"] : []));
    });
    expect(items).toHaveLength(42);
  });

  test("for its name", async () => {
    const pages = ["/api/default.html", "/api/", "/talk?session_id=1", "/talk?session_id=2", "/wiki/Node.js"];
    const site = await serve(({ url }, response) => {
      if (url === "/app.js") return response.writeHead(200, { "content-type": "text/javascript" }).end("run();");
      response.end(html(url, ...pages, "/app.js", "/logo.png", "/api/index.html", "http://127.0.0.1:1/"));
    });
    const skipped = {};
    const items = await crawlAll(site.origin, { onSkip: (url, reason) => Object.assign(skipped, { [url]: reason }) });
    expect(pathsOf(items)).toEqual(["/", ...pages].sort());
    expect(skipped).toEqual({
      [`${site.origin}/app.js`]: "file",
      [`${site.origin}/logo.png`]: "file",
      [`${site.origin}/api/index.html`]: "duplicate",
      "http://127.0.0.1:1/": "off_site",
    });
    expect(pagesAsked(site)).not.toContain("/logo.png");
  });

  test("without a word, past the greatest depth", async () => {
    const site = await serve({ "/": html("Home", "/a"), "/a": html("First", "/", "/b") });
    const skipped = [];
    await crawlAll(site.origin, { maxDepth: 1, onSkip: (url, reason) => skipped.push([pathOf(url), reason]) });
    expect(skipped).toEqual([["/b", "depth"]]);
  });

  test.each([
    ["a sign-in page", '<title>Sign in</title><form><input type="password"></form><p>Please sign in.</p>', 6],
    ["a notice of maintenance", html("Back soon"), 4],
  ])("as a duplicate of %s", async (_name, notice, failures) => {
    const paths = [..."abcdef"].map((name) => `/${name}`);
    const away = Object.fromEntries(paths.map((path) => [path, reply("", { location: "/other" }, 302)]));
    const site = await serve({ "/": html("Home", ...paths), "/other": notice, ...away });
    expect((await crawlAll(site.origin)).filter(({ error }) => error)).toHaveLength(failures);
  });
});
