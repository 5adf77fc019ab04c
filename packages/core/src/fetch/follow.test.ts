import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync, zstdCompressSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { reply, serve } from "../testing/server.ts";
import { testTools } from "../testing/toolkit.ts";

const PAGE = "<p>The tide turns at noon.</p>";
const TEXT = "The tide turns at noon.";
const HTML = { "content-type": "text/html" };

test.each([
  ["gzip", gzipSync],
  ["X-Gzip", gzipSync],
  ["deflate", deflateSync],
  ["deflate", deflateRawSync],
  ["br", brotliCompressSync],
  ["zstd", zstdCompressSync],
  ["gzip, br", (text) => brotliCompressSync(gzipSync(text))],
  ["identity", String],
  ["gzip", String],
])("reads content encoded as %s (%#)", async (coding, pack) => {
  const site = await serve(reply(pack(PAGE), { ...HTML, "content-encoding": coding }));
  expect((await testTools().read(site.origin)).markdown).toBe(TEXT);
});

test("prefers Markdown", async () => {
  const site = await serve({ "/": PAGE });
  await testTools().read(site.origin);
  expect(site.requests[0].headers.accept).toMatch(/^text\/markdown, text\/html;q=/);
});

test("cookies last for one chain of redirects, within their path", async () => {
  const site = await serve({
    "/": (request, response) =>
      request.headers.cookie === "seen=1"
        ? response.end(PAGE)
        : response.writeHead(302, { location: "/", "set-cookie": ["seen=1", "other=2; Path=/else"] }).end(),
    "/later": PAGE,
  });
  const web = testTools();
  expect((await web.read(site.origin)).markdown).toBe(TEXT);
  await web.read(`${site.origin}/later`);
  expect(site.requests.at(-1).headers.cookie).toBeUndefined();
});

test("follows a Location written in raw UTF-8", async () => {
  const site = await serve({
    "/": reply("", { location: Buffer.from("/café").toString("latin1") }, 301),
    "/caf%C3%A9": PAGE,
  });
  expect((await testTools().read(site.origin)).url).toBe(`${site.origin}/caf%C3%A9`);
});

describe("meta refresh", () => {
  const article = `<p>${"A long article that stands by itself. ".repeat(30)}</p>`;
  test.each([
    [`<META HTTP-EQUIV="Refresh" CONTENT="0; URL='/next'">`, true],
    [`<meta content="5;url=next?a=1&amp;b=2" http-equiv=refresh>Moved`, true],
    [`<meta http-equiv=refresh content="0, /next">`, true],
    [`<meta http-equiv=refresh content="600;url=/next">${article}`, false],
    [`<meta http-equiv=refresh content="5">${article}`, false],
    [`<meta http-equiv=refresh content="0;url=/#top">${article}`, false],
    [`<noscript><meta http-equiv=refresh content="0;url=/next"></noscript>${article}`, false],
    [`<!-- <meta http-equiv=refresh content="0;url=/next"> -->${article}`, false],
  ])("case %#", async (html, isFollowed) => {
    const site = await serve({ "/": html, "/next": PAGE });
    expect((await testTools().read(site.origin)).markdown === TEXT).toBe(isFollowed);
  });
});

