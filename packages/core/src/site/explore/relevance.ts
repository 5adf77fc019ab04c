import type { Page } from "../../content/index.ts";
import type { LinkEvidence } from "../../passages/index.ts";
import { scoreLabels, sharesOfBest, type WordingShare, weighWords, wordingShare } from "../../rank/index.ts";
import type { Candidate, ExploredPage } from "./candidates.ts";
import type { Wordings } from "./wordings.ts";

export interface RankedCandidate {
  candidate: Candidate;
  /** About the share of the question that is said of it, in the wording that suits it best. */
  relevance: number;
  /** The same for the query alone, which wrong alternatives do not change. */
  ownRelevance: number;
  /** Its label that matches best. */
  bestText: string;
}

// The constants were set with the site benchmark. None of them is sharp.

/** Candidates below this are guesses. */
export const TELLING_RELEVANCE = 0.25;
/** A candidate this relevant is read before the site is searched, or its full-text index fetched. */
export const CLEAR_RELEVANCE = 0.7;
/** What each page that was read for a word takes from its weight, so that the other words get their turn. */
export const NOVELTY = 0.1;
const BONUS = { cited: 0.3, content: 0.25, meaning: 0.3, searched: 0.6 };
/** An alternative has few words, all of which a label may have by chance. */
const ALTERNATIVE_FACTOR = 0.7;
/** What a page's passages lose when what others call it has nothing to do with the question. */
const UNLABELLED_PENALTY = 0.15;
/** For lists of links, changelogs and the like, which have the question's words without its answer. */
const UNLIKELY = { prior: 0.5, factor: 0.7 };

/** The query's own comes first. */
function sharesOf(candidates: Candidate[], { words, own, others }: Wordings, novelty: number): WordingShare[] {
  const read = candidates.filter(({ state }) => state === "read");
  const weights = weighWords(candidates, words).map(({ weight, isSaid }, place) => {
    const pagesRead = read.reduce((sum, { covered }) => sum + (covered[place] ?? 0), 0);
    return { weight: weight / (1 + novelty * pagesRead), isSaid };
  });
  return [own, ...others].map((wording) => {
    const shareOf = wordingShare(weights, wording);
    const isWhole = wording === own || wording.length === words.length;
    return isWhole ? shareOf : (byWord) => ALTERNATIVE_FACTOR * shareOf(byWord);
  });
}

/** The most relevant first. Equals keep their order. */
export function rankCandidates(candidates: Candidate[], wordings: Wordings, novelty = 0): RankedCandidate[] {
  const shares = sharesOf(candidates, wordings, novelty);
  const ranked = candidates.map((candidate) => {
    const { prior, cited, content, meaning, searched } = candidate;
    const scores = shares.map((shareOf) => scoreLabels(candidate, shareOf));
    const best = scores.reduce((a, b) => (b.score > a.score ? b : a));
    const bonus = BONUS.cited * cited + BONUS.content * content + BONUS.meaning * meaning + BONUS.searched * searched;
    const ownRelevance = prior * (scores[0]?.score ?? 0);
    return { candidate, relevance: prior * (best.score + bonus), ownRelevance, bestText: best.bestText };
  });
  return ranked.sort((a, b) => b.relevance - a.relevance);
}

/** Adds to pages that were read what the rest of the site says of them, for the choice of passages. */
export function withEvidence(
  pages: ExploredPage[],
  candidates: Candidate[],
  wordings: Wordings,
): (Page & LinkEvidence & { weight: number })[] {
  const shares = sharesOf(candidates, wordings, 0);
  const bestShare: WordingShare = (byWord) => Math.max(...shares.map((shareOf) => shareOf(byWord)));
  const relevanceOf = ({ candidate }: ExploredPage): number =>
    candidate ? candidate.prior * (scoreLabels(candidate, bestShare).score + BONUS.searched * candidate.searched) : 0;
  const relevances = sharesOfBest(pages.map(relevanceOf));
  return pages.map(({ page, candidate, isListing }, place) => {
    const relevance = relevances[place] ?? 0;
    const isUnlikely = isListing || (candidate?.prior ?? 1) < UNLIKELY.prior;
    const pointers = (candidate?.matches ?? []).flatMap(({ fragment = "", byWord }) =>
      Object.hasOwn(page.anchors, fragment) ? { offset: page.anchors[fragment] ?? 0, score: bestShare(byWord) } : [],
    );
    const weight = (1 - UNLABELLED_PENALTY * (1 - relevance)) * (isUnlikely ? UNLIKELY.factor : 1);
    return { ...page, weight, relevance, pointers };
  });
}
