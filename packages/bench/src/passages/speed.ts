import { extract } from "@webtools/core";
import MiniSearch from "minisearch";
import type { Page } from "../../../core/src/content/document.ts";
import { createFinder, type Finder } from "../../../core/src/find/index.ts";
import type { CallContext } from "../../../core/src/support/context.ts";
import { passagesView } from "../../../core/src/tools/views/passages.ts";
import { round } from "../figures.ts";
import { BUDGET_CHARS } from "./accuracy.ts";
import { QUESTION_SETS, readSet } from "./pages.ts";
import { cpuMs } from "./scoring.ts";

const ROUNDS = 7;

interface Case {
  page: Page;
  first: string;
  further: string;
}

const context: CallContext = {
  signal: new AbortController().signal,
  scope: "bench",
  remainingMs: () => 30_000,
  withoutDeadline: (wait) => wait(),
  emit: () => undefined,
};

function readCases(): Case[] {
  return QUESTION_SETS.flatMap(readSet).map(({ html, url, questions }) => ({
    page: { ...extract(html, { url }), url, contentType: "text/html", rendered: false, notes: [] },
    first: questions[0]?.q ?? "",
    further: questions.at(-1)?.q ?? "",
  }));
}

function miniSearch({ page, first }: Case): unknown {
  const index = new MiniSearch({ fields: ["text"] });
  index.addAll(page.markdown.split("\n\n").map((text, id) => ({ id, text })));
  return index.search(first);
}

/** Chunks, indexes, ranks and lays out: everything between a page's Markdown and the result's text. */
async function ask(cases: Case[], question: "first" | "further", finder: Finder): Promise<void> {
  for (const item of cases)
    await passagesView(item.page, { query: item[question], maxChars: BUDGET_CHARS }, finder, context);
}

/** Each task's least time for one page, over rounds in which the tasks take turns. */
async function fastestMs(pageCount: number, tasks: (() => unknown)[]): Promise<number[]> {
  const fastest = tasks.map(() => Number.POSITIVE_INFINITY);
  for (let turn = 0; turn < ROUNDS; turn++) {
    for (const [at, task] of tasks.entries()) fastest[at] = Math.min(fastest[at] ?? 0, (await cpuMs(task)) / pageCount);
  }
  return fastest;
}

export async function measureSpeed(): Promise<void> {
  const cases = readCases();
  const warm = createFinder();
  const [peer = 0, first = 0, further = 0] = await fastestMs(cases.length, [
    () => cases.map(miniSearch),
    () => ask(cases, "first", createFinder()),
    () => ask(cases, "further", warm),
  ]);
  console.log(`MiniSearch, index and search: ${round(peer, 2)} ms a page`);
  console.log(`First question: ${round(first, 2)} ms (${round(first / peer, 2)} of MiniSearch; target 1)`);
  console.log(`Further question: ${round(further, 2)} ms (${round(further / peer, 3)} of MiniSearch; target 0.1)`);

  await measureGrowth(cases);
}

/** Every hundredth, every tenth and every paragraph of all pages, so that each length has the same mix of scripts. */
async function measureGrowth(cases: Case[]): Promise<void> {
  const paragraphs = cases.flatMap(({ page }) => page.markdown.split("\n\n"));
  const [sample] = cases as [Case];
  const texts = [100, 10, 1].map((step) => paragraphs.filter((_, at) => at % step === 0).join("\n\n"));
  const times = await fastestMs(
    1,
    texts.map((markdown) => () => ask([{ ...sample, page: { ...sample.page, markdown } }], "first", createFinder())),
  );
  console.log(
    `By length: ${texts.map(({ length }, at) => `${length} characters ${round(times[at] ?? 0, 1)} ms`).join(", ")}`,
  );
}
