import { readFileSync } from "node:fs";
import { createWebTools, type WebToolsOptions } from "@webtools/core";
import { mean, round } from "../figures.ts";
import { LOOPBACK_ONLY } from "../loopback.ts";
import { cpuMs, isHit } from "../passages/scoring.ts";

export interface BenchQuestion {
  site: string;
  kind: string;
  q: string;
  /** Other wordings, which a model wrote before it saw an answer. */
  alternatives?: string[];
  /** Empty when the site has no answer. */
  answers: string[];
  /** Whether all of `answers` must be shown, as for a comparison. Otherwise they are wordings of one answer. */
  needsAll?: boolean;
}

export interface RunningSite extends Disposable {
  start: string;
  /** How many requests the server has had, if it counts them. */
  requests?: () => number;
}

/** Some questions, and the means to serve their sites. */
export interface QuestionSet {
  questions: BenchQuestion[];
  serve(site: string): Promise<RunningSite>;
}

export interface QuestionRun {
  withAlternatives?: boolean;
  /** Runs once for each site before its questions, and gives the options of their toolkits. */
  prepare?(start: string, site: string): Promise<WebToolsOptions>;
}

export interface Result extends BenchQuestion {
  isAnswered: boolean;
  isFlagged: boolean;
  requests: number;
  cpuMs: number;
}

const MAX_CHARS = 4000;
/** A busy machine must not make a question run out of time. */
export const BENCH_OPTIONS = { browser: false, network: LOOPBACK_ONLY, limits: { timeoutMs: 600_000 } } as const;

export function readQuestions(set: string): BenchQuestion[] {
  const lines = readFileSync(new URL(`${set}.jsonl`, import.meta.url), "utf8").trim();
  return lines.split("\n").map((line) => JSON.parse(line));
}

async function ask(
  question: BenchQuestion,
  site: RunningSite,
  options: WebToolsOptions,
  run: QuestionRun,
): Promise<Result> {
  const { q: query, alternatives, answers, needsAll } = question;
  const input = { url: site.start, query, follow: true, ...(run.withAlternatives && { alternatives }) };
  const requestsBefore = site.requests?.() ?? 0;
  let reply = { text: "", isFlagged: true, requests: 0 };
  const spentMs = await cpuMs(async () => {
    await using web = createWebTools({ ...BENCH_OPTIONS, ...options });
    const result = await web.call("web_fetch", input);
    // A model that fails costs a user only a note, but here it would pass for one that adds nothing.
    if (!result.ok || /The (?:embedder|reranker) failed/.test(result.text)) throw new Error(`${query}: ${result.text}`);
    reply = { text: result.text, isFlagged: result.data.weakMatch === true, requests: result.data.requests ?? 0 };
  });
  const shown = answers.filter((answer) => isHit(reply.text, [answer], MAX_CHARS)).length;
  return {
    ...question,
    isAnswered: shown > 0 && (!needsAll || shown === answers.length),
    isFlagged: reply.isFlagged,
    requests: site.requests ? site.requests() - requestsBefore : reply.requests,
    cpuMs: spentMs,
  };
}

/** Asks each question at its site's front page with a new toolkit, so nothing is cached. */
export async function askAll({ questions, serve }: QuestionSet, run: QuestionRun = {}): Promise<Result[]> {
  const results: Result[] = [];
  for (const name of new Set(questions.map(({ site }) => site))) {
    using site = await serve(name);
    const options = (await run.prepare?.(site.start, name)) ?? {};
    for (const question of questions.filter(({ site }) => site === name))
      results.push(await ask(question, site, options, run));
  }
  return results;
}

export function report(label: string, results: Result[]): void {
  const count = (group: Result[], key: "isAnswered" | "isFlagged"): string =>
    `${group.filter((result) => result[key]).length} of ${group.length}`;
  const answerable = results.filter(({ answers }) => answers.length > 0);
  const ofKind = (kind: string): Result[] => answerable.filter((result) => result.kind === kind);
  const kinds = new Set(answerable.map(({ kind }) => kind));
  const byKind = Array.from(kinds, (kind) => `${kind} ${count(ofKind(kind), "isAnswered")}`);
  const groups = {
    unanswerable: results.filter(({ answers }) => answers.length === 0),
    missed: answerable.filter(({ isAnswered }) => !isAnswered),
    answered: answerable.filter(({ isAnswered }) => isAnswered),
  };
  const flagged = Object.entries(groups).flatMap(([name, group]) =>
    group.length > 0 ? `${count(group, "isFlagged")} ${name}` : [],
  );
  const requests = results.map((result) => result.requests);
  const cpu = Math.round(mean(results.map((result) => result.cpuMs)));
  console.log(`${label}: ${count(answerable, "isAnswered")} (${byKind.sort().join(", ")})`);
  console.log(`  ${round(mean(requests), 1)} requests on average, ${Math.max(...requests)} at most; ${cpu} ms of CPU`);
  console.log(`  flagged as weak: ${flagged.join(", ")}`);
}
