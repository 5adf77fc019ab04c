import type { Page } from "../../content/index.ts";
import type { Finder, LoadRefiners, SearchablePage } from "../../find/index.ts";
import type { Question } from "../../passages/index.ts";
import type { ReadPageOptions } from "../../read/index.ts";
import type { CallContext } from "../../support/index.ts";
import type { ClientParts } from "../client.ts";
import { untilDeadline } from "../time-share.ts";
import { pagesToSearch, readBestFirst, type StopReason } from "./best-first.ts";
import { explore, notesOf, type PageAttempt } from "./explorer.ts";

export interface SiteParts extends ClientParts {
  finder: Finder;
  loadRefiners: LoadRefiners;
}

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
const NEXT_PAGES = 3;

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
