import { describe, expect, test } from "vitest";
import { testTools } from "../../testing/toolkit.ts";
import { editableSite, page } from "../testing/editable-site.ts";
import { pagesAsked, pathOf } from "../testing/sites.ts";

const PAGES = {
  "/": page("Home", "Welcome.", "/a", "/b", "/hub"),
  "/a": page("First", "Of lamps."),
  "/b": page("Second", "Of wicks."),
  "/hub": page("Hub", "Of oils.", "/deep"),
  "/deep": page("Deep", "Of whales."),
};
const SIGN_IN = '<title>Sign in</title><p>Please sign in.</p><form><input type="password"></form>';
const NOTICE = page("Maintenance", "We will be back soon.", "mailto:keeper@example.com", "/status.png");
const status = (code) => (response) => response.writeHead(code).end();
const redirect = (code, location) => (response) => response.writeHead(code, { location }).end();

function memoryStore() {
  const [records, texts] = [new Map(), new Map()];
  let run = 1;
  return {
    texts,
    begin: () => ({ run }),
    urls: () => [...records.keys()],
    get: (url) => records.get(url),
    save(record, page) {
      records.set(record.url, record);
      if (page) texts.set(pathOf(record.url), page.markdown);
    },
    remove: (url) => records.delete(url) && texts.delete(pathOf(url)),
    end: () => void run++,
  };
}

async function stored(siteOptions, firstOptions, pages = PAGES) {
  const site = await editableSite(pages, siteOptions);
  const store = memoryStore();
  async function refresh(options = firstOptions) {
    site.requests.length = site.sent.length = 0;
    const report = await testTools({ limits: { maxRetries: 0 } }).index(site.origin, { store, ...options });
    const paths = (list) => list.map((each) => pathOf(each.url ?? each)).sort();
    return Object.fromEntries(Object.entries(report).map(([name, list]) => [name, list.map ? paths(list) : list]));
  }
  await refresh();
  return { site, store, refresh, before: new Map(store.texts) };
}

test.each([true, false])("reports what was added, changed and removed, with ETags: %s", async (etags) => {
  const { site, store, refresh } = await stored({ etags });
  expect((await refresh()).unchanged).toHaveLength(5);
  expect(site.sent).toHaveLength(etags ? 0 : 5);
  site.pages["/deep"] = page("Deep", "Of seals.", "/new");
  site.pages["/new"] = page("New", "Of gas.");
  site.pages["/"] = page("Home", "Welcome.", "/a", "/hub");
  delete site.pages["/a"];
  expect(await refresh()).toMatchObject({
    added: ["/new"],
    changed: ["/", "/deep"],
    removed: ["/a", "/b"],
    unchanged: ["/hub"],
    failed: [],
  });
  expect(store.texts.get("/deep")).toContain("seals");
});

test.each([
  ["has moved", redirect(301, "/moved"), ["/moved"]],
  ["says that it is not found", (response) => response.end(page("Page not found", "Sorry.")), []],
])("removes a page that %s", async (_name, answer, added) => {
  const { site, refresh } = await stored();
  Object.assign(site.pages, { "/a": answer, "/moved": PAGES["/a"] });
  expect(await refresh()).toMatchObject({ added, removed: ["/a"], failed: [] });
});

describe("removes and changes nothing", () => {
  const sendTo = (path, body) => (response, url) => (url === path ? response.end(body) : redirect(302, path)(response));
  const elsewhere = async () => redirect(302, (await editableSite({ "/": NOTICE })).origin);

  test.each([
    ["answers 503", () => status(503)],
    ["answers 404", () => status(404)],
    ["answers 403", () => status(403)],
    ["shows a notice everywhere", () => (response) => response.end(NOTICE)],
    ["redirects to a notice", () => sendTo("/maintenance", NOTICE)],
    ["redirects to another site", elsewhere],
    ["asks to sign in", () => sendTo("/login", SIGN_IN)],
  ])("and fails, when the whole site %s", async (_name, answer) => {
    const { site, store, refresh, before } = await stored();
    const handler = await answer();
    site.answerAllWith((response, url) =>
      /robots|sitemap/.test(url) ? status(404)(response) : handler(response, url),
    );
    await expect(refresh()).rejects.toThrow("No page could be read");
    expect(store.texts).toEqual(before);
  });

  test.each([
    ["answer 503", () => status(503)],
    ["show a notice", () => (response) => response.end(NOTICE)],
    ["redirect to a notice", () => redirect(302, "/maintenance")],
    ["redirect to another site", elsewhere],
    ["ask to sign in", () => redirect(302, "/login")],
  ])("when some pages %s", async (_name, answer) => {
    const { site, store, refresh, before } = await stored();
    const handler = await answer();
    Object.assign(site.pages, { "/a": handler, "/hub": handler, "/maintenance": NOTICE, "/login": SIGN_IN });
    expect(await refresh()).toMatchObject({ added: [], changed: [], removed: [], failed: ["/a", "/hub"] });
    expect(store.texts).toEqual(before);
  });

  test("that an ended login hides behind a public front page", async () => {
    const { site, refresh } = await stored({}, { headers: { cookie: "sid=1" } });
    for (const path of Object.keys(PAGES)) site.pages[path] = status(401);
    site.pages["/"] = page("Home", "Welcome, stranger.");
    expect((await refresh()).removed).toEqual([]);
  });

  test("under a page limit", async () => {
    const { site, store, refresh, before } = await stored();
    expect(await refresh({ maxPages: 2 })).toMatchObject({ removed: [], reachedLimit: true });
    expect(pagesAsked(site)).toHaveLength(2);
    expect(store.texts).toEqual(before);
  });
});

test("under a page limit, a new page does not take a stored one's place", async () => {
  const { site, refresh } = await stored({}, { maxPages: 3 });
  site.pages["/"] = page("Home", "Welcome.", "/deep", "/hub", "/a", "/b");
  expect(await refresh()).toMatchObject({ added: [], unchanged: ["/a", "/b"] });
});

test("an interrupted run goes on without asking for a page twice, and reports the whole run", async () => {
  const site = await editableSite({
    ...PAGES,
    "/robots.txt": (response) => response.end("Sitemap: /all.xml"),
    "/all.xml": "<urlset><url><loc>/listed</loc></url></urlset>",
    "/listed": page("Listed", "Of flint."),
  });
  const [store, controller] = [memoryStore(), new AbortController()];
  site.pages["/hub"] = () => controller.abort(new Error("Stop"));
  const options = { store, concurrency: 1 };
  await expect(testTools().index(site.origin, { ...options, signal: controller.signal })).rejects.toThrow("Stop");
  site.pages["/hub"] = PAGES["/hub"];
  const report = await testTools().index(site.origin, options);
  expect(report.added).toHaveLength(6);
  expect(report.resumed).toBe(3);
  expect(site.sent.filter((path) => path !== "/all.xml")).toHaveLength(6);
});
