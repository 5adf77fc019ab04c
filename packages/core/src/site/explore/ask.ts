import type { Page } from "../../content/index.ts";
import type { Finder, LoadRefiners, SearchablePage } from "../../find/index.ts";
import type { Question as Wordings } from "../../passages/index.ts";
import type { Embedder } from "../../rank/index.ts";
import type { ReadPageOptions } from "../../read/index.ts";
import type { CallContext } from "../../support/index.ts";
import type { ClientParts } from "../client.ts";
import { linksIn } from "../links.ts";
import { type Attempt, type Explorer, explore, notesOf, type PromisingLead } from "./explorer.ts";
import { judgeByMeaning } from "./meaning.ts";
import { readLlmsText, readSearchIndexes, readSitemaps } from "./page-lists.ts";
import { weighPages } from "./page-weights.ts";
import { untilDeadline } from "./session.ts";

export interface SiteParts extends ClientParts {
  finder: Finder;
  loadRefiners: LoadRefiners;
}

/** Why the reading ended: more was unlikely to find better, no page was left, or a limit was reached. */
export type StopReason = "enough" | "exhausted" | "requests" | "deadline";

/** The pages that were read for a question, from which its passages are to be chosen. */
export interface SiteReading {
  /** The start's address after redirects. */
  url: string;
  /** Those that may hold the answer, each with its `LinkEvidence`. */
  pages: (Page & SearchablePage)[];
  attempts: Attempt[];
  requests: number;
  stopped: StopReason;
  /** The most promising pages that were not read. */
  next: { url: string; title: string }[];
  notes: string[];
}

/** The rest of the time is for ranking, which takes longer with a model. */
const READING_SHARE = { byWords: 0.85, withModels: 0.6 };
const MIN_ROUND_MS = 100;
/** Each page read changes what is best to read next, so more at a time would waste requests. */
const PAGES_A_ROUND = 3;
const MIN_SHARE_OF_BEST_PROMISE = 0.6;
/** The passage score that ends the reading, which falls from the first request to the last. */
const GOOD_SCORE = { first: 1.1, last: 0.225 };
/** When nothing speaks for any unread page, a lower score will do. */
const BLIND = { promise: 0.06, score: 0.5 };
/** Reading goes on while an unread page has this share of the relevance of the best that was read. */
const RIVAL_SHARE = 0.6;
/** Leads below this are guesses. With no better one, the site's own lists are worth their requests. */
const TELLING_RELEVANCE = 0.25;
const MAX_SITEMAPS = 4;
/** The links in this much of the best passages speak for their targets. */
const CITING_CHARS = 4000;
const NEXT_PAGES = 3;
/** What the main view left out is searched on the start and on this many of the best pages. */
const PAGES_SEARCHED_WHOLE = 1;

