import { readFileSync } from "node:fs";
import { createWebTools, type WebToolsOptions } from "@webtools/core";
import { mean, round } from "../figures.ts";
import { LOOPBACK_ONLY, listen } from "../loopback.ts";
import { isHit } from "../passages/scoring.ts";
import { MANUALS, type ManualName, serveManual } from "./manuals.ts";

export interface Question {
  site: ManualName;
  kind: "identifier" | "keywords" | "paraphrase";
  q: string;
  answers: string[];
}

const MAX_CHARS = 4000;

export function readQuestions(set: string): Question[] {
  const lines = readFileSync(new URL(`${set}.jsonl`, import.meta.url), "utf8").trim();
  return lines.split("\n").map((line) => JSON.parse(line));
}

/** Asks each question at its site's front page with a new toolkit, so nothing is cached. The server counts requests. */
export async function askAll(label: string, questions: Question[], options: WebToolsOptions = {}): Promise<void> {
  const results: { kind: string; isAnswered: boolean; requests: number }[] = [];
  for (const site of new Set(questions.map((question) => question.site))) {
    const handler = serveManual(site);
    let requests = 0;
    using server = await listen((request, response) => {
      requests++;
      handler(request, response);
    });
    for (const { kind, q, answers } of questions.filter((question) => question.site === site)) {
      requests = 0;
      // A busy machine must not make a question run out of time.
      const limits = { timeoutMs: 600_000 };
      await using web = createWebTools({ browser: false, network: LOOPBACK_ONLY, limits, ...options });
      const { text } = await web.call("web_fetch", {
        url: server.origin + MANUALS[site].start,
        query: q,
        follow: true,
      });
      results.push({ kind, isAnswered: isHit(text, answers, MAX_CHARS), requests });
    }
  }
  const score = (group: typeof results): string =>
    `${group.filter(({ isAnswered }) => isAnswered).length} of ${group.length}`;
  const byKind = [...new Set(results.map(({ kind }) => kind))].map(
    (kind) => `${kind} ${score(results.filter((result) => result.kind === kind))}`,
  );
  const requests = results.map((result) => result.requests);
  const cost = `${round(mean(requests), 1)} requests on average, ${Math.max(...requests)} at most`;
  console.log(`${label}: ${score(results)} (${byKind.sort().join(", ")}); ${cost}`);
}
