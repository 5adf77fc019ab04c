import { expect, test } from "vitest";
import { extractPage } from "../index.ts";

const prose = (sentences) =>
  `<p>${"The ferry crosses the sound twice an hour, in all but the worst weather. ".repeat(sentences)}</p>`;
const page = (main, rest = "") =>
  `<body><nav><a href="/">Home</a></nav><main><h1>Ferries</h1>${main}</main>${rest}</body>`;
const APP = '<script src="/app.js"></script>';
const why = (html) => extractPage(html, {}).browserReason;

test.each([
  ["an empty mount point", `<div id="__next"></div>${APP}`],
  ["a plea for JavaScript", page(`${prose(2)}<noscript>Please enable JavaScript.</noscript>`, APP)],
  ["a placeholder after an introduction", page(`${prose(10)}<div>Loading timetable…</div>`, APP)],
  ["an empty custom element", page(`${prose(10)}<fare-table></fare-table>`, APP)],
  ["an empty table", page(`${prose(8)}<table><thead><tr><th>Pier</th></tr></thead><tbody></tbody></table>`, APP)],
  ["an unfilled template", page(`${prose(8)}<p>The fare is {{ fare }}.</p>`, APP)],
  [
    "a gap that a script fills",
    page(
      `${prose(40)}<div id="rest"></div>`,
      '<script>fetch("/r").then((r) => r.text()).then((t) => { rest.innerHTML = t })</script>',
    ),
  ],
  [
    "a feed",
    page(
      prose(40),
      '<script>addEventListener("scroll", async () => list.append(await (await fetch("/more")).text()))</script>',
    ),
  ],
  ["a gap in a page with one script", page(`${prose(30)}<div id="more"></div>`, APP)],
  ["a custom element with slotted text", page(`<fare-guide>${prose(8)}</fare-guide>`, APP)],
  ["a frame as tall as a page", page(`${prose(30)}<iframe src="https://docs.example/terms" height="900"></iframe>`)],
  ["a content frame", page(`${prose(8)}<iframe src="/terms"></iframe>`)],
  ["another site's frame and little else", page('<iframe src="https://docs.example/terms" width="100%"></iframe>')],
  ...[
    '<div aria-busy="true"></div>',
    "<p>Loading fares…</p>",
    "<p>Checking availability...</p>",
    '<div id="fares">Loading fares</div>',
    '<div class="skeleton"></div>',
    '<div class="fares is-loading"></div>',
    '<div class="placeholder-glow"><span class="placeholder"></span></div>',
    '<div class="animate-pulse"><div></div></div>',
    '<div hx-get="/fares" hx-trigger="load"></div>',
    '<turbo-frame id="fares" src="/fares"></turbo-frame>',
  ].map((part) => [`${part} in a long page`, page(`${prose(200)}<h2>Fares today</h2>${part}`, APP.repeat(5))]),
  [
    "a table that a script fills, in a long page",
    page(
      `${prose(200)}<table><tbody id="fares"></tbody></table>`,
      `${APP.repeat(5)}<script>fetch("/f").then(async (r) => (fares.innerHTML = await r.text()))</script>`,
    ),
  ],
  ["a frameset", '<frameset cols="20%,*"><frame src="menu.html"><frame src="text.html"></frameset>'],
  ["a redirect by script", '<p>Redirecting</p><script>location.replace("/new")</script>'],
])("asks for a browser on %s", (_name, html) => {
  expect(why(html)).toBeDefined();
});

test.each([
  [
    "an article with scripts and widgets",
    page(`${prose(30)}<div id="comments">Loading</div><share-bar></share-bar>`, APP),
  ],
  ["a gap in a large site's page", page(`${prose(30)}<div id="more"></div>`, APP + "<div><i></i></div>".repeat(2000))],
  ["a long page whose button is busy", page(`${prose(200)}<button aria-busy="true">Loading…</button>`, APP.repeat(5))],
  [
    "a long page whose footer is loading",
    page(prose(200), `<footer>Our partners <p>Loading…</p></footer>${APP.repeat(5)}`),
  ],
  ["a list of services", page(`${prose(200)}<ul><li>Packing</li><li>Loading</li></ul>`, APP.repeat(5))],
  ["a short page with a script", page(prose(2), APP)],
  [
    "a placeholder that no script could fill",
    page('<div id="root">Loading</div>', '<script type="application/ld+json">{}</script>'),
  ],
  ["a video", page(`${prose(2)}<iframe src="https://www.youtube.com/embed/1"></iframe>`)],
  ["a counter's frame", page(`${prose(2)}<iframe src="/count" width="1" height="1"></iframe>`)],
  ["templates in code samples", page(`${prose(8)}<pre><code>{{ fare }}</code></pre>`, APP)],
  ["words about loading", page(`${prose(8)}<h2>Loading</h2><p>Loading starts at nine. Be early.</p>`, APP)],
])("makes do without one on %s", (_name, html) => {
  expect(why(html)).toBeUndefined();
});

test.each(["<script ", "<nav>", "<div>", "<!--", "<iframe ", "<p class='", "<a-b></a-b>", " "])(
  "copes with %j repeated for 500 KB",
  (unit) => {
    expect(why(`${APP}<p>Loading</p>${unit.repeat(500_000 / unit.length)}`)).toMatch(/gap/);
  },
);

test("a placeholder counts beside the content, but not in a far menu that has the same words", () => {
  const busy = '<b>Fares today</b><div aria-busy="true"></div>';
  const menu = (part) => `<nav>${part}${'<a href="/piers">Piers</a>'.repeat(100)}</nav>`;
  const hasPlaceholder = (text) => extractPage(text, {}).hasPlaceholder;
  expect(hasPlaceholder(`${menu("")}<main>${prose(200)}${busy}</main>${menu("")}`)).toBe(true);
  expect(hasPlaceholder(`${menu(busy)}<main><h2>Fares today</h2>${prose(200)}</main>${menu("")}`)).toBe(false);
});

const menu = `<nav>${Array.from({ length: 9 }, (_, n) => `<a href="/${n}">Pier ${n}</a>`).join(" ")}</nav>`;
const notices = '<div id="siteNotice"></div><div id="subtitle"></div>';

test.each([
  ["a wiki's stub", `${notices}<p>Mooring is 14 crowns a night.</p><div id="categories"></div>`],
  ["a listing of one card", '<ol><li><h3><a href="/tent">Pike Tent</a></h3><p>£260.95</p></li></ol>'],
  ["a search without results", "<p>Found 0 results.</p>"],
])("%s is short, and whole", (_name, main) => {
  expect(why(page(main, menu + APP))).toBeUndefined();
});

test.each([
  ["a mount point", `${notices}<p>Your orders are below.</p><div id="app"></div>`],
  ["a single gap", '<p>Your orders are below.</p><div id="orders"></div>'],
  ["only a notice", `${notices}<p>© The harbour. All rights reserved.</p>`],
])("menus do not make a short page with %s whole", (_name, main) => {
  expect(why(page(main, menu + APP))).toBeDefined();
});
