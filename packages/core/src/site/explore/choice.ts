import type { Candidate } from "./candidates.ts";
import type { Explorer, PrioritizedCandidate } from "./explorer.ts";
import { type RankedCandidate, TELLING_RELEVANCE } from "./relevance.ts";

/** Each page read changes what is best to read next, so more at a time would waste requests. */
const PAGES_A_ROUND = 3;
const MIN_SHARE_OF_BEST_PRIORITY = 0.6;
const GOOD_HIT_WORTH = 0.5;

/** Whether the site's own search put a page among its first few hits. */
export const isGoodHit = (ranked: RankedCandidate | undefined): boolean =>
  (ranked?.candidate.searched ?? 0) >= GOOD_HIT_WORTH;

/**
 * The pages to read next: the most promising, and some that those would keep out for ever. `isNameMissing` says that
 * the query names something which no page has shown yet.
 */
export function chooseRound(explorer: Explorer, ranked: RankedCandidate[], isNameMissing: boolean): RankedCandidate[] {
  const places = Math.min(PAGES_A_ROUND, explorer.session.stepsLeft());
  const best = explorer.bestUnread(ranked, places);
  const floor = MIN_SHARE_OF_BEST_PRIORITY * (best[0]?.priority ?? 0);
  const favourites = best.filter(({ priority }) => priority >= floor);
  const unread = ranked.filter(({ candidate }) => candidate.state === "unread");
  const firstAllowed = (list: RankedCandidate[]): RankedCandidate[] =>
    [list.find(({ candidate }) => explorer.mayRead(candidate)) ?? []].flat();

  const nextPages = firstAllowed(listingPages(explorer, unread));
  const isGuessing = (favourites[0]?.relevance ?? 0) < TELLING_RELEVANCE;
  // The neighbours of a missing name in a listing match it by half, and are of no use.
  const others = isNameMissing && nextPages.length > 0 ? [] : favourites.slice(1);
  const chosen = [
    ...favourites.slice(0, 1),
    ...(isNameMissing || isGuessing ? nextPages : []),
    ...firstAllowed(hubs(explorer, unread, favourites)),
    ...firstAllowed(bestForQuery(explorer, unread)),
    ...others,
  ];
  const isFirst = ({ candidate }: RankedCandidate, at: number): boolean =>
    chosen.findIndex((other) => other.candidate === candidate) === at;
  return chosen.filter(isFirst).slice(0, places);
}

/** Until a list of pages has been read, a round keeps a place for one. Half-matching links could take every request. */
function hubs(
  { hubsRead }: Explorer,
  unread: RankedCandidate[],
  favourites: PrioritizedCandidate[],
): RankedCandidate[] {
  if (hubsRead >= 1 || isGoodHit(favourites[0])) return [];
  const likelihood = ({ candidate }: RankedCandidate): number => candidate.hub * candidate.prior;
  const toBeat = Math.max(0, ...favourites.map(({ candidate }) => candidate.hub));
  return unread.filter(({ candidate }) => candidate.hub > toBeat).sort((a, b) => likelihood(b) - likelihood(a));
}

/** Wrong alternatives must not take every request from the query's own best pages. */
function bestForQuery({ wordings }: Explorer, unread: RankedCandidate[]): RankedCandidate[] {
  if (wordings.own.length === wordings.words.length) return [];
  const telling = unread.filter(({ ownRelevance }) => ownRelevance >= TELLING_RELEVANCE);
  return telling.sort((a, b) => b.ownRelevance - a.ownRelevance);
}

/** The next pages of the listings that were read, that of the most relevant listing first. */
function listingPages({ pages }: Explorer, unread: RankedCandidate[]): RankedCandidate[] {
  const next = new Set<Candidate | undefined>(pages.map(({ nextPage }) => nextPage));
  const worth = ({ candidate, relevance }: RankedCandidate): number => relevance + candidate.inherited;
  return unread.filter(({ candidate }) => next.has(candidate)).sort((a, b) => worth(b) - worth(a));
}
