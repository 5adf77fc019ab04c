import { Agent, OpenAIProvider, run, setTraceProcessors, setTracingDisabled, withTrace } from "@openai/agents";
import { toolkitOptions } from "@webtools/conformance";
import { expect, onTestFinished, test } from "vitest";
import {
  expectRunsApart,
  expectStructuredOutput,
  modelCalling,
  siteAndTools,
  testConformance,
  testProviders,
} from "../../conformance/src/testing/helpers.ts";
import { fakeProvider } from "../../core/src/search/testing/engines.ts";
import { createWebTools, fromModel, webTools } from "./index.ts";

const modelAt = (baseURL, useResponses) => new OpenAIProvider({ baseURL, apiKey: "none", useResponses }).getModel("m");
const agentWith = async (tools, url, useResponses = true) =>
  new Agent({ name: "Reader", model: await modelAt(url, useResponses), tools });

testConformance({
  name: "openai-agents",
  async start(setup) {
    const tools = webTools(toolkitOptions(setup));
    const agent = await agentWith(tools, setup.modelUrl);
    return {
      run: ({ prompt, scope, signal }) =>
        run(agent, prompt, { context: { webtoolsScope: scope }, signal, maxTurns: 30 }),
      close: tools[Symbol.asyncDispose],
    };
  },
});

test("runs with no conversation id have a scope each", () =>
  expectRunsApart(webTools, async (tools, url) => {
    const [agent, context] = [await agentWith(tools, url), {}];
    return async (prompt) => void (await run(agent, prompt, { context }));
  }));

testProviders({
  providers: {
    Responses: { screenshot: "image" },
    "Responses, strict": { screenshot: "image" },
    chat: { screenshot: "note" },
    "chat, strict": { screenshot: "note" },
  },
  start(options) {
    const web = createWebTools(options);
    return {
      async run({ provider, modelUrl, prompt }) {
        const tools = webTools(web, { scope: "chat", strict: provider.endsWith("strict") });
        return run(await agentWith(tools, modelUrl, provider.startsWith("Responses")), prompt);
      },
      close: web.close,
    };
  },
});

test("a call's item carries the data or the error", async () => {
  const { web, origin } = await siteAndTools();
  const found = { url: `${origin}/ferry` };
  const model = await modelCalling(["web_fetch", found], ["web_fetch", { url: `${origin}/missing` }]);
  const { newItems } = await run(await agentWith(webTools(web), model.url), "Go.");
  expect(newItems.filter(({ type }) => type === "tool_call_output_item")).toMatchObject([
    { customData: { data: { title: "The ferry to Gull Point", url: found.url } } },
    { customData: { error: { code: "http_status" } } },
  ]);
});

test("a call that needs approval waits for it", async () => {
  const { web, origin } = await siteAndTools();
  const model = await modelCalling(["web_fetch", { url: `${origin}/ferry` }]);
  const agent = await agentWith(webTools(web, { needsApproval: ["web_fetch"] }), model.url);
  const { interruptions, state } = await run(agent, "Go.");
  expect(model.seen).toHaveLength(1);

  state.approve(interruptions[0]);
  await run(agent, state);
  expect(model.seen.at(-1).results[0]).toContain("north quay");
});

test("a renamed search can be forced over Responses, and web_search is refused before any request", async () => {
  const { baseUrl, calls } = await fakeProvider({ error: { message: "Recorded." } }, 400);
  const force = async (toolChoice) => {
    const tools = webTools({ names: { web_search: toolChoice }, search: { provider: "searxng", baseUrl } });
    const model = await modelAt(baseUrl, true);
    return run(new Agent({ name: "Reader", model, tools, modelSettings: { toolChoice } }), "Go.");
  };
  await expect(force("web_search")).rejects.toThrow("unavailable");
  await expect(force("search_web")).rejects.toThrow("Recorded.");
  expect(calls.map(({ parameters }) => parameters.tool_choice)).toEqual([{ type: "function", name: "search_web" }]);
});

test("fromModel writes summaries", async () => {
  const model = await modelCalling();
  const { web, origin } = await siteAndTools({ model: fromModel(await modelAt(model.url, true)) });
  const result = await web.call("web_fetch", { url: `${origin}/lighthouse`, view: "summary" });
  expect(result.data.summary).toBe("The model's answer.");
});

test.each([true, false])("fromModel gets structured output, with Responses: %s", (useResponses) =>
  expectStructuredOutput(async (url) => fromModel(await modelAt(url, useResponses))),
);

test("fromModel puts no page text in traces, even inside one of the application's", async () => {
  const recorded = [];
  const record = async (item) => void recorded.push(JSON.stringify(item));
  const ignore = async () => {};
  // This takes the place of the exporter, so nothing leaves the process.
  setTraceProcessors([
    {
      onTraceStart: ignore,
      onTraceEnd: record,
      onSpanStart: ignore,
      onSpanEnd: record,
      shutdown: ignore,
      forceFlush: ignore,
    },
  ]);
  setTracingDisabled(false);
  onTestFinished(() => setTracingDisabled(true));
  const model = fromModel(await modelAt((await modelCalling()).url, false));
  const request = { system: "Read.", prompt: "The private figure is 731." };

  expect(await withTrace("The application's", () => model.generate(request))).toBe("The model's answer.");
  expect(recorded.join()).toContain("The application's");
  expect(recorded.join()).not.toContain("private figure");
});
