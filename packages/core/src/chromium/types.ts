import type { Browser, BrowserContext, CDPSession, Dialog, Frame, Page } from "playwright-core";
import type { WebToolsError } from "../errors/index.ts";
import type { BrowserProxy } from "../network/index.ts";
import type { CallContext } from "../support/index.ts";
import type { Traffic } from "./traffic.ts";

export interface RenderedPage {
  /** What is displayed, with shadow roots and frames flattened and no scripts. */
  html: string;
  url: string;
  status: number;
  contentType: string;
  /** Whether a kept profile or configured headers could have shaped the page, which bars it from shared caches. */
  personal: boolean;
  /** What a reader should know, such as a feed that goes on beyond the scrolling limit. */
  notes: string[];
}

/** What a scope's tabs would send to sites. */
export interface Login {
  /** Differs between scopes, and whenever a cookie does. */
  key: string;
  cookieHeader(url: URL): Promise<string>;
}

/** The toolkit's one browser, started on first need. */
export interface BrowserHost {
  /** `headers`, with names in lower case, go with every request to the URL's origin, and to no other. */
  render(url: URL, context: CallContext, headers?: Record<string, string>): Promise<RenderedPage>;
  /** Lends a page for the length of `use`. `trustedOrigin` is exempt from the network policy, for that page only. */
  withPage<T>(context: CallContext, use: (page: Page) => Promise<T>, options?: { trustedOrigin?: string }): Promise<T>;
  /** The pages and cookies of the call's scope. The browser stays open until the context is closed. */
  openContext(context: CallContext): Promise<GuardedContext>;
  /** The cookies of the scope's tabs, if it has any open and `shareCookies` is set. Launches nothing. */
  loginOf(scope: string): Promise<Login | undefined>;
  /** The network policy's check, for refusing an address before anything is launched. */
  checkUrl(url: URL): void;
  close(): Promise<void>;
}

export interface ProxiedContext {
  context: BrowserContext;
  /** Absent for a connected browser that uses its own network. */
  proxy: BrowserProxy | undefined;
}

export interface RunningBrowser {
  browser: Browser;
  /** The kept profile, if there is one. */
  profile?: ProxiedContext;
  /** True when somebody else launched it. */
  isConnected: boolean;
  isOverCdp?: boolean;
  close(): Promise<void>;
}

/** Pages that share their cookies. */
export interface GuardedContext extends ProxiedContext {
  /** Whether it has cookies from before it was opened, or uses a connected browser's own network. */
  isPersonal: boolean;
  isAlive(): boolean;
  newPage(): Promise<GuardedPage>;
  /** Takes in a page that another one opened. */
  adopt(page: Page): Promise<GuardedPage>;
  close(): Promise<void>;
}

export interface SettleOptions {
  maxWaitMs?: number;
  /** A frame to watch although it belongs to another site. */
  actedIn?: Frame;
}

/** A page under the limits. */
export interface GuardedPage {
  page: Page;
  cdp: CDPSession;
  traffic: Traffic;
  /** Aborts, with the reason, when the page was closed because it froze, crashed or grew too large. */
  killed: AbortSignal;
  /** Playwright would give a browser over CDP the path of an upload, which means nothing on another machine. */
  needsFileBytes: boolean;
  /** The HTTP status of the last document. */
  status?: number;
  /** Why the last navigation failed. */
  loadFailure?: WebToolsError;
  /** One call's headers, for one origin. */
  ownHeaders?: { origin: string; headers: Record<string, string> };
  /** Whether it asked for a host that has configured headers, or the call's own. */
  usedHeaders: boolean;
  /** Takes over the page's dialogs, which are otherwise dismissed. */
  onDialog(answer: (dialog: Dialog) => void): void;
  /** The cookies that it would send to an address. */
  cookieHeader(url: URL): Promise<string>;
  /** Resolves once the document begins to arrive. */
  goto(url: URL): Promise<void>;
  /** Runs one of Playwright's navigations, and words its failure. */
  navigate(go: () => Promise<unknown>): Promise<void>;
  /** Makes what is pending now count as background noise, so that `settle` waits only for what comes next. */
  markActivity(frame?: Frame): Promise<void>;
  /** Waits until the page has come to rest. Resolves to false if the time ran out with work still pending. */
  settle(context: CallContext, options?: SettleOptions): Promise<boolean>;
  /** The displayed content as one HTML document, with each content frame and each field's value in its place. */
  captureHtml(signal: AbortSignal): Promise<{ html: string; contentType: string; notes: string[] }>;
  /** Runs `work`, and rejects as soon as the page dies or freezes. The signal that `work` gets aborts afterwards. */
  supervise<T>(context: CallContext, work: (context: CallContext) => Promise<T>): Promise<T>;
}
