import { setTimeout as delay } from "node:timers/promises";
import type { Browser } from "playwright-core";
import { quoting } from "../content/index.ts";
import { messageOf, WebToolsError } from "../errors/index.ts";

const MAX_TRIES = 3;

/** Whether a failure that has just happened came from losing the browser. */
export async function isLost(browser: Browser | null): Promise<boolean> {
  // When a Playwright server goes away, calls fail first, and a timer then marks the browser as disconnected.
  await delay(0);
  return browser?.isConnected() === false;
}

export function browserGone(): WebToolsError {
  return new WebToolsError(
    "browser_unavailable",
    "The browser stopped during the call, which was not repeated and may have had its effect. The next call starts a new browser: open the page again.",
    { retryable: true },
  );
}

/** Words one of Chromium's `net::ERR_…` codes. */
export function navigationFailure(code: string, url: URL): WebToolsError {
  if (/PROXY_CONNECTION_FAILED/.test(code)) {
    return new WebToolsError(
      "browser_unavailable",
      "The connected browser cannot reach the proxy that applies the network policy. The developer should set browser.proxyHost to this machine's address as the browser sees it.",
    );
  }
  if (/UNSAFE_(?:PORT|REDIRECT)|UNKNOWN_URL_SCHEME/.test(code)) {
    return new WebToolsError(
      "blocked_by_policy",
      `The browser refuses the port or scheme that ${url.host} leads to. Use another source.`,
    );
  }
  const shownCode = code.replace("net::", "");
  if (/CERT/.test(code)) {
    return new WebToolsError(
      "network",
      `${url.host} has a certificate that cannot be trusted (${shownCode}). Use another source. If a private authority or a company proxy signed it, the developer can add that authority to the browser's certificate store: the browser does not read NODE_EXTRA_CA_CERTS.`,
    );
  }
  const isLasting = /SSL|TOO_MANY_REDIRECTS/.test(code);
  const nextStep = isLasting ? "Use another source." : "Try again, or use another source.";
  return new WebToolsError("network", `${url.host} could not be loaded (${shownCode}). ${nextStep}`, {
    retryable: !isLasting,
  });
}

/** Whether a navigation replaced the document under a script. Playwright has no code for that. */
export function wasNavigatedAway(error: unknown): boolean {
  return /context was destroyed/.test(messageOf(error));
}

/** Begins again when a late redirect replaces the document that is being looked at. */
export async function acrossRedirects<T>(look: () => Promise<T>): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await look();
    } catch (error) {
      if (tries === MAX_TRIES || !wasNavigatedAway(error)) throw error;
    }
  }
}

export function actionFailed(message: string): WebToolsError {
  return new WebToolsError("action_failed", message);
}

/** Our words, and then a Playwright error as a quotation, since the page may have written it. */
export function quotingFailure(ownWords: string, error: unknown): string {
  const [firstLine = ""] = messageOf(error).split("\n", 1);
  const withoutMethodName = firstLine.replace(/^\w+\.\w+: (?:Error: )?/, "");
  return quoting(ownWords, withoutMethodName);
}
