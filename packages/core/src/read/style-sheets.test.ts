import { expect, test } from "vitest";
import { reply, serve } from "../testing/server.ts";
import { testTools } from "../testing/toolkit.ts";

const css = (text) => reply(text, { "content-type": "text/css" });
const BODY = `<main><h1>Lantern</h1><p>The lantern is made of brass and glass, and burns for twelve hours.</p>
  <p>In stock, at <span class="a">£30</span> £20.</p><p class="out">Sold out.</p></main>`;
const linking = (...hrefs) =>
  `<title>Lantern</title>${hrefs.map((href) => `<link rel=stylesheet href="${href}">`).join("")}${BODY}`;
const NOT_LOADED = expect.stringContaining("style sheet could not be loaded");
const pathsOf = ({ requests }) => requests.map(({ url }) => url);

test.each([undefined, false])(
  "linked sheets and their imports apply, and are fetched once for a site (cache: %s)",
  async (cache) => {
    const site = await serve({
      "/a": linking("/css/site.css"),
      "/b": linking("css/site.css"),
      "/css/site.css": css('@import "stock.css"; @import "site.css" print; .a { text-decoration: line-through }'),
      "/css/stock.css": css("main .out { display: none }"),
    });
    const web = testTools({ cache });
    for (const path of ["/a", "/b"]) {
      const { markdown, notes } = await web.read(site.origin + path, { view: "full" });
      expect([markdown.split("\n").at(-1), notes]).toEqual(["In stock, at ~~£30~~ £20.", []]);
    }
    expect(pathsOf(site)).toEqual(["/a", "/css/site.css", "/css/stock.css", "/b"]);
  },
);

test("they apply on another thread, and to the page's data", async () => {
  const rows = '<table><tr><th>Size<th>Stock<tr><td>S<td>4<tr class="out"><td>M<td>0<tr><td>L<td>2</table>';
  const site = await serve({ "/": linking("/site.css") + rows, "/site.css": css(".out { display: none }") });
  const { markdown, data } = await testTools({ limits: { maxInlineBytes: 1 } }).read(site.origin, { data: true });
  expect(markdown).not.toContain("Sold out");
  expect(data.tables).toEqual([
    {
      columns: ["Size", "Stock"],
      rows: [
        ["S", "4"],
        ["L", "2"],
      ],
    },
  ]);
});

test("the page's headers go only to its own origin, and the policy holds for a sheet", async () => {
  const [other, refused] = [await serve({ "/a.css": css("") }), await serve({ "/a.css": css("") })];
  const site = await serve({
    "/": linking("/a.css", `${other.origin}/a.css`, `${refused.origin}/a.css`),
    "/a.css": css(""),
  });
  const web = testTools({ network: { allowPrivate: [site.host, other.host], proxy: false } });
  await web.read(site.origin, { headers: { authorization: "Bearer key" } });
  const sent = [site, other, refused].map(({ requests }) => requests.map(({ headers }) => headers.authorization));
  expect(sent).toEqual([["Bearer key", "Bearer key"], [undefined], []]);
});

test.each([
  ["never comes", () => {}, [NOT_LOADED]],
  ["is too large", css(" ".repeat(4_000_000)), [NOT_LOADED]],
  ["imports itself", css('@import "a.css";'), [NOT_LOADED]],
  ["is gone", (_, response) => response.writeHead(404).end(), []],
  ["is a page", "<p>.out { display: none }</p>", []],
])("a page is read although its sheet %s", async (_name, sheet, notes) => {
  const site = await serve({ "/": linking("/a.css"), "/a.css": sheet });
  const page = await testTools({ limits: { timeoutMs: 4000 } }).read(site.origin, { view: "full" });
  expect([page.markdown, page.notes]).toEqual([expect.stringContaining("Sold out"), notes]);
});

test("a crawl fetches no sheet that robots.txt disallows, and gives each page's data", async () => {
  const site = await serve({
    "/robots.txt": reply("User-agent: *\nDisallow: /private/", { "content-type": "text/plain" }),
    "/": `${linking("/private/a.css", "/b.css")}<script type="application/ld+json">{"@type":"Product","name":"Lantern"}</script>`,
    "/b.css": css(".out { display: none }"),
  });
  const pages = [];
  for await (const { page } of testTools().crawl(site.origin, { data: true, view: "full" })) pages.push(page);
  expect(pages).toMatchObject([{ data: { records: [{ name: "Lantern" }] }, notes: [NOT_LOADED] }]);
  expect(pages[0].markdown).not.toContain("Sold out");
  expect(pathsOf(site)).not.toContain("/private/a.css");
});

test("robots.txt is fetched once for a page and its sheets", async () => {
  const site = await serve({
    "/robots.txt": "",
    "/a": linking("/site.css"),
    "/site.css": css(".out { display: none }"),
  });
  await testTools({ network: { robots: true } }).read(`${site.origin}/a`);
  expect(pathsOf(site)).toEqual(["/robots.txt", "/a", "/site.css"]);
});
