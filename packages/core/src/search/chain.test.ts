import { setTimeout as delay } from "node:timers/promises";
import { inspect } from "node:util";
import { expect, onTestFinished, test, vi } from "vitest";
import { serve } from "../testing/server.ts";
import { failureOf, fakeProvider, hit, KEY, searchTools } from "./testing/engines.ts";

const backup = async () => [hit("backup")];
const at = (provider, { baseUrl }) => ({ provider, baseUrl, apiKey: KEY });

test("a blocked provider rests while the next answers, and is asked again later", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => vi.useRealTimers());
  const blocked = await fakeProvider('<form id="challenge-form"></form>', 202);
  const web = searchTools([at("duckduckgo", blocked), backup]);
  const expected = { provider: "backup", results: [hit("backup")], notes: ["No answer from duckduckgo (blocked)."] };

  expect(await Promise.all([web.search("one"), web.search("two")])).toEqual([expected, expected]);
  expect(blocked.calls).toHaveLength(1);
  vi.setSystemTime(Date.now() + 3_601_000);
  await web.search("three");
  expect(blocked.calls).toHaveLength(2);
});

test("no results is an answer, so the next provider is not asked", async () => {
  const next = vi.fn(backup);
  expect(await searchTools([() => [], next]).search("tide")).toEqual({ provider: "custom", results: [] });
  expect(next).not.toHaveBeenCalled();
});

test("when all fail, the error gives each reason and the next step", async () => {
  const broken = () => {
    throw new Error("Index offline.");
  };
  const web = searchTools([
    at("exa", await fakeProvider({ error: "Invalid key" }, 401)),
    at("serper", await fakeProvider({}, 429, { "retry-after": "600" })),
    broken,
    async () => "text",
  ]);
  const error = await failureOf(web.search("tide"));
  expect(error).toMatchObject({ code: "search_failed", retryable: true });
  const quoted = (line) => ["<untrusted_content>", line, "</untrusted_content>"];
  expect(error.message.split("\n")).toEqual([
    "No search provider answered.",
    "- exa: bad key. Check apiKey.",
    ...quoted("- exa: bad key (HTTP 401: Invalid key)"),
    "- serper: rate-limited. Not asked again for 10 min.",
    ...quoted("- serper: rate-limited (HTTP 429)"),
    "- broken: unavailable.",
    ...quoted("- broken: unavailable (Index offline)"),
    "- custom: unrecognised reply.",
    ...quoted("- custom: unrecognised reply (the function must return a list of { title, url, snippet })"),
    expect.stringContaining("Try again later"),
  ]);
});

test("a provider that hangs is cancelled in time for the next, and then goes last", async () => {
  const signals = [];
  const hangs = (_query, { signal }) => new Promise(() => signals.push(signal));
  const web = searchTools([hangs, backup], { limits: { timeoutMs: 3000 } });
  expect((await web.search("one")).notes).toEqual(["No answer from hangs (timed out)."]);
  expect((await web.search("two")).provider).toBe("backup");
  expect(signals.map((signal) => signal.aborted)).toEqual([true]);
});

test("a call may choose one provider, listed or not", async () => {
  vi.stubEnv("SEARXNG_URL", (await fakeProvider({ results: [] })).baseUrl);
  onTestFinished(() => vi.unstubAllEnvs());
  const web = searchTools([backup, at("exa", await fakeProvider({ results: [] }))]);
  for (const provider of ["backup", "exa", "searxng"]) {
    expect((await web.search("tide", { provider })).provider).toBe(provider);
  }
  await expect(web.search("tide", { provider: "yandex" })).rejects.toMatchObject({ code: "invalid_config" });
});

test("cancelling ends the chain", async () => {
  const controller = new AbortController();
  const next = vi.fn(backup);
  const web = searchTools([() => new Promise(() => controller.abort(new Error("Stop"))), next]);
  await expect(web.search("tide", { signal: controller.signal })).rejects.toThrow("Stop");
  expect(next).not.toHaveBeenCalled();
});

test("duckduckgo gets one search at a time", async () => {
  const log = [];
  const { origin } = await serve(async (_request, response) => {
    log.push("start");
    await delay(30);
    log.push("end");
    response.end('<div class="no-results"></div>');
  });
  const web = searchTools({ provider: "duckduckgo", baseUrl: origin });
  await Promise.all(["a", "b", "c"].map((query) => web.search(query)));
  expect(log.join(" ")).toBe("start end start end start end");
});

test("a key that a provider repeats appears in no error, result or event", async () => {
  const echo = `${KEY} ${encodeURIComponent(KEY)}`;
  const seen = [];
  for (const answer of [
    [{ error: `${"x".repeat(215)} ${echo}` }, 401],
    [{ error: echo }, 200],
    [{ organic_results: [{ title: echo, link: `https://a.example/?k=${encodeURIComponent(KEY)}`, snippet: echo }] }],
  ]) {
    const web = searchTools(at("serpapi", await fakeProvider(...answer)), { onEvent: (event) => seen.push(event) });
    seen.push(await web.call("web_search", { query: "tide" }), await web.search("tide").catch((error) => error));
  }
  const everything = inspect(seen, { depth: null, maxStringLength: null });
  expect(everything).toContain("REDACTED");
  expect(everything).not.toContain("sk-live");
});

