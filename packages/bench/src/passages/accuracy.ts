import { RecursiveCharacterTextSplitter } from "@langchain/textsplitters";
import { type Embedder, extract, type WebToolsOptions } from "@webtools/core";
import { mean, round } from "../figures.ts";
import { type BenchPage, openSite, QUESTION_SETS, readSet } from "./pages.ts";
import { cpuMs, isHit, percent, stripMarkup } from "./scoring.ts";

export const BUDGET_CHARS = 2000;

/** Opens a page, and gives the function that answers questions on it. */
export type PassageTool = (page: BenchPage) => Promise<(query: string) => Promise<string>>;

export const truncation: PassageTool = async ({ html, url }) => {
  const { markdown } = extract(html, { url });
  return async () => markdown;
};

/** LangChain's web browser tool: its splitter at 2,000 characters with an overlap of 200, then the four nearest. */
export function langChainDesign(embedder: Embedder): PassageTool {
  const splitter = new RecursiveCharacterTextSplitter({ chunkSize: 2000, chunkOverlap: 200 });
  const { signal } = new AbortController();
  return async ({ html, url }) => {
    const chunks = await splitter.splitText(stripMarkup(extract(html, { url }).markdown));
    const vectors = await embedder.embed(chunks, { signal, kind: "passage" });
    return async (query) => {
      const [wanted = []] = await embedder.embed([query], { signal, kind: "query" });
      const nearness = vectors.map((vector) => mean(Array.from(vector, (value, at) => value * (wanted[at] ?? 0))));
      const nearest = [...chunks.keys()].sort((a, b) => (nearness[b] ?? 0) - (nearness[a] ?? 0));
      return nearest
        .slice(0, 4)
        .map((at) => chunks[at])
        .join("\n");
    };
  };
}

/** Prints a finder's hit rates, and the processor time of a page's first question and of further ones. */
export async function measure(name: string, finder: PassageTool, wholeChars?: number): Promise<void> {
  const hits = new Map<string, boolean[]>();
  const count = (key: string, hit: boolean): void => void hits.set(key, [...(hits.get(key) ?? []), hit]);
  const firstMs: number[] = [];
  const furtherMs: number[] = [];
  for (const set of QUESTION_SETS) {
    for (const page of readSet(set)) {
      let ask: Awaited<ReturnType<PassageTool>> | undefined;
      for (const { q, answers } of page.questions) {
        let text = "";
        (ask ? furtherMs : firstMs).push(
          await cpuMs(async () => {
            ask ??= await finder(page);
            text = await ask(q);
          }),
        );
        count(set, isHit(text, answers, BUDGET_CHARS));
        if (set === "xquad") count(`xquad ${page.lang}`, isHit(text, answers, BUDGET_CHARS));
        if (wholeChars) count(`${set} uncut`, isHit(text, answers, wholeChars));
      }
    }
  }
  const rate = (key: string): number => percent(hits.get(key) ?? []);
  const list = (keys: string[]): string => keys.map((key) => `${key} ${rate(key)}`).join(", ");
  const overall = (suffix: string): number => round(mean(QUESTION_SETS.map((set) => rate(set + suffix))), 1);
  console.log(`${name}: mean ${overall("")} (${list(QUESTION_SETS)})`);
  if (wholeChars) console.log(`  uncut, up to ${wholeChars} characters: mean ${overall(" uncut")}`);
  console.log(`  ${list([...hits.keys()].filter((key) => /^xquad ..$/.test(key))).replaceAll("xquad ", "")}`);
  console.log(
    `  CPU: ${round(mean(firstMs), 1)} ms for a page's first question, ${round(mean(furtherMs), 1)} ms for a further one`,
  );
}

/** Measures the whole text of `web_fetch`, header and markers included. */
export async function measureWebFetch(name: string, options: WebToolsOptions = {}): Promise<void> {
  const site = await openSite(options);
  await measure(name, async (page) => {
    const url = site.publish(page);
    return async (query) => {
      const { text } = await site.fetch({ url, query, max_chars: BUDGET_CHARS });
      if (/\[Note: The (?:embedder|reranker)/.test(text)) throw new Error(`A model did not do its part:\n${text}`);
      return text;
    };
  });
  await site.close();
}
