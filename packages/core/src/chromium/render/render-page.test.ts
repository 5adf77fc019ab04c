import { expect, test } from "vitest";
import { sharedBrowser } from "../../testing/browser.ts";
import { reply, serve } from "../../testing/server.ts";

const web = sharedBrowser({ browser: { maxRenders: 2 } });
const PROSE = `<p>${"The ferry crosses the sound twice an hour, in all but the worst weather. ".repeat(4)}</p>`;

async function render(html, routes = {}) {
  const site = await serve({ "/": html, ...routes });
  const page = await web.read(site.origin, { render: "always", view: "full" });
  return { ...page, paths: site.requests.map(({ url }) => url), origin: site.origin };
}

test.each([
  ["a long timer", `<p id="out">Loading…</p><script>setTimeout(() => out.textContent = "Arrived", 1300)</script>`],
  [
    "a chain of timers and requests",
    `<p id="out"></p><script>setTimeout(async () => { await fetch("/"); setTimeout(() => out.textContent = "Arrived", 200) }, 200)</script>`,
  ],
  [
    "a slow request",
    `${PROSE}<p id="out"></p><script>fetch("/slow").then((r) => r.text()).then((t) => out.textContent = t)</script>`,
  ],
  [
    "a long timer, below menus that are there at once",
    `<header>${PROSE}</header><main id="out"><h1>News</h1></main><script>setTimeout(() => out.append("Arrived"), 1300)</script>`,
  ],
  ["a redirect by script", `<script>setTimeout(() => location = "/slow", 100)</script>`],
  [
    "a pane that loads on scrolling",
    `<div style="height:300px;overflow:auto" onscroll="if (scrollTop > 1500) out.textContent = 'Arrived'"><div style="height:2000px">Top</div><p id="out"></p></div>`,
  ],
])("waits for content that comes by %s", async (_name, html) => {
  const slow = (_request, response) =>
    setTimeout(() => response.writeHead(200, { "content-type": "text/html" }).end("Arrived"), 600);
  expect((await render(html, { "/slow": slow })).markdown).toContain("Arrived");
});

test("a clock and a request that never ends do not hold the page up until the deadline", async () => {
  const page = await render(
    `${PROSE}<p id="c"></p><script>setInterval(() => c.textContent = Date.now(), 20); fetch("/poll")</script>`,
    { "/poll": () => {} },
  );
  expect(page.markdown).toContain("twice an hour");
  expect(page.notes).toEqual([]);
});

test("an endless feed is read within bounds, and says so", async () => {
  const page = await render(`<div id="feed"></div><p id="end">More</p><script>let n = 0;
    new IntersectionObserver(([{ isIntersecting }]) => isIntersecting && feed.insertAdjacentHTML("beforeend", "<p style='height:900px'>Post " + ++n)).observe(end)</script>`);
  expect(page.markdown).toContain("Post 3");
  expect(page.notes.join()).toContain("more on scrolling");
});

test("flattens shadow roots, slots and frames in order, drops what is not displayed, and skips media", async () => {
  const other = await serve({ "/in/frame": `<p>Fourth <a href="next">link</a></p>` });
  const { markdown, paths } = await render(`<style>.gone { display: none } .unseen { visibility: hidden }</style>
    <x-card><p slot="body">Second</p><p>Unslotted</p></x-card><iframe src="${other.origin}/in/frame"></iframe>
    <p class="gone">Removed</p><p class="unseen">Invisible</p><p style="position: absolute; top: -9999px">Offscreen</p><p style="font-size: 0">Tiny</p>
    <img src="/photo.png"><video src="/film.mp4"></video>
    <button aria-expanded="false" aria-controls="answer">Question</button><p id="answer" class="gone">Folded answer</p>
    <script>document.querySelector("x-card").attachShadow({ mode: "closed" }).innerHTML = "<p>First</p><slot name=body></slot><p>Third</p>"</script>`);
  expect(markdown).toMatch(/First\s+Second\s+Third\s+Fourth[\s\S]*Folded answer/);
  expect(markdown).toContain(`(${other.origin}/in/next)`);
  expect(markdown).not.toMatch(/Removed|Invisible|Offscreen|Tiny|Unslotted/);
  expect(paths.join()).not.toMatch(/photo|film/);
});

