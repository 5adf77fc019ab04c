import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { reply, serve } from "../../testing/server.ts";
import { failureOf, searchTools } from "../testing/engines.ts";
import { readGooglePage } from "./google-page.ts";

const HTML = { "content-type": "text/html; charset=utf-8" };
const NOSCRIPT = '<noscript><a href="/httpservice/retry/enablejs">here</a></noscript>';
const item = (href, title, shown = "") =>
  `<div><div><a href="${href}"><h3>${title}</h3><cite>${shown}</cite></a></div><div data-sncf="1">On ${title}</div></div>`;
const results = (...items) =>
  `${NOSCRIPT}<div id="tads"></div><div id="search"><div id="rso">${items.join("")}</div></div>`;
const TIDES = results(item("https://tides.example/", "Tides"));
const TIDES_RESULT = { title: "Tides", url: "https://tides.example/", snippet: "On Tides" };

async function googleAt(routes, settings = {}, options = {}) {
  const server = await serve(routes);
  const search = { provider: "google", baseUrl: server.origin, ...settings };
  const web = searchTools(search, { browser: {}, limits: { timeoutMs: 60_000 }, ...options });
  const asked = (path) => server.requests.map(({ url }) => url).filter((url) => url.startsWith(path));
  return { web, asked };
}

test.each([
  ["results", TIDES],
  ["results", `<div id="search">${item("https://tides.example/", "Without its list")}</div>`],
  ["results", results(item("https://a.example/", "Unusual traffic: did not match any documents"))],
  ["empty", '<div id="search"></div><div id="botstuff">Your search did not match any documents.</div>'],
  ["bare", '<div id="search"></div><div id="botstuff">Es wurden keine Dokumente gefunden.</div>'],
  ["blocked", '<form id="captcha-form"></form>'],
  ["other", NOSCRIPT],
  ["other", '<div id="search"><a href="https://a.example/"><span>A new layout</span></a></div>'],
  ["other", results()],
])("a page is in the state %s (%#)", async (state, source) => {
  expect((await readGooglePage(source, new URL("http://127.0.0.1/search"))).state).toBe(state);
});

test("ads and People also ask are left out, and a hit takes no neighbour's snippet", async () => {
  const source = results(
    `<div data-text-ad="1">${item("https://shop.example/", "Buy")}</div>`,
    '<div><a href="https://a.example/"><h3>Bare</h3></a></div>',
    `<div class="related-question-pair">${item("https://ask.example/", "Why?")}</div>`,
    item("https://b.example/", "Full"),
    `<div><a href="https://c.example/"><h3>Video</h3></a><div>A site</div><div>${"Words. ".repeat(9)}</div></div>`,
  );
  const { hits } = await readGooglePage(source, new URL("http://127.0.0.1/search"));
  expect(hits).toMatchObject([
    { title: "Bare", snippet: "" },
    { title: "Full", snippet: "On Full" },
    { title: "Video", snippet: "Words. ".repeat(9).trim() },
  ]);
});

test("the consent page is declined, and a kept profile remembers", { timeout: 90_000 }, async () => {
  const saved = [];
  const userDataDir = await mkdtemp(join(tmpdir(), "webtools-google-"));
  onTestFinished(() => rm(userDataDir, { recursive: true, maxRetries: 5 }));
  const form = (fields, label) =>
    `<form method="post" action="/save">${fields.map(([name, value]) => `<input type="hidden" name="${name}" value="${value}">`).join("")}<button>${label}</button></form>`;
  const reject = form([["set_eom", "true"]], "Alle ablehnen");
  const { web, asked } = await googleAt(
    {
      "/search": (request, response) =>
        request.headers.cookie?.includes("SOCS=no")
          ? reply(TIDES, HTML)(request, response)
          : reply("", { location: "/consent" }, 302)(request, response),
      "/consent": `${form(
        [
          ["set_eom", "true"],
          ["set_sc", "true"],
        ],
        "Alle akzeptieren",
      )}<div hidden>${reject}</div>${reject}`,
      "/save": async (request, response) => {
        saved.push(await text(request));
        response.writeHead(303, { "set-cookie": "SOCS=no; Path=/", location: "/search?q=again" }).end();
      },
    },
    { language: "de-CH" },
    { browser: { userDataDir } },
  );
  const response = await web.search("tide & moon", { site: "tides.example", recency: "year" });
  expect(response).toEqual({ provider: "google", results: [TIDES_RESULT] });
  expect(asked("/search")[0]).toBe("/search?q=tide+%26+moon+site%3Atides.example&hl=de&gl=ch&tbs=qdr%3Ay");
  await web.search("moon");
  expect(saved).toEqual(["set_eom=true"]);
});

