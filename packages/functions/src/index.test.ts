import Anthropic from "@anthropic-ai/sdk";
import { GoogleGenAI } from "@google/genai";
import { toolkitOptions } from "@webtools/conformance";
import OpenAI from "openai";
import { expect, test } from "vitest";
import {
  expectStructuredOutput,
  modelCalling,
  originOf,
  siteAndTools,
  testConformance,
  testProviders,
} from "../../conformance/src/testing/helpers.ts";
import { createWebTools, fromModel, webTools } from "./index.ts";

const apiKey = "none";
const clients = {
  openai: (baseURL) => new OpenAI({ baseURL, apiKey }),
  anthropic: (url) => new Anthropic({ baseURL: originOf(url), apiKey }),
  gemini: (url) => new GoogleGenAI({ apiKey, httpOptions: { baseUrl: originOf(url) } }),
};

/** One request to each API. Gives the reply, and the model's turn as the history keeps it. */
const requests = {
  async openaiChat(url, tools, messages, model) {
    const reply = await clients.openai(url).chat.completions.create({ model, tools, messages });
    return [reply, [reply.choices[0].message]];
  },
  async openaiResponses(url, tools, input, model) {
    const reply = await clients.openai(url).responses.create({ model, tools, input });
    return [reply, reply.output];
  },
  async anthropic(url, tools, messages, model) {
    const reply = await clients.anthropic(url).messages.create({ model, max_tokens: 1000, tools, messages });
    return [reply, [{ role: "assistant", content: reply.content }]];
  },
  async gemini(url, tools, contents, model) {
    const reply = await clients.gemini(url).models.generateContent({ model, contents, config: { tools } });
    return [reply, [reply.candidates[0].content]];
  },
};

async function runLoop(tools, api, { modelUrl, prompt, model = "m", ...options }) {
  const history = [{ role: "user", ...(api === "gemini" ? { parts: [{ text: prompt }] } : { content: prompt }) }];
  for (;;) {
    const [reply, turn] = await requests[api](modelUrl, tools[api].definitions, history, model);
    const results = await tools[api].respond(reply, options);
    if (results.length === 0) return;
    history.push(...turn, ...results);
  }
}

const driver = (api) => ({
  name: `functions for ${api}`,
  start(setup) {
    const tools = webTools(toolkitOptions(setup));
    return {
      run: (run) => runLoop(tools, api, { ...run, modelUrl: setup.modelUrl }),
      close: tools[Symbol.asyncDispose],
    };
  },
});

testConformance(driver("openaiChat"));
for (const api of ["openaiResponses", "anthropic", "gemini"]) testConformance(driver(api), /schemas|one turn|input/);

testProviders({
  providers: {
    openaiChat: { screenshot: "note" },
    openaiResponses: { screenshot: "image" },
    anthropic: { screenshot: "image", marksErrors: true },
    "gemini gemini-2.5-flash": { screenshot: "image", marksErrors: true },
    "gemini gemini-3-pro": { screenshot: "image", marksErrors: true },
    "openaiChat strict": { screenshot: "note" },
    "openaiResponses strict": { screenshot: "image" },
  },
  start(options) {
    const web = createWebTools(options);
    return {
      run({ provider, ...run }) {
        const [api, model] = provider.split(" ");
        return runLoop(webTools(web, { scope: "chat", strict: model === "strict" }), api, { ...run, model });
      },
      close: web.close,
    };
  },
});

test("the application gets each result, and its own tools are answered in the same message", async () => {
  const { web, origin } = await siteAndTools();
  const calls = [
    ["web_fetch", { url: `${origin}/ferry` }],
    ["clock", {}],
    ["web_fetc", {}],
  ];
  const content = calls.map(([name, input], id) => ({ type: "tool_use", id: `toolu_${id}`, name, input }));
  const titles = [];
  const [message] = await webTools(web).anthropic.respond(
    { content },
    {
      callOther: ({ name }) => (name === "clock" ? "Noon" : undefined),
      onResult: ({ data }, { name }) => name === "web_fetch" && titles.push(data.title),
    },
  );
  expect(titles).toEqual(["The ferry to Gull Point"]);
  expect(message.content).toMatchObject([
    { tool_use_id: "toolu_0", content: expect.stringContaining("north quay"), is_error: false },
    { tool_use_id: "toolu_1", content: "Noon", is_error: false },
    { tool_use_id: "toolu_2", content: expect.stringContaining("web_fetch"), is_error: true },
  ]);
});

test("Responses that follow on from one another, or share a conversation, share a scope with no others", async () => {
  const { respond } = webTools({ tools: ["ask_user"], ask: (_question, { scope }) => scope }).openaiResponses;
  const output = [{ type: "function_call", call_id: "1", name: "ask_user", arguments: '{"question":"Which?"}' }];
  const scopeOf = async (id, previous_response_id, rest) =>
    (await respond({ id, previous_response_id, output, ...rest }))[0]?.output;
  const ann = await scopeOf("ann1", null);
  expect(await scopeOf("ann2", "ann1")).toBe(ann);
  const bob = await scopeOf("bob1", null);
  await scopeOf("bob2", "bob1", { output: [] });
  expect([await scopeOf("ann3", "ann2"), await scopeOf("bob3", "bob2")]).toEqual([ann, bob]);
  const cy = await scopeOf("cy1", null, { conversation: { id: "conv_1" } });
  expect(await scopeOf("cy2", null, { conversation: { id: "conv_1" } })).toBe(cy);
  expect(new Set([ann, bob, cy]).size).toBe(3);
});

test("once loops overlap, tools with a browser ask for a scope", async () => {
  const { respond } = webTools({ tools: ["browser", "ask_user"], ask: () => "Noon" }).anthropic;
  const content = [1, 2].map((id) => ({ type: "tool_use", id, name: "ask_user", input: { question: "When?" } }));
  const answer = async (options) => (await respond({ content }, options))[0].content[1].content;
  const refusal = expect.stringMatching(/invalid_config.*`scope`/);
  expect([await answer(), await answer()]).toEqual(["Noon", "Noon"]);
  expect(await Promise.all([answer(), answer()])).toEqual(["Noon", refusal]);
  expect([await answer(), await answer({ scope: "ann" })]).toEqual([refusal, "Noon"]);
});

test("arguments that were cut short are an error for the model", async () => {
  const tool_calls = [{ id: "1", function: { name: "web_fetch", arguments: '{"url": "http://127.0' } }];
  const [{ content }] = await webTools().openaiChat.respond({ choices: [{ message: { tool_calls } }] });
  expect(content).toContain("must be a JSON object");
});

test.each(Object.keys(clients))("fromModel gets text and structured output from %s", async (name) => {
  const modelAt = (url) => fromModel(clients[name](url), "claude-sonnet-5-5");
  const { url, seen } = await modelCalling();
  expect(await modelAt(url).generate({ system: "Be brief.", prompt: "Why?" })).toBe("The model's answer.");
  expect(seen).toMatchObject([{ system: "Be brief.", prompt: "Why?" }]);
  await expectStructuredOutput(modelAt);
});