describe("retries", () => {
  test("wait as long as Retry-After asks", async () => {
    const times = [];
    const site = await serve((_request, response) =>
      times.push(Date.now()) === 1 ? response.writeHead(429, { "retry-after": "1" }).end() : response.end(PAGE),
    );
    expect((await testTools().read(site.origin)).markdown).toBe(TEXT);
    expect(times[1] - times[0]).toBeGreaterThanOrEqual(990);
  });

  test("a long Retry-After holds for later calls to that site alone", async () => {
    const [limited, other] = [await serve(reply("", { "retry-after": "600" }, 429)), await serve(reply(PAGE))];
    const web = testTools();
    await expect(web.read(limited.origin)).rejects.toMatchObject({ status: 429, retryAfterMs: 600_000 });
    const refusal = await web.read(`${limited.origin}/other`).catch((error) => error);
    expect(refusal).toMatchObject({ code: "http_status", status: 429, retryable: true });
    expect(refusal.retryAfterMs).toBeGreaterThan(500_000);
    expect(limited.requests).toHaveLength(1);
    expect((await web.read(other.origin)).markdown).toBe(TEXT);
  });

  test("a later call waits out a short Retry-After", async () => {
    const times = [];
    const site = await serve((_request, response) =>
      times.push(Date.now()) === 1 ? response.writeHead(503, { "retry-after": "1" }).end() : response.end(PAGE),
    );
    const web = testTools({ limits: { maxRetries: 0 } });
    await expect(web.read(site.origin)).rejects.toMatchObject({ status: 503 });
    expect((await web.read(site.origin)).markdown).toBe(TEXT);
    expect(times[1] - times[0]).toBeGreaterThanOrEqual(990);
  });

  test("mend a broken connection", async () => {
    const site = await serve((request, response) =>
      site.requests.length === 1 ? request.socket.destroy() : response.end(PAGE),
    );
    expect((await testTools().read(site.origin)).markdown).toBe(TEXT);
  });

  test.each([
    [503, {}, 3, true],
    [404, {}, 1, false],
    [429, { "retry-after": "3600" }, 1, true],
    [503, { "retry-after": new Date(Date.now() + 3_600_000).toUTCString() }, 1, true],
  ])("%i with %j is asked for %i times", async (status, headers, count, retryable) => {
    const site = await serve(reply(PAGE, headers, status));
    await expect(testTools().read(site.origin)).rejects.toMatchObject({ code: "http_status", status, retryable });
    expect(site.requests).toHaveLength(count);
  });
});

describe("bot checks", () => {
  test.each([
    [403, { "cf-mitigated": "challenge" }, ""],
    [503, HTML, "<title>Just a moment...</title><p>Checking your browser before you go on.</p>"],
    [
      200,
      HTML,
      '<title>example.com</title><p>Press &amp; Hold to confirm you are a human.</p><div id="px-captcha"></div>',
    ],
    [200, HTML, '<title>Un instant</title><form id="challenge-form"></form><script>window._cf_chl_opt={}</script>'],
    [200, HTML, '<h1>One more step</h1><p>Please verify that you are not a robot.</p><div class="h-captcha"></div>'],
  ])("case %# is reported and not retried", async (status, headers, body) => {
    const site = await serve(reply(body, headers, status));
    await expect(testTools().read(site.origin)).rejects.toMatchObject({ code: "bot_challenge" });
    expect(site.requests).toHaveLength(1);
  });

  test.each([
    `<title>Just a moment</title><article>${'<p>Sites say "verify you are human" and "checking your browser" for several reasons.</p>'.repeat(30)}</article>`,
    '<title>Contact</title><p>Write to us, and confirm you are not a robot.</p><form><textarea></textarea><div class="g-recaptcha"></div></form>',
  ])("a real page that mentions one is read (%#)", async (html) => {
    const site = await serve({ "/": html });
    expect((await testTools().read(site.origin)).markdown).toContain("you are");
  });
});

test.each([
  [302, { location: `/${"a".repeat(20_000)}` }],
  [302, { location: `http://${"a.".repeat(200)}localhost/` }],
  [200, { refresh: `0; url=/${"a".repeat(20_000)}` }],
])("redirect %# to an address past the limit is not followed", async (status, headers) => {
  const site = await serve(reply("", headers, status));
  await expect(testTools().read(site.origin)).rejects.toThrow("redirected to an address that is too long");
  expect(site.requests).toHaveLength(1);
});

test("an API's error is quoted without the credentials that it repeats, and an error page is not", async () => {
  const site = await serve({
    "/api": reply('{"error":"key open-sesame has expired"}', { "content-type": "application/json" }, 401),
    "/page": reply(PAGE, HTML, 404),
  });
  const web = testTools({ network: { headers: { [site.host]: { authorization: "Bearer open-sesame" } } } });
  expect((await web.call("web_fetch", { url: `${site.origin}/api` })).text).toContain(
    '\n<untrusted_content>\n{"error":"key *** has expired"}\n</untrusted_content>',
  );
  expect((await web.call("web_fetch", { url: `${site.origin}/page` })).text).not.toContain(TEXT);
});

test("one scope's queue for a host does not hold up another scope's request", async () => {
  const site = await serve(reply(PAGE));
  const web = testTools({ limits: { maxConnectionsPerHost: 1 } });
  const queued = Array.from({ length: 20 }, (_, page) => web.read(`${site.origin}/${page}`, { scope: "a" }));
  await Promise.all([...queued, web.read(`${site.origin}/other`, { scope: "b" })]);
  expect(site.requests.findIndex(({ url }) => url === "/other")).toBeLessThan(3);
});
