import type { Page } from "../../content/index.ts";
import type { LinkEvidence } from "../../passages/index.ts";
import { sharesOfBest } from "../../rank/index.ts";
import type { Explorer, ReadPage } from "./explorer.ts";
import { queryShares, rankLeads } from "./relevance.ts";
import { emphasisOf } from "./words.ts";

/** BM25's k1 and b, for whole pages. */
const SATURATION = 2;
const LENGTH_PENALTY = 0.9;
/** What a page's passages lose when its text, or what others call it, has nothing to do with the query. */
const PENALTY = { text: 0.4, labels: 0.15 };
/** For lists of links, changelogs and the like, which have the query's words without its answer. */
const UNLIKELY_FACTOR = 0.7;
const UNLIKELY_PRIOR = 0.5;

function textScores(pages: ReadPage[], words: string[]): number[] {
  const meanChars = pages.reduce((sum, { page }) => sum + page.markdown.length, 0) / pages.length;
  const weights = words.map((word, place) => {
    const share = pages.filter(({ wordCounts }) => wordCounts[place]).length / (pages.length + 1);
    // The pages were chosen for these words, so even one that most of them have says something.
    return -Math.log(0.05 + 0.8 * share) * emphasisOf(word);
  });
  return pages.map(({ page, wordCounts }) => {
    const damping = SATURATION * (1 - LENGTH_PENALTY + (LENGTH_PENALTY * page.markdown.length) / meanChars);
    return wordCounts.reduce((sum, count, word) => sum + ((weights[word] ?? 0) * count) / (count + damping), 0);
  });
}

/** Weighs pages for the choice of passages: one counts for more on a page that is about the query as a whole. */
export function weighPages(
  pages: ReadPage[],
  { leads, words }: Explorer,
): (Page & LinkEvidence & { weight: number })[] {
  const relevances = new Map(rankLeads(leads.all(), words, 0).map(({ lead, relevance }) => [lead, relevance]));
  const byLabels = sharesOfBest(pages.map(({ lead }) => (lead && relevances.get(lead)) ?? 0));
  const byText = sharesOfBest(textScores(pages, words));
  const shareOf = queryShares(leads.all(), words, 0);
  return pages.map(({ page, lead, isListing }, place) => {
    const penalty = PENALTY.text * (1 - (byText[place] ?? 0)) + PENALTY.labels * (1 - (byLabels[place] ?? 0));
    const isUnlikely = isListing || (lead?.prior ?? 1) < UNLIKELY_PRIOR;
    const pointers = (lead?.matches ?? []).flatMap(({ fragment = "", byWord }) =>
      Object.hasOwn(page.anchors, fragment) ? { offset: page.anchors[fragment] ?? 0, score: shareOf(byWord) } : [],
    );
    const weight = (1 - penalty) * (isUnlikely ? UNLIKELY_FACTOR : 1);
    return { ...page, weight, relevance: byLabels[place] ?? 0, pointers };
  });
}
