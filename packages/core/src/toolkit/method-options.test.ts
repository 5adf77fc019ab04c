import { expect, test } from "vitest";
import { reply, serve } from "../testing/server.ts";
import { testTools } from "../testing/toolkit.ts";

const METHODS = {
  read: (web, url, options) => web.read(url, options),
  readAs: (web, url, options) => web.readAs(url, { type: "object" }, options),
  map: (web, url, options) => web.map(url, options),
  crawl: (web, url, options) => Array.fromAsync(web.crawl(url, options)),
  search: (web, _url, options) => web.search("tides", options),
};
const toolkit = () => testTools({ model: { generate: () => "{}" }, search: () => [] });

test.each([
  ["read", { render: "sometimes" }, /render: expected one of "auto"/],
  ["read", { view: "outline" }, /view: expected one of "main"\|"full"/],
  ["read", { fresh: "yes" }, /fresh: expected boolean/],
  ["read", { headers: { authorization: "hunter2\n" } }, /headers\.authorization: expected a header value/],
  ["read", { headers: { "a b": { authorization: "hunter2" } } }, /headers\.a b: expected a host/],
  ["read", { headers: new Headers({ authorization: "hunter2" }) }, /headers: expected/],
  ["readAs", { render: "sometimes" }, /render/],
  ["readAs", { maxChars: 10 }, /maxChars: .*1000/],
  ["map", { limit: 0 }, /limit: .*1/],
  ["crawl", { render: "sometimes" }, /render/],
  ...Object.keys(METHODS).map((method) => [method, { scpe: "ann" }, /no option "scpe". Did you mean "scope"/]),
])("%s refuses %j before any request", async (method, options, message) => {
  const site = await serve(reply("<p>Here.</p>"));
  const error = await METHODS[method](toolkit(), site.origin, options).catch((error) => error);
  expect(error).toMatchObject({ code: "invalid_input", message: expect.stringMatching(message) });
  expect(error.message).not.toContain("hunter2");
  expect(site.requests).toEqual([]);
});

test.each(["read", "readAs", "map", "crawl"])("%s takes headers in both forms, and null for absent", async (method) => {
  for (const headersOf of [
    () => ({ "X-Key": "1" }),
    ({ host }) => ({ [host]: { "X-Key": "1" }, "b.test": { b: "2" } }),
  ]) {
    const site = await serve({ "/": "<p>Here.</p>" });
    await METHODS[method](toolkit(), site.origin, { headers: headersOf(site), timeoutMs: null });
    const { headers } = site.requests.find(({ url }) => url === "/");
    expect([headers["x-key"], headers.b]).toEqual(["1", undefined]);
  }
});

test("after a redirect, a host gets the headers that were given for it and no others", async () => {
  const target = await serve({ "/": "<p>Here.</p>" });
  const start = await serve(reply("", { location: target.origin }, 302));
  const web = toolkit();
  await web.read(start.origin, { headers: { a: "1" } });
  await web.read(start.origin, { headers: { [start.host]: { a: "1" }, [target.host]: { b: "2" } } });
  expect(target.requests.map(({ headers }) => [headers.a, headers.b])).toEqual([
    [undefined, undefined],
    [undefined, "2"],
  ]);
});

test("read gives the source when asked", async () => {
  const { origin } = await serve({ "/": "<p>Thé</p>" });
  expect((await toolkit().read(origin, { source: true })).source).toBe("<p>Thé</p>");
  expect(await toolkit().read(origin)).not.toHaveProperty("source");
});
