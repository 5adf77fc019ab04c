import { WebToolsError } from "../errors/index.ts";
import type { Network } from "../network/index.ts";
import { abortable, type CallContext, createFairTurns, DEFAULT_SCOPE, type Limits, lazy } from "../support/index.ts";
import { type ContextOptions, openContext } from "./context.ts";
import { createEngine } from "./engine.ts";
import { browserGone, isLost, quotingFailure } from "./failures.ts";
import { loginIn } from "./login.ts";
import { type BrowserOptions, browserDefaults } from "./options.ts";
import { renderPage } from "./render/render-page.ts";
import type { BrowserHost, GuardedContext, GuardedPage, ProxiedContext, RunningBrowser } from "./types.ts";

const SPARE_DELAY_MS = 50;

interface LentPage {
  guardedContext: GuardedContext;
  guarded: GuardedPage;
}

type UsePage<T> = (lent: LentPage, context: CallContext) => Promise<T>;

export function createHost(options: BrowserOptions, network: Network, limits: Limits): BrowserHost {
  const engine = createEngine(options, network, limits);
  const parts = { options, network, limits };
  const takePlace = createFairTurns(options.maxRenders ?? browserDefaults.maxRenders, 0);
  const ownsProfile = (scope: string): boolean =>
    options.userDataDir !== undefined && scope === (options.profileScope ?? DEFAULT_SCOPE);
  const profileOf = (running: RunningBrowser, scope: string): ProxiedContext | undefined =>
    ownsProfile(scope) ? running.profile : undefined;
  const tabsByScope = new Map<string, GuardedContext>();
  const sharedTabsOf = (scope: string): GuardedContext | undefined =>
    options.shareCookies && tabsByScope.get(scope)?.isAlive() ? tabsByScope.get(scope) : undefined;
  /** An unused context and page. Making them is about half the cost of rendering a small page. */
  const spares = new WeakMap<RunningBrowser, Promise<LentPage>>();

  async function prepare(
    running: RunningBrowser,
    use: Pick<ContextOptions, "within" | "trustedOrigin">,
  ): Promise<LentPage> {
    const guardedContext = await openContext(running, parts, { ...use, skipsMedia: true });
    try {
      const guarded = await guardedContext.newPage();
      guarded.page.on("popup", (popup) => popup.close().catch(() => {}));
      guarded.page.on("download", (download) => download.cancel().catch(() => {}));
      return { guardedContext, guarded };
    } catch (error) {
      await guardedContext.close();
      throw error;
    }
  }

  function borrow(running: RunningBrowser, scope: string, trustedOrigin?: string): Promise<LentPage> {
    if (trustedOrigin) return prepare(running, { trustedOrigin: new URL(trustedOrigin).origin });
    const within = profileOf(running, scope) ?? sharedTabsOf(scope);
    if (within) return prepare(running, { within });
    const spare = spares.get(running);
    spares.delete(running);
    if (!spare) return prepare(running, {});
    return spare.then(({ guarded, guardedContext }) =>
      guarded.page.isClosed() ? guardedContext.close().then(() => prepare(running, {})) : spare,
    );
  }

  function prepareSpare(running: RunningBrowser): void {
    // Nobody should see an empty window, nor find one of ours idling in their browser.
    if (spares.has(running) || options.headless === false || running.isConnected) return;
    const spare = prepare(running, {});
    spare.catch(() => spares.delete(running));
    spares.set(running, spare);
  }

  async function withLentPage<T>(
    running: RunningBrowser,
    context: CallContext,
    use: UsePage<T>,
    trustedOrigin?: string,
  ): Promise<T> {
    const borrowing = borrow(running, context.scope, trustedOrigin);
    try {
      const lent = await abortable(borrowing, context.signal);
      return await lent.guarded.supervise(context, (supervised) => use(lent, supervised));
    } finally {
      const closing = borrowing.then(({ guardedContext }) => guardedContext.close()).catch(() => {});
      // The scope's next call may go through all the pages of its context, and would fail on one that is closing.
      if (sharedTabsOf(context.scope)) await abortable(closing, context.signal);
      // A program that renders once and ends should not pay for a second page.
      if (!ownsProfile(context.scope)) setTimeout(prepareSpare, SPARE_DELAY_MS, running).unref();
    }
  }

  async function lend<T>(context: CallContext, use: UsePage<T>, trustedOrigin?: string): Promise<T> {
    const { running, release } = await engine.acquire(context);
    try {
      const giveBack = await takePlace(context.scope, context.signal);
      return await withLentPage(running, context, use, trustedOrigin).finally(giveBack);
    } catch (cause) {
      if (cause instanceof WebToolsError || context.signal.aborted) throw cause;
      if (await isLost(running.browser)) throw browserGone();
      throw new WebToolsError("action_failed", quotingFailure("The browser failed on this page.", cause), { cause });
    } finally {
      release();
    }
  }

  return {
    async render(url, context, headers = {}) {
      network.checkUrl(url);
      return lend(context, async ({ guardedContext, guarded }, supervised) => ({
        ...(await renderPage(guarded, { url, headers }, limits.maxBytes, supervised)),
        personal: guardedContext.isPersonal || guarded.usedHeaders,
      }));
    },
    withPage: (context, use, { trustedOrigin } = {}) =>
      lend(
        context,
        ({ guarded }) => use(guarded.page).catch((error) => Promise.reject(guarded.loadFailure ?? error)),
        trustedOrigin,
      ),
    checkUrl: network.checkUrl,
    async openContext(context) {
      const { running, release } = await engine.acquire(context);
      const use = { within: profileOf(running, context.scope), skipsMedia: false };
      const guardedContext = await openContext(running, parts, use).catch(async (error) => {
        release();
        throw (await isLost(running.browser)) ? browserGone() : error;
      });
      const { scope } = context;
      if (!context.signal.aborted) tabsByScope.set(scope, guardedContext);
      const close = lazy(() => {
        if (tabsByScope.get(scope) === guardedContext) tabsByScope.delete(scope);
        return guardedContext.close().finally(release);
      });
      return { ...guardedContext, close };
    },
    async loginOf(scope) {
      const tabs = sharedTabsOf(scope);
      return tabs && loginIn(tabs.context);
    },
    close: engine.close,
  };
}
