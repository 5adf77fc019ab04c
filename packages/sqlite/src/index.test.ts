import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { editableSite, page } from "../../core/src/site/testing/editable-site.ts";
import { pathOf } from "../../core/src/site/testing/sites.ts";
import { testTools } from "../../core/src/testing/toolkit.ts";

const folder = mkdtempSync(join(tmpdir(), "webtools-index-"));
afterAll(() => rmSync(folder, { recursive: true }));
let files = 0;

const HARBOUR = {
  "/": page("Harbour", "Welcome to the harbour.", "/fees", "/tides", "/guide/"),
  "/fees": page("Mooring fees", "The mooring fee is 14 pounds a night for each boat.", "/"),
  "/tides": page("Tide tables", "High water comes twice a day at the breakwater.", "/"),
  "/guide/": page("Guide", "What visitors should know.", "/guide/fuel"),
  "/guide/fuel": page("Fuel", "Diesel is sold at the north pontoon until sunset.", "/"),
};
const FEE = "What is the mooring fee for a night?";

/** A site and its index. Each question gets a new toolkit, as a new process would. */
async function indexed(pages = HARBOUR, crawlOptions = {}, options = {}) {
  const site = await editableSite(pages);
  const index = join(folder, `${++files}.db`);
  const toolkit = (more) => testTools({ index, ...options, ...more, limits: { maxRetries: 0, ...more?.limits } });
  const web = toolkit();
  await web.index(site.origin, crawlOptions);
  await web.close();
  site.requests.length = 0;
  const ask = (query, more, call) => toolkit(more).call("web_fetch", { url: site.origin, query, follow: true }, call);
  return { site, index, toolkit, ask };
}

const STALE = { limits: { cacheTtlMs: 0 } };

describe("follow", () => {
  test("answers from the index without a request", async () => {
    const { site, ask } = await indexed();
    const { text, data } = await ask(FEE);
    expect(text).toContain("From an index of the site (5 pages");
    expect(text).toContain("14 pounds");
    expect(data).toMatchObject({ requests: 0, weakMatch: false });
    expect(site.requests).toEqual([]);
  });

  test("a comparison gets each side's own page, although many listings name both", async () => {
    const lists = Array.from({ length: 12 }, (_, n) => `/list-${"abcdefghijkl"[n]}`);
    const offers = (path) => `${"Heron Kayak, Otter Kayak. ".repeat(4)}Offers of ${path}.`;
    const { ask } = await indexed({
      "/": page("Boats", "Welcome.", "/1", "/2", ...lists),
      "/1": page("Heron Kayak", "It suits calm water. Its weight is 21 kg."),
      "/2": page("Otter Kayak", "It suits the open sea. Its weight is 26 kg."),
      ...Object.fromEntries(lists.map((path) => [path, page("Offers", offers(path))])),
    });
    const { text } = await ask("Compare the Heron Kayak and the Otter Kayak");
    expect(text).toMatch(/From an index.*21 kg/s);
    expect(text).toContain("26 kg");
  });

  test("checks the stale pages that it quotes, keeps what it learns, and the next refresh reports it", async () => {
    const { site, ask, toolkit } = await indexed();
    await ask(FEE, STALE);
    expect(site.requests.map(({ url, headers }) => [url, "if-none-match" in headers])).toEqual([["/fees", true]]);
    site.pages["/fees"] = HARBOUR["/fees"].replace("14", "16");
    expect((await ask(FEE, STALE)).text).toContain("16 pounds");
    expect((await ask(FEE)).text).toContain("16 pounds");
    expect((await toolkit().index(site.origin)).changed.map(pathOf)).toEqual(["/fees"]);
    delete site.pages["/fees"];
    expect((await ask(FEE, STALE)).text).not.toContain("pounds");
  });

  test.each([
    ["answers 503", (site) => site.answerAllWith((response) => response.writeHead(503).end())],
    ["shows a notice", (site) => site.answerAllWith((response) => response.end(page("Sorry", "Back soon.")))],
    ["is gone", (site) => site.server.close().closeAllConnections()],
  ])("gives the copy's age when the site %s", async (_name, breakSite) => {
    const { site, ask } = await indexed();
    breakSite(site);
    const { text } = await ask(FEE, STALE);
    expect(text).toContain("14 pounds");
    expect(text).toMatch(/copy from \d+ seconds? ago/);
    expect((await ask("Where can I hire a bicycle?", STALE)).data.weakMatch).toBe(true);
  });

  test("goes on to the site when the match is weak", async () => {
    const { site, ask } = await indexed();
    site.pages["/"] = page("Harbour", "Welcome to the harbour.", "/bicycle-hire");
    site.pages["/bicycle-hire"] = page("Bicycle hire", "You can hire a bicycle at the chandlery.");
    expect((await ask("Where can I hire a bicycle?")).text).toContain("chandlery");
  });

  test("does not take a part for the whole", async () => {
    const { site, ask, toolkit } = await indexed(HARBOUR, { maxPages: 2 });
    expect((await ask("Where is diesel sold?")).text).toContain("north pontoon");
    const { pages, notes } = await toolkit().map(site.origin);
    expect(pages).toHaveLength(5);
    expect(notes[0]).toContain("only a part");
  });

  test.each([
    ["Japanese", "停泊料金", "小型船の停泊料金は一泊二千円です。", "小型船の料金", "二千円"],
    ["Thai", "ค่าจอดเรือ", "ค่าจอดเรือคืนละห้าร้อยบาทสำหรับเรือเล็ก", "ค่าจอดเรือคืนละ", "ห้าร้อยบาท"],
    ["German", "Gebühren", "Die Liegeplätze kosten zwölf Euro.", "Was kosten Liegeplatze?", "zwölf"],
    ["operators", "Signs", "The operator `->>` gives a field as text.", "->>", "as text"],
  ])("finds %s", async (_name, title, text, query, answer) => {
    const { site, ask } = await indexed({ ...HARBOUR, "/tides": page(title, text) });
    expect((await ask(query)).text).toContain(answer);
    expect(site.requests).toEqual([]);
  });
});

