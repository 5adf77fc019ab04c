import { fork } from "node:child_process";
import { once } from "node:events";
import { WebBrowser } from "@langchain/classic/tools/webbrowser";
import { FakeEmbeddings, FakeLLM } from "@langchain/core/utils/testing";
import { Readability } from "@mozilla/readability";
import { createWebTools } from "@webtools/core";
import { parseHTML } from "linkedom";
import { quantile, round } from "../figures.ts";
import { LOOPBACK_ONLY } from "../loopback.ts";
import { heapMbAfterCollection } from "./heap.ts";

const AT_ONCE = 200;
const READS = 5000;
const SAMPLE = 0.2;

type Read = (url: string) => Promise<string>;

/** Reads corpus pages under addresses that never repeat, so that no cache helps. */
export async function throughput(): Promise<void> {
  const server = fork(new URL("./corpus-server.ts", import.meta.url), [String(SAMPLE)]);
  const [{ origin, count }] = (await once(server, "message")) as [{ origin: string; count: number }];
  const web = createWebTools({ browser: false, network: LOOPBACK_ONLY, limits: { timeoutMs: 120_000 } });
  const langchain = new WebBrowser({ model: new FakeLLM({}), embeddings: new FakeEmbeddings() });
  const readers: Record<string, Read> = {
    webtools: async (url) => (await web.call("web_fetch", { url })).text,
    "LangChain WebBrowser": (url) => langchain.invoke(`"${url}",""`),
    "fetch + Readability": async (url) =>
      new Readability(parseHTML(await (await fetch(url)).text()).document).parse()?.textContent ?? "",
  };

  let serial = 1_000_000;
  const rows: Record<string, object> = {};
  try {
    for (const [name, read] of Object.entries(readers)) {
      const isOurs = name === "webtools";
      const readPage = async (page: number): Promise<string> => {
        const mark = `read${serial++}`;
        return (await read(`${origin}/${page}/?${mark}`).catch(() => "")).replaceAll(mark, "");
      };
      // The warm-up reads one page at a time, and its texts are what the reads under load must equal.
      const expected: string[] = [];
      for (let page = 0; page < (isOurs ? count : 30); page++) expected.push(await readPage(page));
      const heapBefore = await heapMbAfterCollection();
      let wrong = 0;
      // The peers read every page once, since 5,000 reads would take them many minutes.
      const timing = await underLoad(isOurs ? READS : count, async (index) => {
        if ((await readPage(index % count)) !== expected[index % count]) wrong++;
      });
      const heapGrowthMb = round((await heapMbAfterCollection()) - heapBefore, 1);
      rows[name] = { ...timing, ...(isOurs && { "wrong or lost": wrong, "heap growth MB": heapGrowthMb }) };
    }
  } finally {
    await web.close();
    server.disconnect();
  }
  console.log(`\n${AT_ONCE} reads at once, over ${count} corpus pages`);
  console.table(rows);
}

async function underLoad(reads: number, read: (index: number) => Promise<void>): Promise<object> {
  const durations: number[] = [];
  const start = performance.now();
  let next = 0;
  const client = async (): Promise<void> => {
    while (next < reads) {
      const began = performance.now();
      await read(next++);
      durations.push(performance.now() - began);
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, client));
  return {
    reads,
    "pages/s": round(reads / ((performance.now() - start) / 1000), 1),
    "p99 ms": round(quantile(durations, 0.99)),
  };
}
