import { readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { getDocument } from "pdfjs-dist/legacy/build/pdf.mjs";
import { dataPath } from "../data.ts";
import { mean, round, sum } from "../figures.ts";
import { liteparse, pdfInspector, type ReadFile, webtools } from "./readers.ts";

type Scores = Record<"order" | "sentences" | "tables" | "headings", number | null>;

interface Sample {
  set: string;
  body: Buffer;
  truth: string;
}

const scorer = await import(pathToFileURL(dataPath("documents", "score.mjs")).href);
const scoreDocument: (truth: string, output: string) => Scores = scorer.scoreDocument;
export const words: (markdown: string) => string[] = scorer.words;

export function samplesOf(set: string): Sample[] {
  const read = (name: string): Buffer => readFileSync(dataPath("documents", "dev", set, name));
  return readdirSync(dataPath("documents", "dev", set))
    .filter((name) => name.endsWith(".pdf"))
    .map((name) => ({ set, body: read(name), truth: read(name.replace(/pdf$/, "md")).toString() }));
}

/** The wanted words that are among those given, each used once. */
export function inBoth(wanted: string[], given: string[]): string[] {
  const left = new Map<string, number>();
  for (const word of given) left.set(word, (left.get(word) ?? 0) + 1);
  return wanted.filter((word) => (left.get(word) ?? 0) > 0 && left.set(word, (left.get(word) ?? 0) - 1));
}

export async function benchPdf(before: string | undefined): Promise<void> {
  const samples = [...samplesOf("papers"), ...samplesOf("tables")];
  let pages = 0;
  for (const { body } of samples) {
    const task = getDocument({ data: new Uint8Array(body), verbosity: 0 });
    pages += (await task.promise).numPages;
    await task.destroy();
  }
  const readers: Record<string, ReadFile> = {
    webtools: webtools(),
    liteparse: await liteparse(),
    "pdf-inspector": await pdfInspector(),
  };
  if (before) readers["webtools, older build"] = webtools((await import(pathToFileURL(before).href)).createWebTools);
  const rows: Record<string, object> = {};
  for (const [name, read] of Object.entries(readers)) rows[name] = await measure(read, samples, pages);
  console.log(`PDF: ${samples.length} files, ${pages} pages`);
  console.table(rows);
}

async function measure(read: ReadFile, samples: Sample[], pages: number): Promise<object> {
  const outputs: string[] = [];
  const start = process.cpuUsage();
  for (const { body } of samples) outputs.push(await read(body).catch(() => ""));
  const { user, system } = process.cpuUsage(start);

  const results = samples.map(({ set, truth }, index) => {
    const output = outputs[index] ?? "";
    const numbers = set === "tables" ? words(truth).filter((word) => /^\d+$/.test(word)) : [];
    return {
      set,
      scores: scoreDocument(truth, output),
      numbers: numbers.length,
      found: inBoth(numbers, words(output)).length,
    };
  });
  const meanOf = (set: string, metric: keyof Scores): number =>
    round(mean(results.flatMap((result) => (result.set === set ? (result.scores[metric] ?? []) : []))), 3);
  const numbers = sum(results.map((result) => result.numbers));
  return {
    order: meanOf("papers", "order"),
    sentences: meanOf("papers", "sentences"),
    headings: meanOf("papers", "headings"),
    "papers' tables": meanOf("papers", "tables"),
    ICDAR: meanOf("tables", "tables"),
    [`lost of ${numbers} numbers`]: numbers - sum(results.map(({ found }) => found)),
    "CPU ms a page": round((user + system) / 1000 / pages, 1),
  };
}
