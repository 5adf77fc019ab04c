import { type Page, withoutCredentials } from "../../content/index.ts";
import { WebToolsError } from "../../errors/index.ts";
import type { Question } from "../../passages/index.ts";
import type { OpenPage } from "../../read/index.ts";
import type { CallContext } from "../../support/index.ts";
import { type ClientParts, type SiteReadOptions, skipReasonOf } from "../client.ts";
import { linesOf, linksOf, withoutRouteAnchors } from "../links.ts";
import { isSitemapUrl } from "../sitemap.ts";
import { type Candidate, type Candidates, createCandidates, type ExploredPage } from "./candidates.ts";
import { isListing, type Label, labelsOf } from "./labels.ts";
import { nextPageOf } from "./listings.ts";
import { mentionsOf } from "./mentions.ts";
import { NOVELTY, type RankedCandidate, rankCandidates } from "./relevance.ts";
import { searchIndexesOf } from "./search-indexes/index.ts";
import { createSession, type SiteSession } from "./session.ts";
import { type Wordings, wordingsOf } from "./wordings.ts";

/** What became of a page that was requested. */
export type PageAttempt = {
  url: string;
  title?: string;
  /** Why it could not be read: an error's code, or `HTTP 404` and the like. */
  error?: string;
};

export interface PrioritizedCandidate extends RankedCandidate {
  /** Its relevance, and what it may lead to. */
  priority: number;
}

/** Finds its way through a site from one page. */
export interface Explorer {
  session: SiteSession;
  wordings: Wordings;
  candidates: Candidates;
  /** The pages that were read, the start first. Empty when the start is a sitemap. */
  pages: ExploredPage[];
  attempts: PageAttempt[];
  notes: string[];
  /** About how many lists of pages have been read. Each makes the next less likely to add anything. */
  hubsRead: number;
  learn(labels: Label[], context: CallContext): Promise<void>;
  /** Notes what a page's markup says of its links, which decides whether they may be read. */
  noteLinks(page: Page): void;
  /** Counts a page as read, and learns from its links. */
  take(opened: OpenPage, context: CallContext, relevance?: number): Promise<void>;
  /** False for a page that is left alone, whose state then says why. */
  mayRead(candidate: Candidate): boolean;
  /** Every candidate, the most relevant first, and in the order of discovery among equals. */
  ranked(): RankedCandidate[];
  /** The best of those that are unread and may be read. */
  bestUnread(ranked: RankedCandidate[], count: number): PrioritizedCandidate[];
  read(chosen: RankedCandidate[], context: CallContext): Promise<void>;
}

// The constants were set with the site benchmark. None of them is sharp.
const HUB_BONUS = 0.6;
const HUB_DECAY = 0.7;
const INHERITED_BONUS = 0.1;
const POPULARITY_BONUS = 0.01;

/** A front page that scripts fill is of use without a browser too, if it names the site's index or has links. */
async function openStart(url: URL, session: SiteSession, call: CallContext): Promise<OpenPage> {
  try {
    return await session.open(url, call, { isGiven: true });
  } catch (error) {
    if (!(error instanceof WebToolsError && ["browser_unavailable", "unsupported_content"].includes(error.code)))
      throw error;
    const shell = await session.open(url, call, { isGiven: true, render: "never", mayBeEmpty: true });
    if (shell.page.links.length === 0 && searchIndexesOf(shell).length === 0) throw error;
    return { ...shell, readFull: undefined };
  }
}

