import { expect, test } from "vitest";
import { reply, serve } from "../testing/server.ts";
import { testTools } from "../testing/toolkit.ts";
import { parseRobots } from "./robots-rules.ts";

const ORIGIN = "http://127.0.0.1";
const allows = async (file, path) => (await parseRobots(ORIGIN, file, "webtools")).allows(new URL(ORIGIN + path));

test.each([
  ["User-agent: *\nDisallow: /a", "/ab", false],
  ["User-agent: *\nDisallow: /a", "/A", true],
  ["User-agent: *\nDisallow:", "/a", true],
  ["Disallow: /\nUser-agent: other\nDisallow: /", "/a", true],
  ["User-agent: *\nDisallow: /a\nAllow: /a/b", "/a/b/c", true],
  ["User-agent: *\nAllow: /a\nDisallow: /a/b", "/a/b/c", false],
  ["User-agent: *\nDisallow: /a\nAllow: /a", "/a", true],
  ["User-agent: *\nDisallow: /*.pdf$", "/a/b.pdf", false],
  ["User-agent: *\nDisallow: /*.pdf$", "/a/b.pdf?x", true],
  ["User-agent: *\nDisallow: /a*a$", "/a", true],
  ["User-agent: *\nDisallow: /*?sort=", "/list?sort=up", false],
  ["User-agent: *\nDisallow: /*?filter[", "/list?filter[size]=2", false],
  ["User-agent: *\nDisallow: /star-%2A", "/star-*", false],
  ["User-agent: *\nDisallow: /ツ", "/%e3%83%84", false],
  ["User-agent: *\nDisallow: /%62az", "/baz", false],
  ["User-agent: *\nDisallow: /", "/robots.txt", true],
  ["User-agent: *\nDisallow: /\n\nUser-agent: WebTools/2\nDisallow:", "/a", true],
  ["USER-AGENT: webtools # us\r\n\r\nSitemap: /s\r\nuser-agent: b\r\nDISALLOW: /a # why", "/a", false],
  ["User-agent: webtools\nDisallow: /a\nUser-agent: b\nDisallow: /b\nUser-agent: webtools\nDisallow: /c", "/c", false],
  ["User-agent: webtools\nDisallow: /a\nUser-agent: b\nDisallow: /b", "/b", true],
  [`User-agent: *\nDisallow: /${"*a".repeat(200)}b`, `/${"a".repeat(5000)}`, true],
])("rules, case %#", async (file, path, expected) => {
  expect(await allows(file, path)).toBe(expected);
});

test("a group of very many agents is read in linear time and memory", async () => {
  const file = `${"User-agent: a\n".repeat(18_000)}User-agent: *\n${"Disallow: /b\n".repeat(18_000)}`;
  expect([await allows(file, "/a"), await allows(file, "/b")]).toEqual([true, false]);
});

test("an address that would take seconds to check against many wildcards is refused", async () => {
  const file = `User-agent: *\n${`Disallow: /${"*a".repeat(200)}b\n`.repeat(1200)}`;
  expect(await allows(file, "/short")).toBe(true);
  await expect(allows(file, `/${"a".repeat(5000)}`)).rejects.toThrow("too many wildcards");
});

test("is consulted only when asked for, once a site, and on every hop", async () => {
  const site = await serve({
    "/robots.txt": reply("\ufeffUser-agent: acme\nDisallow: /closed", { "content-type": "text/plain" }),
    "/open": "<p>Open.</p>",
    "/closed": "<p>Closed.</p>",
    "/detour": reply("", { location: "/closed" }, 302),
  });
  const web = testTools({ network: { robots: true, userAgent: "Mozilla/5.0 (compatible; Acme/1.0)" } });
  const results = await Promise.all(
    ["/open", "/closed", "/detour"].map((path) => web.call("web_fetch", { url: site.origin + path })),
  );
  expect(results.map((result) => result.error?.code)).toEqual([undefined, "blocked_by_policy", "blocked_by_policy"]);
  expect(site.requests.map(({ url }) => url).sort()).toEqual(["/detour", "/open", "/robots.txt"]);
  expect((await testTools().read(`${site.origin}/closed`)).markdown).toBe("Closed.");
});

test.each([
  [404, true],
  [403, true],
  [500, false],
])("a robots.txt that answers %i allows reading: %s", async (status, ok) => {
  const site = await serve({ "/robots.txt": reply("", {}, status), "/": "<p>Open.</p>" });
  const web = testTools({ network: { robots: true }, limits: { maxRetries: 0 } });
  expect((await web.call("web_fetch", { url: site.origin })).ok).toBe(ok);
});
