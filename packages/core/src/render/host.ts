import { WebToolsError } from "../errors/index.ts";
import type { Network } from "../network/types.ts";
import { abortable, withinTime } from "../support/abort.ts";
import type { CallContext } from "../support/context.ts";
import type { Limits } from "../support/limits.ts";
import { createTurns } from "../support/turns.ts";
import { openCompartment } from "./compartment.ts";
import { createEngine } from "./engine.ts";
import { browserGone, gistOf } from "./failures.ts";
import { type BrowserOptions, browserDefaults } from "./options.ts";
import { renderPage } from "./render-page.ts";
import type { BrowserHost, Compartment, GuardedPage, RunningBrowser } from "./types.ts";

const CLOSE_WAIT_MS = 2000;

interface Loan {
  compartment: Compartment;
  guarded: GuardedPage;
}

export function createHost(options: BrowserOptions, network: Network, limits: Limits): BrowserHost {
  const engine = createEngine(options, network);
  const parts = { options, network, limits };
  const takeTurn = createTurns(options.maxRenders ?? browserDefaults.maxRenders);
  const ownsProfile = (scope: string): boolean =>
    options.userDataDir !== undefined && scope === (options.profileScope ?? "default");
  /** An unused context and page. Making them is about half the cost of rendering a small page. */
  const spares = new WeakMap<RunningBrowser, Promise<Loan>>();

  async function prepare(running: RunningBrowser, use: { inProfile?: boolean; trustedOrigin?: string }): Promise<Loan> {
    const compartment = await openCompartment(running, parts, { ...use, skipsMedia: true });
    try {
      const guarded = await compartment.newPage();
      guarded.page.on("popup", (popup) => popup.close().catch(() => {}));
      guarded.page.on("download", (download) => download.cancel().catch(() => {}));
      return { compartment, guarded };
    } catch (error) {
      await compartment.close();
      throw error;
    }
  }

  function borrow(running: RunningBrowser, scope: string, trustedOrigin?: string): Promise<Loan> {
    if (trustedOrigin) return prepare(running, { trustedOrigin: new URL(trustedOrigin).origin });
    if (ownsProfile(scope)) return prepare(running, { inProfile: true });
    const isRepeated = spares.has(running) || usedOnce.has(running);
    usedOnce.add(running);
    const loan = spares.get(running) ?? prepare(running, {});
    // A program that renders once should not pay for a second page, and nobody should see an empty window.
    if (isRepeated && options.headless !== false && !running.isConnected) {
      const spare = loan.catch(() => {}).then(() => prepare(running, {}));
      spare.catch(() => {});
      spares.set(running, spare);
    }
    return loan;
  }
  const usedOnce = new WeakSet<RunningBrowser>();

  async function lend<T>(
    context: CallContext,
    use: (loan: Loan, context: CallContext) => Promise<T>,
    trustedOrigin?: string,
  ): Promise<T> {
    const { running, release } = await engine.acquire(context);
    try {
      return await takeTurn(context.signal, async () => {
        const borrowing = borrow(running, context.scope, trustedOrigin);
        try {
          const loan = await abortable(borrowing, context.signal);
          return await loan.guarded.supervise(context, (supervised) => use(loan, supervised));
        } finally {
          const closing = borrowing.then(({ compartment }) => compartment.close()).catch(() => {});
          await withinTime(CLOSE_WAIT_MS, context.signal, () => closing).catch(() => {});
        }
      });
    } catch (cause) {
      if (cause instanceof WebToolsError || context.signal.aborted) throw cause;
      if (!running.browser.isConnected()) throw browserGone();
      throw new WebToolsError("action_failed", `The browser failed on this page: ${gistOf(cause)}`, { cause });
    } finally {
      release();
    }
  }

  return {
    async render(url, context) {
      network.checkUrl(url);
      return lend(context, async ({ compartment, guarded }, supervised) => ({
        ...(await renderPage(guarded, url, limits.maxBytes, supervised)),
        personal: compartment.isPersonal || guarded.usedHeaders,
      }));
    },
    withPage: (context, use, { trustedOrigin } = {}) =>
      lend(
        context,
        ({ guarded }) => use(guarded.page).catch((error) => Promise.reject(guarded.loadFailure ?? error)),
        trustedOrigin,
      ),
    checkUrl: network.checkUrl,
    async openCompartment(context) {
      const { running, release } = await engine.acquire(context);
      const use = { inProfile: ownsProfile(context.scope), skipsMedia: false };
      const compartment = await openCompartment(running, parts, use).catch((error) => {
        release();
        throw running.browser.isConnected() ? error : browserGone();
      });
      let closing: Promise<void> | undefined;
      return { ...compartment, close: () => (closing ??= compartment.close().finally(release)) };
    },
    close: engine.close,
  };
}
