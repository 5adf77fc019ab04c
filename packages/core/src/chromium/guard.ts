import type { Dialog, Page } from "playwright-core";
import { quotingHost } from "../content/index.ts";
import { messageOf, WebToolsError } from "../errors/index.ts";
import { type BrowserProxy, type Network, PROXY_FAILURE_HEADER } from "../network/index.ts";
import { abortable, type CallContext, describeDuration, type Limits } from "../support/index.ts";
import { captureHtml } from "./capture.ts";
import { actionFailed, browserGone, isLost, navigationFailure } from "./failures.ts";
import { interceptRequests } from "./intercept.ts";
import { loginIn } from "./login.ts";
import { markActivity, settle } from "./settle.ts";
import { watchForSpin } from "./spin.ts";
import { watchTraffic } from "./traffic.ts";
import type { GuardedPage } from "./types.ts";

/** A page may go without a pause for this much of a deadline. The rest is for saying so, or for reading it another way. */
const FROZEN_SHARE = 0.75;
const MAX_DIALOGS_IN_CALL = 50;

export interface GuardOptions {
  network: Network;
  limits: Limits;
  /** Absent for a connected browser that uses its own network. */
  proxy: BrowserProxy | undefined;
  trustedOrigin?: string;
  skipsMedia: boolean;
  /** Whether another page opened it, so that it may be running scripts already. */
  isPopup: boolean;
  isOverCdp?: boolean;
}

/** Puts a page under the limits, and watches for the ways in which it can fail. */
export async function guardPage(page: Page, options: GuardOptions): Promise<GuardedPage> {
  const { network, limits, proxy } = options;
  const lifetime = new AbortController();
  const kill = (error: WebToolsError): void => {
    if (lifetime.signal.aborted) return;
    lifetime.abort(error);
    page.close().catch(() => {});
  };
  const check = (url: URL): void => {
    if (url.origin !== options.trustedOrigin) network.checkUrl(url);
  };
  const headersFor = (url: URL): Record<string, string> => ({
    ...network.headersFor(url),
    ...(url.origin === guarded.ownHeaders?.origin && guarded.ownHeaders.headers),
  });
  let askedUrl: URL | undefined;
  const explain = (code: string, url: URL): WebToolsError => quotingHost(causeOf(code, url), url, askedUrl);
  function causeOf(code: string, url: URL): WebToolsError {
    try {
      check(url);
    } catch (refusal) {
      return refusal as WebToolsError;
    }
    return (/TUNNEL|^proxy$/.test(code) && proxy?.failureFor(url)) || navigationFailure(code, url);
  }

  page.on("crash", () => kill(actionFailed("The page crashed, probably for lack of memory. Use another source.")));
  page.on("websocket", (socket) => proxy?.announce(socket.url()));
  page.on("request", (request) => {
    if (URL.canParse(request.url()) && Object.keys(headersFor(new URL(request.url()))).length > 0) {
      guarded.usedHeaders = true;
    }
    if (request.isNavigationRequest() && request.frame() === page.mainFrame()) guarded.loadFailure = undefined;
  });
  page.on("response", (response) => {
    if (!response.request().isNavigationRequest() || response.frame() !== page.mainFrame()) return;
    guarded.status = response.status();
    if (response.headers()[PROXY_FAILURE_HEADER]) guarded.loadFailure = explain("proxy", new URL(response.url()));
  });
  page.on("requestfailed", (request) => {
    const code = request.failure()?.errorText ?? "";
    // An abort is a download or a newer navigation. An error status with an empty body is reported as that status.
    if (!request.isNavigationRequest() || request.frame() !== page.mainFrame() || /ABORTED|RESPONSE_CODE/.test(code))
      return;
    guarded.loadFailure ??= explain(code, new URL(request.url()));
  });

  let hasDialog = false;
  let dialogsInCall = 0;
  let answerDialog = (dialog: Dialog): void => void dialog.dismiss().catch(() => {});
  const guarded = {
    page,
    killed: lifetime.signal,
    usedHeaders: false,
    needsFileBytes: options.isOverCdp === true,
    onDialog(answer) {
      answerDialog = answer;
    },
    async goto(url) {
      check(url);
      askedUrl = url;
      guarded.loadFailure = undefined;
      guarded.status = undefined;
      await guarded.navigate(() => page.goto(url.href, { waitUntil: "commit", timeout: 0 }));
    },
    async navigate(go) {
      await go().catch((error) => {
        if (!/net::ERR_|Download is starting|interrupted by another/.test(messageOf(error))) throw error;
      });
      if (guarded.loadFailure) throw guarded.loadFailure;
    },
    cookieHeader: async (url) => (await loginIn(page.context())).cookieHeader(url),
    settle: (context, settleOptions) => settle(guarded, context, settleOptions),
    markActivity: (frame) => markActivity(guarded, frame),
    captureHtml: (signal) => captureHtml(page, limits.maxBytes, signal, { withValues: true }),
    async supervise<T>(context: CallContext, work: (context: CallContext) => Promise<T>): Promise<T> {
      dialogsInCall = 0;
      const ended = new AbortController();
      const signal = AbortSignal.any([context.signal, lifetime.signal, ended.signal]);
      const endCall = spinWatch.beginCall(context.remainingMs() * FROZEN_SHARE);
      try {
        return await abortable(work({ ...context, signal }), signal);
      } catch (error) {
        if (signal.aborted) throw signal.reason;
        throw (await isLost(page.context().browser())) ? browserGone() : error;
      } finally {
        endCall();
        ended.abort();
      }
    },
  } as GuardedPage;

  const cdp = await page.context().newCDPSession(page);
  const { targetInfo } = await cdp.send("Target.getTargetInfo");
  const mainFrameId = targetInfo.targetId;
  guarded.cdp = cdp;
  guarded.traffic = watchTraffic(page, cdp, mainFrameId);
  const spinWatch = watchForSpin(page, cdp, {
    maxBusyMs: limits.timeoutMs * FROZEN_SHARE,
    // Chromium holds commands back during a navigation, and a dialog stops the page's scripts.
    isExcused: () => hasDialog || guarded.traffic.isNavigating(),
    onSpin(busyMs) {
      const message = `The page froze: its scripts ran for ${describeDuration(busyMs)} without a pause, so it was closed. Use another source.`;
      kill(new WebToolsError("timeout", message, { retryable: false }));
    },
  });
  page.on("dialog", (dialog) => {
    hasDialog = true;
    if (++dialogsInCall > MAX_DIALOGS_IN_CALL) {
      kill(actionFailed("The page opened dialogs without end, so it was closed. Use another source."));
    }
    answerDialog(dialog);
  });
  cdp.on("Page.javascriptDialogClosed", () => (hasDialog = false));
  const ready = Promise.all([
    cdp.send("Page.enable"),
    cdp.send("Network.enable", { maxTotalBufferSize: 1, maxResourceBufferSize: 1, maxPostDataSize: 1 }),
  ]);
  ready.catch(() => {});
  await interceptRequests(cdp, {
    headersFor,
    mainFrameId,
    maxBytes: limits.maxBytes,
    skipsMedia: options.skipsMedia,
    proxyCredentials: proxy?.credentials,
    check: proxy ? undefined : check,
    onTooLarge: kill,
  });
  // A navigation can overtake the two commands, and its document would then go unseen and unmeasured. A popup may be
  // frozen or showing a dialog already, and then they are never answered.
  if (!options.isPopup) await ready;
  return guarded;
}
