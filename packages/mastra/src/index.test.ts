import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { Agent } from "@mastra/core/agent";
import { Mastra } from "@mastra/core/mastra";
import { InMemoryStore } from "@mastra/core/storage";
import { toolkitOptions } from "@webtools/conformance";
import { expect, test } from "vitest";
import { models, wrapError } from "../../ai-sdk/src/testing/providers.ts";
import {
  expectRunsApart,
  expectStructuredOutput,
  modelCalling,
  siteAndTools,
  testConformance,
  testProviders,
} from "../../conformance/src/testing/helpers.ts";
import { createWebTools, fromEmbeddings, fromModel, webTools } from "./index.ts";

const modelAt = (url) => ({ id: "scripted/m", url, apiKey: "none" });

function agentWith(tools, url, modelFor = modelAt) {
  const agent = new Agent({ id: "reader", name: "Reader", instructions: "Read.", model: modelFor(url), tools });
  return new Mastra({ agents: { agent }, storage: new InMemoryStore(), logger: false }).getAgent("agent");
}

const driver = (name, modelFor) => ({
  name,
  start(setup) {
    const tools = webTools(toolkitOptions(setup));
    const agent = agentWith(tools, setup.modelUrl, modelFor);
    return {
      run: ({ prompt, scope, signal }) =>
        agent.generate(prompt, { maxSteps: 30, abortSignal: signal, memory: { thread: scope, resource: "person" } }),
      close: tools[Symbol.asyncDispose],
    };
  },
});

const openAiModelAt = (baseURL) => createOpenAICompatible({ name: "openai", baseURL })("gpt-4o");

testConformance(driver("mastra"));
testConformance(
  { ...driver("mastra with an OpenAI model", openAiModelAt), differences: { strictSchemas: true } },
  /schemas|input/,
);

test("runs with no conversation id have a scope each, which their history carries on", () =>
  expectRunsApart(webTools, (tools, url) => async (content, history) => {
    const messages = [...history, { role: "user", content }];
    return [...messages, ...(await agentWith(tools, url).generate(messages, { maxSteps: 5 })).response.messages];
  }));

test("the clients of Mastra's MCP server have a scope each", async () => {
  const { ask_user } = webTools({ tools: ["ask_user"], ask: (_question, { scope }) => scope });
  const clients = [
    { sessionId: "ann" },
    { sessionId: "ann" },
    { sessionId: "bob" },
    { http: {} },
    { http: {} },
    {},
    {},
  ];
  const scopes = [];
  for (const extra of clients) scopes.push((await ask_user.execute({ question: "Which?" }, { mcp: { extra } })).text);
  expect(scopes.map((scope) => scopes.indexOf(scope))).toEqual([0, 0, 2, 3, 4, 5, 5]);
});

const providers = {
  ...models,
  "the router's chat": modelAt,
  "the router's Responses": (url) => ({ id: "openai/gpt-5", url, apiKey: "none", api: "responses" }),
};

testProviders({
  providers: {
    "OpenAI chat": { screenshot: "note", wrapError },
    "OpenAI Responses": { screenshot: "image", wrapError },
    "OpenAI Responses, strict": { screenshot: "image", wrapError },
    "the router's chat": { screenshot: "note" },
    "the router's Responses": { screenshot: "image" },
    Anthropic: { screenshot: "image", marksErrors: true },
    Gemini: { screenshot: "image", marksErrors: true },
    Bedrock: { screenshot: "image" },
  },
  start(options) {
    const web = createWebTools(options);
    return {
      run({ provider, modelUrl, prompt }) {
        const [name, variant] = provider.split(", ");
        const tools = webTools(web, { scope: "chat", strict: variant && true });
        return agentWith(tools, modelUrl, providers[name]).generate(prompt, { maxSteps: 10 });
      },
      close: web.close,
    };
  },
});

test.each(Object.keys(providers))("fromModel gets structured output from %s", (name) =>
  expectStructuredOutput((url) => fromModel(providers[name](url))),
);

test("a stream shows progress, and gives the application the whole result", async () => {
  const { web, origin } = await siteAndTools();
  const model = await modelCalling(["web_fetch", { url: `${origin}/ferry` }]);
  const chunks = await Array.fromAsync((await agentWith(webTools(web), model.url).stream("Go.")).fullStream);
  const first = (type) => chunks.find((chunk) => chunk.type === type);

  const { toolCallId, result } = first("tool-result").payload;
  expect(first("data-webtools-progress").data).toEqual({
    tool: "web_fetch",
    toolCallId,
    message: `Fetching ${origin}/ferry`,
  });
  expect(result).toEqual(await web.call("web_fetch", { url: `${origin}/ferry` }));
});

test("a call that needs approval waits for it", async () => {
  const { web, origin } = await siteAndTools();
  const model = await modelCalling(["web_fetch", { url: `${origin}/ferry` }]);
  const agent = agentWith(webTools(web, { needsApproval: ["web_fetch"] }), model.url);
  const paused = await agent.generate("Go.");
  expect([paused.finishReason, model.seen.length]).toEqual(["suspended", 1]);

  await agent.approveToolCallGenerate({ runId: paused.runId, toolCallId: paused.suspendPayload.toolCallId });
  expect(model.seen.at(-1).results[0]).toContain("north quay");
});

test("fromModel writes summaries", async () => {
  const model = await modelCalling();
  const { web, origin } = await siteAndTools({ model: fromModel(modelAt(model.url)) });
  const result = await web.call("web_fetch", { url: `${origin}/lighthouse`, view: "summary" });
  expect(result.data.summary).toBe("The model's answer.");
  expect(model.seen[0]).toMatchObject({ system: expect.stringMatching(/\w/), prompt: expect.stringContaining("1874") });
});

test("fromModel rejects when the model fails", async () => {
  const { origin } = await siteAndTools();
  const request = { system: "s", prompt: "p", signal: new AbortController().signal };
  await expect(fromModel(modelAt(origin)).generate(request)).rejects.toThrow("Not Found");
});

test.each([
  ["an endpoint", modelAt],
  [
    "a model that takes two texts at a time",
    (baseURL) => {
      const model = createOpenAICompatible({ name: "scripted", baseURL }).embeddingModel("e");
      return Object.defineProperty(model, "maxEmbeddingsPerCall", { value: 2 });
    },
  ],
])("fromEmbeddings gives a vector for each text from %s", async (_case, embeddingsAt) => {
  const embedder = fromEmbeddings(embeddingsAt((await modelCalling()).url));
  const [lamp, fog, lampAgain] = await embedder.embed(["lamp", "fog", "lamp"], { kind: "passage" });
  expect(lamp).toEqual(lampAgain);
  expect(lamp).not.toEqual(fog);
});
