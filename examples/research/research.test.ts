import { expect, test } from "vitest";
import { run } from "../testing/process.ts";
import { testResearchAgent } from "../testing/research.ts";

for (const name of ["ai-sdk", "langchain", "mastra"]) testResearchAgent(name);

test("an agent without a model says which variable to set", async () => {
  const { status, stderr } = await run("research/ai-sdk.ts", ["Why?"]);
  expect(stderr).toContain("Set OPENAI_MODEL");
  expect(status).toBe(2);
});
