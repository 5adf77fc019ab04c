import { afterEach, describe, expect, test, vi } from "vitest";
import { reply, serve } from "../testing/server.ts";
import { testTools } from "../testing/toolkit.ts";

const prose = (sentences) =>
  `<p>${"The ferry crosses the sound twice an hour, in all but the worst weather. ".repeat(sentences)}</p>`;
const page = (title, main, rest = "") => `<title>${title}</title><body><main>${main}</main>${rest}</body>`;
const FORM = '<form><input name="user"><input type="password"><button>Go</button></form>';
const redirect = (location) => reply("", { location }, 302);

async function fetchFrom(routes, path, options) {
  const { origin } = await serve(routes);
  return testTools(options).call("web_fetch", { url: origin + path });
}

describe("a sign-in page", () => {
  test.each([
    ["a form at the page's own address", { "/wiki": page("Acme", `<h1>Welcome back</h1>${FORM}`) }],
    ["a form with no text", { "/wiki": page("Acme", '<form><input type="password"></form>') }],
    ["a demand with no form", { "/wiki": page("Acme", "<p>You must be logged in to view this page.</p>") }],
    ["one in German", { "/wiki": page("Acme", "<p>Bitte melden Sie sich an, um diese Seite zu sehen.</p>") }],
    ["one in French", { "/wiki": page("Acme", "<p>Vous devez être connecté pour voir cette page.</p>") }],
    ["one in Spanish", { "/wiki": page("Acme", "<p>Debes iniciar sesión para continuar.</p>") }],
    ["one in Japanese", { "/wiki": page("Acme", "<p>このページを閲覧するにはログインが必要です。</p>") }],
    ["a title in another language", { "/wiki": page("Anmelden | Acme", `${prose(5)}<form><input></form>`) }],
    [
      "a form for the name, which leads back",
      { "/wiki": redirect("/idp?to=/wiki"), "/idp": page("Acme", '<p>Who are you?</p><input type="email">') },
    ],
    [
      "buttons for other sites' accounts, which lead back",
      {
        "/wiki": redirect("/idp?to=/wiki"),
        "/idp": page("Acme", '<h1>Hello</h1><a href="/g">Continue with Google</a>'),
      },
    ],
    ["a form beside its terms", { "/wiki": redirect("/members"), "/members": page("Acme", FORM + prose(10)) }],
    [
      "a long page that asks for the name first",
      { "/wiki": redirect("/u/login?next=%2Fwiki"), "/u/login": page("Acme", `<form><input></form>${prose(80)}`) },
    ],
    [
      "a shell that scripts would fill",
      {
        "/wiki": redirect("/oauth/authorize?client_id=1"),
        "/oauth/authorize": '<div id="root"></div><script src="a.js"></script>',
      },
    ],
  ])("is named: %s", async (_name, routes) => {
    expect((await fetchFrom(routes, "/wiki")).text).toMatch(/^(?:\[Note|Error).*sign-in page/m);
  });

  test.each([
    ["the sign-in page that was asked for", "/login", { "/login": page("Sign in", `<h1>Sign in</h1>${FORM}`) }],
    [
      "a short page with a form in its menu",
      "/a",
      { "/a": page("Hours", "<p>Open at nine.</p>", `<nav>${FORM}</nav>`) },
    ],
    ["a short guide to signing in", "/a", { "/a": page("Sign in", prose(9)) }],
    ["a short article with a form", "/a", { "/a": page("Ferries", prose(4) + FORM) }],
    ["a guide to signing in", "/a", { "/a": redirect("/docs/login"), "/docs/login": page("Log in", prose(40)) }],
  ])("is not seen in %s", async (_name, path, routes) => {
    expect((await fetchFrom(routes, path)).data.notes).toEqual([]);
  });
});

test.each([
  ["a short one has a note", false, 2, 1],
  ["a long one was sent whole", "False", 60, 0],
  ["a free one has none", true, 2, 0],
])("of articles that say who may read them, %s", async (_name, isAccessibleForFree, sentences, notes) => {
  const data = `<script type="application/ld+json">${JSON.stringify({ "@type": "NewsArticle", isAccessibleForFree })}</script>`;
  const result = await fetchFrom({ "/a": page("Port to close", data + prose(sentences)) }, "/a");
  expect(result.data.notes.filter((note) => note.includes("for subscribers"))).toHaveLength(notes);
});

describe("a soft 404", () => {
  test.each([
    ["by its title", page("Page not found – Acme", `<h1>Try these</h1>${prose(30)}`)],
    ["by its heading", page("Acme", `<h1>404</h1>${prose(2)}`)],
    ["by its words", page("Acme", "<h1>Oops!</h1><p>The page you’re looking for doesn’t exist.</p>")],
    ["by other words", page("Acme", "<p>Sorry, we couldn't find that product.</p>")],
    ["by a French sentence", page("Acme", "<h1>Oups !</h1><p>La page que vous cherchez est introuvable.</p>")],
    ["by a Japanese sentence", page("Acme", "<h1>お探しのページは見つかりませんでした</h1>")],
    ["in French", page("Acme", `<h1>Page introuvable</h1>${prose(1)}`)],
  ])("is named %s", async (_name, html) => {
    expect((await fetchFrom({ "/fares": html }, "/fares")).text).toMatch(/^\[Note: .*not found/m);
  });

  test.each([
    ["/fix", page("How to fix 404 Not Found", `<h1>How to fix 404 Not Found</h1>${prose(4)}`)],
    ["/status/404", page("404 Not Found", `<h1>404 Not Found</h1>${prose(10)}`)],
    ["/errors/7", page("Module not found", prose(10))],
    ["/essay", page("Page not found", prose(100))],
  ])("is not seen in %s", async (path, html) => {
    expect((await fetchFrom({ [path]: html }, path)).data.notes).toEqual([]);
  });

  test("may be a redirect to the home page", async () => {
    const routes = { "/old/fares": redirect("/"), "/index.html": redirect("/"), "/": page("Acme", prose(9)) };
    expect((await fetchFrom(routes, "/old/fares")).text).toContain("redirected to its home page");
    expect((await fetchFrom(routes, "/index.html")).data.notes).toEqual([]);
  });
});

describe("what scripts would show", () => {
  const html = page("Fares", `${prose(200)}<div>Loading fares…</div>`, '<script src="a.js"></script>');

  test.each([false, { render: "never" }])("is said to be missing with browser: %j", async (browser) => {
    expect((await fetchFrom({ "/": html }, "/", { browser })).text).toMatch(/^\[Note: Scripts may add content/m);
  });

  test("is said to be missing from content at hand", async () => {
    expect((await testTools().present({ body: html })).text).toMatch(/^\[Note: Scripts may add content/m);
  });

  test.each([
    ["its head", '<meta name="description" content="Splicing a rope.">', ""],
    ["its text", "", "<p>Splicing a rope.</p>"],
  ])("does not fail a player with a short description in %s", async (_, head, text) => {
    const player = `<title>Part 4</title>${head}<body><iframe src="/embed/4"></iframe>${text}`;
    const result = await fetchFrom({ "/": player }, "/", { browser: false });
    expect(result.text).toContain("Splicing a rope.");
    expect(result.text).toContain("/embed/4)");
    expect(result.text).toMatch(/^\[Note: Scripts may add content/m);
  });

  test("fails a frame with no words of its own", async () => {
    const shell = '<title>Part 4</title><iframe src="/embed/4"></iframe><p>Loading…</p>';
    expect((await fetchFrom({ "/": shell }, "/", { browser: false })).text).toContain("needs a browser");
  });

  test("for a route is not passed off as the home page", async () => {
    const routes = { "/": page("Home", prose(40), '<script src="a.js"></script>'.repeat(3)) };
    expect((await fetchFrom(routes, "/#/fares")).text).toContain("not the page that the URL's #route names");
    expect((await fetchFrom(routes, "/#/")).data.notes).toEqual([]);
  });
});

describe("punctuation after a URL", () => {
  test.each([".", ",", ").", "?", '".', "。"])("is dropped when the address with %s is not found", async (marks) => {
    const routes = (request, response) => response.writeHead(request.url === "/a?b=1" ? 200 : 404).end("Ferry times");
    expect((await fetchFrom(routes, `/a?b=1${marks}`)).text).toMatch(/trailing punctuation.*Ferry times/s);
  });

  test("stays when it is part of the address", async () => {
    const routes = { "/Acme_Inc.": "<p>With the stop</p>", "/Acme_Inc": "<p>Without</p>" };
    expect((await fetchFrom(routes, "/Acme_Inc.")).text).toContain("With the stop");
    expect((await fetchFrom(routes, "/Other.")).text).toContain("HTTP 404");
  });
});

describe("a cached copy", () => {
  afterEach(() => vi.useRealTimers());

  test.each([undefined, new Map()])("says its age, until the site is asked again (store: %o)", async (cache) => {
    vi.useFakeTimers({ toFake: ["Date"] });
    const { origin } = await serve({ "/": page("Status", prose(3)) });
    const web = testTools({ cache });
    const notesAfter = async (ms, input) => {
      vi.advanceTimersByTime(ms);
      return (await web.call("web_fetch", { url: origin, ...input })).data.notes.join();
    };
    expect(await notesAfter(0)).toBe("");
    expect(await notesAfter(40_000)).toContain("Cached copy from 40 seconds ago");
    expect(await notesAfter(140_000, { query: "ferry" })).toContain("Cached copy from 3 minutes ago");
    expect(await notesAfter(3 * 3_600_000, { offset: 5 })).toContain("Cached copy from 3 hours ago");
    expect(await notesAfter(0)).toBe("");
  });
});
