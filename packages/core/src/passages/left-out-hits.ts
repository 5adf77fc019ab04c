import { coverageOf, indexTexts, sharedRarities } from "../rank/index.ts";
import { type Hit, type Matches, type RankPage, titleOutsideText } from "./hits.ts";
import type { IndexedPage } from "./page-index.ts";

/** By score alone, left-out text must beat the main content's best by this much. */
const LEFT_OUT_FACTOR = 0.85;
const CANDIDATES = 12;
/** A menu can match in dozens of places. */
const MAX_HITS = 4;
const COMPARED_MAIN_HITS = 5;
/** The least score of a hit that is wanted for one word that the main content lacks, as a share of the best. */
const MIN_SHARE_FOR_NEW_WORD = 0.4;
/** A hit that is let in ranks at least this close to the best, so that the budget reaches it. */
const ADMITTED_SHARE = 0.9;

/**
 * Adds hits in the text that a page's main view left out: those that match better than the main content does, have
 * more of the query, or have a word of it that the main content lacks.
 */
export async function withLeftOutHits(
  matches: Matches,
  { main, leftOut }: { main: IndexedPage; leftOut: IndexedPage },
  query: string,
  rankPage: RankPage,
): Promise<Matches> {
  const rarities = sharedRarities([leftOut.lexical, main.lexical], query);
  const candidates = await rankPage(leftOut, query, CANDIDATES, { rarities });
  if (candidates.length === 0) return matches;

  const rivals = matches.wordsMatch ? matches.hits.slice(0, COMPARED_MAIN_HITS) : [];
  const topScore = rivals[0]?.score ?? 0;
  const inMain = coverageOf(main.lexical, query);
  // The title speaks for the main content, even where it is among the left-out text.
  const inTitle = coverageOf(indexTexts([titleOutsideText(main) ?? ""]), query).termsFound;
  const amountOf = ({ page, chunk }: Hit): number =>
    (page.table === main.table ? inMain : coverageOf(page.lexical, query)).of(chunk).amount;
  const topAmount = Math.max(0, ...rivals.map(amountOf));
  const coverage = coverageOf(leftOut.lexical, query);
  const admitted: Hit[] = [];
  for (const { index: chunk, score: ownScore } of candidates) {
    const score = ownScore * LEFT_OUT_FACTOR;
    const { terms: found, amount } = coverage.of(chunk);
    const terms = found.filter((term) => !inTitle.has(term));
    if (terms.length === 0 && found.length > 0 && rivals.length > 0) continue;
    const hasNewWord = terms.some((term) => !inMain.termsFound.has(term)) && score >= MIN_SHARE_FOR_NEW_WORD * topScore;
    const isBetter = amount > topAmount || (amount === topAmount && score > topScore);
    if (!isBetter && !hasNewWord) continue;
    admitted.push({ page: leftOut, chunk, score: Math.max(score, ADMITTED_SHARE * topScore) });
    if (admitted.length === MAX_HITS) break;
  }
  const [best] = admitted;
  if (!best) return matches;

  // What is only near in meaning comes after what has the query's words.
  const scale = matches.wordsMatch ? 1 : best.score * LEFT_OUT_FACTOR;
  const others = matches.hits.map((hit) => ({ ...hit, score: hit.score * scale }));
  return { ...matches, hits: [...others, ...admitted].sort((a, b) => b.score - a.score), wordsMatch: true };
}
