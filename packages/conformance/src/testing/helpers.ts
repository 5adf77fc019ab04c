import { createWebTools } from "@webtools/core";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { conformanceSuite, providerSuite, startScriptedModel, startSite } from "../index.ts";

// No client of a provider may look for credentials on a cloud's metadata service, or send traces.
Object.assign(process.env, {
  AWS_EC2_METADATA_DISABLED: "true",
  METADATA_SERVER_DETECTION: "none",
  OPENAI_AGENTS_DISABLE_TRACING: "1",
});

/** Adds the suite, or the checks whose names match, to the current test file. */
export function testConformance(driver, only = /./) {
  describe(`conformance of ${driver.name}`, () => {
    const suite = conformanceSuite(driver);
    afterAll(suite.close);
    for (const { name, run } of suite.checks.filter(({ name }) => only.test(name))) test(name, run);
  });
}

/** Adds a check for each of the driver's providers to the current test file. */
export function testProviders(driver) {
  describe("providers", () => {
    const suite = providerSuite(driver);
    afterAll(suite.close);
    for (const { name, run } of suite.checks) test(name, run);
  });
}

/** The fixture site and a toolkit that reaches it, for the current test. */
export async function siteAndTools(options = {}, routes = {}) {
  const site = await startSite(routes);
  const web = createWebTools({ ...site.options, cache: false, ...options });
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

const tour = {
  type: "object",
  properties: { steps: { type: "integer" }, guide: { type: "string" } },
  required: ["steps"],
};

/** Checks that `fromModel` asks a provider for structured output in a way that its API accepts. */
export async function expectStructuredOutput(modelAt) {
  const schemas = [];
  const script = ({ format, tools: [tool] }) => {
    schemas.push(format ?? tool?.parameters);
    return tool ? [{ name: tool.name, input: { steps: 142, guide: "Ada" } }] : '{"steps": 142, "guide": "Ada"}';
  };
  const { url, close } = await startScriptedModel(script, { enforceRules: true });
  onTestFinished(close);
  const request = { system: "Read.", prompt: "How many steps?", signal: new AbortController().signal, schema: tour };
  expect(JSON.parse(await (await modelAt(url)).generate(request))).toEqual({ steps: 142, guide: "Ada" });
  expect(schemas.map((schema) => Object.keys(schema.properties))).toEqual([["steps", "guide"]]);
}

export const originOf = (url) => new URL(url).origin;

export const awsCredentials = { accessKeyId: "none", secretAccessKey: "none" };
