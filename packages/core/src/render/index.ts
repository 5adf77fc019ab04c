import type { Network } from "../network/types.ts";
import type { Limits } from "../support/limits.ts";
import type { BrowserOptions } from "./options.ts";
import type { BrowserHost } from "./types.ts";

export { findBrowser } from "./find.ts";
export type { BrowserHost, RenderedPage } from "./types.ts";

/** Does no I/O. The code that drives a browser is loaded when one is first needed. */
export function createBrowserHost(options: BrowserOptions, network: Network, limits: Limits): BrowserHost {
  let loading: Promise<BrowserHost> | undefined;
  const host = (): Promise<BrowserHost> =>
    (loading ??= import("./host.ts").then(({ createHost }) => createHost(options, network, limits)));

  return {
    render: async (...args) => (await host()).render(...args),
    withPage: async (...args) => (await host()).withPage(...args),
    openCompartment: async (context) => (await host()).openCompartment(context),
    checkUrl: network.checkUrl,
    close: async () => (await loading)?.close(),
  };
}
