import { AgentExecutor } from "@langchain/classic/agents";
import { RunnableLambda } from "@langchain/core/runnables";
import { FakeLLM } from "@langchain/core/utils/testing";
import { Command, entrypoint, MemorySaver, MessagesAnnotation, StateGraph, task } from "@langchain/langgraph";
import { ChatOpenAI, OpenAIEmbeddings } from "@langchain/openai";
import { toolkitOptions } from "@webtools/conformance";
import { createAgent, createMiddleware, humanInTheLoopMiddleware } from "langchain";
import { expect, test } from "vitest";
import {
  expectRunsApart,
  modelCalling,
  screenshotCalls,
  screenshots,
  siteAndTools,
  testConformance,
} from "../../conformance/src/testing/helpers.ts";
import { fakeProvider } from "../../core/src/search/testing/engines.ts";
import { fromEmbeddings, fromModel, webTools } from "./index.ts";

const endpoint = (baseURL) => ({ model: "m", apiKey: "none", configuration: { baseURL } });
const agentWith = (tools, url, extra) => createAgent({ model: new ChatOpenAI(endpoint(url)), tools, ...extra });
const go = { messages: [{ role: "user", content: "Go." }] };

testConformance({
  name: "langchain",
  start(setup) {
    const tools = webTools(toolkitOptions(setup));
    // Under such a middleware, a tool that throws ends the whole run.
    const middleware = [createMiddleware({ name: "wrap", wrapToolCall: (request, handler) => handler(request) })];
    const agent = agentWith(tools, setup.modelUrl, { middleware });
    return {
      run: ({ prompt, scope, signal }) =>
        agent.invoke(
          { messages: [{ role: "user", content: prompt }] },
          { signal, recursionLimit: 60, configurable: { thread_id: scope } },
        ),
      close: tools[Symbol.asyncDispose],
    };
  },
});

test("runs with no conversation id have a scope each, which their history carries on", () =>
  expectRunsApart(webTools, (tools, url) => async (content, history) => {
    return (await agentWith(tools, url).invoke({ messages: [...history, { role: "user", content }] })).messages;
  }));

test("so have those of a graph whose own node calls the tools", () =>
  expectRunsApart(webTools, (tools, url) => {
    const model = new ChatOpenAI(endpoint(url)).bindTools(tools);
    const callsIn = ({ messages }) => messages.at(-1).tool_calls;
    const graph = new StateGraph(MessagesAnnotation)
      .addNode("model", async ({ messages }) => ({ messages: [await model.invoke(messages)] }))
      .addNode("tools", async (state) => ({
        messages: await Promise.all(callsIn(state).map((call) => tools[0].invoke(call))),
      }))
      .addEdge("__start__", "model")
      .addEdge("tools", "model")
      .addConditionalEdges("model", (state) => (callsIn(state).length > 0 ? "tools" : "__end__"))
      .compile();
    return async (content, history) =>
      (await graph.invoke({ messages: [...history, { role: "user", content }] })).messages;
  }));

test("so have those of a graph with no messages", () =>
  expectRunsApart(webTools, ([tool]) => {
    const ask = task("ask", () => tool.invoke({ question: "Which?" }));
    const flow = entrypoint("flow", async () => void [await ask(), await ask(), await ask()]);
    return (prompt) => flow.invoke(prompt);
  }));

test.each(["invoke", "streamEvents"])("so have those of an AgentExecutor, with %s", (method) =>
  expectRunsApart(webTools, (tools) => {
    const action = { tool: "ask_user", toolInput: { question: "Which?" }, log: "" };
    const finish = { returnValues: { output: "Done." }, log: "" };
    const agent = RunnableLambda.from(({ steps }) => (steps.length < 3 ? [action] : finish));
    const executor = new AgentExecutor({ agent, tools });
    return async (input) => {
      const result = await executor[method]({ input }, { version: "v2" });
      if (method === "streamEvents") await Array.fromAsync(result);
    };
  }),
);

test("a loop of the application's own keeps one scope", async () => {
  const [tool] = webTools({ tools: ["ask_user"], ask: (_question, { scope }) => scope });
  const scopeWith = (config) => tool.invoke({ question: "Which?" }, config);
  expect(await scopeWith({ metadata: { turn: 1 } })).toBe(await scopeWith());
});

test("messages carry the status, and the data or the error as their artifact", async () => {
  const { web, origin } = await siteAndTools();
  const [found, missing] = [{ url: `${origin}/ferry` }, { url: `${origin}/missing` }];
  const model = await modelCalling(["web_fetch", found], ["web_fetch", missing]);
  const { messages } = await agentWith(webTools(web), model.url).invoke(go);
  expect(messages.filter(({ type }) => type === "tool")).toMatchObject([
    { name: "web_fetch", status: "success", artifact: (await web.call("web_fetch", found)).data },
    { name: "web_fetch", status: "error", artifact: { error: { code: "http_status" } } },
  ]);
});

