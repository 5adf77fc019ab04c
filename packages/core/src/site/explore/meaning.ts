import { type Embedder, similarities } from "../../rank/index.ts";
import type { CallContext } from "../../support/index.ts";
import type { Lead } from "./leads.ts";
import type { RankedLead } from "./relevance.ts";

/** Labels are short, so this many take a local model a few seconds, and it remembers them for the next question. */
const MAX_TEXTS = 1500;
const MAX_TEXT_CHARS = 200;
/** The leads that are best by their words are also judged by the label that matched. */
const BEST_BY_WORDS = 40;
const TIME_SHARE = 0.25;

/** Has an embedder say how near each lead is to the query, which finds the pages that put it in other words. */
export async function judgeByMeaning(
  leads: RankedLead[],
  query: string,
  embedder: Embedder,
  context: CallContext,
): Promise<void> {
  const ranked = leads.filter(({ lead }) => lead.prior > 0.5);
  const entries: [Lead, string][] = [
    ...ranked.slice(0, BEST_BY_WORDS).map(({ lead, bestText }): [Lead, string] => [lead, bestText]),
    ...ranked.map(({ lead }): [Lead, string] => [lead, lead.description || lead.title]),
  ];
  const judged = entries.filter(([, text]) => text !== "").slice(0, MAX_TEXTS);
  const texts = judged.map(([, text]) => text.slice(0, MAX_TEXT_CHARS).toWellFormed());
  const options = { signal: context.signal, timeoutMs: context.remainingMs() * TIME_SHARE };
  // The ranking of passages meets the same failure, and reports it.
  const cosines = await similarities(query.toWellFormed(), texts, embedder, options).catch((): number[] => []);
  const mean = cosines.reduce((sum, cosine) => sum + cosine, 0) / cosines.length;
  const range = Math.max(...cosines) - mean;
  if (!(range > 0)) return;
  for (const { lead } of ranked) lead.meaning = 0;
  for (const [place, cosine] of cosines.entries()) {
    const [lead] = judged[place] as [Lead, string];
    lead.meaning = Math.max(lead.meaning, (Math.max(0, cosine - mean) / range) ** 2);
  }
}
