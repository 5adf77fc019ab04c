import { generateText, stepCountIs, streamText } from "ai";
import { expect, test } from "vitest";
import { expectStructuredOutput, testProviders } from "../../conformance/src/testing/helpers.ts";
import { fakeProvider } from "../../core/src/search/testing/engines.ts";
import { createWebTools, fromModel, webTools } from "./index.ts";
import { models, wrapError } from "./testing/providers.ts";

testProviders({
  providers: {
    "OpenAI chat": { screenshot: "note", wrapError },
    "OpenAI chat, strict and streamed": { screenshot: "note", wrapError },
    "OpenAI Responses": { screenshot: "image", wrapError },
    "OpenAI Responses, strict and streamed": { screenshot: "image", wrapError },
    Anthropic: { screenshot: "image", marksErrors: true },
    "Anthropic, strict and streamed": { screenshot: "image", marksErrors: true },
    Gemini: { screenshot: "image", marksErrors: true },
    Bedrock: { screenshot: "image" },
  },
  start(options) {
    const web = createWebTools(options);
    return {
      run({ provider, modelUrl, prompt }) {
        const [name, variant] = provider.split(", ");
        const tools = webTools(web, { scope: "chat", strict: Boolean(variant) });
        const settings = { model: models[name](modelUrl), tools, prompt, stopWhen: stepCountIs(10) };
        return variant ? streamText(settings).text : generateText(settings);
      },
      close: web.close,
    };
  },
});

test.each(Object.keys(models))("fromModel gets structured output from %s", (name) =>
  expectStructuredOutput((url) => fromModel(models[name](url))),
);

// Over Responses, a toolChoice of web_search names OpenAI's hosted tool.
test.each([
  ["web_search", { toolChoice: "required", activeTools: ["web_search"] }, "required", ["web_search"]],
  [
    "search_web",
    { toolChoice: { type: "tool", toolName: "search_web" } },
    { type: "function", name: "search_web" },
    ["web_fetch", "search_web"],
  ],
])("a search named %s can be forced over Responses", async (name, firstStep, choice, offered) => {
  const { baseUrl, calls } = await fakeProvider({ error: { message: "Recorded." } }, 400);
  const run = generateText({
    model: models["OpenAI Responses"](baseUrl),
    tools: webTools({ names: { web_search: name }, search: { provider: "searxng", baseUrl } }),
    prepareStep: ({ stepNumber }) => (stepNumber === 0 ? firstStep : {}),
    prompt: "Go.",
  });
  await expect(run).rejects.toThrow("Recorded.");
  expect(calls[0].parameters.tool_choice).toEqual(choice);
  expect(calls[0].parameters.tools).toMatchObject(offered.map((name) => ({ type: "function", name })));
});
