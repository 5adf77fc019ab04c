import { generateText, stepCountIs, streamText } from "ai";
import { test } from "vitest";
import { expectStructuredOutput, testProviders } from "../../conformance/src/testing/helpers.ts";
import { createWebTools, fromModel, webTools } from "./index.ts";
import { models, wrapError } from "./testing/providers.ts";

testProviders({
  providers: {
    "OpenAI chat": { screenshot: "note", wrapError },
    "OpenAI chat, strict and streamed": { screenshot: "note", wrapError },
    "OpenAI Responses": { screenshot: "image", wrapError },
    "OpenAI Responses, strict and streamed": { screenshot: "image", wrapError },
    Anthropic: { screenshot: "image", marksErrors: true },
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
