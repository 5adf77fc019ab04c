import { once } from "node:events";
import { request } from "node:http";
import { createWebTools } from "@webtools/core";
import { chromium } from "playwright-core";
import { beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { findBrowser } from "../../packages/core/src/chromium/find.ts";
import { reply, serve } from "../../packages/core/src/testing/server.ts";
import { SAMPLE, startHarbourSite } from "../site/index.ts";
import { run, start } from "../testing/process.ts";
import { startPlayground } from "./server.ts";

let browser;
let shared;
beforeAll(async () => {
  const args = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];
  browser = await chromium.launch({ executablePath: findBrowser(), args });
  vi.stubEnv("WEBTOOLS_OPTIONS", '{"browser":false}');
  const site = await startHarbourSite();
  const sample = { url: site.origin + SAMPLE.path, query: SAMPLE.question };
  shared = await startPlayground({ sample, port: 0, allowsPrivate: false });
  return () => Promise.all([browser.close(), site.close(), shared[Symbol.asyncDispose]()]);
});

async function startCommand() {
  const child = start("playground/main.ts", [], { WEBTOOLS_OPTIONS: '{"browser":false}' });
  const [line] = await once(child.stdout, "data");
  return { child, origin: /http:\/\/127\.0\.0\.1:\d+/.exec(line)[0] };
}

async function open(options = {}) {
  const page = await browser.newPage(options);
  onTestFinished(() => page.close());
  await page.goto(shared.origin);
  await page.waitForSelector("mark");
  return page;
}

async function ask(page, url, question) {
  await page.getByLabel("URL").fill(url);
  await page.getByLabel("Question").fill(question);
  await press(page, "Read");
}

async function press(page, name) {
  await page.getByRole("button", { name, exact: true }).click();
  await page.waitForSelector('#reading[aria-busy="false"]', { state: "attached" });
}

/** Whether the start of what `selector` finds lies within its pane's visible part. */
const isInView = (page, selector) =>
  page.$eval(selector, (node) => {
    const [{ top }, pane] = [node.getClientRects()[0], node.closest(".text").getBoundingClientRect()];
    return top >= pane.top && top < pane.bottom;
  });

const filler = (count) =>
  "<p>The wind was light and the sea calm, and the keeper had nothing to report.</p>".repeat(count);
const logbook = `<title>Logbook</title><main>${[1, 2, 3]
  .map((day) => `<h2>Day ${day}</h2>${filler(90)}<p>A walrus was seen from lookout ${day}.</p>`)
  .join("")}</main><footer><p>Kept by the Guild of Lamplighters.</p></footer>`;

