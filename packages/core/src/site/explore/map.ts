import type { ReadPageOptions } from "../../read/index.ts";
import type { CallContext } from "../../support/index.ts";
import { searchNote } from "../search-address.ts";
import { untilDeadline } from "../time-share.ts";
import type { SiteParts } from "./ask.ts";
import { MAX_CANDIDATES } from "./candidates.ts";
import { type Explorer, explore, notesOf } from "./explorer.ts";
import { judgeByMeaning } from "./meaning.ts";
import { readLlmsText, readSearchIndexes, readSitemaps } from "./page-lists.ts";
import { rankCandidates } from "./relevance.ts";

export interface MapSettings extends Pick<ReadPageOptions, "headers" | "fresh"> {
  /** Puts the pages in order of how well they fit it. */
  query?: string | undefined;
  /** With `query`: other wordings or keywords, as the site would put it. */
  alternatives?: string[] | undefined;
  /** The most pages. Default: all that are found. */
  limit?: number | undefined;
}

/** A site's pages, as far as a few requests reveal them. */
export type SiteMap = {
  /** The start's address after redirects. */
  url: string;
  /** The best first for a query, and otherwise in the order of discovery. `title` is empty when nothing named it. */
  pages: { url: string; title: string }[];
  /** How many requests it took. */
  requests: number;
  /** What was left out, and why. */
  notes: string[];
};

const READING_SHARE = 0.8;
const PAGES_A_ROUND = 4;
/** Where the site lists its own pages, reading a few only adds names to the list. */
const ROUNDS_AFTER_LIST = 1;

/** Lists a site's pages from its sitemaps, llms.txt and search index, and from the links of its hub pages. */
export async function mapSite(
  url: URL,
  settings: MapSettings,
  parts: SiteParts,
  context: CallContext,
): Promise<SiteMap> {
  const { query, alternatives, limit = Number.POSITIVE_INFINITY, headers, fresh } = settings;
  const explorer = await explore(url, { query: query ?? "", alternatives, headers, fresh }, parts, context);
  const isListed = await untilDeadline(READING_SHARE, context, (within) =>
    discover(explorer, query ? MAX_CANDIDATES : limit, within),
  );
  const { embedder } = query ? (await parts.loadRefiners(context)).refiners : {};
  if (query && embedder) await judgeByMeaning(explorer.ranked(), query, embedder, context);

  const { session, candidates, wordings } = explorer;
  const readable = candidates.all().filter((each) => explorer.mayRead(each) && each.state !== "dropped");
  const ranked = rankCandidates(readable, wordings);
  const unread = readable.filter(({ state }) => state === "unread").length;
  const [start] = explorer.pages;
  const notes = [
    isListed === undefined && "Time ran out.",
    !isListed && unread > 0 && `${unread} of the pages found were not opened, so the site may have more.`,
    candidates.all().length === MAX_CANDIDATES && `No more than ${MAX_CANDIDATES} pages are listed.`,
    query && !ranked[0]?.relevance && "No page's name has a word of the query.",
    ranked.length > limit && `These are the first ${limit} of ${ranked.length} pages found.`,
    ...notesOf(explorer),
    start && searchNote(start),
  ];
  return {
    url: session.home.href,
    pages: ranked.slice(0, limit).map(({ candidate }) => ({ url: candidate.url.href, title: candidate.title })),
    requests: session.requests,
    notes: notes.filter((note): note is string => Boolean(note)),
  };
}

/** Says whether the site lists its own pages. */
async function discover(explorer: Explorer, enoughPages: number, context: CallContext): Promise<boolean> {
  const { session } = explorer;
  const hasSitemap = await readSitemaps(explorer, Math.max(1, session.stepsLeft() - PAGES_A_ROUND), context);
  if (explorer.pages.length === 0) return true;
  const hasIndex = await readSearchIndexes(explorer, context);
  // llms.txt is a selection, so it does not show that the list is whole.
  await readLlmsText(explorer, context);
  const isListed = hasSitemap || hasIndex;
  const rounds = isListed ? ROUNDS_AFTER_LIST : session.maxSteps;
  for (let round = 0; round < rounds && explorer.candidates.all().length <= enoughPages; round++) {
    // A list has already vouched for its pages, so the requests go to finding others.
    const unvouched = explorer.ranked().filter(({ candidate }) => candidate.isLinked || candidate.hub > 0);
    const chosen = explorer.bestUnread(unvouched, Math.min(PAGES_A_ROUND, session.stepsLeft()));
    if (chosen.length === 0 || session.rateLimitNote) break;
    await explorer.read(chosen, context);
  }
  return isListed;
}
