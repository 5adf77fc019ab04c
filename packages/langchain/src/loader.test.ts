import { MemoryVectorStore } from "@langchain/classic/vectorstores/memory";
import { OpenAIEmbeddings } from "@langchain/openai";
import { expect, test } from "vitest";
import { modelCalling, siteAndTools } from "../../conformance/src/testing/helpers.ts";
import { WebLoader } from "./index.ts";

test("each URL is a document, and one that cannot be read is an error", async () => {
  const { site, web, origin } = await siteAndTools();
  const url = `${origin}/ferry`;
  const [ferry, ...others] = await new WebLoader([url, new URL("/logbook", origin)], { web: site.options }).load();
  expect(ferry.pageContent).toBe((await web.read(url)).markdown);
  expect(ferry.metadata).toMatchObject({ source: url, url, title: "The ferry to Gull Point" });
  expect(Object.values(ferry.metadata).filter((value) => typeof value !== "string")).toEqual([]);
  expect(others).toHaveLength(1);

  await expect(new WebLoader([url, `${origin}/missing`], { web }).load()).rejects.toThrow("404");
  expect((await web.read(url)).title).toBe("The ferry to Gull Point");
});

test("a site is crawled into a vector store, whose hits cite their section", async () => {
  const { web, origin } = await siteAndTools();
  const loader = new WebLoader([`${origin}/lighthouse`, `${origin}/missing`], {
    web,
    crawl: true,
    chunk: { maxChars: 200 },
  });
  const documents = await loader.load();
  expect(documents.map(({ metadata }) => metadata.source)).toContain(`${origin}/ferry`);
  expect(loader.failures).toMatchObject([{ url: `${origin}/missing`, error: { status: 404 } }]);

  const embeddings = new OpenAIEmbeddings({ apiKey: "none", configuration: { baseURL: (await modelCalling()).url } });
  const store = await MemoryVectorStore.fromDocuments(documents, embeddings);
  const [best] = await store.similaritySearch("lamp flashes every twelve seconds", 1);
  expect(best.metadata).toMatchObject({
    url: `${origin}/lighthouse#lamp`,
    section: expect.stringContaining("The lamp"),
  });
});

test("a crawl that reads nothing is an error", async () => {
  const { web, origin } = await siteAndTools();
  await expect(new WebLoader(`${origin}/missing`, { web, crawl: true }).load()).rejects.toThrow("404");
});
