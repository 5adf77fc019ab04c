import { createWebTools } from "@webtools/core";
import { afterAll, describe, onTestFinished, test } from "vitest";
import { conformanceSuite, startScriptedModel, startSite } from "../index.ts";

/** Adds the suite, or the checks whose names match, to the current test file. */
export function testConformance(driver, only = /./) {
  describe(`conformance of ${driver.name}`, () => {
    const suite = conformanceSuite(driver);
    afterAll(suite.close);
    for (const { name, run } of suite.checks.filter(({ name }) => only.test(name))) test(name, run, 120_000);
  });
}

/** The fixture site and a toolkit that reaches it, for the current test. */
export async function siteAndTools(options = {}, routes = {}) {
  const site = await startSite(routes);
  const web = createWebTools({ ...site.options, ...options });
  onTestFinished(() => web.close().finally(site.close));
  return { site, origin: site.origin, web };
}

/** A model for the current test that makes these calls, one a turn, and then answers. `seen` is what it was sent. */
export async function modelCalling(...calls) {
  const seen = [];
  const model = await startScriptedModel((conversation) => {
    seen.push(conversation);
    const call = calls[conversation.turn];
    return call ? [{ name: call[0], input: call[1] }] : "The model's answer.";
  });
  onTestFinished(model.close);
  return { url: model.url, seen };
}

/** Options and calls that end in a screenshot. */
export const screenshots = { tools: ["browser"], browser: { screenshots: true } };
export const screenshotCalls = (origin) => [
  ["browser", { action: "open", url: `${origin}/ferry` }],
  ["browser", { action: "screenshot" }],
];
