import type { Page } from "../../content/index.ts";
import type { Finder, LoadRefiners, SearchablePage } from "../../find/index.ts";
import type { MatchQuality, Question } from "../../passages/index.ts";
import { type Embedder, namesOf } from "../../rank/index.ts";
import type { ReadPageOptions } from "../../read/index.ts";
import type { CallContext } from "../../support/index.ts";
import type { ClientParts } from "../client.ts";
import { linksInText } from "../links.ts";
import { untilDeadline } from "../time-share.ts";
import { chooseRound, isGoodHit } from "./choice.ts";
import { type Explorer, explore, notesOf, type PageAttempt } from "./explorer.ts";
import { judgeByMeaning } from "./meaning.ts";
import { readLlmsText, readSearchIndexes, readSitemaps } from "./page-lists.ts";
import { CLEAR_RELEVANCE, TELLING_RELEVANCE, withEvidence } from "./relevance.ts";
import { siteSearchOf } from "./site-search.ts";

export interface SiteParts extends ClientParts {
  finder: Finder;
  loadRefiners: LoadRefiners;
}

/** Why the reading ended: more was unlikely to find better, no page worth reading was left, or a limit was reached. */
export type StopReason = "enough" | "exhausted" | "requests" | "deadline";

/** The pages that were read for a question, from which its passages are to be chosen. */
export interface SiteReading {
  /** The start's address after redirects. */
  url: string;
  /** Those that may hold the answer, each with its `LinkEvidence`. */
  pages: (Page & SearchablePage)[];
  attempts: PageAttempt[];
  requests: number;
  stopped: StopReason;
  /** The most promising pages that were not read. */
  next: { url: string; title: string }[];
  notes: string[];
}

/** The rest of the time is for ranking, which takes longer with a model. */
const READING_SHARE = { byWords: 0.85, withModels: 0.6 };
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
const NEXT_PAGES = 3;
/** What the main view left out is searched on the start and on this many of the best pages. */
const PAGES_SEARCHED_WHOLE = 1;

/** Reads a site's most promising pages, a few at a time, until one of them seems to answer the query. */
export async function readForQuery(
  url: URL,
  options: ReadPageOptions & Question,
  parts: SiteParts,
  context: CallContext,
): Promise<SiteReading> {
  const [explorer, { refiners }] = await Promise.all([
    // What the main view of the start leaves out is searched too.
    explore(url, { ...options, withFullView: true }, parts, context),
    parts.loadRefiners(context),
  ]);
  const question = {
    query: options.query,
    alternatives: options.alternatives,
    finder: parts.finder,
    embedder: refiners.embedder,
  };
  const share = refiners.embedder || refiners.reranker ? READING_SHARE.withModels : READING_SHARE.byWords;
  const stopped = await untilDeadline(share, context, (within) => readBestFirst(explorer, question, within));
  const next = explorer.bestUnread(explorer.ranked(), NEXT_PAGES);
  return {
    url: explorer.session.home.href,
    pages: pagesToSearch(explorer),
    attempts: [...explorer.attempts],
    requests: explorer.session.requests,
    stopped: stopped ?? "deadline",
    next: next.map(({ candidate }) => ({ url: candidate.url.href, title: candidate.title })),
    notes: notesOf(explorer),
  };
}

interface Inquiry extends Question {
  finder: Finder;
  embedder: Embedder | undefined;
}

/** What the passages of the pages read so far are worth. */
interface BestPassages extends MatchQuality {
  score: number;
  pageCount: number;
}

/** `progress` is the share of the requests that has been used. */
function isGoodEnough({ weakMatch, score }: BestPassages, progress: number, isBlind: boolean): boolean {
  const bar = GOOD_SCORE.first + progress * (GOOD_SCORE.last - GOOD_SCORE.first);
  return !weakMatch && score >= (isBlind ? Math.min(bar, BLIND.score) : bar);
}

