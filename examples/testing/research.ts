import { readFileSync } from "node:fs";
import { startScriptedModel } from "@webtools/conformance";
import { expect, onTestFinished, test } from "vitest";
import { research } from "../launcher/scripts.ts";
import { startHarbourSite } from "../site/index.ts";
import { run } from "./process.ts";

const instructions = readFileSync(new URL("../research/instructions.txt", import.meta.url), "utf8").trim();

/** What each of the research agents must do. */
export function testResearchAgent(name) {
  test(`${name} takes its model and options from the environment, and cites the page that it read`, async () => {
    const conversations = [];
    const site = await startHarbourSite();
    const model = await startScriptedModel((conversation) => {
      conversations.push(conversation);
      return research(conversation);
    });
    onTestFinished(() => Promise.all([site.close(), model.close()]));
    const env = {
      OPENAI_BASE_URL: model.url,
      OPENAI_MODEL: "some-maker/some-model:8b",
      WEBTOOLS_OPTIONS: JSON.stringify(site.options),
      NO_PROXY: "127.0.0.1",
      no_proxy: "127.0.0.1",
    };

    const { status, stdout, stderr } = await run("launcher/main.ts", [name, "What is the", "speed limit?"], { env });

    expect(stdout, stderr).toContain("The speed limit is 4 knots inside the breakwater. [1]");
    expect(stdout).toContain(`\n[1] ${site.origin}/guide\n`);
    expect(status).toBe(0);
    const { system, prompt, tools, results } = conversations.at(-1);
    expect([system.trim(), prompt]).toEqual([instructions, "What is the speed limit?"]);
    expect(tools.map((tool) => tool.name).sort()).toEqual(["web_fetch", "web_search"]);
    expect(results).toEqual([
      expect.stringMatching(/^Results from/),
      expect.stringMatching(/^Title: Visiting by boat/m),
    ]);
  });
}
