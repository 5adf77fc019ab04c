import { Agent, BedrockModel } from "@strands-agents/sdk";
import { AnthropicModel } from "@strands-agents/sdk/models/anthropic";
import { GoogleModel } from "@strands-agents/sdk/models/google";
import { OpenAIModel } from "@strands-agents/sdk/models/openai";
import { test } from "vitest";
import {
  awsCredentials,
  expectStructuredOutput,
  originOf,
  testProviders,
} from "../../conformance/src/testing/helpers.ts";
import { createWebTools, fromModel, webTools } from "./index.ts";

const apiKey = "none";
const models = {
  "OpenAI chat": (baseURL) => new OpenAIModel({ api: "chat", modelId: "gpt-4o", apiKey, clientConfig: { baseURL } }),
  "OpenAI Responses": (baseURL) => new OpenAIModel({ modelId: "gpt-5", apiKey, clientConfig: { baseURL } }),
  Anthropic: (url) =>
    new AnthropicModel({
      modelId: "claude-sonnet-5-5",
      maxTokens: 1000,
      apiKey,
      clientConfig: { baseURL: originOf(url) },
    }),
  Gemini: (url) =>
    new GoogleModel({ modelId: "gemini-2.5-flash", apiKey, clientConfig: { httpOptions: { baseUrl: originOf(url) } } }),
  Bedrock: (url) =>
    new BedrockModel({
      modelId: "anthropic.claude-sonnet-4-5-20250929-v1:0",
      region: "us-east-1",
      clientConfig: { endpoint: originOf(url), credentials: awsCredentials },
    }),
};

const wrapError = (text) => `[ERROR] ${text}`;

testProviders({
  providers: {
    "OpenAI chat": { screenshot: "image", wrapError },
    "OpenAI Responses": { screenshot: "image", wrapError },
    Anthropic: { screenshot: "image", marksErrors: true },
    Gemini: { screenshot: "image" },
    Bedrock: { screenshot: "image", marksErrors: true },
  },
  start(options) {
    const web = createWebTools(options);
    const tools = webTools(web, { scope: "chat" });
    return {
      run: ({ provider, modelUrl, prompt }) =>
        new Agent({ model: models[provider](modelUrl), tools, printer: false }).invoke(prompt),
      close: web.close,
    };
  },
});

test.each(Object.keys(models))("fromModel gets structured output from %s", (name) =>
  expectStructuredOutput((url) => fromModel(models[name](url))),
);
