import { once } from "node:events";
import { expect, test } from "vitest";
import { createWebTools, WebToolsError } from "../index.ts";
import { serve } from "../testing/server.ts";
import { testTools } from "../testing/toolkit.ts";

const namesOf = (options) => createWebTools(options).tools.map(({ name }) => name);

test("the tools on offer follow the options", () => {
  expect(namesOf()).toEqual(["web_fetch", "web_search"]);
  expect(namesOf({ tools: null, limits: { timeoutMs: null }, ask: () => "" })).toEqual([
    "web_fetch",
    "web_search",
    "ask_user",
  ]);
  expect(namesOf({ tools: ["browser", "web_fetch"], names: { web_fetch: "read" } })).toEqual(["browser", "read"]);
});

test("schemas are flat and portable, and hold no policy", () => {
  for (const { inputSchema } of createWebTools({ tools: ["web_fetch", "web_search", "browser", "ask_user"] }).tools) {
    expect(inputSchema.type).toBe("object");
    expect(JSON.stringify(inputSchema)).not.toMatch(
      /"(?:\$schema|anyOf|oneOf|const|format|exclusiveMinimum|additionalProperties|allowPrivate)"/,
    );
  }
});

test.each([
  [{ netwrok: {} }, 'unknown option "netwrok". Did you mean "network"?'],
  [{ allowPrivate: true }, 'Did you mean "network.allowPrivate"?'],
  [{ limits: { timeout: 5 } }, 'limits: unknown option "timeout". Did you mean "timeoutMs"?'],
  [{ browser: { headles: true } }, 'Did you mean "headless"?'],
  [{ browser: { headless: "no" } }, "browser.headless: expected boolean"],
  [{ tools: ["web_fech"] }, 'Did you mean "web_fetch"?'],
  [{ tools: ["browser"], browser: false }, "browser is false"],
  [{ names: { web_fetch: "web_search" } }, "the same name"],
  [{ network: { allowHosts: ["example.com/docs"] } }, "network.allowHosts.0: expected a host"],
  [{ network: { allowPrivate: ["10.0.0.0/8"] } }, "network.allowPrivate.0: expected a host"],
  [{ network: { headers: { authorization: "sesame" } } }, "headers by host"],
  [{ network: { proxy: "socks5://ann:sesame@127.0.0.1" } }, "an http or https URL"],
  [{ cache: {} }, "get() and set()"],
  ["web_fetch", "expected object"],
])("%j is refused: %s", (options, cause) => {
  const message = expect.toSatisfy((text) => text.includes(cause) && !text.includes("sesame"));
  expect(() => createWebTools(options)).toThrow(expect.objectContaining({ code: "invalid_config", message }));
});

test("a tool that is unknown or not offered is a result", async () => {
  const web = testTools();
  expect((await web.call("webfetch", {})).text).toContain('Did you mean "web_fetch"?');
  expect((await web.call("browser", {})).text).toContain("`tools` option");
});

test("handlers get progress and timings, and their faults do not matter", async () => {
  const site = await serve({ "/": "<p>Tide.</p>" });
  const events = [];
  const faults = [() => Promise.reject(new Error("Rejected")), () => new Promise(() => {}), () => JSON.parse("{")];
  const web = testTools({ onEvent: (event) => faults[events.push(event) % 3]() });
  expect((await web.read(site.origin)).markdown).toBe("Tide.");
  expect(events.map((event) => event.stage ?? event.message)).toEqual([
    `Fetching ${site.origin}/`,
    "fetch",
    "extract",
    "call",
  ]);
});

test("closing ends running calls with a result, and may be repeated", async () => {
  const site = await serve(() => {});
  const web = testTools();
  const running = web.call("web_fetch", { url: site.origin });
  await once(site.server, "request");
  await Promise.all([web.close(), web[Symbol.asyncDispose]()]);
  expect((await running).text).toContain("closed");
  await expect(web.read(site.origin)).rejects.toBeInstanceOf(WebToolsError);
});