/** Reads the start, and throws if that fails. Nothing after it throws for a page's sake. */
export async function explore(
  url: URL,
  { query, alternatives, ...options }: SiteReadOptions & Question,
  parts: ClientParts,
  call: CallContext,
): Promise<Explorer> {
  const session = createSession(url, options, parts, call);
  const start = isSitemapUrl(url) ? undefined : await openStart(url, session, call);
  session.home = withoutCredentials(new URL(start?.page.url ?? url));
  const wordings = wordingsOf({ query, alternatives });
  const candidates = createCandidates(session.home, query, wordings.words.length);
  const pages: ExploredPage[] = [];

  function priorityOf({ candidate, relevance }: RankedCandidate): number {
    const asHub = HUB_BONUS * HUB_DECAY ** explorer.hubsRead * candidate.hub;
    const byLinks = INHERITED_BONUS * candidate.inherited + POPULARITY_BONUS * Math.log(1 + candidate.inlinks);
    return relevance + candidate.prior * (asHub + byLinks);
  }

  const explorer: Explorer = {
    session,
    wordings,
    candidates,
    pages,
    attempts: [],
    notes: [],
    hubsRead: 0,
    learn: async (labels, context) => candidates.add(await mentionsOf(labels, wordings.words, context)),
    noteLinks(page) {
      const siblings = linksOf(page);
      for (const link of siblings) {
        const candidate = candidates.at(link.url);
        candidate?.unjudged.push({ link, siblings });
        if (candidate) candidate.isLinked = true;
      }
    },
    async take(opened, context, relevance = 0) {
      const { page } = opened;
      const candidate = candidates.at(page.url);
      if (candidate?.state === "read") return;
      if (candidate) Object.assign(candidate, { state: "read", title: page.title || candidate.title });
      if (pages.some((other) => other.page.markdown === page.markdown)) return;
      const lines = linesOf(page);
      const labels = [{ url: page.url, title: page.title }, ...withoutRouteAnchors(labelsOf(page, lines), page)];
      const pageNumber = candidate?.pageNumber ?? 1;
      const read: ExploredPage = { ...opened, candidate, isListing: isListing(lines), nextPage: undefined };
      pages.push(read);
      explorer.attempts.push({ url: page.url, title: page.title });
      candidates.add(await mentionsOf(labels, wordings.words, context), relevance);
      explorer.noteLinks(page);
      read.nextPage = candidates.at(nextPageOf(page, pageNumber) ?? "");
      if (read.nextPage) read.nextPage.pageNumber = pageNumber + 1;
    },
    mayRead(candidate) {
      if (candidate.state === "unread") candidate.state = unreadStateOf(candidate, session);
      return candidate.state === "unread" || candidate.state === "read";
    },
    ranked: () => rankCandidates(candidates.all(), wordings, NOVELTY),
    bestUnread(ranked, count) {
      const unread = ranked.filter(({ candidate }) => candidate.state === "unread");
      const scored = unread.map((each) => ({ ...each, priority: priorityOf(each) }));
      const allowed: PrioritizedCandidate[] = [];
      for (const each of scored.sort((a, b) => b.priority - a.priority)) {
        if (allowed.length >= count) break;
        if (explorer.mayRead(each.candidate)) allowed.push(each);
      }
      return allowed;
    },
    async read(chosen, context) {
      for (const { candidate } of chosen) candidate.state = "dropped";
      const reading = chosen.map(({ candidate }) =>
        session.attempt(context, (within) => session.open(candidate.url, within)),
      );
      // A cancelled call rejects them all, and only the first is waited for.
      for (const result of reading) result.catch(() => {});
      // In the order of choice and not of arrival, so that the same question gets the same answer.
      for (const [place, { candidate, relevance }] of chosen.entries()) {
        const result = (await reading[place]) as OpenPage | Error;
        explorer.hubsRead += candidate.hub;
        if (result instanceof WebToolsError && result.code === "timeout" && session.rateLimitNote)
          candidate.state = "unread";
        else if (result instanceof Error)
          explorer.attempts.push({ url: candidate.url.href, error: describeFailure(result) });
        else await explorer.take(result, call, relevance);
      }
    },
  };
  if (start) await explorer.take(start, call);
  return explorer;
}

/** Whether an unread candidate stays so, or why it is left alone. One bad link decides, whatever the others say. */
function unreadStateOf({ url, unjudged }: Candidate, { client }: SiteSession): Candidate["state"] {
  const reasons = unjudged.splice(0).map(({ link, siblings }) => client.reasonToSkip(link, siblings));
  if (reasons.includes("action")) return "action";
  if (reasons.includes("not_content")) return "not_content";
  return client.allows(url) ? "unread" : "robots";
}

/** What kept the explorer from parts of the site. */
export function notesOf({ candidates, notes, session }: Explorer): string[] {
  const countOf = (reason: Candidate["state"]): number =>
    candidates.all().filter(({ state }) => state === reason).length;
  const [robots, actions, tools] = [countOf("robots"), countOf("action"), countOf("not_content")];
  const skipped = [
    robots > 0 && `The site's robots.txt keeps ${robots} of the pages found from being read.`,
    actions > 0 && `Links not opened, since they may change something or can end the login: ${actions}.`,
    tools > 0 && `Links not opened, since they lead to forms, histories or the like: ${tools}.`,
  ];
  return [session.rateLimitNote, ...skipped, ...notes].filter((note) => typeof note === "string");
}

function describeFailure(error: Error): string {
  if (!(error instanceof WebToolsError)) return "internal";
  return skipReasonOf(error) ?? (error.code === "http_status" ? `HTTP ${error.status}` : error.code);
}
