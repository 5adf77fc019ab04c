import { ToolMessage } from "langchain-core-v03/messages";
import { StructuredTool } from "langchain-core-v03/tools";
import { convertToOpenAITool } from "langchain-core-v03/utils/function_calling";
import { FakeEmbeddings, FakeListChatModel } from "langchain-core-v03/utils/testing";
import { expect, test, vi } from "vitest";
import { siteAndTools } from "../../conformance/src/testing/helpers.ts";
import { WebBrowser, webTools } from "./index.ts";

vi.mock("@langchain/core/documents", () => import("langchain-core-v03/documents"));
vi.mock("@langchain/core/document_loaders/base", () => import("langchain-core-v03/document_loaders/base"));
vi.mock("@langchain/core/messages", () => import("langchain-core-v03/messages"));
vi.mock("@langchain/core/output_parsers", () => import("langchain-core-v03/output_parsers"));
vi.mock("@langchain/core/tools", () => import("langchain-core-v03/tools"));

test("the tools show core's schema, take loose input and give 0.3's messages", async () => {
  const { web, origin } = await siteAndTools();
  const [tool] = webTools(web);
  const call = (args) => tool.invoke({ type: "tool_call", id: "1", name: "web_fetch", args });
  expect(tool).toBeInstanceOf(StructuredTool);
  expect(convertToOpenAITool(tool).function.parameters).toEqual(web.tools[0].inputSchema);

  const found = await call({ url: `${origin}/ferry`, max_chars: "900", query: null });
  expect(found).toBeInstanceOf(ToolMessage);
  expect(found.content).toContain("north quay");
  expect(await call({})).toMatchObject({ status: "error", content: expect.stringContaining('"url" is required') });
});

test("WebBrowser answers with 0.3's models", async () => {
  const { site, origin } = await siteAndTools();
  const model = new FakeListChatModel({ responses: ["From the north quay."] });
  const browser = new WebBrowser({
    model,
    embeddings: new FakeEmbeddings(),
    network: site.options.network,
    browser: false,
  });
  expect(await browser.invoke(`"${origin}/ferry","where does it leave from"`)).toContain("From the north quay.");
});
