import { deflateSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { reply, serve } from "../../testing/server.ts";
import { contentOf, testTools } from "../../testing/toolkit.ts";
import { html, pagesAsked, pathOf } from "../testing/sites.ts";

const QUERY = "how often to replace the anode";
const ANSWER = "Replace the anode every two years, or sooner in salt water.";
const TEXT = { "content-type": "text/plain" };
const article = (title, text) => `<!doctype html><title>${title}</title><main><h1>${title}</h1><p>${text}</p></main>`;
const CARE = `<title>Care</title><main><h1>Care</h1><p>Rinse the hull.</p><h2 id="anode">Anode</h2><p>${ANSWER}</p></main>`;
const dull = (count) => Array.from({ length: count }, (_, n) => [`/p${n}`, `Harbour story ${n}`]);

/** A site on which every address that starts with `/p` is a page that is of no help. */
const siteWith = (routes) =>
  serve((request, response) => {
    const route =
      routes[request.url] ??
      (request.url.startsWith("/p") ? article(request.url, `Boats of ${request.url}.`) : undefined);
    if (typeof route === "function") return route(request, response);
    response.writeHead(route === undefined ? 404 : 200, { "content-type": "text/html" }).end(route);
  });
const ask = (site, input, options, callOptions) =>
  testTools(options).call("web_fetch", { url: site.origin, query: QUERY, follow: true, ...input }, callOptions);

test("goes through a hub to the answer, stops there, and says how to read on", async () => {
  const site = await siteWith({
    "/": html("Home", ...dull(60), ["/a-z", "Index"]),
    "/a-z": html("Index", ...dull(60), ["/care#anode", "anode, replacing"]),
    "/care": CARE,
  });
  const web = testTools();
  const { text, data } = await web.call("web_fetch", { url: site.origin, query: QUERY, follow: true });
  expect(text).toMatch(/^Read \d+ pages of the site in \d+ requests\./);
  expect(contentOf(text)).toMatch(new RegExp(`^\\[source 1\\] Care\n${site.origin}/care\n\\[offset`));
  expect(text).toContain("next in line");
  expect(data).toMatchObject({ stopped: "enough", requests: site.requests.length });
  expect(data.requests).toBeLessThan(10);
  expect(data.pages.map(({ url }) => pathOf(url)).slice(0, 3)).toEqual(["/", "/a-z", "/care"]);
  const passage = data.passages.find(({ text }) => text.includes(ANSWER));
  expect(passage).toMatchObject({ source: 1, url: `${site.origin}/care#anode` });
  const rest = await web.call("web_fetch", { url: data.sources[0].url, offset: passage.offset, follow: true });
  expect(rest.text).toContain(ANSWER);
});

test("reads a hub although many links have the query's words", async () => {
  const decoys = dull(60).map(([path], n) => [path, `Boat ${n}, whose owners often replace sails, ropes and an anode`]);
  const site = await siteWith({
    "/": html("Home", ...decoys, ["/docs", "Documentation"]),
    "/docs": html("Documentation", ["/care", "How often to replace the anode"]),
    "/care": CARE,
  });
  expect((await ask(site)).text).toContain(ANSWER);
});

test("prefers a word that the site names pages by to a rarer one in a long label", async () => {
  const site = await siteWith({
    "/": html(
      "Home",
      ...dull(60),
      ["/pilots", "Why harbour pilots often take the northern channel during winter storms"],
      ...["/parts", "/prices", "/care"].map((path) => [path, "Anode"]),
    ),
    "/care": CARE,
  });
  const { data } = await ask(site);
  expect(data.pages.map(({ url }) => pathOf(url)).slice(1, 4)).toEqual(["/parts", "/prices", "/care"]);
});

test("shows the section that an index entry leads to, although it puts the entry in other words", async () => {
  const sections = dull(30).map(([, title]) => `<h2>${title}</h2><p>The tide was high at noon in ${title}.</p>`);
  const zinc = '<h2 id="s31">Zinc</h2><p>Fit a new block every two years.</p>';
  const site = await siteWith({
    "/": html("Home", ["/care#s31", "anode, replacing"]),
    "/care": `<title>Care</title><main><h1>Care</h1>${sections.join("")}${zinc}</main>`,
  });
  expect((await ask(site)).text).toContain("Fit a new block every two years.");
});

test.each([
  ["/more", "Spare Parts Index"],
  ["/modules.html", "Chapters"],
])("takes %s, named %s, for a list of pages", async (path, name) => {
  const site = await siteWith({ "/": html("Home", ...dull(60), [path, name]), [path]: html("List", ...dull(3)) });
  expect(pathOf((await ask(site)).data.pages[1].url)).toBe(path);
});

test("reads the page that is named by one part of a qualified name", async () => {
  const site = await siteWith({
    "/": html("Home", ...dull(60), ["/parts", "Spare parts"], ["/hull", "hull"]),
    "/hull": CARE,
  });
  const { data } = await ask(site, { query: "hull:fit_new_anode spare" });
  expect(data.pages.map(({ url }) => pathOf(url)).slice(1, 3)).toContain("/hull");
});

test("scores every link of a long list before it chooses", async () => {
  const site = await siteWith({ "/": html("Home", ...dull(10_100), ["/care", "Replacing the anode"]), "/care": CARE });
  expect((await ask(site)).text).toContain(ANSWER);
});

test.each([3, 6, 25])("makes at most %i requests, probes included, and says that it found nothing", async (limit) => {
  const site = await siteWith({ "/": html("Home", ...dull(60)) });
  const { text, data } = await ask(site, {}, { limits: { maxSiteRequests: limit } });
  expect(site.requests).toHaveLength(limit);
  expect(text).toContain("Nothing that was read matches");
  expect(data).toMatchObject({ stopped: "requests", passages: [] });
});

test.each([200, 400, 900, 4000])("keeps within %i characters", async (maxChars) => {
  const links = dull(9).map(([path]) => [`/long${path}`, "anode"]);
  const pages = links.map(([path]) => [path, article(path, `On ${path}: ${ANSWER} `.repeat(30))]);
  const site = await siteWith({ "/": html("Home", ...links), ...Object.fromEntries(pages) });
  const { text } = await ask(site, { max_chars: maxChars });
  expect(text.length).toBeLessThanOrEqual(maxChars);
  expect(text).toContain("[source 1]");
});

describe("finds a page that no link names, through", () => {
  const inventory = Buffer.concat([
    Buffer.from("#\n#\n#\n#\n"),
    deflateSync("anode std:label -1 care#$ Replacing the anode\n"),
  ]);
  const record = { title: "Care", text: ANSWER, body: ANSWER };
  const mdBook = JSON.stringify({
    doc_urls: ["care"],
    index: { documentStore: { docs: { 0: { id: "0", ...record } } } },
  });
  const sphinx = '<script src="_static/documentation_options.js?v=1"></script>';
  test.each([
    ["llms.txt", "", { "/llms.txt": reply("# Boats\n\n- [Care](/care): when to replace the anode", TEXT) }],
    ["a sitemap", "", { "/sitemap.xml": "<urlset><url><loc>/anode</loc></url></urlset>", "/anode": CARE }],
    ["Sphinx's inventory", sphinx, { "/objects.inv": reply(inventory) }],
    [
      "Sphinx's terms",
      sphinx,
      {
        "/searchindex.js": 'Search.setIndex({"docnames":["p0","care"],"terms":{"anod":1,"boat":[0,1]}})',
        "/care.html": CARE,
      },
    ],
    [
      "the terms of Sphinx's headings",
      sphinx,
      {
        "/searchindex.js": 'Search.setIndex({"docnames":["p0","care"],"terms":{"boat":[0,1]},"titleterms":{"anod":1}})',
        "/care.html": CARE,
      },
    ],
    [
      "MkDocs",
      '<meta name="generator" content="mkdocs"><script>var base_url = ".";</script>',
      { "/search/search_index.json": JSON.stringify({ docs: [{ location: "care", ...record }] }) },
    ],
    [
      "Zensical",
      '<meta name="generator" content="zensical-0.1.6"><script type="application/json">{"base":"."}</script>',
      { "/search.json": JSON.stringify({ items: [{ location: "care", ...record }] }) },
    ],
    [
      "mdBook",
      '<script>const path_to_root = "";</script>',
      { "/searchindex.js": `window.search = Object.assign(window.search, JSON.parse('${mdBook}'));` },
    ],
    [
      "Doxygen",
      '<script src="search/searchdata.js"></script>',
      {
        "/search/searchdata.js": 'var i = { 0: "_ar" };',
        "/search/all_1.js": "var searchData=[['anode_0',['anode',['../care.html#a1',1,'Hull']]]];",
        "/care.html": CARE,
      },
    ],
    [
      "any search index in JSON",
      '<input data-index="/index.json">',
      { "/index.json": JSON.stringify([{ permalink: "/care", ...record }]) },
    ],
  ])("%s", async (_name, markup, routes) => {
    const site = await siteWith({ "/": html("Home", ...dull(60)) + markup, "/care": CARE, ...routes });
    expect((await ask(site)).text).toContain(ANSWER);
  });

  test("an embedder, when its label has other words", async () => {
    const site = await siteWith({ "/": html("Home", ...dull(60), ["/care", "Corrosion"]), "/care": CARE });
    const embedder = { embed: async (texts) => texts.map((text) => (/anode|corrosion/i.test(text) ? [1, 0] : [0, 1])) };
    expect((await ask(site)).text).not.toContain(ANSWER);
    expect((await ask(site, {}, { embedder })).text).toContain(ANSWER);
  });
});

test("a search index that is malformed costs only its request", async () => {
  const start = `${html("Home", ...dull(60), ["/care", "The anode"])}<script src="_static/doctools.js"></script>`;
  const site = await siteWith({
    "/": start,
    "/objects.inv": "junk",
    "/searchindex.js": "({docnames: 5})",
    "/care": CARE,
  });
  expect((await ask(site)).text).toContain(ANSWER);
});

test("past the deadline it gives what it has", async () => {
  const links = dull(20).map(([path]) => [`/hangs${path}`, "How often to replace the anode"]);
  const hanging = Object.fromEntries(links.map(([path]) => [path, () => {}]));
  const site = await siteWith({ "/": html("Home", ...links).replace("</h1>", `</h1><p>${ANSWER}</p>`), ...hanging });
  const { text, data } = await ask(site, {}, { limits: { timeoutMs: 4000 } });
  expect(text).toContain(ANSWER);
  expect(text).toContain("could not be read");
  expect(data.pages.at(-1).error).toBe("timeout");
});

test("obeys robots.txt, stays on the site, and sends a call's headers to it", async () => {
  const other = await siteWith({ "/care": CARE });
  const site = await siteWith({
    "/robots.txt": reply(`User-agent: *\nDisallow: /care\nSitemap: ${other.origin}/sitemap.xml`, TEXT),
    "/": html("Home", ["/care", "anode"], ["/away", "anode"], [`${other.origin}/care`, "anode"]),
    "/away": reply("", { location: `${other.origin}/care` }, 302),
    "/care": CARE,
  });
  const { text, data } = await ask(site, {}, {}, { headers: { [site.host]: { "X-Key": "1" } } });
  expect(text).not.toContain(ANSWER);
  expect(text).toContain("robots.txt keeps 1");
  expect(data.pages).toContainEqual({ url: `${site.origin}/away`, error: "off_site" });
  expect(pagesAsked(site)).toEqual(["/", "/away"]);
  expect(site.requests.find(({ url }) => url === "/away").headers["x-key"]).toBe("1");
  expect(other.requests).toEqual([]);
  expect((await ask(site, {}, { network: { robots: false } })).text).toContain(ANSWER);
});

test("a Crawl-delay that is longer than the call ends it at once, and is named", async () => {
  const site = await siteWith({
    "/robots.txt": reply("User-agent: *\nCrawl-delay: 3600", TEXT),
    "/": html("Home", ...dull(60)),
  });
  const { text, data } = await ask(site);
  expect(pagesAsked(site)).toEqual(["/"]);
  expect(text).toContain("asks for a wait");
  expect(data).toMatchObject({ stopped: "deadline", pages: [{ title: "Home" }] });
});

test("a question that misses on one page suggests follow, which needs a query", async () => {
  const site = await siteWith({ "/": html("Home") });
  expect((await ask(site, { follow: false })).text).toContain("follow");
  expect((await ask(site, { query: " " })).error.code).toBe("invalid_input");
});

test.each([
  ["next", (page) => `<a href="/?page=${page}" rel="next">Weiter</a>`],
  ["its number", (page) => `<a href="/?page=${page}">${page}</a>`],
])("turns a listing's pages by %s until it finds the thing that is named", async (_name, linkTo) => {
  const cards = (page) => dull(20).map(([path], n) => [`${path}-${page}`, `Model ${page}${n} Oilskin`]);
  const listing = (page) => html("Oilskins", ...cards(page)) + linkTo(page + 1);
  const site = await siteWith({
    "/": listing(1),
    ...Object.fromEntries([2, 3, 4].map((page) => [`/?page=${page}`, listing(page)])),
    "/?page=5": html("Oilskins", ["/yarrow", "Yarrow Oilskin"]),
    "/yarrow": article("Yarrow Oilskin", "£211.99"),
  });
  expect((await ask(site, { query: "How much is the Yarrow Oilskin?" })).text).toContain("£211.99");
});

test("passes by edit forms and old revisions, and says so", async () => {
  const tools = [
    ["/w?title=Anode&action=edit", "Edit"],
    ["/w?title=Anode&oldid=3", "Permanent link"],
  ];
  const site = await siteWith({ "/": html("Home", ...tools, ["/care", "Anode"]), "/care": CARE });
  expect((await ask(site)).text).toContain("forms, histories or the like: 2");
  expect((await testTools().map(site.origin)).pages.map(({ url }) => pathOf(url))).toEqual(["/", "/care"]);
  expect(pagesAsked(site).filter((path) => path.startsWith("/w"))).toEqual([]);
});

test("finds llms.txt in the folder of the start", async () => {
  const site = await siteWith({
    "/docs/": html("Docs"),
    "/docs/llms.txt": reply("- [Care](/care): when to replace the anode", TEXT),
    "/care": CARE,
  });
  expect((await ask(site, { url: `${site.origin}/docs/` })).text).toContain(ANSWER);
});

test("a front page that only scripts fill leads on through its index, and fails without one", async () => {
  const shell = '<title>API</title><script src="search/searchdata.js"></script><div id="doc-content"></div>';
  const site = await siteWith({
    "/": shell,
    "/app": '<title>App</title><div id="root"></div><script src="/app.js"></script>',
    "/search/searchdata.js": 'var i = { 0: "a" };',
    "/search/all_0.js": "var searchData=[['anode_0',['anode',['../care.html#anode',1,'Hull']]]];",
    "/care.html": CARE,
  });
  expect((await ask(site, { query: "anode" })).text).toContain(ANSWER);
  expect((await ask(site, { url: `${site.origin}/app` })).error.code).toBe("browser_unavailable");
});

test("a second question reuses robots.txt, the sitemap and the index, within its scope", async () => {
  const site = await siteWith({
    "/robots.txt": reply("Sitemap: /sitemap.xml", TEXT),
    "/sitemap.xml": "<urlset><url><loc>/p1</loc></url></urlset>",
    "/": `${html("Home")}<input data-index="/index.json">`,
    "/index.json": JSON.stringify([{ url: "/care", title: "Care", text: ANSWER }]),
    "/care": CARE,
  });
  const web = testTools();
  const timesAsked = (path) => site.requests.filter(({ url }) => url === path).length;
  const input = { url: site.origin, query: QUERY, follow: true };
  await web.call("web_fetch", input);
  expect((await web.call("web_fetch", { ...input, query: "anode in salt water" })).text).toContain(ANSWER);
  expect(["/robots.txt", "/sitemap.xml", "/index.json"].map(timesAsked)).toEqual([1, 1, 1]);
  await web.call("web_fetch", input, { scope: "another" });
  await web.call("web_fetch", { ...input, fresh: true });
  expect(timesAsked("/index.json")).toBe(3);
});
