import { once } from "node:events";
import { request } from "node:http";
import { createWebTools } from "@webtools/core";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { findBrowser } from "../../packages/core/src/chromium/find.ts";
import { reply, serve } from "../../packages/core/src/testing/server.ts";
import { run, start } from "../testing/process.ts";

let browser;
beforeAll(async () => {
  const args = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];
  browser = await chromium.launch({ executablePath: findBrowser(), args });
});
afterAll(() => browser.close());

async function startPlayground() {
  const child = start("playground/main.ts", [], { WEBTOOLS_OPTIONS: '{"browser":false}' });
  const [line] = await once(child.stdout, "data");
  return { child, origin: /http:\/\/127\.0\.0\.1:\d+/.exec(line)[0] };
}

async function open(options = {}) {
  const { origin } = await startPlayground();
  const page = await browser.newPage(options);
  onTestFinished(() => page.close());
  await page.goto(origin);
  await page.waitForSelector("mark");
  return page;
}

async function ask(page, url, question) {
  await page.getByLabel("URL").fill(url);
  await page.getByLabel("Question").fill(question);
  await page.getByRole("button", { name: "Read" }).click();
  await page.waitForSelector('#reading[aria-busy="false"]', { state: "attached" });
}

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
  expect(await page.textContent("#marked")).toBe("no passages marked");
});

test("a hostile page stays text, even without the content security policy", async () => {
  const markup = '</mark></pre><img src="/seen" onerror="window.ran = 1"><script>window.ran = 1</script>';
  const markdown = `# Title ${markup}\n\n🦀 The payload is ${markup} and [a link](javascript:window.ran=1).`;
  const site = await serve({ "/": reply(markdown, { "content-type": "text/markdown" }) });
  const page = await open({ bypassCSP: true });

  await ask(page, site.origin, "payload");
  expect(await page.textContent("#result")).toContain(markup);
  expect(await page.textContent("#page mark")).toContain(`🦀 The payload is ${markup}`);
  expect(await page.locator("pre :not(mark)").count()).toBe(0);

  await ask(page, "<img src=x onerror=window.ran=1> is no address", "");
  expect(await page.textContent("#error")).toContain("<img src=x");
  expect(await page.locator("img").count()).toBe(0);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});

test("serves only its own page, refuses bad requests, and ends on Ctrl-C", async () => {
  const [{ child, origin }, site] = [await startPlayground(), await serve({ "/": "<p>A local page.</p>" })];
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
