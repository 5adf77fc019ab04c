import { type Page, withoutCredentials } from "../../content/index.ts";
import { WebToolsError } from "../../errors/index.ts";
import type { Question } from "../../passages/index.ts";
import type { OpenPage, ReadPageOptions } from "../../read/index.ts";
import type { CallContext } from "../../support/index.ts";
import { type ClientParts, skipReasonOf } from "../client.ts";
import { isSitemapUrl } from "../sitemap.ts";
import { isListing, type Label, labelsOf } from "./labels.ts";
import { createLeads, type Lead, type Leads } from "./leads.ts";
import { mentionsOf } from "./mentions.ts";
import { type RankedLead, rankLeads } from "./relevance.ts";
import { createSession, type Session } from "./session.ts";
import { countWords, wordsOf } from "./words.ts";

/** What became of a page that was requested. */
export type Attempt = {
  url: string;
  title?: string;
  /** Why it could not be read: an error's code, or `HTTP 404` and the like. */
  error?: string;
};

export interface ReadPage extends OpenPage {
  lead: Lead | undefined;
  /** Whether it only names other pages. */
  isListing: boolean;
  /** How often it has each word of the query. */
  wordCounts: number[];
}

export interface PromisingLead extends RankedLead {
  /** Its relevance, and what it may lead to. */
  promise: number;
}

/** Finds its way through a site from one page. */
export interface Explorer {
  session: Session;
  /** The words of the query that say something. */
  words: string[];
  leads: Leads;
  /** The pages that were read, the start first. Empty when the start is a sitemap. */
  pages: ReadPage[];
  attempts: Attempt[];
  notes: string[];
  /** About how many lists of pages have been read. Each makes the next less likely to add anything. */
  hubsRead: number;
  learn(labels: Label[], context: CallContext): Promise<void>;
  /** Every lead, the most relevant first, and in the order of discovery among equals. */
  ranked(): RankedLead[];
  /** The best of the unread leads that may be read. */
  promising(count: number): PromisingLead[];
  /** The one among them that is likeliest to list other pages. */
  likeliestHub(): PromisingLead | undefined;
  read(leads: RankedLead[], context: CallContext): Promise<void>;
}

// The weights were tuned with the site benchmark. None of them is sharp.
const HUB_BONUS = 0.6;
const HUB_DECAY = 0.7;
const INHERITED_BONUS = 0.1;
const POPULARITY_BONUS = 0.01;

/** Reads the start, and throws if that fails. Nothing after it throws for a page's sake. */
export async function explore(
  url: URL,
  {
    query = "",
    alternatives = [],
    ...options
  }: ReadPageOptions & Partial<Record<"query", string | undefined>> & Omit<Question, "query">,
  parts: ClientParts,
  call: CallContext,
): Promise<Explorer> {
  const session = createSession(url, options, parts, call);
  const start = isSitemapUrl(url) ? undefined : await session.open(url, call, true);
  session.home = withoutCredentials(new URL(start?.page.url ?? url));
  const words = [...new Set([query, ...alternatives].flatMap(wordsOf))];
  const leads = createLeads(session.home, query, words.length);
  const pages: ReadPage[] = [];

  async function take(opened: OpenPage, relevance: number): Promise<void> {
    const { page } = opened;
    const lead = leads.at(page.url);
    if (lead?.state === "read") return;
    if (lead) Object.assign(lead, { state: "read", title: page.title || lead.title });
    if (pages.some((other) => other.page.markdown === page.markdown)) return;
    pages.push({ ...opened, lead, isListing: isListing(page), wordCounts: countWords(page.markdown, words) });
    explorer.attempts.push({ url: page.url, title: page.title });
    leads.add(await mentionsOf([ownLabel(page), ...labelsOf(page)], words, call), relevance);
  }

  function promiseOf({ lead, relevance }: RankedLead): number {
    const asHub = HUB_BONUS * HUB_DECAY ** explorer.hubsRead * lead.hub;
    const byLinks = INHERITED_BONUS * lead.inherited + POPULARITY_BONUS * Math.log(1 + lead.inlinks);
    return relevance + lead.prior * (asHub + byLinks);
  }

  function unreadByPromise(): PromisingLead[] {
    const unread = explorer.ranked().filter(({ lead }) => lead.state === "unread");
    const scored = unread.map((ranked) => ({ ...ranked, promise: promiseOf(ranked) }));
    return scored.sort((a, b) => b.promise - a.promise);
  }

  function firstAllowed(candidates: PromisingLead[], count: number): PromisingLead[] {
    const allowed: PromisingLead[] = [];
    for (const candidate of candidates) {
      if (allowed.length >= count) break;
      candidate.lead.state = unreadStateOf(candidate.lead, session);
      if (candidate.lead.state === "unread") allowed.push(candidate);
    }
    return allowed;
  }

  const explorer: Explorer = {
    session,
    words,
    leads,
    pages,
    attempts: [],
    notes: [],
    hubsRead: 0,
    learn: async (labels, context) => leads.add(await mentionsOf(labels, words, context)),
    ranked: () => rankLeads(leads.all(), words),
    promising: (count) => firstAllowed(unreadByPromise(), count),
    likeliestHub() {
      const likelihood = ({ lead }: PromisingLead): number => lead.hub * lead.prior;
      const hubs = unreadByPromise().filter(({ lead }) => lead.hub > 0);
      hubs.sort((a, b) => likelihood(b) - likelihood(a));
      return firstAllowed(hubs, 1)[0];
    },
    async read(chosen, context) {
      for (const { lead } of chosen) lead.state = "dropped";
      const reading = chosen.map(({ lead }) => session.attempt(context, (within) => session.open(lead.url, within)));
      // A cancelled call rejects them all, and only the first is waited for.
      for (const result of reading) result.catch(() => {});
      // In the order of choice and not of arrival, so that the same question gets the same answer.
      for (const [place, { lead, relevance }] of chosen.entries()) {
        const result = (await reading[place]) as OpenPage | Error;
        explorer.hubsRead += lead.hub;
        if (result instanceof WebToolsError && result.code === "timeout" && session.holdUp) lead.state = "unread";
        else if (result instanceof Error)
          explorer.attempts.push({ url: lead.url.href, error: describeFailure(result) });
        else await take(result, relevance);
      }
    },
  };
  if (start) await take(start, 0);
  return explorer;
}

/** Whether an unread lead stays so, or why it is left alone. */
export function unreadStateOf({ url }: Lead, { client }: Session): Lead["state"] {
  if (client.mayEndLogin(url)) return "signOut";
  return client.allows(url) ? "unread" : "disallowed";
}

/** What kept the explorer from parts of the site. */
export function notesOf({ leads, notes, session }: Explorer): string[] {
  const closed = leads.all().filter(({ state }) => state === "disallowed").length;
  const robots = closed > 0 ? [`The site's robots.txt keeps ${closed} of the pages found from being read.`] : [];
  const hasSignOut = leads.all().some(({ state }) => state === "signOut");
  const signOut = hasSignOut ? ["Addresses such as /logout were left alone, since reading one can end the login."] : [];
  return [...(session.holdUp ? [session.holdUp] : []), ...robots, ...signOut, ...notes];
}

const ownLabel = ({ url, title }: Page): Label => ({ url, title });

function describeFailure(error: Error): string {
  if (!(error instanceof WebToolsError)) return "internal";
  return skipReasonOf(error) ?? (error.code === "http_status" ? `HTTP ${error.status}` : error.code);
}