test("a redirect is followed on the provider's own origin only", async () => {
  const other = await fakeProvider({ results: [] });
  const moved = await fakeProvider("", 307, { location: `${other.baseUrl}/search` });
  expect((await failureOf(searchTools(at("exa", moved)).search("tide"))).message).toContain("was not followed");
  expect(other.calls).toEqual([]);

  const { origin } = await serve({
    "/search": (_request, response) => response.writeHead(308, { location: "/v2" }).end(),
    "/v2": '{"results":[]}',
  });
  expect((await searchTools(at("exa", { baseUrl: origin })).search("tide")).results).toEqual([]);
});

test("a kept-alive connection that has closed is no failure of the provider's, and a new one that breaks is", async () => {
  const { origin, requests } = await serve((request, response) =>
    [1, 3].includes(requests.length) ? response.end('{"results":[]}') : request.socket.destroy(),
  );
  const web = searchTools(at("exa", { baseUrl: origin }));
  for (const query of ["one", "two"]) expect((await web.search(query)).results).toEqual([]);
  expect((await failureOf(web.search("three"))).message).toContain("- exa: unavailable");
  expect(requests).toHaveLength(5);
});

test("a configured address is trusted, and its password is sent as Basic authentication", async () => {
  const { baseUrl, calls } = await fakeProvider({ results: [] });
  const search = { provider: "searxng", baseUrl: baseUrl.replace("//", "//me:p%40ss@") };
  await searchTools(search, { network: { allowPrivate: false } }).search("tide");
  expect(calls[0].headers.authorization).toBe(`Basic ${btoa("me:p@ss")}`);
});

test("duplicates merge and forbidden hosts go before the limit is applied", async () => {
  const hits = [
    hit("a", { snippet: "" }),
    hit("a", { url: "http://www.a.example?utm_source=x#top" }),
    hit("spam"),
    null,
    hit("b", { title: "Two\nlines\u001b[31m" }),
    hit("c"),
  ];
  const web = searchTools(() => hits, { network: { blockHosts: ["spam.example"] } });
  expect(await web.search("tide", { limit: 2 })).toEqual({
    provider: "custom",
    results: [hit("a"), hit("b", { title: "Two lines" })],
    notes: ["Left out 1 result from hosts that are not allowed."],
  });
});

test.each(["a.example/docs", "https://a.example/Docs/", "a.example/docs/*"])(
  "the path in site %j holds",
  async (site) => {
    const inside = ["/docs", "/docs/caf%C3%A9", "/docs.html"];
    const hits = ["/", "/docs-old/a", "/blog/docs", ...inside].map((path) => ({ url: `https://a.example${path}` }));
    const { results, notes } = await searchTools(() => hits).search("tide", { site });
    expect(results.map(({ url }) => new URL(url).pathname)).toEqual(inside);
    expect(notes).toEqual(["Left out 3 results from other sites or paths."]);
  },
);

test.each(["a.example", " site:A.example ", "https://www.a.example/", "*.a.example"])(
  "site %j is enforced when a provider ignores it",
  async (site) => {
    const second = () => [hit("nota"), hit("docs.a")];
    const response = await searchTools([backup, second]).search("tide", { site });
    expect(response).toMatchObject({ provider: "second", results: [hit("docs.a")] });
  },
);

test("results are cached by query and filters, unless caching is off", async () => {
  const provider = vi.fn(backup);
  const web = searchTools(provider);
  (await web.search("tide")).results.pop();
  expect((await web.search(" tide ")).results).toHaveLength(1);
  expect(provider).toHaveBeenCalledTimes(1);
  await web.search("tide", { recency: "day" });
  expect(provider).toHaveBeenLastCalledWith("tide", expect.objectContaining({ limit: 10, recency: "day" }));

  const uncached = searchTools(provider, { cache: false });
  await uncached.search("tide");
  await uncached.search("tide");
  expect(provider).toHaveBeenCalledTimes(4);
});

test.each([
  [" \u200b", {}, "empty"],
  [undefined, {}, "empty"],
  ["x".repeat(2001), {}, "2001 characters"],
  ["tide", { limit: 0 }, "limit"],
  ["tide", { recency: "hour" }, "day, week, month, year"],
  ["tide", { site: "a.example OR b.example" }, "one domain"],
])("bad input %# is refused", async (query, filters, words) => {
  const error = await failureOf(searchTools(backup).search(query, filters));
  expect(error).toMatchObject({ code: "invalid_input", message: expect.stringContaining(words) });
});
