import { expect, test } from "vitest";
import { formats } from "../../../packages/core/src/convert/formats.ts";
import { sniff } from "../../../packages/core/src/convert/index.ts";
import { createWebTools } from "../../../packages/core/src/index.ts";
import { PROVIDER_NAMES } from "../../../packages/core/src/search/providers/index.ts";
import { run } from "./shell.ts";
import { FACT, FILES, LOOPBACK } from "./site.ts";

const VIEWS = {
  main: FACT,
  full: FACT,
  outline: "Lighthouse",
  links: "/app",
  summary: "keeper",
  data: "Gull Point",
  source: "<article>",
  map: "/app",
};

/**
 * Adds tests that use every search provider, format, view and tool once. `runCalls` runs `fixtures/make-calls.js` with
 * an argument. Each list is held to core's own table, so that nothing new can be left out.
 */
export function testEveryFeature(runCalls, origin, engines) {
  async function resultsOf(...toolkits) {
    const confined = toolkits.map(({ options, calls }) => ({ options: { ...LOOPBACK, ...options }, calls }));
    return JSON.parse(await runCalls(JSON.stringify(confined)));
  }
  const textsOf = (names, results) => Object.fromEntries(names.map((name, index) => [name, results[index].text]));
  const holding = (names, part) => Object.fromEntries(names.map((name) => [name, expect.stringContaining(part(name))]));

  test("every search provider answers", async () => {
    const names = Object.keys(engines);
    expect(new Set(Object.values(engines).map(({ provider }) => provider))).toEqual(new Set(PROVIDER_NAMES));
    const calls = [["web_search", { query: "lighthouse" }]];
    const results = await resultsOf(...names.map((name) => ({ options: { search: engines[name] }, calls })));
    expect(textsOf(names, results)).toEqual(holding(names, (name) => `Lighthouse by ${name}`));
  });

  // A thread runs a bundle of its own.
  test.each([
    ["where its size puts it", {}],
    ["on a thread", { maxInlineBytes: 0 }],
  ])("every format is read %s", async (_place, limits) => {
    const names = Object.keys(FILES);
    const kinds = await Promise.all(names.map(async (name) => (await sniff(Buffer.from(FILES[name]), "", name)).kind));
    expect(new Set(kinds)).toEqual(new Set(Object.keys(formats)));
    const calls = names.map((name) => ["web_fetch", { url: `${origin}/files/${name}` }]);
    const results = await resultsOf({ options: { limits: { ...LOOPBACK.limits, ...limits }, browser: false }, calls });
    expect(textsOf(names, results)).toEqual(holding(names, () => FACT));
  });

  test("every view and tool gives its answer", async () => {
    const url = `${origin}/page`;
    const query = "when was the lighthouse first lit";
    const cases = {
      ...Object.fromEntries(Object.entries(VIEWS).map(([view, part]) => [view, ["web_fetch", { url, view }, part]])),
      query: ["web_fetch", { url: `${origin}/large`, query }, FACT],
      follow: ["web_fetch", { url, query, follow: true }, FACT],
      "search and read": ["web_search", { query, read: true }, FACT],
      "browser open": ["browser", { action: "open", url: `${origin}/app` }, "Lighthouse"],
      "browser read": ["browser", { action: "read" }, FACT],
      ask: ["ask_user", { question: "When?" }, "On Sunday."],
    };
    const options = { tools: ["web_fetch", "web_search", "browser", "ask_user"], search: engines.searxng };
    expect(Object.keys(VIEWS)).toEqual(createWebTools().tools[0].inputSchema.properties.view.enum);
    const names = Object.keys(cases);
    const results = await resultsOf({ options, calls: Object.values(cases).map((call) => call.slice(0, 2)) });
    expect(results.filter(({ ok }) => !ok)).toEqual([]);
    expect(textsOf(names, results)).toEqual(holding(names, (name) => cases[name][2]));
  });
}

/** Checks that core finds a project's SQLite package, and searches a site that it has indexed. */
export async function expectIndexWorks(project, core, origin, env) {
  const url = `${origin}/page`;
  const printed = await run(project, ["node", "index-site.js", core, JSON.stringify(LOOPBACK), url], env);
  expect(JSON.parse(printed)).toEqual({ added: [url], text: expect.stringContaining(FACT) });
}
