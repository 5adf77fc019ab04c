import type { BrowserContext } from "playwright-core";
import { type Network, startBrowserProxy } from "../network/index.ts";
import type { Limits } from "../support/index.ts";
import { browserGone, isLost } from "./failures.ts";
import { guardPage } from "./guard.ts";
import { contextSettings } from "./launch.ts";
import type { BrowserOptions } from "./options.ts";
import { scriptFor } from "./scripts.ts";
import type { GuardedContext, GuardedPage, ProxiedContext, RunningBrowser } from "./types.ts";

export interface ContextOptions {
  /** The kept profile or a scope's tabs, to be used in place of an empty context and left open. */
  within?: ProxiedContext;
  trustedOrigin?: string;
  skipsMedia: boolean;
}

// A launched browser has a switch that keeps WebRTC on the proxy. In another's, this is the most that can be done.
const REMOVE_WEBRTC = "delete window.RTCPeerConnection; delete window.webkitRTCPeerConnection;";
const prepared = new WeakMap<BrowserContext, Promise<unknown>>();

/** Opens a set of pages that share their cookies with each other and with nothing else. */
export async function openContext(
  running: RunningBrowser,
  { options, network, limits }: { options: BrowserOptions; network: Network; limits: Limits },
  { within, trustedOrigin, skipsMedia }: ContextOptions,
): Promise<GuardedContext> {
  const { context, proxy } = within ?? (await createContext());
  if (!prepared.has(context)) {
    context.on("request", (request) => proxy?.announce(request.url()));
    prepared.set(context, context.addInitScript(`${running.isConnected ? REMOVE_WEBRTC : ""}${scriptFor(() => {})}`));
  }
  await prepared.get(context);

  async function createContext(): Promise<ProxiedContext> {
    const host = running.isConnected ? options.proxyHost : undefined;
    const proxy = host === false ? undefined : await startBrowserProxy(network, { host, trustedOrigin });
    try {
      const context = await running.browser.newContext({
        ...contextSettings(options, network),
        proxy: proxy && { server: proxy.server },
        // Without the proxy, a service worker's requests would pass unchecked.
        serviceWorkers: proxy ? "allow" : "block",
      });
      context.once("close", () => proxy?.close());
      return { context, proxy };
    } catch (error) {
      proxy?.close();
      throw error;
    }
  }

  const pages = new Set<GuardedPage["page"]>();
  let isClosed = false;
  async function guard(page: GuardedPage["page"], { isPopup }: { isPopup: boolean }): Promise<GuardedPage> {
    pages.add(page);
    page.once("close", () => pages.delete(page));
    if (isClosed) await page.close();
    const { isOverCdp } = running;
    return guardPage(page, { network, limits, proxy, trustedOrigin, skipsMedia, isPopup, isOverCdp });
  }
  return {
    context,
    proxy,
    isPersonal: within !== undefined || proxy === undefined,
    isAlive: () => !isClosed && running.browser.isConnected(),
    adopt: (page) => guard(page, { isPopup: true }),
    async newPage() {
      try {
        return await guard(await context.newPage(), { isPopup: false });
      } catch (error) {
        throw isClosed || (await isLost(running.browser)) ? browserGone() : error;
      }
    },
    async close() {
      isClosed = true;
      await Promise.allSettled(within ? [...pages].map((page) => page.close()) : [context.close()]);
    },
  };
}
