import { readFile } from "node:fs/promises";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { ToolLoopAgent } from "ai";
import { encode } from "gpt-tokenizer/encoding/o200k_base";
import { expect, test } from "vitest";
import { modelCalling, siteAndTools } from "../../conformance/src/testing/helpers.ts";
import { webTools } from "./index.ts";
import { testAdapter } from "./testing/suite.ts";

testAdapter({
  name: "ai 7",
  createOpenAICompatible,
  context: (context) => ({ toolsContext: { web_fetch: context, web_search: context, browser: context } }),
  imagePart: "file",
  rerankerVersion: "v4",
});

test("an agent gets its answer from Python's datetime page in one call and 1,200 tokens", async () => {
  const page = await readFile("/usr/share/doc/python3-doc/html/library/datetime.html");
  const route = (_request, response) => response.writeHead(200, { "content-type": "text/html" }).end(page);
  const { site, origin } = await siteAndTools({}, { "/library/datetime.html": route });
  const query = "what does the timespec argument of isoformat do";
  const { url, seen } = await modelCalling(["web_fetch", { url: `${origin}/library/datetime.html`, query }]);

  await using tools = webTools(site.options);
  const model = createOpenAICompatible({ name: "scripted", baseURL: url })("m");
  await new ToolLoopAgent({ model, tools }).generate({ prompt: query });

  const [text] = seen.at(-1).results;
  expect(text).toContain("specifies the number of additional components of the time to include");
  expect(encode(text).length).toBeLessThanOrEqual(1200);
});
