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

/**
 * Checks that runs with no conversation id stay apart. `agentAt(tools, modelUrl)` gives a function that runs a prompt
 * after a history, and resolves to the new history if the framework shows one to its tools.
 */
export async function expectRunsApart(webTools, agentAt) {
  const scopes = [];
  const tools = webTools({ tools: ["ask_user"], ask: (_question, { scope }) => String(scopes.push(scope)) });
  const ask = { name: "ask_user", input: { question: "Which?" } };
  const model = await startScriptedModel(({ turn }) => [[ask, ask], [ask]][turn] ?? "Done.");
  onTestFinished(model.close);
  const run = await agentAt(tools, model.url);
  const scopeOf = async (prompt, earlier = []) => {
    const history = await run(prompt, earlier);
    const seen = scopes.splice(0);
    expect(seen).toEqual([seen[0], seen[0], seen[0]]);
    return { scope: seen[0], history };
  };
  const [ann, bob] = [await scopeOf("Go."), await scopeOf("Go.")];
  expect(bob.scope).not.toBe(ann.scope);
  if (ann.history) expect((await scopeOf("Go on.", JSON.parse(JSON.stringify(ann.history)))).scope).toBe(ann.scope);
}
