import type { Lead } from "./leads.ts";
import { emphasisOf } from "./words.ts";

export interface RankedLead {
  lead: Lead;
  /** About the share of the query that is said of it. */
  relevance: number;
  /** Its label that matches best. */
  bestText: string;
}

// The weights were tuned with the site benchmark. None of them is sharp.

/** What each page that was read for a word takes from its weight, so that the query's other words get their turn. */
const NOVELTY = 0.1;
/** A word that no label has counts for this much of its weight in the whole. */
const UNSAID_SHARE = 0.3;
/** A word is fully one of the site's terms when it is this much of a label, and counts for at least `floor` of one. */
const TERM = { share: 0.5, floor: 0.2 };
const SECTION_FACTOR = 0.9;
const PRECISION_BONUS = 0.3;
/** A page with a thousand labels has most words among them by chance. */
const SIZE_PENALTY = { bestLabel: 0.07, allLabels: 0.3 };
const BONUS = { cited: 0.3, content: 0.25, meaning: 0.3 };

/**
 * Each word's share of the query. A word counts by how few pages it is said of, and by whether the site names anything
 * by it: an everyday word is rare in labels too, but turns up only as a small part of a long one.
 */
function weightsOf(leads: Lead[], words: string[], novelty: number): number[] {
  let total = 0;
  const weights = words.map((word, place) => {
    let pages = 0;
    let pagesRead = 0;
    let bestNamed = 0;
    for (const { covered, named, state } of leads) {
      const match = covered[place] ?? 0;
      // A distant form, or a part of an identifier, hardly makes the word less rare.
      pages += match ** 3;
      if (state === "read") pagesRead += match;
      bestNamed = Math.max(bestNamed, named[place] ?? 0);
    }
    const rarity = Math.log(1 + leads.length / (pages + 1)) ** 2;
    const isSaid = pages > 0.05;
    const asTerm = isSaid ? Math.min(1, Math.max(TERM.floor, bestNamed / TERM.share)) : 1;
    const weight = (rarity * asTerm * emphasisOf(word)) / (1 + novelty * pagesRead);
    total += isSaid ? weight : UNSAID_SHARE * weight;
    return weight;
  });
  return weights.map((weight) => weight / total);
}

/** Gives a function that says what share of the query some words are. */
export function queryShares(leads: Lead[], words: string[], novelty: number): (byWord: Float32Array) => number {
  const weights = weightsOf(leads, words, novelty);
  return (byWord) =>
    byWord.reduce((sum, match, word) => (match > 0 ? sum + match ** 1.5 * (weights[word] ?? 0) : sum), 0);
}

/** Scores each page by its best label and by all its labels together. Equals keep their order. */
export function rankLeads(leads: Lead[], words: string[], novelty = NOVELTY): RankedLead[] {
  const shareOf = queryShares(leads, words, novelty);

  const ranked = leads.map((lead) => {
    let best = { text: "", score: 0 };
    for (const { text, byWord, fragment, precision } of lead.matches) {
      const fit = (fragment === undefined ? 1 : SECTION_FACTOR) * (1 + PRECISION_BONUS * (2 * precision - 1));
      const score = fit * shareOf(byWord);
      if (score > best.score) best = { text, score };
    }
    const size = Math.log(1 + lead.labelCount);
    const byBestLabel = best.score / (1 + SIZE_PENALTY.bestLabel * size);
    const byAllLabels = shareOf(lead.covered) / (1 + SIZE_PENALTY.allLabels * size);
    const bonus = BONUS.cited * lead.cited + BONUS.content * lead.content + BONUS.meaning * lead.meaning;
    return { lead, relevance: lead.prior * ((byBestLabel + byAllLabels) / 2 + bonus), bestText: best.text };
  });
  return ranked.sort((a, b) => b.relevance - a.relevance);
}