const button = (label) => `<button onclick="out.append('Chose ${label}.')">${label}</button>`;
const dialog = (text, ...labels) => `<div style="position:fixed;bottom:0">${text} ${labels.map(button).join("")}</div>`;

test.each([
  ["rejects where that is offered", dialog("We use cookies.", "Accept all", "Reject all"), "Reject all"],
  [
    "accepts when nothing else is",
    dialog("Wir nutzen Cookies.", "User Agreement", "Alle akzeptieren"),
    "Alle akzeptieren",
  ],
  [
    "leaves votes and agreements alone",
    `<p>Cookies are best warm. ${button("Agree")}${button("Disagree")}</p>${dialog("We use cookies.", "User Agreement")}`,
  ],
  ["leaves other dialogs alone", dialog("Delete your account?", "OK", "Decline")],
])("consent: %s", async (_name, html, choice) => {
  const { markdown } = await render(`${PROSE}<p id="out"></p>${html}`);
  expect(markdown.match(/Chose [^.]+/g) ?? []).toEqual(choice ? [`Chose ${choice}`] : []);
});

test("reads UTF-8 that declares no charset, and leaves a declared one alone", async () => {
  const html = { "content-type": "text/html" };
  expect((await render(reply("<p>Grüße aus 東京</p>", html))).markdown).toBe("Grüße aus 東京");
  expect((await render(reply(Buffer.from('<meta charset="latin1"><p>Grüße</p>', "latin1"), html))).markdown).toBe(
    "Grüße",
  );
});

test("renders share no cookies, and dialogs and popups do not stop one", async () => {
  const site = await serve({
    "/": `<script>alert(1); confirm(2); open("/other"); document.write("Cookies: [" + document.cookie + "]"); document.cookie = "a=1"</script>`,
  });
  const pages = await Promise.all(Array.from({ length: 6 }, (_, n) => web.read(`${site.origin}/?${n}`)));
  for (const { markdown, rendered } of pages) expect([rendered, markdown.includes("a=1")]).toEqual([true, false]);
});

test("a scope's render does not wait behind all of another's", async () => {
  const started = [];
  const allAreWaiting = Promise.withResolvers();
  const { origin } = await serve({
    "/": `<script>document.write('<script src="/start' + location.search + '"><\\/script>')</script>Done`,
    async "/start"({ url }, response) {
      started.push(url);
      await allAreWaiting.promise;
      response.end();
    },
  });
  async function queueRender(scope, number) {
    const queued = Promise.withResolvers();
    const onEvent = ({ message }) => message?.startsWith("Rendering") && queued.resolve();
    const page = web.read(`${origin}/?${scope}${number}`, { scope, render: "always", onEvent });
    await queued.promise;
    return { page };
  }
  const renders = await Promise.all([1, 2, 3, 4, 5, 6].map((number) => queueRender("busy", number)));
  renders.push(await queueRender("other", 1));
  allAreWaiting.resolve();
  await Promise.all(renders.map(({ page }) => page));
  expect(started.slice(0, 5)).toContain("/start?other1");
});

test("frames with an error page stay out, whatever their status, and are counted", async () => {
  const errorPage = (title, status) =>
    reply(`<title>${title}</title><h1>Our fault</h1>`, { "content-type": "text/html" }, status);
  const routes = {
    "/gone": errorPage("Sorry", 404),
    "/broken": errorPage("Sorry", 500),
    "/soft": errorPage("Page not found", 200),
    "/kept": "<p>The timetable</p>",
  };
  const frames = Object.keys(routes).map((path) => `<iframe src="${path}"></iframe>`);
  const { markdown, notes } = await render(PROSE + frames.join(""), routes);
  expect(markdown).toContain("The timetable");
  expect(markdown).not.toContain("Our fault");
  expect(notes).toEqual(["3 embedded frames could not be read."]);
});

