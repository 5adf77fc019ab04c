import type { CDPSession, Dialog } from "playwright-core";
import type { GuardedPage } from "../chromium/index.ts";
import type { CallContext } from "../support/index.ts";
import type { SnapshotLine } from "./listing.ts";
import type { TabLog } from "./log.ts";
import type { ProblemLog } from "./problems.ts";
import type { PageState } from "./types.ts";

/** The text that one or more results show of a page. */
export interface Listing {
  listing: string;
  shows: PageState["shows"];
  query: string | undefined;
  /** Where the first result ends, if that is before its budget does. */
  overviewChars?: number;
}

export interface Tab extends GuardedPage {
  id: string;
  title: string;
  problems: ProblemLog;
  log: TabLog;
  /** A confirm or prompt dialog that waits for its answer. */
  dialog?: Dialog;
  /** The page as the last call found it. Absent once another document has loaded. */
  seen?: { url: string; lines: SnapshotLine[]; atMs: number };
  /** Its address at the last report, which outlasts the document. */
  reportedUrl?: string;
  /** The last listing, if it was cut, so that offsets continue exactly that text. */
  unfinished?: Listing;
  /** True while a file chooser is expected. */
  isUploading?: boolean;
  /** The DevTools session for the application's own commands. */
  userCdp?: CDPSession;
  /** Called when a dialog stops the page. */
  interrupt?: () => void;
}

/** The addresses that a tab's text may come from. */
export function addressesIn(tab: Tab): string[] {
  return tab.page.frames().map((frame) => frame.url());
}

/** Runs work on a tab. Resolves to undefined if a dialog opens or the page closes itself first. */
export function untilInterrupted<T>(
  tab: Tab,
  context: CallContext,
  work: (context: CallContext) => Promise<T>,
): Promise<T | undefined> {
  if (tab.dialog) return Promise.resolve(undefined);
  const isGoneForGood = (): boolean => tab.page.isClosed() && tab.page.context().browser()?.isConnected() !== false;
  return tab
    .supervise(context, (supervised) => {
      const interrupted = new Promise<undefined>((resolve) => (tab.interrupt = () => resolve(undefined)));
      return Promise.race([interrupted, work(supervised)]);
    })
    .catch((error) => {
      // A navigation that outlived its call would hold up every later one.
      if (context.signal.aborted && tab.traffic.isNavigating()) tab.cdp.send("Page.stopLoading").catch(() => {});
      if (context.signal.aborted || tab.killed.aborted || !isGoneForGood()) throw error;
      return undefined;
    });
}
