import { untrustedText, withoutCredentials } from "../content/index.ts";
import { messageOf } from "../errors/index.ts";
import type { CallContext } from "../support/index.ts";
import { oneLine } from "../support/index.ts";
import { listChanges, listMatches, listPage, pageOfListing } from "./listing.ts";
import { type Outline, outlinePage } from "./outline.ts";
import { describeDialog, type Session } from "./session.ts";
import { type Tab, untilInterrupted } from "./tab.ts";
import type { PageState } from "./types.ts";

export interface ReportRequest {
  query?: string;
  offset?: number;
  /** The snapshot's budget, given the rest of the state. */
  budget(state: PageState): number;
  /** Shows the page even if it is the one that was seen last. */
  wholePage?: boolean;
}

/** Says where a tab is and what it shows, with everything that has happened since the last report. */
export async function report(
  session: Session,
  tab: Tab,
  request: ReportRequest,
  context: CallContext,
): Promise<PageState> {
  const { offset = 0 } = request;
  const query = request.query?.trim() || undefined;
  const continued = offset > 0 && (!query || query === tab.unfinished?.query) ? tab.unfinished : undefined;
  const outline = continued
    ? undefined
    : await untilInterrupted(tab, context, ({ signal }) => outlineOf(session, tab, signal));
  const url = addressOf(session, tab);
  if (outline) tab.title = untrustedText(oneLine(outline.title, 200));
  if (outline?.isCut) session.note("The page is so long that snapshots cover only its start; read has all of it.");
  if (outline?.contentType === "application/pdf")
    session.note("This is a PDF, which has no elements. Use read for its text.");
  if (tab.status && tab.status >= 400 && !tab.seen) session.note(`The site answered with HTTP ${tab.status}.`);
  const matches = outline && query ? listMatches(outline.lines, query) : undefined;
  if (matches === "") session.note("Nothing matches the query, so it was ignored.");

  const news = session.takeNews();
  if (tab.dialog) news.dialogs.push(describeDialog(tab.dialog, true));
  const state: PageState = {
    tab: tab.id,
    url,
    title: tab.title,
    status: tab.status,
    snapshot: "",
    shows: "changes",
    ...news,
  };
  const maxChars = request.budget(state);
  let shown = continued;
  if (outline) {
    const isSamePage = !request.wholePage && tab.seen?.url === url;
    const changes = isSamePage && !matches ? listChanges(tab.seen?.lines ?? [], outline.lines, maxChars) : undefined;
    const shows = matches ? "matches" : changes === undefined ? "page" : "changes";
    shown = { listing: matches || (changes ?? listPage(outline.lines, maxChars)), shows, query };
    tab.seen = { url, lines: outline.lines, atMs: performance.now() };
  }
  if (!shown) return state;

  const { text, nextOffset } = pageOfListing(shown.listing, offset, maxChars);
  tab.unfinished = nextOffset === undefined ? continued : shown;
  if (offset > 0 && !text) state.notes.push("The offset is past the end. Leave it out to start again.");
  const more = nextOffset === undefined ? undefined : { offset: nextOffset, totalChars: shown.listing.length };
  return { ...state, snapshot: text, shows: shown.shows, more };
}

async function outlineOf(session: Session, tab: Tab, signal: AbortSignal): Promise<Outline> {
  for (let tries = 1; ; tries++) {
    try {
      return await outlinePage(tab.page, session, signal);
    } catch (error) {
      // A late redirect replaces the document under whatever is looking at it.
      if (tries === 3 || !/context was destroyed/.test(messageOf(error))) throw error;
    }
  }
}

/** A tab's URL without credentials, and without the password that a form sent with GET. */
export function addressOf(session: Session, tab: Tab): string {
  if (!URL.canParse(tab.page.url())) return "about:blank";
  const url = withoutCredentials(new URL(tab.page.url()));
  for (const [name, value] of [...url.searchParams])
    if (session.passwords.has(value)) url.searchParams.set(name, "***");
  return url.href;
}
