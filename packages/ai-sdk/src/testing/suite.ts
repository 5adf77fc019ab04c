import { toolkitOptions } from "@webtools/conformance";
import * as ai from "ai";
import { expect, onTestFinished, test, vi } from "vitest";
import {
  expectRunsApart,
  modelCalling,
  screenshotCalls,
  screenshots,
  siteAndTools,
  testConformance,
} from "../../../conformance/src/testing/helpers.ts";
import { createWebTools, fromEmbeddings, fromModel, fromReranker, webTools } from "../index.ts";

/** Every test of the adapter, for whichever major version `ai` resolves to. */
export function testAdapter({ name, createOpenAICompatible, context, imagePart, rerankerVersion }) {
  const provider = (baseURL) => createOpenAICompatible({ name: "scripted", baseURL });
  const settings = (url, tools) => ({ model: provider(url)("m"), tools, prompt: "Go.", stopWhen: ai.stepCountIs(30) });

  testConformance({
    name,
    start(setup) {
      const tools = webTools(toolkitOptions(setup));
      return {
        run: ({ prompt, scope, signal }) =>
          ai.generateText({ ...settings(setup.modelUrl, tools), prompt, abortSignal: signal, ...context({ scope }) }),
        close: tools[Symbol.asyncDispose],
      };
    },
  });

  test("runs with no conversation id have a scope each, which their history carries on", () =>
    expectRunsApart(webTools, (tools, url) => async (content, history) => {
      const messages = [...history, { role: "user", content }];
      const result = ai.streamText({ ...settings(url, tools), prompt: undefined, messages });
      return [...messages, ...(await (result.responseMessages ?? result.response.then((whole) => whole.messages)))];
    }));

  test("a stream shows progress, then gives the application the whole result and the model its text", async () => {
    const { web, origin } = await siteAndTools();
    const model = await modelCalling(["web_fetch", { url: `${origin}/ferry` }]);
    const results = [];
    for await (const part of ai.streamText(settings(model.url, webTools(web))).fullStream) {
      if (part.type === "tool-result") results.push(part);
    }
    const expected = await web.call("web_fetch", { url: `${origin}/ferry` });
    expect(results[0]).toMatchObject({ preliminary: true, output: { text: `Fetching ${origin}/ferry` } });
    expect(results.filter(({ preliminary }) => !preliminary).map(({ output }) => output)).toEqual([expected]);
    expect(model.seen.at(-1).results).toEqual([expected.text]);
  });

  test("a UI stream carries progress, and then the result", async () => {
    const { web, origin } = await siteAndTools();
    const model = await modelCalling(["web_fetch", { url: `${origin}/ferry` }]);
    const sent = await ai
      .streamText(settings(model.url, webTools(web)))
      .toUIMessageStreamResponse()
      .text();
    const outputs = sent.split("\n").filter((line) => line.includes('"tool-output-available"'));
    expect(outputs[0]).toContain("Fetching");
    expect(outputs.at(-1)).toContain("north quay");
    expect(outputs.at(-1)).not.toContain('"preliminary":true');
  });

  test("a wrapper that stores each output as JSON passes the result on", async () => {
    const { web, origin } = await siteAndTools();
    const model = await modelCalling(["web_fetch", { url: `${origin}/ferry` }]);
    const tool = webTools(web).web_fetch;
    async function* execute(input, call) {
      for await (const output of tool.execute(input, call)) yield JSON.parse(JSON.stringify(output));
    }
    await ai.generateText(settings(model.url, { web_fetch: { ...tool, execute } }));
    expect(model.seen.at(-1).results).toEqual([expect.stringContaining("north quay")]);
  });

  test("a failure is marked as one", async () => {
    const model = await modelCalling(["web_fetch", {}]);
    const { steps } = await ai.generateText(settings(model.url, webTools()));
    expect(steps[0].toolResults[0].output.error.code).toBe("invalid_input");
    expect(steps[0].response.messages[1].content[0].output.type).toBe("error-text");
  });

  test("a stored chat that ends on progress does not pass it off as the result", async () => {
    const part = { type: "tool-web_fetch", toolCallId: "1", state: "output-available", input: {} };
    const chat = [{ role: "assistant", parts: [{ ...part, output: { text: "Fetching" } }] }];
    const messages = await ai.convertToModelMessages(chat, { tools: webTools() });
    expect(messages[1].content[0].output).toEqual({ type: "error-text", value: expect.stringContaining("stopped") });
  });

  test("a call that needs approval waits for it", async () => {
    const { web, origin } = await siteAndTools();
    const model = await modelCalling(["web_fetch", { url: `${origin}/ferry` }]);
    const { prompt, ...agent } = settings(model.url, webTools(web, { needsApproval: ["web_fetch"] }));
    const paused = await ai.generateText({ ...agent, prompt });
    expect(paused.toolResults).toEqual([]);

    const { approvalId } = paused.content.find(({ type }) => type === "tool-approval-request");
    const approval = { role: "tool", content: [{ type: "tool-approval-response", approvalId, approved: true }] };
    const messages = [{ role: "user", content: prompt }, ...paused.response.messages, approval];
    await ai.generateText({ ...agent, messages });
    expect(model.seen.at(-1).results[0]).toContain("north quay");
  });

  test("a screenshot is an image part or a note, and tabs belong to one webTools() call unless it names a scope", async () => {
    const warn = vi.spyOn(process, "emitWarning");
    onTestFinished(() => warn.mockRestore());
    const { web, origin } = await siteAndTools(screenshots);
    const model = await modelCalling(...screenshotCalls(origin));
    const { steps } = await ai.generateText(settings(model.url, webTools(web, { scope: "chat", images: true })));
    const { output } = steps[1].response.messages.at(-1).content[0];
    expect(output).toMatchObject({ type: "content", value: [{ type: "text" }, { type: imagePart }] });
    expect(warn).not.toHaveBeenCalled();

    const overChat = await modelCalling(["browser", { action: "screenshot" }]);
    const {
      steps: [noted],
    } = await ai.generateText(settings(overChat.url, webTools(web, { scope: "chat" })));
    expect(overChat.seen[1].results).toEqual([expect.stringMatching(/^.{0,200}cannot be sent.{0,200}$/s)]);
    expect(noted.toolResults[0].output.images).toHaveLength(1);

    const reader = await modelCalling(["browser", { action: "read" }]);
    for (const options of [{ scope: "chat" }, {}]) await ai.generateText(settings(reader.url, webTools(web, options)));
    expect(reader.seen[1].results[0]).toContain("north quay");
    expect(reader.seen[3].results[0]).not.toContain("north quay");
  });

  test("fromModel writes summaries", async () => {
    const model = await modelCalling();
    const { web, origin } = await siteAndTools({ model: fromModel(provider(model.url)("m")) });
    const result = await web.call("web_fetch", { url: `${origin}/lighthouse`, view: "summary" });
    expect(result.data.summary).toBe("The model's answer.");
    expect(model.seen[0]).toMatchObject({
      system: expect.stringMatching(/\w/),
      prompt: expect.stringContaining("1874"),
    });
  });

  test("fromEmbeddings gives a vector for each text, in order", async () => {
    const embedder = fromEmbeddings(provider((await modelCalling()).url).embeddingModel("e"));
    const [lamp, fog, lampAgain] = await embedder.embed(["lamp", "fog", "lamp"], { kind: "passage" });
    expect([ai.cosineSimilarity(lamp, fog), ai.cosineSimilarity(lamp, lampAgain)]).toEqual([0, 1]);
  });

  test("fromReranker gives scores in the order of the texts, lowest for those left out", async () => {
    const ranking = [
      { index: 2, relevanceScore: 4 },
      { index: 0, relevanceScore: -1 },
    ];
    const model = { specificationVersion: rerankerVersion, doRerank: async () => ({ ranking }) };
    expect(await fromReranker(model).rerank("q", ["a", "b", "c"], {})).toEqual([-1, -1, 4]);
  });

  test("createWebTools comes with the adapter", () => {
    expect(Object.keys(webTools(createWebTools()))).toEqual(["web_fetch", "web_search"]);
  });
}