test("starts on the bundled site, and shows the model's text, its passages, the saving and the stages", async () => {
  const page = await open();
  const [url, query] = [await page.inputValue("#url"), await page.inputValue("#query")];
  await using web = createWebTools({ network: { allowPrivate: [new URL(url).host], proxy: false } });
  const [{ text, data }, { markdown }] = [await web.call("web_fetch", { url, query }), await web.read(url)];

  expect(await page.textContent("#result")).toBe(text);
  expect(await page.textContent("#page")).toBe(markdown);
  const marks = await page.locator("#page mark").allTextContents();
  expect(marks).toEqual(data.passages.map(({ offset, end }) => markdown.slice(offset, end)));
  expect(marks.join()).toContain("three hours before high water");
  expect(await page.textContent("#saved")).toMatch(/^[7-9]\d%$/);
  expect(await page.locator("#timings span").allTextContents()).toEqual(["fetch", "extract", "rank"]);

  await page.setViewportSize({ width: 360, height: 700 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  await ask(page, new URL("/gone", url).href, "");
  expect(await page.getByRole("alert").textContent()).toContain("404");
  expect(await page.isVisible("#reading")).toBe(false);
  await ask(page, url, "");
  expect(await page.textContent("#result")).toContain("## Emergencies");
  expect(await page.textContent("#marked")).toBe("nothing marked");
});

test("each passage can be reached, by stepping or by a click, also outside the main content", async () => {
  const [page, { origin }] = [await open(), await serve({ "/": logbook })];
  await ask(page, origin, "walrus lookout");
  const current = '#page mark[aria-current="true"]';
  const seen = new Set();
  for (const _ of [1, 2, 3]) {
    await press(page, "Next passage");
    expect(await isInView(page, current)).toBe(true);
    seen.add(/lookout \d/.exec(await page.textContent(current))[0]);
  }
  expect(seen.size).toBe(3);
  await page.locator("#result .passage").nth(1).click();
  expect([await page.textContent("#marked"), await isInView(page, current)]).toEqual(["passage 2 of 3", true]);

  await ask(page, origin, "guild of lamplighters");
  expect(await page.textContent(current)).toContain("Kept by the Guild of Lamplighters.");
});

test("a cut is shown, can be followed and is no saving, and a miss is said plainly from the top", async () => {
  const [page, { origin }] = [await open(), await serve({ "/": logbook })];
  await ask(page, origin, "");
  expect(await page.getByRole("status").textContent()).toBe("Done. No tokens saved. The result was cut.");
  const first = await page.textContent("#page mark");
  await press(page, "The result was cut here. Read on");
  expect(first + (await page.textContent("#page mark"))).toBe(await page.textContent("#page"));
  expect([await isInView(page, "#page mark"), await page.isVisible("#read-on")]).toEqual([true, false]);

  await page.$eval("#result", (pane) => pane.scrollTo(0, 2000));
  await ask(page, origin, "zeppelin");
  expect(await page.textContent("#saved")).toBe("No match");
  expect(await page.getByRole("status").textContent()).toBe("Done. Nothing on the page matches the question.");
  expect(await page.$eval("#result", (pane) => pane.scrollTop)).toBe(0);
});

test("a page that changes is fetched once, through a redirect between loopback names, and a reload keeps the form", async () => {
  let visits = 0;
  const site = await serve({
    "/old": (_, response) => response.writeHead(302, { location: `${site.origin}/news` }).end(),
    "/news": (_, response) =>
      response
        .writeHead(200, { "content-type": "text/html", "cache-control": "no-store" })
        .end(`${filler(++visits * 5)}<p>The walrus came ${visits} times.</p>`),
  });
  const page = await open();
  await ask(page, `http://localhost:${site.port}/old`, "walrus");
  expect([visits, await page.textContent("#page mark")]).toEqual([1, expect.stringContaining("walrus came 1 times")]);

  await page.reload();
  await page.getByText("walrus came 2 times").first().waitFor();
  expect(await page.inputValue("#query")).toBe("walrus");
  await page.getByRole("button", { name: "Read", exact: true }).focus();
  await page.keyboard.press("Tab");
  expect(await page.evaluate(() => document.activeElement.id)).toBe("result");
});

test("the other views work, and follow lists the pages that it read", async () => {
  const page = await open();
  const url = await page.inputValue("#url");
  await page.getByLabel("View").selectOption("outline");
  await ask(page, url, "");
  expect([await page.textContent("#result"), await page.textContent("#caption")]).toEqual([
    expect.stringMatching(/\[offset \d+\] ## Emergencies/),
    "tokens (o200k)",
  ]);

  await page.getByLabel("View").selectOption("main");
  await page.getByLabel("Follow links").check();
  await ask(page, url, "ferry fare for a dog");
  expect(await page.textContent("#result")).toContain("1 crown");
  expect(await page.textContent("#page li")).toContain("Visiting by boat");
  await page.locator("#page li:has(mark)").getByRole("button", { name: /ferry/ }).click();
  await page.waitForSelector('#page mark:has-text("1 crown")');
  expect(await page.isChecked("#follow")).toBe(false);
});

test("a summary marks what it quotes, and shows a miss or a weak match as the other views do", async () => {
  const page = await open();
  const url = await page.inputValue("#url");
  await page.getByLabel("View").selectOption("summary");
  await ask(page, url, "");
  const marks = await page.locator("#page mark").allTextContents();
  expect(marks.length).toBeGreaterThan(1);
  for (const mark of marks) expect(await page.textContent("#result")).toContain(mark.replace(/\[|\]\(\S*\)/g, ""));

  const { origin } = await serve({
    "/": `<main><h2>Days</h2>${filler(90)}<h2>Sightings</h2><p>A <a href="/w">walrus</a> lay on the pier.</p></main>`,
  });
  await ask(page, origin, "walrus");
  expect(await page.locator("#page mark").allTextContents()).toEqual([`A [walrus](${origin}/w) lay on the pier`]);

  await ask(page, url, "zeppelin");
  expect(await page.textContent("#saved")).toBe("No match");
  await page.getByLabel("View").selectOption("main");
  await ask(page, url, "zeppelin hangar rental at the harbour");
  expect(await page.textContent("#saved")).toBe("Weak match");
});

test("other wordings find what the question does not, from an address pasted as a Markdown link", async () => {
  const [page, { origin }] = [await open(), await serve({ "/": logbook })];
  await page.getByLabel("Other wordings").fill("narwhal; walrus lookout 3");
  await ask(page, `[The log](${origin}/)`, "tusked animal");
  expect(await page.textContent('#page mark[aria-current="true"]')).toContain("lookout 3");
});

test("both panes open at the best passage, and on a phone a tapped one comes into sight", async () => {
  const notes = [...Array(14).keys()].map((n) => `<h2>Note ${n}</h2>${filler(3)}<p>A walrus swam by.</p>${filler(20)}`);
  const { origin } = await serve({
    "/": `<main>${notes.join("")}<h2>Walrus tusks</h2><p>A walrus has tusks.</p></main>`,
  });
  const page = await open({ viewport: { width: 360, height: 640 } });
  await ask(page, origin, "walrus tusks");
  for (const current of ['#page mark[aria-current="true"]', '#result .passage[aria-current="true"]'])
    expect([await page.textContent(current), await isInView(page, current)]).toEqual([
      expect.stringContaining("has tusks"),
      true,
    ]);

  await page.locator("#result .passage").last().click();
  const { y } = await page.locator('#page mark[aria-current="true"]').boundingBox();
  expect(y).toBeGreaterThan(0);
  expect(y).toBeLessThan(640);
});

test("reading on stays in the same copy of a page or a map, and keeps the focus", async () => {
  let visits = 0;
  const changing = (html) => (_, response) =>
    response.writeHead(200, { "content-type": "text/html", "cache-control": "no-store" }).end(html(++visits));
  const links = (first) => [...Array(500).keys()].map((n) => `<a href="/berths/${first + n}">Berth ${first + n}</a>`);
  const site = await serve({
    "/log": changing((visit) => filler(visit * 20) + logbook),
    "/": changing((visit) => `<main>${links(visit * 1000).join("<br>")}</main>`),
  });
  const page = await open();
  await ask(page, `${site.origin}/log`, "");
  await press(page, "Read on");
  expect([visits, await page.evaluate(() => document.activeElement.id)]).toEqual([1, "result"]);

  await page.getByLabel("View").selectOption("map");
  await ask(page, site.origin, "");
  expect(await page.textContent("#marked")).toMatch(/^3\d\d of [45]\d\d pages$/);
  await press(page, "Read on");
  expect([visits, await page.textContent("#page li")]).toEqual([2, expect.stringMatching(/Berth 2\d{3}/)]);
});

test("a hostile page stays text, even without the content security policy", async () => {
  const markup = '</mark></pre><img src="/seen" onerror="window.ran = 1"><script>window.ran = 1</script>';
  const markdown = `# Title ${markup}\n\n🦀 The payload is ${markup} and [a link](javascript:window.ran=1).`;
  const site = await serve({ "/": reply(markdown, { "content-type": "text/markdown" }) });
  const page = await open({ bypassCSP: true });

  await ask(page, site.origin, "payload");
  expect(await page.textContent("#result")).toContain(markup);
  expect(await page.textContent("#page mark")).toContain(`🦀 The payload is ${markup}`);
  expect(await page.locator(".text :not(mark, .passage, button.link)").count()).toBe(0);

  await ask(page, "<img src=x onerror=window.ran=1> is no address", "");
  expect(await page.textContent("#error")).toContain("<img src=x");
  expect(await page.textContent("#error")).not.toContain("untrusted_content");
  expect(await page.locator("img").count()).toBe(0);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});

test("serves only its own page, refuses bad requests, and ends on Ctrl-C", async () => {
  const [{ child, origin }, site] = [await startCommand(), await serve({ "/": "<p>A local page.</p>" })];
  const statusOf = async (method, path, headers, body) => {
    const [response] = await once(request(origin + path, { method, headers }).end(body), "response");
    return response.resume().statusCode;
  };
  const post = (headers, body = JSON.stringify({ url: site.origin })) => statusOf("POST", "/read", headers, body);

  expect(await post({})).toBe(403);
  expect(await post({ origin: "null" })).toBe(403);
  expect(await post({ origin: site.origin })).toBe(403);
  expect(await post({ host: "other.example", origin: "http://other.example" })).toBe(403);
  expect(await statusOf("GET", "/", { host: "localhost.other.example" })).toBe(403);
  expect(site.requests).toEqual([]);

  for (const body of ["{", "null", '{"url":1}']) expect(await post({ origin }, body)).toBe(422);
  expect(await post({ origin })).toBe(200);

  const second = await run("playground/main.ts", ["--port", new URL(origin).port]);
  expect([second.status, second.stderr]).toEqual([2, expect.stringContaining("cannot be used (EADDRINUSE)")]);

  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([0, null]);
});