/** Reads a site's most promising pages, a few at a time, until one of them seems to answer the query. */
export async function readForQuery(
  url: URL,
  options: ReadPageOptions & Wordings,
  parts: SiteParts,
  context: CallContext,
): Promise<SiteReading> {
  const [explorer, { refiners }] = await Promise.all([
    explore(url, options, parts, context),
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
  return {
    url: explorer.session.home.href,
    pages: pagesToSearch(explorer),
    attempts: [...explorer.attempts],
    requests: explorer.session.requests,
    stopped: stopped ?? "deadline",
    next: explorer.promising(NEXT_PAGES).map(({ lead }) => ({ url: lead.url.href, title: lead.title })),
    notes: notesOf(explorer),
  };
}

interface Question extends Wordings {
  finder: Finder;
  embedder: Embedder | undefined;
}

async function readBestFirst(explorer: Explorer, question: Question, context: CallContext): Promise<StopReason> {
  const { session, leads } = explorer;
  const isOnStart = (await scorePassages(explorer, question, context)) >= GOOD_SCORE.first;
  if (!isOnStart) await readSearchIndexes(explorer, context);
  let hasReadLists = false;
  let bestRead = 0;

  // A page that fails before it is requested costs no step, so the rounds have a limit of their own.
  for (let round = 0; round < session.maxSteps; round++) {
    const score = await scorePassages(explorer, question, context);
    if (question.embedder) await judgeByMeaning(explorer.ranked(), question.query, question.embedder, context);
    const best = explorer.promising(Math.max(1, Math.min(PAGES_A_ROUND, session.stepsLeft())));
    const bestUnread = explorer.ranked().find(({ lead }) => lead.state === "unread")?.relevance ?? 0;
    const progress = 1 - session.stepsLeft() / session.maxSteps;
    const isBlind = round > 0 && (best[0]?.promise ?? 0) < BLIND.promise;
    const isGood =
      score >= GOOD_SCORE.first + progress * (GOOD_SCORE.last - GOOD_SCORE.first) || (isBlind && score >= BLIND.score);
    if (session.stepsLeft() <= 0) return "requests";
    if (isGood && bestUnread <= RIVAL_SHARE * Math.max(bestRead, TELLING_RELEVANCE)) return "enough";
    if (session.holdUp || context.remainingMs() < MIN_ROUND_MS) return "deadline";

    const isGuessing = round > 0 && Math.max(bestUnread, bestRead) < TELLING_RELEVANCE;
    if (!hasReadLists && (isGuessing || best.length === 0 || session.client.declaresSitemaps(session.home))) {
      hasReadLists = true;
      await readSitemaps(explorer, MAX_SITEMAPS, context);
      await readLlmsText(explorer, context);
      continue;
    }
    const floor = MIN_SHARE_OF_BEST_PROMISE * (best[0]?.promise ?? 0);
    const favourites = best.filter(({ promise }) => promise >= floor);
    const chosen = withHub(favourites, explorer);
    if (chosen.length === 0) return "exhausted";
    bestRead = Math.max(bestRead, ...chosen.map(({ relevance }) => relevance));
    await explorer.read(chosen, context);
  }
  return leads.all().some(({ state }) => state === "unread") ? "requests" : "exhausted";
}

/** Until a list of pages has been read, a round keeps a place for one. Half-matching links could take every request. */
function withHub(favourites: PromisingLead[], explorer: Explorer): PromisingLead[] {
  const places = Math.min(PAGES_A_ROUND, explorer.session.stepsLeft());
  const hub = explorer.hubsRead < 1 && places > 1 ? explorer.likeliestHub() : undefined;
  if (!hub || favourites.some(({ lead }) => lead.hub >= hub.lead.hub)) return favourites;
  return [...favourites.slice(0, places - 1), hub];
}

/** Gives the score of the best passage so far, and credits the pages that good passages link to. */
async function scorePassages(
  explorer: Explorer,
  { query, alternatives, finder }: Question,
  context: CallContext,
): Promise<number> {
  const explaining = explorer.pages.filter(({ isListing }) => !isListing);
  const pages = weighPages(explaining, explorer);
  const found = await finder.findAcross(
    pages,
    query,
    { alternatives, maxChars: CITING_CHARS, refine: false, isSite: true },
    context,
  );
  let best = 0;
  for (const [place, { passages }] of found.pages.entries()) {
    const page = pages[place] as Page;
    for (const { offset, end, score } of passages) {
      best = Math.max(best, score);
      for (const { url } of linksIn(page.markdown.slice(offset, end), page.url)) {
        const lead = explorer.leads.at(url);
        if (lead) lead.cited = Math.max(lead.cited, Math.min(1, score));
      }
    }
  }
  return found.weakMatch ? 0 : best;
}

/** An index has every word of the site, so it would fill the answer with the names of things. */
function pagesToSearch(explorer: Explorer): SiteReading["pages"] {
  const read = explorer.pages.filter(({ isListing, lead }, place) => place === 0 || !isListing || lead?.hub !== 1);
  const pages = weighPages(read, explorer);
  const best = pages.toSorted((a, b) => b.weight - a.weight).slice(0, PAGES_SEARCHED_WHOLE);
  return pages.map((page, place) =>
    place === 0 || best.includes(page) ? { ...page, readFull: read[place]?.readFull } : page,
  );
}
