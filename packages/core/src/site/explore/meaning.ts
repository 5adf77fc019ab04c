import { type Embedder, similarities } from "../../rank/index.ts";
import type { CallContext } from "../../support/index.ts";
import type { Candidate } from "./candidates.ts";
import type { RankedCandidate } from "./relevance.ts";

/** Labels are short, so this many take a local model a few seconds, and it remembers them for the next question. */
const MAX_TEXTS = 1500;
const MAX_TEXT_CHARS = 200;
/** The candidates that are best by their words are also judged by the label that matched. */
const BEST_BY_WORDS = 40;
const TIME_SHARE = 0.25;

/** Has an embedder say how near each candidate is to the query, which finds the pages that put it in other words. */
export async function judgeByMeaning(
  candidates: RankedCandidate[],
  query: string,
  embedder: Embedder,
  context: CallContext,
): Promise<void> {
  const ranked = candidates.filter(({ candidate }) => candidate.prior > 0.5);
  const entries: [Candidate, string][] = [
    ...ranked.slice(0, BEST_BY_WORDS).map(({ candidate, bestText }): [Candidate, string] => [candidate, bestText]),
    ...ranked.map(({ candidate }): [Candidate, string] => [candidate, candidate.description || candidate.title]),
  ];
  const judged = entries.filter(([, text]) => text !== "").slice(0, MAX_TEXTS);
  const texts = judged.map(([, text]) => text.slice(0, MAX_TEXT_CHARS).toWellFormed());
  const options = { signal: context.signal, timeoutMs: context.remainingMs() * TIME_SHARE };
  // The ranking of passages meets the same failure, and reports it.
  const cosines = await similarities(query.toWellFormed(), texts, embedder, options).catch((): number[] => []);
  const mean = cosines.reduce((sum, cosine) => sum + cosine, 0) / cosines.length;
  const range = Math.max(...cosines) - mean;
  if (!(range > 0)) return;
  for (const { candidate } of ranked) candidate.meaning = 0;
  for (const [place, cosine] of cosines.entries()) {
    const [candidate] = judged[place] as [Candidate, string];
    candidate.meaning = Math.max(candidate.meaning, (Math.max(0, cosine - mean) / range) ** 2);
  }
}
