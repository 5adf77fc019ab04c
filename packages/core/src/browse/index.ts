import type { BrowserHost, BrowserOptions } from "../chromium/index.ts";
import type { Page } from "../content/index.ts";
import { type CallContext, type Limits, lazy } from "../support/index.ts";
import type { Secrets } from "./secrets.ts";
import type { BrowserApi, BrowserCallOptions, PageState } from "./types.ts";

export { modifiersIn } from "./keyboard.ts";
export { SNAPSHOT_CHARS } from "./listing.ts";
export type { Secrets } from "./secrets.ts";
export type * from "./types.ts";

export type RunBrowserCall = <T>(
  options: BrowserCallOptions | undefined,
  work: (context: CallContext) => Promise<T>,
) => Promise<T>;

export interface BrowsingParts {
  /** Without one, which is `browser: false`, every method fails with `browser_unavailable`. */
  host: BrowserHost | undefined;
  settings: BrowserOptions;
  limits: Limits;
  secrets(): Promise<Secrets>;
  /** Reads a URL over plain HTTP, for documents that a browser only displays. */
  readUrl(url: URL, headers: Record<string, string> | undefined, context: CallContext): Promise<Page>;
}

export interface Browsing {
  /** The typed API. `budget` lets a caller that adds text of its own say how much room the snapshot has. */
  api(runCall: RunBrowserCall, budget?: (state: PageState) => number): BrowserApi;
}

// biome-ignore format: a table
const METHODS = Object.keys({
  open: 0, back: 0, forward: 0, reload: 0, click: 0, doubleClick: 0, rightClick: 0, hover: 0, drag: 0, type: 0, fill: 0,
  select: 0, selectText: 0, check: 0, press: 0, scroll: 0, wait: 0, answerDialog: 0, snapshot: 0, read: 0, text: 0,
  html: 0, logs: 0, tabs: 0, newTab: 0, switchTab: 0, closeTab: 0, close: 0, screenshot: 0, evaluate: 0, upload: 0,
  download: 0, cookies: 0, setCookies: 0, storageState: 0, setStorageState: 0, cdp: 0,
} satisfies Record<keyof BrowserApi, 0>) as (keyof BrowserApi)[];

/** Loaded on first need, since telling sites apart takes the list of public suffixes. */
export function createSecrets(options: BrowserOptions["secrets"]): () => Promise<Secrets> {
  return lazy(async () => (await import("./secrets.ts")).secretsFrom(options));
}

/** The code of the actions is loaded with the first one, so that a program which only reads does not pay for it. */
export function createBrowsing(parts: BrowsingParts): Browsing {
  const loaded = lazy(async () => (await import("./api.ts")).createActions(parts, await parts.secrets()));
  return {
    api(runCall, budget) {
      const methods = METHODS.map((name) => [
        name,
        async (...args: unknown[]) => Reflect.apply((await loaded()).api(runCall, budget)[name], undefined, args),
      ]);
      return Object.fromEntries(methods);
    },
  };
}
