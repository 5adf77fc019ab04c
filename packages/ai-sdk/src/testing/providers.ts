import { createAmazonBedrock } from "@ai-sdk/amazon-bedrock";
import { createAnthropic } from "@ai-sdk/anthropic";
import { createGoogleGenerativeAI } from "@ai-sdk/google";
import { createOpenAI } from "@ai-sdk/openai";
import { awsCredentials } from "../../../conformance/src/testing/helpers.ts";

const apiKey = "none";

/** The AI SDK's models, which Mastra takes too, each at a scripted model's URL. */
export const models = {
  "OpenAI chat": (baseURL) => createOpenAI({ baseURL, apiKey }).chat("gpt-4o"),
  "OpenAI Responses": (baseURL) => createOpenAI({ baseURL, apiKey }).responses("gpt-5"),
  Anthropic: (baseURL) => createAnthropic({ baseURL, apiKey })("claude-sonnet-5-5"),
  Gemini: (baseURL) => createGoogleGenerativeAI({ baseURL, apiKey })("gemini-2.5-flash"),
  Bedrock: (baseURL) =>
    createAmazonBedrock({ baseURL, region: "us-east-1", ...awsCredentials })(
      "anthropic.claude-sonnet-4-5-20250929-v1:0",
    ),
};

/** How the OpenAI provider marks a failed call, for which that API has no field. */
export const wrapError = (error) => JSON.stringify({ error });