test("a map comes from the index, the best page first", async () => {
  const { site, toolkit } = await indexed();
  const { data } = await toolkit().call("web_fetch", { url: site.origin, view: "map", query: "diesel" });
  expect(data.pages).toHaveLength(5);
  expect(data.pages[0]).toEqual({ url: `${site.origin}/guide/fuel`, title: "Fuel" });
  expect(site.requests).toEqual([]);
});

test("web_search searches every indexed site, and reads from the index", async () => {
  const { site, toolkit } = await indexed();
  const other = await editableSite({ "/": page("Canal", "A mooring on the canal is free in winter.") });
  await toolkit().index(other.origin);
  const web = toolkit({ search: "index" });
  const { results } = await web.search("mooring fee");
  expect(results.map(({ url }) => url)).toEqual([`${site.origin}/fees`, `${other.origin}/`]);
  expect(results[0].snippet).toContain("14 pounds");
  expect((await web.call("web_search", { query: "diesel", read: true })).text).toContain("north pontoon");
  expect((await web.search("mooring", { site: "example.com" })).notes).toEqual(["That site has not been indexed."]);
  expect(site.requests).toEqual([]);
});

test("without the option, indexing and searching say what is missing", async () => {
  await expect(testTools().index("http://127.0.0.1/")).rejects.toThrow("index option");
  await expect(testTools({ search: "index" }).search("tides")).rejects.toThrow("index option");
});

test("a start that the index already holds refreshes its site, and a part of it removes nothing", async () => {
  const { site, toolkit } = await indexed();
  expect(await toolkit().index(`${site.origin}/fees`)).toMatchObject({ added: [], removed: [] });
  expect((await toolkit().index(site.origin, { include: "/guide" })).removed).toEqual([]);
  expect((await toolkit().index(site.origin, { maxDepth: 0 })).removed).toEqual([]);
  expect((await toolkit().map(site.origin)).pages).toHaveLength(5);
});

describe("who is served", () => {
  test("a page read with credentials goes only to the same ones, and the file holds none", async () => {
    const ann = { authorization: "Bearer sesame-of-ann" };
    const { site, index, ask, toolkit } = await indexed(HARBOUR, { headers: ann });
    site.answerAllWith((response) => response.writeHead(503).end());
    const as = (headers) => headers && { headers: { [site.origin]: headers } };
    const search = (headers) => toolkit({ search: "index" }).call("web_search", { query: "mooring" }, as(headers));
    expect((await ask(FEE, {}, as(ann))).text).toContain("14 pounds");
    expect((await search(ann)).text).toContain("14 pounds");
    for (const headers of [undefined, { authorization: "Bearer of-bob" }]) {
      expect((await ask(FEE, {}, as(headers))).ok).toBe(false);
      expect((await search(headers)).data.results).toEqual([]);
    }
    expect(readFileSync(index, "latin1")).toContain("14 pounds");
    expect(readFileSync(index, "latin1")).not.toContain("sesame");
  });

  test("the network policy holds, also for a name that led to a private address", async () => {
    const site = await editableSite(HARBOUR);
    const url = `http://wiki.test:${site.port}/`;
    const index = join(folder, "policy.db");
    const resolve = async () => ["127.0.0.1"];
    const toolkit = (network) => testTools({ index, search: "index", network: { resolve, ...network } });
    const open = { allowPrivate: true, allowHosts: ["wiki.test"] };
    await toolkit(open).index(url);
    expect((await toolkit(open).search("mooring")).results).toHaveLength(1);
    for (const policy of [{ allowPrivate: false }, { blockHosts: ["wiki.test"] }, { allowHosts: ["other.test"] }]) {
      const web = toolkit({ ...open, ...policy });
      expect(await web.search("mooring")).toMatchObject({ results: [], notes: [expect.stringContaining("policy")] });
      expect((await web.call("web_fetch", { url, query: FEE, follow: true })).error.code).toBe("blocked_by_policy");
    }
  });
});