test("the JavaScript shell is waited out and the consent dialog declined", { timeout: 90_000 }, async () => {
  const button = (id, path) => `<button id="${id}" onclick="fetch('${path}').then(() => xe7COe.remove())">…</button>`;
  const { web, asked } = await googleAt({
    "/search": `${NOSCRIPT}<script>setTimeout(() => location.replace("/real"), 200)</script>`,
    "/real": `${TIDES}<div id="xe7COe" role="dialog">${button("L2AGLb", "/accept")}${button("W0wltc", "/reject")}</div>`,
  });
  expect((await web.search("tide")).results).toEqual([TIDES_RESULT]);
  expect([...asked("/accept"), ...asked("/reject")]).toEqual(["/reject"]);
});

test("links are resolved as far as they are needed, and no further after a refusal", { timeout: 90_000 }, async () => {
  const targets = {
    CAESmoved: reply("", { location: "https://moved.example/" }, 302),
    CAESrefresh: reply(`<meta http-equiv="Refresh" content="0; url='https://refresh.example/?a=1&amp;b=2'">`, HTML),
    CAESheld: reply('<meta http-equiv="refresh" content="5;url=/goto?url=CAESheld&amp;again">', HTML),
  };
  const goto = (request, response) => targets[request.url.split("=")[1]](request, response);
  const page = results(
    item("/url?q=https://plain.example/%3Fa%3D1&amp;sa=U", "Plain"),
    item("/aclk?adurl=https://shop.example/", "Ad"),
    item("/goto?url=CAESinline%3D", "Inline"),
    item("/goto?url=CAESforbidden", "Forbidden", "https://forbidden.example › page"),
    item("/goto?url=CAESmoved", "Moved"),
    item("/url?url=CAESrefresh", "Refresh"),
    item("/goto?url=CAESheld", "Held"),
    item("/goto?url=CAESlater", "Later"),
  );
  const data = String.raw`<script>[["/goto?url\u003dCAESinline\u003d"],["https://inline.example/?a\u003d1"]]</script>`;
  const routes = { "/search": page + data, "/goto": goto, "/url": goto };
  const { web, asked } = await googleAt(
    routes,
    {},
    { network: { allowPrivate: false, blockHosts: ["forbidden.example"] } },
  );

  await web.search("few", { limit: 2 });
  expect(asked("/goto")).toEqual([]);
  const { results: found } = await web.search("all");
  expect(found.map(({ url, unresolved }) => (unresolved ? new URL(url).search : url))).toEqual([
    "https://plain.example/?a=1",
    "https://inline.example/?a=1",
    "https://moved.example/",
    "https://refresh.example/?a=1&b=2",
    "?url=CAESheld",
    "?url=CAESlater",
  ]);
  expect(asked("/goto")).toEqual(["/goto?url=CAESmoved", "/goto?url=CAESheld"]);
});

test("no results is an answer; a block is not, and its page is not repeated", { timeout: 90_000 }, async () => {
  const { web } = await googleAt({
    "/search": (request, response) =>
      request.url.includes("nothing")
        ? reply('<div id="search"></div>', HTML)(request, response)
        : reply("", { location: "/sorry/index" }, 302)(request, response),
    "/sorry/index": reply('<form id="captcha-form"></form>IP address: 203.0.113.7', HTML, 429),
  });
  expect((await web.search("nothing")).results).toEqual([]);
  const { message } = await failureOf(web.search("tide"));
  expect(message).toContain("- google: blocked");
  expect(message).not.toContain("203.0.113.7");
});

test("without a browser it says so", async () => {
  const { web, asked } = await googleAt({}, {}, { browser: false });
  expect((await failureOf(web.search("tide"))).message).toContain("it needs a browser");
  expect(asked("/")).toEqual([]);
});
