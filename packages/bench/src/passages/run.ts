import { join } from "node:path";
import { parseArgs } from "node:util";
import { localEmbedder, localReranker } from "@webtools/local";
import { encode } from "gpt-tokenizer/encoding/o200k_base";
import { mean } from "../figures.ts";
import { runParts } from "../parts.ts";
import { BUDGET_CHARS, langChainDesign, measure, measureWebFetch, truncation } from "./accuracy.ts";
import { type BenchPage, openSite, QUESTION_SETS, readManuals, readSet } from "./pages.ts";
import { isHit, percent, rouge1 } from "./scoring.ts";
import { measureSpeed } from "./speed.ts";

const SUMMARY_CHARS = 600;
const string = { type: "string" } as const;
const { values: options, positionals } = parseArgs({ allowPositionals: true, options: { folder: string } });
const folder = options.folder ?? join(import.meta.dirname, "../../../../.tools/models");
// Time is measured, so a slow machine must not make a model run out of it.
const limits = { timeoutMs: 600_000 };

async function manuals(): Promise<void> {
  const site = await openSite();
  for (const part of ["held-out", "tuning", "tables"] as const) {
    const results = [];
    for (const page of readManuals(part)) {
      for (const { q, answers } of page.questions) {
        const { text } = await site.fetch({ url: site.publish(page), query: q });
        results.push({ hit: isHit(text, answers, text.length), tokens: encode(text).length });
      }
    }
    const tokens = results.map((result) => result.tokens);
    const cost = `${Math.round(mean(tokens))} tokens on average, ${Math.max(...tokens)} at most`;
    console.log(`Manuals, ${part}: ${percent(results.map(({ hit }) => hit))}% of ${results.length}; ${cost}`);
  }
  await site.close();
}

async function summaries(): Promise<void> {
  const site = await openSite();
  for (const set of ["sum-gum", "sum-papers"]) {
    const scores = { summary: [] as number[], start: [] as number[] };
    for (const page of readSet(set)) {
      const url = site.publish(page);
      const { data } = await site.fetch({ url, view: "summary" });
      scores.summary.push(rouge1(String(data.summary).slice(0, SUMMARY_CHARS), page.reference));
      scores.start.push(rouge1((await site.web.read(url)).markdown.slice(0, SUMMARY_CHARS), page.reference));
    }
    console.log(`ROUGE-1, ${set}: ${percent(scores.summary)} (the page's start: ${percent(scores.start)})`);
  }
  await site.close();
}

/** Each question is also put to the next page of its set and language, which does not answer it. */
async function weakMatches(): Promise<void> {
  const site = await openSite();
  const flags = { wrongPage: [] as boolean[], answered: [] as boolean[], missed: [] as boolean[] };
  for (const set of QUESTION_SETS) {
    const all = readSet(set);
    for (const language of new Set(all.map(({ lang }) => lang))) {
      const pages = all.filter(({ lang }) => lang === language);
      for (const [at, page] of pages.entries()) {
        const other = pages[(at + 1) % pages.length] ?? page;
        for (const { q: query, answers } of page.questions) {
          const ask = (asked: BenchPage) => site.fetch({ url: site.publish(asked), query, max_chars: BUDGET_CHARS });
          const { text, data } = await ask(page);
          flags[isHit(text, answers, BUDGET_CHARS) ? "answered" : "missed"].push(data.weakMatch === true);
          if (other !== page) flags.wrongPage.push((await ask(other)).data.weakMatch === true);
        }
      }
    }
  }
  const shares = Object.entries(flags).map(([name, group]) => `${name} ${percent(group)}% of ${group.length}`);
  console.log(`Flagged as weak: ${shares.join(", ")}`);
  await site.close();
}

const parts: Record<string, () => Promise<void>> = {
  lexical: () => measureWebFetch("web_fetch"),
  weak: weakMatches,
  truncation: () => measure("The page's start", truncation),
  manuals,
  summaries,
  speed: measureSpeed,
  langchain: () =>
    measure("LangChain's design", langChainDesign(localEmbedder({ folder, model: "Xenova/all-MiniLM-L6-v2" })), 8000),
  // Vectors are cached with their embedder, so each part has its own.
  embedder: () => measureWebFetch("web_fetch with the local embedder", { embedder: localEmbedder({ folder }), limits }),
  local: () => {
    const [embedder, reranker] = [localEmbedder({ folder }), localReranker({ folder })];
    return measureWebFetch("web_fetch with the local embedder and reranker", { embedder, reranker, limits });
  },
};

await runParts(parts, positionals);
