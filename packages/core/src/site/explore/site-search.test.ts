import { describe, expect, test } from "vitest";
import { serve } from "../../testing/server.ts";
import { testTools } from "../../testing/toolkit.ts";
import { html, pagesAsked } from "../testing/sites.ts";

const FORM =
  '<form action="/find"><input type="hidden" name="in" value="all"><input name="q"><button>Go</button></form>';
const article = (title, text) => `<!doctype html><title>${title} - Logs</title><main><p>${text}</p></main>`;
const LOGS = {
  ...Object.fromEntries(Array.from({ length: 40 }, (_, n) => [`Day ${n}`, `On day ${n} the tide was as foretold.`])),
  Winches: "Winches that show fault QB-12 are cured if you slacken the cable.",
  "Annual leave": "Every pilot gets 27 days of annual leave.",
  "Alder Tent": "It is green. Weight: 3140 grams.",
  "Pike Tent": "It is red. Weight: 3365 grams.",
  Gebühren: "Ein Gastliegeplatz kostet 18 Euro pro Nacht.",
};
const days = Array.from({ length: 40 }, (_, n) => [`/log/${n}`, `Day ${n}`]);

/** A site whose front page links only to dull pages, and whose search wants every word. */
function siteWith(markup, routes = {}) {
  const entries = Object.entries(LOGS);
  function results(terms) {
    const words = terms.toLowerCase().split(" ");
    const hits = entries.flatMap(([title, text], n) =>
      words.every((word) => `${title} ${text}`.toLowerCase().includes(word)) ? [[`/log/${n}?highlight=x`, title]] : [],
    );
    return html(`Results for ${terms}`, [`/find?q=${terms}&page=2`, terms], ...hits);
  }
  return serve((request, response) => {
    const { pathname, searchParams } = new URL(request.url, "http://site");
    const entry = entries[/^\/log\/(\d+)$/.exec(pathname)?.[1]];
    const body =
      routes[pathname] ??
      (pathname === "/" ? markup + html("Logs", ...days) : undefined) ??
      (pathname === "/find" ? results(searchParams.get("q")) : entry && article(...entry));
    if (typeof body === "function") return body(request, response);
    response.writeHead(body ? 200 : 404, { "content-type": "text/html; charset=utf-8" }).end(body);
  });
}
const ask = (site, query, input) => testTools().call("web_fetch", { url: site.origin, query, follow: true, ...input });
const searchesOf = (site) => pagesAsked(site).filter((path) => path.includes("?"));

describe("follow searches a site", () => {
  test("with keywords, through its form, and cites the hit and not the results", async () => {
    const site = await siteWith(FORM);
    const { text, data } = await ask(site, "What cures winch fault QB-12?");
    expect(searchesOf(site)[0]).toBe("/find?in=all&q=QB-12");
    expect(text).toContain("slacken the cable");
    expect(data).toMatchObject({ stopped: "enough", weakMatch: false });
    expect(data.sources[0].url).toBe(`${site.origin}/log/40`);
    expect(data.requests).toBeLessThan(8);
  });

  test("through its OpenSearch description", async () => {
    const link = '<link rel="search" type="application/opensearchdescription+xml" href="/open.xml">';
    const description = `<OpenSearchDescription>
      <Url type="application/x-suggestions+json" template="/suggest?q={searchTerms}"/>
      <Url type="text/html" template="/find?q={searchTerms}&amp;page={startPage?}"/></OpenSearchDescription>`;
    const site = await siteWith(link, { "/open.xml": description });
    expect((await ask(site, "What cures winch fault QB-12?")).text).toContain("slacken the cable");
  });

  test("for the alternatives, and in another language", async () => {
    const site = await siteWith(FORM);
    expect((await ask(site, "How much vacation?", { alternatives: ["annual leave"] })).text).toContain("27 days");
    expect((await ask(site, "Was kostet bei euch ein Gastliegeplatz?")).text).toContain("18 Euro");
  });

  test("for the query's own words when the alternatives are wrong", async () => {
    const { text } = await ask(await siteWith(FORM), "annual leave", { alternatives: ["tide", "day foretold"] });
    expect(text).toContain("27 days");
  });

  test("for each side of a comparison", async () => {
    const { text } = await ask(await siteWith(FORM), "Which is lighter, the Alder Tent or the Pike Tent?");
    expect(text).toContain("3140 grams");
    expect(text).toContain("3365 grams");
  });

  test("for a name, although a link has a longer one", async () => {
    const lite = { "/lite": article("Pike Tent Lite", "The Pike Tent Lite is blue. Weight: 1121 grams.") };
    const site = await siteWith(`${FORM}<a href="/lite">Pike Tent Lite</a>`, lite);
    expect((await ask(site, "What is the weight of the Pike Tent?")).text).toContain("3365 grams");
  });

  test("and takes a redirect to a page for that page", async () => {
    const exact = (_request, response) => response.writeHead(302, { location: "/log/40" }).end();
    expect((await ask(await siteWith(FORM, { "/find": exact }), "fault QB-12")).text).toContain("slacken the cable");
  });

  test("and admits a miss, although the results repeat the words", async () => {
    const { text, data } = await ask(await siteWith(FORM), "How many days of bereavement leave do I get?");
    expect(text).toMatch(/^\[Note: These passages probably do not answer the query\. Found nowhere: bereavement\./);
    expect(data.weakMatch).toBe(true);
    expect(data.stopped).not.toBe("enough");
  });
});

test.each([
  ["is sent by POST", '<form action="/find" method="post"><input type="search" name="q"></form>'],
  ["signs in", '<form action="/find"><input name="q"><input type="password" name="p"></form>'],
  ["subscribes", '<form action="/join"><input name="address"><button>Subscribe</button></form>'],
  ["robots.txt disallows", FORM, { "/robots.txt": "User-agent: *\nDisallow: /find" }],
])("follow submits no form that %s", async (_name, form, routes) => {
  const site = await siteWith(form, routes);
  await ask(site, "fault QB-12");
  expect(searchesOf(site)).toEqual([]);
});

test("a search that gives the same page for any words is soon given up", async () => {
  const site = await siteWith(FORM, { "/find": html("Search") });
  await ask(site, "which harbour ferry carries bicycles overnight");
  expect(searchesOf(site)).toHaveLength(3);
});

test("the queries of links and forms go in the page's own encoding, and paths in UTF-8", async () => {
  const page = Buffer.from(FORM + html("Häfen", ["/gebühren?ort=Süderhöft", "Süderhöft"]), "latin1");
  const front = (_request, response) =>
    response.writeHead(200, { "content-type": "text/html; charset=latin1" }).end(page);
  const site = await siteWith("", { "/": front });
  await ask(site, "Liegeplätze in Süderhöft");
  expect(pagesAsked(site)).toContain("/geb%C3%BChren?ort=S%FCderh%F6ft");
  expect(pagesAsked(site)).toContain("/find?in=all&q=S%FCderh%F6ft");
});

test("a front page and a map give the model the search's address", async () => {
  const site = await siteWith(FORM);
  for (const view of ["main", "map"]) {
    const { text } = await testTools().call("web_fetch", { url: site.origin, view });
    expect(text).toContain(`${site.origin}/find?in=all&q={searchTerms}`);
  }
});
