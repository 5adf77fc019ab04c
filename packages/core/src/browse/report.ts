import type { Frame } from "playwright-core";
import { acrossRedirects } from "../chromium/index.ts";
import { untrustedText, withoutCredentials } from "../content/index.ts";
import { type CallContext, oneLine } from "../support/index.ts";
import { labelsOf, listChanges, listSuccessors } from "./changes.ts";
import { listMatches, listPage, pageOfListing, type SnapshotLine } from "./listing.ts";
import { outlinePage, type TabOutline } from "./outline.ts";
import { listOverview } from "./overview.ts";
import type { Mask } from "./secrets.ts";
import { type BrowserSession, describeDialog } from "./session.ts";
import { type Listing, type Tab, untilInterrupted } from "./tab.ts";
import type { PageState } from "./types.ts";

export interface ReportRequest {
  query?: string;
  offset?: number;
  /** The snapshot's budget, given the rest of the state. */
  budget(state: PageState): number;
  /** Shows the page even if it is the one that was seen last. */
  wholePage?: boolean;
  /** Shows a large page as an overview, which `offset` continues. */
  isBrief?: boolean;
  /** A ref that no longer works. What now has its role and name is shown. */
  staleRef?: string;
}

/** Says where a tab is and what it shows, with everything that has happened since the last report. */
export async function report(
  session: BrowserSession,
  tab: Tab,
  request: ReportRequest,
  context: CallContext,
): Promise<PageState> {
  const { offset = 0 } = request;
  const query = request.query?.trim() || undefined;
  const continued = offset > 0 && (!query || query === tab.unfinished?.query) ? tab.unfinished : undefined;
  const outline = continued ? undefined : await takeOutline(session, tab, context);
  const matches = outline && query ? listMatches(outline.lines, query) : undefined;
  if (tab.status && tab.status >= 400 && !tab.seen) session.note(`The site answered with HTTP ${tab.status}.`);
  if (matches === "") session.note("Nothing matches the query, so it was ignored.");

  const state = takeState(session, tab);
  const maxChars = request.budget(state);
  let shown = continued;
  if (outline) {
    const before = !request.wholePage && tab.seen?.url === state.url ? tab.seen.lines : undefined;
    const style = { staleLabel: session.labels.get(request.staleRef ?? ""), isBrief: request.isBrief && offset === 0 };
    shown = matches
      ? { listing: matches, shows: "matches", query }
      : { ...listEffect(before, outline, style, maxChars), query };
    for (const [ref, label] of labelsOf(outline.lines)) session.labels.set(ref, label);
    tab.seen = { url: state.url, lines: outline.lines, atMs: performance.now() };
  }
  if (!shown) return state;

  const room = offset === 0 ? Math.min(maxChars, shown.overviewChars ?? maxChars) : maxChars;
  const { text, nextOffset } = pageOfListing(shown.listing, offset, room);
  tab.unfinished = nextOffset === undefined ? continued : shown;
  if (offset > 0 && !text) state.notes.push("The offset is past the end. Leave it out to start again.");
  const more = nextOffset === undefined ? undefined : { offset: nextOffset, totalChars: shown.listing.length };
  return { ...state, snapshot: text, shows: shown.shows, more };
}

/** The page's lines. Undefined while a dialog stops it. */
async function takeOutline(session: BrowserSession, tab: Tab, context: CallContext): Promise<TabOutline | undefined> {
  const maskFor = (frame: Frame): Mask => session.secrets.maskFor([tab.page.url(), frame.url()]);
  const outline = await untilInterrupted(tab, context, (supervised) =>
    acrossRedirects(() => outlinePage(tab.page, session, maskFor, supervised)),
  );
  if (!outline) return undefined;
  tab.title = untrustedText(oneLine(outline.title, 200));
  if (outline.isCut) session.note("The page is so long that snapshots cover only its start; read has all of it.");
  if (outline.contentType === "application/pdf") {
    session.note("This is a PDF, which has no elements. Use read for its text.");
  }
  return outline;
}

/** Where the tab is, and what has happened since the last report. It has no snapshot yet. */
function takeState(session: BrowserSession, tab: Tab): PageState {
  const pending = session.takePending();
  if (tab.dialog) pending.dialogs.push(describeDialog(tab.dialog, true, session.maskFor(tab)));
  tab.reportedUrl = tab.page.url();
  const { id, title, status } = tab;
  return { tab: id, url: addressOf(session, tab), title, status, snapshot: "", shows: "changes", ...pending };
}

/** What changed since `before`, or the page if that says it better. */
function listEffect(
  before: SnapshotLine[] | undefined,
  outline: TabOutline,
  { staleLabel, isBrief }: { staleLabel?: string; isBrief?: boolean },
  maxChars: number,
): Omit<Listing, "query"> {
  const changes = before && listChanges(before, outline, maxChars);
  if (changes === undefined) {
    const overview = isBrief ? listOverview(outline.lines, maxChars) : undefined;
    return { ...(overview ?? { listing: listPage(outline.lines, maxChars) }), shows: "page" };
  }
  const successors = staleLabel ? listSuccessors(outline.lines, staleLabel) : [];
  const listing = [...successors.filter((line) => !changes.includes(line)), changes].filter(Boolean).join("\n");
  return { listing, shows: "changes" };
}

/** A tab's URL without credentials, and without the password that a form sent with GET. */
export function addressOf(session: BrowserSession, tab: Tab): string {
  if (!URL.canParse(tab.page.url())) return "about:blank";
  const url = withoutCredentials(new URL(tab.page.url()));
  for (const [name, value] of [...url.searchParams])
    if (session.passwords.has(value)) url.searchParams.set(name, "***");
  return session.maskFor(tab)(url.href);
}
