// Decides, round by round, whether to search a site, read its lists, read more pages or stop.
import type { Page } from "../../content/index.ts";
import type { Finder, SearchablePage } from "../../find/index.ts";
import type { MatchQuality, Question } from "../../passages/index.ts";
import { type Embedder, namesOf } from "../../rank/index.ts";
import type { CallContext } from "../../support/index.ts";
import { linksInText } from "../links.ts";
import { chooseRound, isGoodHit } from "./choice.ts";
import type { Explorer, PrioritizedCandidate } from "./explorer.ts";
import { judgeByMeaning } from "./meaning.ts";
import { readLlmsText, readSearchIndexes, readSitemaps } from "./page-lists.ts";
import { CLEAR_RELEVANCE, type RankedCandidate, TELLING_RELEVANCE, withEvidence } from "./relevance.ts";
import { type SiteSearch, siteSearchOf } from "./site-search.ts";

/** Why the reading ended: more was unlikely to find better, no page worth reading was left, or a limit was reached. */
export type StopReason = "enough" | "exhausted" | "requests" | "deadline";

export interface Inquiry extends Question {
  finder: Finder;
  embedder: Embedder | undefined;
}

/** What the passages of the pages read so far are worth. */
interface BestPassages extends MatchQuality {
  score: number;
  pageCount: number;
}

interface ReadingState {
  explorer: Explorer;
  inquiry: Inquiry;
  search: SiteSearch | undefined;
  found: BestPassages;
  hasReadLists: boolean;
  /** The highest relevance among the pages that were chosen. Absent before the first was. */
  bestRead?: number;
  /** How many were chosen for want of a clear one. */
  guesses: number;
}

/** The unread pages, as a round begins. */
interface UnreadPages {
  ranked: RankedCandidate[];
  /** The one to read first, which may be a hub. */
  best: PrioritizedCandidate | undefined;
  /** The highest relevance among them, and whether the site's search put that page near its top. */
  relevance: number;
  isSearchHit: boolean;
  /** Whether that page is worth more than another search. */
  isClear: boolean;
}

const MIN_ROUND_MS = 100;
/** The passage score that ends the reading, which falls from the first request to the last. */
const GOOD_SCORE = { first: 1.1, last: 0.225 };
/** When nothing speaks for any unread page, a lower score will do. */
const BLIND = { priority: 0.06, score: 0.5 };
/** Reading goes on while an unread page has this share of the relevance of the best that was read. */
const RIVAL_SHARE = 0.6;
/** The share of the requests after which no search is begun, since links may lead to pages that it does not cover. */
const SEARCHING_SHARE = 0.7;
/** When a search that works has nothing more, no more pages than this are read on a guess. */
const GUESSES_AFTER_SEARCH = 6;
const MAX_SITEMAPS = 4;
/** The links in this much of the best passages speak for their targets. */
const CITING_CHARS = 4000;
/** What the main view left out is searched on the start and on this many of the best pages. */
const PAGES_SEARCHED_WHOLE = 1;

export async function readBestFirst(explorer: Explorer, inquiry: Inquiry, context: CallContext): Promise<StopReason> {
  const found = await scorePassages(explorer, inquiry, context);
  const isOnStart = !found.weakMatch && found.score >= GOOD_SCORE.first;
  const hasIndex = !isOnStart && (await readSearchIndexes(explorer, context));
  // The search box of a site with an index only runs a script on that index.
  const search = hasIndex ? undefined : siteSearchOf(explorer, inquiry);
  if (!isOnStart) await search?.findNames(context);

  const state: ReadingState = { explorer, inquiry, search, found, hasReadLists: false, guesses: 0 };
  // A page that fails before it is requested costs no step, so the rounds have a limit of their own.
  for (let round = 0; round < explorer.session.maxSteps; round++) {
    if (state.found.pageCount < explorer.pages.length) state.found = await scorePassages(explorer, inquiry, context);
    if (inquiry.embedder) await judgeByMeaning(explorer.ranked(), inquiry.query, inquiry.embedder, context);
    const stopped = explorer.session.stepsLeft() > 0 ? await runRound(state, context) : "requests";
    if (stopped) return stopped;
  }
  return explorer.candidates.all().some(({ state }) => state === "unread") ? "requests" : "exhausted";
}

/** Gives a reason to stop, or else takes one step. */
async function runRound(state: ReadingState, context: CallContext): Promise<StopReason | undefined> {
  const { explorer, inquiry, search, found } = state;
  const { session } = explorer;
  const unread = unreadPagesOf(state);
  const progress = 1 - session.stepsLeft() / session.maxSteps;
  const maySearch = search !== undefined && progress < SEARCHING_SHARE;

  // A match may rest on wrong alternatives alone, so the query's own missing words get a search.
  const restsOnAlternatives = !found.weakMatch && Boolean(inquiry.alternatives?.length) && !unread.isSearchHit;
  if (restsOnAlternatives && maySearch && (await search.findMissing(found.missingWords, context))) return undefined;
  if (seemsAnswered(state, unread, progress) && (await staysStrong(explorer, inquiry, context))) return "enough";
  if (session.rateLimitNote || context.remainingMs() < MIN_ROUND_MS) return "deadline";

  if (!unread.isClear && maySearch && (await search.next(found.weakMatch, context))) return undefined;
  // The site's own search has seen every page, so what it led to is unlikely to be bettered.
  if (!unread.isClear && search?.hasFound()) {
    if (!found.weakMatch && (await staysStrong(explorer, inquiry, context))) return "enough";
    if (state.guesses >= GUESSES_AFTER_SEARCH) return "exhausted";
  }
  return needsLists(state, unread) ? readLists(state, context) : readPages(state, unread, context);
}