async function readBestFirst(explorer: Explorer, inquiry: Inquiry, context: CallContext): Promise<StopReason> {
  const { session, candidates } = explorer;
  const names = namesOf(inquiry.query);
  let found = await scorePassages(explorer, inquiry, context);
  const isOnStart = isGoodEnough(found, 0, false);
  const hasIndex = !isOnStart && (await readSearchIndexes(explorer, context));
  // The search box of a site with an index only runs a script on that index.
  const search = hasIndex ? undefined : siteSearchOf(explorer, inquiry);
  if (!isOnStart) await search?.findNames(context);
  let hasReadLists = false;
  let hasRead = false;
  let bestRead = 0;
  let guesses = 0;

  // A page that fails before it is requested costs no step, so the rounds have a limit of their own.
  for (let round = 0; round < session.maxSteps; round++) {
    if (found.pageCount < explorer.pages.length) found = await scorePassages(explorer, inquiry, context);
    if (inquiry.embedder) await judgeByMeaning(explorer.ranked(), inquiry.query, inquiry.embedder, context);
    if (session.stepsLeft() <= 0) return "requests";
    const ranked = explorer.ranked();
    const [best] = explorer.bestUnread(ranked, 1);
    const rival = ranked.find(({ candidate }) => candidate.state === "unread" && explorer.mayRead(candidate));
    const rivalRelevance = rival?.relevance ?? 0;
    const progress = 1 - session.stepsLeft() / session.maxSteps;
    const maySearch = progress < SEARCHING_SHARE;

    // A match may rest on wrong alternatives alone, so the query's own missing words get a search.
    const restsOnAlternatives = !found.weakMatch && Boolean(inquiry.alternatives?.length) && !isGoodHit(rival);
    if (restsOnAlternatives && maySearch && (await search?.findMissing(found.missingWords, context))) continue;

    const isGood = isGoodEnough(found, progress, hasRead && (best?.priority ?? 0) < BLIND.priority);
    const hasRival = isGoodHit(rival) || rivalRelevance > RIVAL_SHARE * Math.max(bestRead, TELLING_RELEVANCE);
    if (isGood && !hasRival && (await staysStrong(explorer, inquiry, context))) return "enough";
    if (session.rateLimitNote || context.remainingMs() < MIN_ROUND_MS) return "deadline";

    const hasClearPage =
      isGoodHit(rival) || rivalRelevance >= Math.max(CLEAR_RELEVANCE, found.weakMatch ? 0 : bestRead);
    if (search && !hasClearPage) {
      if (maySearch && (await search.next(found.weakMatch, context))) continue;
      // The site's own search has seen every page, so what it led to is unlikely to be bettered.
      if (search.hasFound() && !found.weakMatch && (await staysStrong(explorer, inquiry, context))) return "enough";
      if (search.hasFound() && guesses >= GUESSES_AFTER_SEARCH) return "exhausted";
    }

    const isGuessing = hasRead && Math.max(rivalRelevance, bestRead) < TELLING_RELEVANCE;
    const isListed = !search && session.client.declaresSitemaps(session.home);
    if (!hasReadLists && (isGuessing || !best || isListed)) {
      hasReadLists = true;
      await readSitemaps(explorer, MAX_SITEMAPS, context);
      await readLlmsText(explorer, context);
      continue;
    }

    const isNameMissing = !hasClearPage && found.missingWords.some((word) => names.includes(word));
    const chosen = chooseRound(explorer, ranked, isNameMissing);
    if (chosen.length === 0) return "exhausted";
    hasRead = true;
    if (!hasClearPage) guesses += chosen.length;
    bestRead = Math.max(bestRead, ...chosen.map(({ relevance }) => relevance));
    await explorer.read(chosen, context);
  }
  return candidates.all().some(({ state }) => state === "unread") ? "requests" : "exhausted";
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
function pagesToSearch({ pages: all, candidates, wordings }: Explorer): SiteReading["pages"] {
  const read = all.filter(({ isListing, candidate }, place) => place === 0 || !isListing || candidate?.hub !== 1);
  const pages = withEvidence(read, candidates.all(), wordings);
  const best = pages.toSorted((a, b) => b.weight - a.weight).slice(0, PAGES_SEARCHED_WHOLE);
  return pages.map((page, place) =>
    place === 0 || best.includes(page) ? { ...page, readFull: read[place]?.readFull } : page,
  );
}
