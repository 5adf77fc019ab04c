import { BedrockRuntimeClient } from "@aws-sdk/client-bedrock-runtime";
import { ChatAnthropic } from "@langchain/anthropic";
import { ChatBedrockConverse } from "@langchain/aws";
import { ChatGoogle } from "@langchain/google";
import { ChatGoogleGenerativeAI } from "@langchain/google-genai";
import { ChatMistralAI } from "@langchain/mistralai";
import { ChatOpenAI } from "@langchain/openai";
import { createAgent } from "langchain";
import { test } from "vitest";
import {
  awsCredentials,
  expectStructuredOutput,
  originOf,
  testProviders,
} from "../../conformance/src/testing/helpers.ts";
import { createWebTools, fromModel, webTools } from "./index.ts";

const aws = { region: "us-east-1", credentials: awsCredentials };
const common = { apiKey: "none", maxRetries: 0 };
const openAi = (baseURL, fields) =>
  new ChatOpenAI({ ...common, model: "gpt-4o", configuration: { baseURL }, ...fields });

const models = {
  "OpenAI chat": openAi,
  "OpenAI Responses": (url, fields) => openAi(url, { ...fields, useResponsesApi: true }),
  Anthropic: (url) => new ChatAnthropic({ ...common, model: "claude-sonnet-5-5", anthropicApiUrl: originOf(url) }),
  Mistral: (url) => new ChatMistralAI({ ...common, model: "mistral-large-latest", serverURL: originOf(url) }),
  "Gemini by google-genai": (url) =>
    new ChatGoogleGenerativeAI({ ...common, model: "gemini-2.5-flash", baseUrl: originOf(url) }),
  "Gemini by google": (url) => new ChatGoogle({ ...common, model: "gemini-2.5-flash", endpoint: originOf(url) }),
  Bedrock: (url) =>
    new ChatBedrockConverse({
      model: "anthropic.claude-sonnet-4-5-20250929-v1:0",
      ...aws,
      // The model's own options admit no endpoint without TLS.
      client: new BedrockRuntimeClient({ ...aws, endpoint: originOf(url) }),
    }),
};

testProviders({
  providers: {
    "OpenAI chat": { screenshot: "note" },
    "OpenAI chat, strict": { screenshot: "note" },
    "OpenAI Responses": { screenshot: "image" },
    "OpenAI Responses, strict and streamed": { screenshot: "image" },
    Anthropic: { screenshot: "image" },
    Mistral: { screenshot: "note" },
    "Gemini by google-genai": { screenshot: "note", marksErrors: true },
    "Gemini by google": { screenshot: "image" },
    Bedrock: { screenshot: "image" },
  },
  start(options) {
    const web = createWebTools(options);
    return {
      run({ provider, modelUrl, prompt }) {
        const [name, variant] = provider.split(", ");
        const strict = variant ? true : undefined;
        // Not for chat completions, where LangChain would then download a tokenizer to count with.
        const streaming = variant === "strict and streamed";
        const model = models[name](modelUrl, { supportsStrictToolCalling: strict, streaming });
        const agent = createAgent({ model, tools: webTools(web, { scope: "chat", strict }) });
        return agent.invoke({ messages: [{ role: "user", content: prompt }] });
      },
      close: web.close,
    };
  },
});

test.each(Object.keys(models))("fromModel gets structured output from %s", (name) =>
  expectStructuredOutput((url) => fromModel(models[name](url))),
);