test.each(["#last", "#/last", "/last"])(
  "the address %s, set while the page is scrolled, is ignored",
  async (address) => {
    const script = `<script>onscroll = () => history.replaceState(null, "", "${address}")</script>`;
    const { url, origin } = await render(`${PROSE}<div style="height: 2000px"></div><h2 id="last">Last</h2>${script}`);
    expect(url).toBe(`${origin}/`);
  },
);

test("a read's headers go with every request to its origin, and with none to another", async () => {
  const other = await serve({ "/count": reply("", { "access-control-allow-origin": "*" }) });
  const show = ({ headers }, response) => response.end(`Berth of ${headers["x-user"]} with ${headers.cookie}`);
  const script = `fetch("${other.origin}/count"); fetch("/away"); fetch("/me").then(async (r) => root.append(await r.text()))`;
  const { origin } = await serve({
    "/": `<div id="root"></div><script>${script}</script>`,
    "/away": reply("", { location: `${other.origin}/count` }, 302),
    "/me": show,
  });
  const { markdown } = await web.read(origin, { headers: { "X-User": "ann", Cookie: "session=1" } });
  expect(markdown).toBe("Berth of ann with session=1");
  expect(other.requests.map(({ headers }) => [headers["x-user"], headers.cookie])).toEqual([
    [undefined, undefined],
    [undefined, undefined],
  ]);
  expect((await web.read(origin)).markdown).toBe("Berth of undefined with undefined");
});

test.each(["#!/fares", "#fares", "#page=fares"])("the fragment %s gives the page that it names", async (fragment) => {
  const script = `if (location.hash.endsWith("fares")) app.innerHTML = "<p>A single costs four crowns.</p>"`;
  const { origin } = await serve({ "/": `<main id="app">${PROSE.repeat(30)}</main><script>${script}</script>` });
  const { text, data } = await web.call("web_fetch", { url: `${origin}/${fragment}`, query: "single" });
  expect(text).toContain("A single costs four crowns.");
  expect(data.passages[0].url).toBe(`${origin}/${fragment}`);
});

test("a part whose request fails is said to be missing", async () => {
  const script = `fetch("/fares").then((r) => r.json()).then((fares) => (out.textContent = fares))`;
  const { notes } = await render(`${PROSE}<h2>Fares</h2><div id="out">Loading…</div><script>${script}</script>`);
  expect(notes.join()).toContain("still says that it is loading");
});

test("keeps the facts that only styles, icons and embeds give", async () => {
  const { markdown, origin } = await render(
    `<style>.a { text-decoration: line-through } .b li { list-style: lower-alpha } .c { vertical-align: super }
      .e { list-style: none } .e li::before { content: counter(list-item, upper-roman) }
      .d { display: grid; grid-template-columns: 1fr 1fr 1fr } .footnote-text { display: none }</style>
    <p><span class="a">$26</span> $19</p><ol class="b"><li>Sweep<li>Lock</ol><ol class="e"><li>Rules</ol>
    <p>About 10<span class="c">5</span> cells</p>
    <div class="d">${["Boat", "Berth", "Fee", "Wren", "", "12", "Teal", "4", "15"].map((cell) => `<div>${cell}</div>`).join("")}</div>
    <table><tr><th>Crane<td><svg class="lucide-x"></svg><td><svg><path d="M5 13l4 4L19 7"/></svg></table>
    <p>It holds 40<sup class="footnote">1</sup><span class="footnote-text">Counted in planks.</span> when full.</p>
    <p>Key <input id="key" readonly value="old"></p><script>key.value = "k-7"</script>
    <iframe src="/knots" title="Knots"></iframe><iframe src="/player/2"></iframe><video controls><source src="/k.webm"></video>`,
    { "/knots": "<video controls src=/v.mp4></video>", "/player/2": "<p>Play</p>" },
  );
  const facts = [
    "~~$26~~ $19",
    "- b. Lock",
    "- I. Rules",
    "10^5",
    "| Wren | | 12 |",
    "| Crane | No | Yes |",
    "Key k-7",
  ];
  const notes = ["40[^1] when", "[^1]: Counted in planks."];
  const links = [`Knots](${origin}/knots)`, `(${origin}/player/2)`, `[Video](${origin}/k.webm)`];
  for (const text of [...facts, ...notes, ...links]) expect(markdown).toContain(text);
});