function unreadPagesOf({ explorer, found, bestRead = 0 }: ReadingState): UnreadPages {
  const ranked = explorer.ranked();
  const [best] = explorer.bestUnread(ranked, 1);
  const first = ranked.find(({ candidate }) => candidate.state === "unread" && explorer.mayRead(candidate));
  const relevance = first?.relevance ?? 0;
  const isSearchHit = isGoodHit(first);
  const isClear = isSearchHit || relevance >= Math.max(CLEAR_RELEVANCE, found.weakMatch ? 0 : bestRead);
  return { ranked, best, relevance, isSearchHit, isClear };
}

/** `progress` is the share of the requests that has been used. */
function seemsAnswered({ found, bestRead }: ReadingState, unread: UnreadPages, progress: number): boolean {
  const hasRival = unread.isSearchHit || unread.relevance > RIVAL_SHARE * Math.max(bestRead ?? 0, TELLING_RELEVANCE);
  const isBlind = bestRead !== undefined && (unread.best?.priority ?? 0) < BLIND.priority;
  const bar = GOOD_SCORE.first + progress * (GOOD_SCORE.last - GOOD_SCORE.first);
  return !hasRival && !found.weakMatch && found.score >= (isBlind ? Math.min(bar, BLIND.score) : bar);
}

function needsLists(
  { explorer: { session }, search, hasReadLists, bestRead }: ReadingState,
  unread: UnreadPages,
): boolean {
  const isGuessing = bestRead !== undefined && Math.max(unread.relevance, bestRead) < TELLING_RELEVANCE;
  const isListed = !search && session.client.declaresSitemaps(session.home);
  return !hasReadLists && (isGuessing || !unread.best || isListed);
}

async function readLists(state: ReadingState, context: CallContext): Promise<undefined> {
  state.hasReadLists = true;
  await readSitemaps(state.explorer, MAX_SITEMAPS, context);
  await readLlmsText(state.explorer, context);
}

async function readPages(
  state: ReadingState,
  unread: UnreadPages,
  context: CallContext,
): Promise<StopReason | undefined> {
  const names = namesOf(state.inquiry.query);
  const isNameMissing = !unread.isClear && state.found.missingWords.some((word) => names.includes(word));
  const chosen = chooseRound(state.explorer, unread.ranked, isNameMissing);
  if (chosen.length === 0) return "exhausted";
  if (!unread.isClear) state.guesses += chosen.length;
  state.bestRead = Math.max(state.bestRead ?? 0, ...chosen.map(({ relevance }) => relevance));
  await state.explorer.read(chosen, context);
  return undefined;
}

/** The result is chosen from more than `scorePassages` looks at, which may yet make it a weak match. */
async function staysStrong(explorer: Explorer, inquiry: Inquiry, context: CallContext): Promise<boolean> {
  const { query, alternatives, finder } = inquiry;
  const options = { alternatives, maxChars: CITING_CHARS, refine: false, isSite: true };
  return !(await finder.rankAcross(pagesToSearch(explorer), query, options, context)).weakMatch;
}

/** Judges the best passages so far, and credits the pages that they link to. */
async function scorePassages(
  explorer: Explorer,
  { query, alternatives, finder }: Inquiry,
  context: CallContext,
): Promise<BestPassages> {
  const { candidates, wordings } = explorer;
  const explaining = explorer.pages.filter(({ isListing }) => !isListing);
  const pages = withEvidence(explaining, candidates.all(), wordings);
  const options = { alternatives, maxChars: CITING_CHARS, refine: false, isSite: true };
  const { weakMatch, missingWords, pages: excerpts } = await finder.findAcross(pages, query, options, context);
  let best = 0;
  for (const [place, { passages }] of excerpts.entries()) {
    const page = pages[place] as Page;
    for (const { offset, end, score } of passages) {
      best = Math.max(best, score);
      for (const { url } of linksInText(page, offset, end)) {
        const candidate = candidates.at(url);
        if (candidate) candidate.cited = Math.max(candidate.cited, Math.min(1, score));
      }
    }
  }
  return { weakMatch, missingWords, score: best, pageCount: explorer.pages.length };
}

/** An index has every word of the site, so it would fill the answer with the names of things. */
export function pagesToSearch({ pages: all, candidates, wordings }: Explorer): (Page & SearchablePage)[] {
  const read = all.filter(({ isListing, candidate }, place) => place === 0 || !isListing || candidate?.hub !== 1);
  const pages = withEvidence(read, candidates.all(), wordings);
  const best = pages.toSorted((a, b) => b.weight - a.weight).slice(0, PAGES_SEARCHED_WHOLE);
  return pages.map((page, place) =>
    place === 0 || best.includes(page) ? { ...page, readFull: read[place]?.readFull } : page,
  );
}
