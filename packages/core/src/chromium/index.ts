import type { Network } from "../network/index.ts";
import type { Limits } from "../support/index.ts";
import type { BrowserOptions } from "./options.ts";
import type { BrowserHost } from "./types.ts";

export { acrossRedirects, actionFailed, browserGone, quotingFailure, wasNavigatedAway } from "./failures.ts";
export { expandPath, findBrowser } from "./find.ts";
export type { TransientText } from "./in-page/messages.ts";
export type { Watcher } from "./in-page/watcher.ts";
export { type BrowserOptions, browserDefaults, browserOptions } from "./options.ts";
export * from "./scripts.ts";
export type { BrowserHost, GuardedContext, GuardedPage, Login, RenderedPage } from "./types.ts";

/** Does no I/O. Playwright, and the code that launches, guards and renders, are loaded when one is first needed. */
export function createBrowserHost(options: BrowserOptions, network: Network, limits: Limits): BrowserHost {
  let loading: Promise<BrowserHost> | undefined;
  const host = (): Promise<BrowserHost> =>
    (loading ??= import("./host.ts").then(({ createHost }) => createHost(options, network, limits)));

  return {
    render: async (...args) => (await host()).render(...args),
    withPage: async (...args) => (await host()).withPage(...args),
    openContext: async (context) => (await host()).openContext(context),
    loginOf: async (scope) => (options.shareCookies ? (await loading)?.loginOf(scope) : undefined),
    checkUrl: network.checkUrl,
    close: async () => (await loading)?.close(),
  };
}
