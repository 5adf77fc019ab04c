import type { CDPSession, Page, Request } from "playwright-core";

// Chromium never reports the end of a reply whose body the page does not read.
const STALLED_REPLY_MS = 500;
const EXPECTED_EVENT_MS = 1000;
const AWAITED_TYPES = /^(?:document|script|stylesheet|xhr|fetch)$/i;

/** What a page is waiting for from the network. */
export interface Traffic {
  /** Whether a new document is on its way to the main frame. */
  isNavigating(): boolean;
  /** Whether a request that could bring content is open. */
  isBusy(): boolean;
  /** The time since such a request began or ended. */
  quietMs(): number;
  /** Stops counting the requests that are open now. */
  forget(): void;
}

export function watchTraffic(page: Page, cdp: CDPSession, mainFrameId: string): Traffic {
  /** When each open request stops counting. */
  const open = new Map<Request | string, number>();
  let navigation: Request | undefined;
  let answeredNavigation: Request | undefined;
  let lastEvent = 0;
  const expect = (key: Request | string, forMs = Number.POSITIVE_INFINITY): void => {
    lastEvent = performance.now();
    open.set(key, lastEvent + forMs);
  };
  const end = (key: Request | string): void => {
    if (open.delete(key)) lastEvent = performance.now();
    if (key === navigation) navigation = undefined;
  };

  // These events arrive in order with the page's answers to us, so an action's requests are never missed.
  cdp.on("Network.requestWillBeSent", ({ requestId, type = "", loaderId }) => {
    if (loaderId && type !== "Document" && AWAITED_TYPES.test(type)) expect(requestId);
  });
  cdp.on("Network.responseReceived", ({ requestId, type, frameId, response }) => {
    // A reply that becomes a download ends its request some time before the download is announced.
    if (type === "Document" && frameId === mainFrameId && response.status === 200)
      expect("outcome", EXPECTED_EVENT_MS * 3);
    if (type === "Fetch" && open.has(requestId)) expect(requestId, STALLED_REPLY_MS);
  });
  cdp.on("Network.dataReceived", ({ requestId }) => {
    if (Number.isFinite(open.get(requestId))) expect(requestId, STALLED_REPLY_MS);
  });
  cdp.on("Network.loadingFinished", ({ requestId }) => end(requestId));
  cdp.on("Network.loadingFailed", ({ requestId }) => end(requestId));
  cdp.on(
    "Page.frameRequestedNavigation",
    ({ url }) => url.startsWith("http") && expect("navigation", EXPECTED_EVENT_MS),
  );
  cdp.on("Page.frameScheduledNavigation", ({ delay, reason }) => {
    if (reason.endsWith("Refresh") && delay <= 1) expect("navigation", delay * 1000 + EXPECTED_EVENT_MS);
  });
  cdp.on("Page.navigatedWithinDocument", () => end("navigation"));
  cdp.on("Page.windowOpen", () => expect("popup", EXPECTED_EVENT_MS * 3));
  cdp.on("Page.frameNavigated", ({ frame }) => {
    if (frame.id !== mainFrameId) return;
    navigation = undefined;
    open.clear();
  });

  // Playwright's come later, but also cover documents and the frames of other sites.
  page.on("request", (request) => {
    const isMainFrame = request.frame() === page.mainFrame();
    if (request.isNavigationRequest()) end("navigation");
    if (isMainFrame && request.isNavigationRequest()) navigation = request;
    else if (!isMainFrame && AWAITED_TYPES.test(request.resourceType())) expect(request);
  });
  page.on("response", (response) => {
    const request = response.request();
    if (request === navigation) answeredNavigation = request;
    if (open.has(request)) expect(request, STALLED_REPLY_MS);
  });
  // A popup's document can arrive before our own session listens. Before the reply, this event is a change of address.
  page.on("framenavigated", (frame) => {
    if (frame === page.mainFrame() && navigation === answeredNavigation) navigation = undefined;
  });
  page.on("requestfinished", end).on("requestfailed", end);
  page.on("popup", () => end("popup"));
  page.on("download", () => end("outcome"));

  return {
    isNavigating: () => navigation !== undefined,
    isBusy() {
      for (const [key, until] of open) if (until < performance.now()) open.delete(key);
      return open.size > 0;
    },
    quietMs: () => performance.now() - lastEvent,
    forget: () => open.clear(),
  };
}
