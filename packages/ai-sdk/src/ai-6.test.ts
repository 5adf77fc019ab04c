import { createOpenAICompatible } from "openai-compatible-v2";
import { vi } from "vitest";
import { testAdapter } from "./testing/suite.ts";

vi.mock("ai", () => import("ai-v6"));

testAdapter({
  name: "ai 6",
  createOpenAICompatible,
  context: (context) => ({ experimental_context: context }),
  imagePart: "image-data",
  rerankerVersion: "v3",
});
