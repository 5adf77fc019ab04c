import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startScriptedModel } from "../../../packages/conformance/src/index.ts";
import { freePort } from "../../../packages/core/src/testing/port.ts";
import { root } from "../../packages.ts";
import { run } from "./shell.ts";
import { FACT, LOOPBACK } from "./site.ts";

/** Adds a test for a program of each system that webtools replaces, in a project that has their adapters. */
export function testReplacedSystems(project, origin, engines) {
  const folder = join(project, "replaced");
  // SearXNG stands ready, so that a failure which it covered up would show as its hit.
  const searching = { ...LOOPBACK, search: [engines.google, engines.bing, engines.duckduckgo, engines.searxng] };
  const runProgram = (name, options, ...args) => run(folder, ["node", name, JSON.stringify(options), ...args]);

  test("LangChain's WebBrowser answers from a page", async () => {
    expect(await runProgram("langchain.js", LOOPBACK, `${origin}/page`)).toContain(FACT);
  });

  test.each([
    ["search", "google"],
    ["bing_search", "bing"],
  ])("goreact's loop answers by %s, from %s", async (command, engine) => {
    const { answer, steps } = JSON.parse(await runProgram("goreact.js", searching, command));
    expect(steps[0].observation).toContain(`Lighthouse by ${engine}`);
    expect(answer).toContain(FACT);
  });

  test("a Strands agent answers from a page that only its browser can show", async () => {
    const actions = [
      { type: "init_session", description: "Reading" },
      { type: "navigate", url: `${origin}/app` },
      { type: "get_text", selector: "#root p:last-of-type" },
    ];
    const model = await startScriptedModel(({ turn, results }) => {
      const action = actions[turn] && { ...actions[turn], session_name: "lighthouse-1" };
      return action ? [{ name: "browser", input: { browser_input: { action } } }] : results.at(-1);
    });
    onTestFinished(model.close);
    expect(await runProgram("strands.js", LOOPBACK, model.url)).toContain(`Text content: ${FACT}`);
  });

  test("ds4's Go helper finds a page with each of its engines, and visits it", async () => {
    const module = join(folder, "ds4");
    const replace = `webtools.invalid/webtool=${join(root, "packages/ds4/go")}`;
    await run(module, ["go", "mod", "init", "example.invalid/reader"]);
    await run(module, ["go", "mod", "edit", "-require", "webtools.invalid/webtool@v0.0.0", "-replace", replace]);
    await run(module, ["go", "build", "-o", "reader"], { GOPROXY: "off" });
    for (const engine of ["google", "bing", "duckduckgo"]) {
      const config = { HomeDir: module, Port: await freePort(), SearchProvider: engine, Options: searching };
      const printed = await run(module, ["./reader", JSON.stringify(config)]);
      expect(printed).toContain(`Lighthouse by ${engine}`);
      expect(printed).toContain(FACT);
    }
  });
}
