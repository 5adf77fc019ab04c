import { isIP } from "node:net";
import type { Page } from "playwright-core";
import type { BrowserHost } from "../../chromium/index.ts";
import { sleep } from "../../support/index.ts";
import { withParameters } from "../endpoint.ts";
import { challenged, ProviderFailure, unknownLayout } from "../failure.ts";
import { kindOfStatus } from "../http.ts";
import { isGoogleHost } from "../links.ts";
import type { Provider, ProviderCall, RawHit } from "../types.ts";
import { withResolvers } from "./google-links.ts";
import { type GooglePage, REJECT_BUTTON, REJECT_FORM, readGooglePage } from "./google-page.ts";
import { googleLocale, googleParameters } from "./google-parameters.ts";

const POLL_MS = 100;
const CONSENT_WAIT_MS = 2000;
/** How long a page may stay as it is before it counts as final. Scripts on Google's shell replace it with results. */
const SETTLE_MS = { bare: 1000, consent: 5000, other: 5000 };

export const google: Provider = {
  endpoint: "https://www.google.com/search",
  needsBrowser: true,
  serial: true,
  supportedLocale: googleLocale,

  async search(call) {
    const { endpoint, browserHost, context } = call;
    if (!browserHost) throw new ProviderFailure("not_set_up", "it needs a browser");
    const parameters = googleParameters(call);
    const url = withParameters(endpoint, { ...parameters, hl: parameters.hl ?? "en" });
    const outcome = await browserHost.withPage(
      context,
      // The host would reword a thrown failure as its own.
      (page) =>
        searchIn(page, url, call).catch((error) => (error instanceof ProviderFailure ? error : Promise.reject(error))),
      isAllowedAnyway(endpoint, browserHost) ? {} : { trustedOrigin: endpoint.origin },
    );
    if (outcome instanceof ProviderFailure) throw outcome;
    return outcome;
  },
};

/** A page that is exempt from the policy cannot use the kept profile, so the exemption is asked for only if needed. */
function isAllowedAnyway(endpoint: URL, browserHost: BrowserHost): boolean {
  try {
    browserHost.checkUrl(endpoint);
  } catch {
    return false;
  }
  // Any other name may yet resolve to a private address.
  return isGoogleHost(endpoint) || isIP(endpoint.hostname) !== 0;
}

async function searchIn(page: Page, url: URL, call: ProviderCall): Promise<RawHit[]> {
  const { context } = call;
  let status = 200;
  page.on("response", (response) => {
    if (response.request().isNavigationRequest() && response.frame() === page.mainFrame()) status = response.status();
  });
  await page.goto(url.href, { waitUntil: "commit", timeout: 0 }).catch((error: Error) => {
    // An error status with no body fails the navigation, and the status is the better reason.
    checkPageStatus(status);
    throw new ProviderFailure("unavailable", /net::\w+/.exec(error.message)?.[0] ?? error.message);
  });

  const answered = new Set<string>();
  let last = { state: "", since: 0 };
  for (; ; await sleep(POLL_MS, context.signal)) {
    const source = await loadedSource(page);
    if (source === undefined) continue;
    const { state, hits, hasConsentDialog } = readGooglePage(source, new URL(page.url()));
    if (state === "blocked") throw challenged();
    checkPageStatus(status);

    const consent = rejectButtonOf(state, hasConsentDialog);
    if (consent && !answered.has(consent)) {
      answered.add(consent);
      await rejectCookies(page, consent);
      if (state !== "results") continue;
    }
    if (state === "results" || state === "empty") return withResolvers(hits, source, call);

    if (state !== last.state) last = { state, since: Date.now() };
    if (Date.now() - last.since < Math.min(SETTLE_MS[state], context.remainingMs())) continue;
    if (state === "bare") return [];
    throw failureOf(state, source);
  }
}

function rejectButtonOf(state: GooglePage["state"], hasConsentDialog: boolean): string | undefined {
  if (state === "consent") return `${REJECT_FORM} :is(button, [type="submit"])`;
  return hasConsentDialog ? REJECT_BUTTON : undefined;
}

/** Why a page that has stopped changing has no results. */
function failureOf(state: GooglePage["state"], source: string): ProviderFailure {
  if (state === "consent") return new ProviderFailure("blocked", "its consent page did not let the search through");
  const isShell = source.includes("/httpservice/retry/enablejs") && !source.includes('id="search"');
  return isShell ? new ProviderFailure("blocked", "it served only the page that asks for JavaScript") : unknownLayout();
}

/** The page's HTML once all of it is parsed. Nothing while it loads or is being replaced. */
function loadedSource(page: Page): Promise<string | undefined> {
  return page
    .evaluate(() => (document.readyState === "loading" ? undefined : document.documentElement.outerHTML))
    .catch((error) => {
      if (page.isClosed()) throw error;
      return undefined;
    });
}

/** Declines, and waits a moment for the choice to be stored. The caller's next look at the page tells how it went. */
async function rejectCookies(page: Page, selector: string): Promise<void> {
  const button = page.locator(selector).filter({ visible: true }).first();
  try {
    if ((await button.count()) === 0) return;
    await button.dispatchEvent("click");
    await button.waitFor({ state: "hidden", timeout: CONSENT_WAIT_MS });
  } catch {
    // Results lie beneath the dialog, so a button that does nothing costs no more than the wait.
  }
}

function checkPageStatus(status: number): void {
  if (status >= 400) throw new ProviderFailure(kindOfStatus(status), `HTTP ${status}`);
}
