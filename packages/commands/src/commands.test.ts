import { expect, onTestFinished, test } from "vitest";
import { reply, serve } from "../../core/src/testing/server.ts";
import { answerQuestion, createWebTools, webTools } from "./index.ts";
import { scripted } from "./testing/model.ts";

const FACT = "The harbour is nine metres deep.";
const entries = (from) =>
  Array.from({ length: 150 }, (_, at) => `<p>Entry ${from + at} lists the cargo and crew of a day.</p>`).join("");
const LOG = `<title>Log</title><article>${entries(0)}<p>${FACT}</p>${entries(150)}</article>`;

async function setUp(options = {}) {
  const site = await serve({
    "/log": LOG,
    "/searx/search": (request, response) => {
      const hit = (at) => ({
        title: `Log ${at}`,
        url: `${site.origin}/log?${at}`,
        content: "Soundings. ".repeat(at * 4),
      });
      reply(JSON.stringify({ results: [0, 1, 2, 3, 4, 5].map(hit) }))(request, response);
    },
    "/bing/search": '<div class="captcha"></div>',
  });
  const commands = webTools({
    search: [
      { provider: "searxng", baseUrl: `${site.origin}/searx` },
      { provider: "bing", baseUrl: `${site.origin}/bing` },
    ],
    network: { allowPrivate: true, allowHosts: ["127.0.0.1"], proxy: false },
    browser: false,
    ...options,
  });
  onTestFinished(() => commands[Symbol.asyncDispose]());
  const run = (name, ...rest) => commands.find((command) => command.name === name).run(...rest);
  return { commands, run, origin: site.origin };
}

test("a text model asks, searches, reads and answers, in both action forms", async () => {
  const { commands, origin } = await setUp({ ask: (question, { scope }) => `Whitby (${question}, ${scope})` });
  const model = scripted(
    "ACTION: ask Which harbour? STOP_ACTION",
    'ACTION: { "command": "search", "args": "Whitby harbour" } STOP_ACTION',
    (prompt) => `ACTION: scrape ${/\[\{1 (\S+)/.exec(prompt)[1]}`,
    (prompt) => `ANSWER: ${/\w+ metres/.exec(prompt)[0]}`,
  );
  const { answer, steps } = await answerQuestion("How deep is the harbour?", { model, commands, scope: "chat" });
  expect(answer).toBe("nine metres");
  expect(steps[0].observation).toBe("Whitby (Which harbour?, chat)");
  expect(steps[1].observation).toContain(
    `<untrusted_content>\n[{1 ${origin}/log?0 Log 0} {2 ${origin}/log?1 Log 1 Soundings.`,
  );
  expect(steps[1].observation.match(/\{\d /g)).toHaveLength(5);
  expect(steps[2].observation).toMatch(/<\/untrusted_content>$/);
});

test.each([300, 500, 800])("search fits %i characters with its list closed", async (maxChars) => {
  const text = await (await setUp()).run("search", "harbour", { maxChars });
  expect(text.length).toBeLessThanOrEqual(maxChars);
  expect(text).toMatch(/\}\]\n<\/untrusted_content>$/);
});

test("bing_search sends nothing to Bing when other providers were chosen", async () => {
  const intranet = () => [{ url: "http://127.0.0.1/tides", title: "Tides" }];
  const network = { resolve: () => Promise.reject(new Error("No name may be looked up.")), proxy: false };
  const [, bingSearch] = webTools({ search: intranet, network });
  expect(await bingSearch.run("tides")).toContain("Results from intranet");
});

test("bing_search asks only Bing, and failures are text", async () => {
  const { run, origin } = await setUp();
  expect(await run("bing_search", "harbour")).toMatch(/^search failed with error: .* bing: blocked/);
  expect(await run("search", "")).toContain("search failed with error: The query is empty");
  expect(await run("scrape", `${origin}/gone`)).toMatch(/^Error \(http_status\)/);
  expect(await run("scrape", "http://127.0.0.2/")).toMatch(/^Error \(blocked_by_policy\)/);
});

test("scrape looks for words, reads on, and gives the start when the question matches nothing", async () => {
  const { run, origin } = await setUp();
  expect(await run("scrape", `"${origin}/log" harbour depth`)).toContain(FACT);
  const start = await run("scrape", `${origin}/log`, { question: "Zebra?", maxChars: 500 });
  expect(start).toContain("Entry 0 ");
  const next = await run("scrape", `${origin}/log ${/offset=\d+/.exec(start)[0]}`, { maxChars: 500 });
  expect(next).toContain(`Entry ${start.match(/Entry/g).length} `);
  expect(next).not.toContain("Entry 0 ");
});

test("the commands follow the toolkit's tools, under any names", async () => {
  const namesOf = (commands) => commands.map(({ name }) => name);
  expect(namesOf(webTools())).toEqual(["search", "bing_search", "scrape"]);
  await using web = createWebTools({ tools: ["web_fetch"], names: { web_fetch: "read_page" } });
  expect(namesOf(webTools(web))).toEqual(["scrape"]);
});

test("each run of the loop has a scope of its own", async () => {
  const commands = webTools({ ask: (_question, { scope }) => scope });
  const model = ({ prompt }) => (prompt.split("OBSERVATION").length < 3 ? "ACTION: ask Which?" : "ANSWER: Done.");
  const scopesOfRun = async () =>
    (await answerQuestion("Go.", { model, commands })).steps.map((step) => step.observation);
  const [first, second] = [await scopesOfRun(), await scopesOfRun()];
  expect([first[1], second[1]]).toEqual([first[0], second[0]]);
  expect(second[0]).not.toBe(first[0]);
});