test("a tool that is invoked with bare arguments gives text, also when it fails", async () => {
  const { web, origin } = await siteAndTools();
  const [fetchTool] = webTools(web);
  for (const input of [{ url: `${origin}/ferry` }, {}]) {
    expect(await fetchTool.invoke(input)).toBe((await web.call("web_fetch", input)).text);
  }
});

test("the custom stream shows progress", async () => {
  const { web, origin } = await siteAndTools();
  const model = await modelCalling(["web_fetch", { url: `${origin}/ferry` }]);
  const chunks = await Array.fromAsync(await agentWith(webTools(web), model.url).stream(go, { streamMode: "custom" }));
  const message = `Fetching ${origin}/ferry`;
  expect(chunks[0]).toEqual({ type: "webtools-progress", tool: "web_fetch", toolCallId: "call_1", message });
});

test("a call that needs approval waits for it", async () => {
  const { web, origin } = await siteAndTools();
  const model = await modelCalling(["web_fetch", { url: `${origin}/ferry` }]);
  const middleware = [humanInTheLoopMiddleware({ interruptOn: { web_fetch: true } })];
  const agent = agentWith(webTools(web), model.url, { middleware, checkpointer: new MemorySaver() });
  const thread = { configurable: { thread_id: "1" } };
  await agent.invoke(go, thread);
  expect(model.seen).toHaveLength(1);

  await agent.invoke(new Command({ resume: { decisions: [{ type: "approve" }] } }), thread);
  expect(model.seen.at(-1).results[0]).toContain("north quay");
});

test("a screenshot is an image block on request, and outside a graph tabs belong to one webTools() call", async () => {
  const { web, origin } = await siteAndTools(screenshots);
  const [model, tools] = [await modelCalling(...screenshotCalls(origin)), webTools(web, { images: true })];
  const { messages } = await agentWith(tools, model.url).invoke(go);
  const image = { type: "image_url", image_url: { url: expect.stringMatching(/^data:image\//) } };
  expect(messages.at(-2).content).toMatchObject([{ type: "text" }, image]);

  expect(await tools[0].invoke({ action: "read" })).not.toContain("north quay");
  await tools[0].invoke({ action: "open", url: `${origin}/ferry` });
  expect(await tools[0].invoke({ action: "read" })).toContain("north quay");
  expect(await webTools(web)[0].invoke({ action: "read" })).not.toContain("north quay");
});

test("fromModel writes summaries with a chat model or a text model", async () => {
  const chat = await modelCalling();
  for (const model of [new ChatOpenAI(endpoint(chat.url)), new FakeLLM({ response: "The model's answer." })]) {
    const { web, origin } = await siteAndTools({ model: fromModel(model) });
    const result = await web.call("web_fetch", { url: `${origin}/lighthouse`, view: "summary" });
    expect(result.data.summary).toBe("The model's answer.");
  }
  expect(chat.seen[0]).toMatchObject({ system: expect.stringMatching(/\w/), prompt: expect.stringContaining("1874") });
});

test("a summary's tokens stay out of the agent's message stream", async () => {
  const writer = new ChatOpenAI(endpoint((await modelCalling()).url));
  const { web, origin } = await siteAndTools({ model: fromModel(writer) });
  const model = await modelCalling(["web_fetch", { url: `${origin}/lighthouse`, view: "summary" }]);
  const chunks = await Array.fromAsync(
    await agentWith(webTools(web), model.url).stream(go, { streamMode: "messages" }),
  );
  const fromTools = chunks.filter(([, { langgraph_node }]) => langgraph_node === "tools");
  expect(fromTools.map(([{ type }]) => type)).toEqual(["tool"]);
});

test("fromEmbeddings embeds passages and queries", async () => {
  const embedder = fromEmbeddings(new OpenAIEmbeddings(endpoint((await modelCalling()).url)));
  const [lamp, fog] = await embedder.embed(["lamp", "fog"], { kind: "passage" });
  expect(await embedder.embed(["lamp"], { kind: "query" })).toEqual([lamp]);
  expect(lamp).not.toEqual(fog);
});

test("web_search can be forced over Responses", async () => {
  const { baseUrl, calls } = await fakeProvider({ error: { message: "Recorded." } }, 400);
  const tools = webTools({ search: { provider: "searxng", baseUrl } });
  const model = new ChatOpenAI({ ...endpoint(baseUrl), useResponsesApi: true });
  await expect(model.bindTools(tools, { tool_choice: "web_search" }).invoke("Go.")).rejects.toThrow("Recorded.");
  expect(calls[0].parameters.tool_choice).toEqual({ type: "function", name: "web_search" });
});
