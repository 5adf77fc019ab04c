import { quoting } from "../content/index.ts";
import { WebToolsError } from "../errors/index.ts";
import { describeDuration } from "../support/index.ts";

const MAX_EXPLANATION_CHARS = 1000;

const NEXT_STEPS: Record<number, string> = {
  204: "The reply is empty, so there is nothing to read.",
  401: "It needs a login. Use another source.",
  402: "It is behind a paywall. Use another source.",
  403: "The site refuses access. Use another source.",
  404: "There is no page at this address. Check it, or search for the page.",
  407: "The developer must correct the proxy's credentials.",
  410: "The page was removed. Search for a copy.",
  429: "The site is limiting requests. Try later, or use another source.",
};

/** Statuses that the same request may not get a little later. */
function isTransient(status: number): boolean {
  return [408, 425, 429, 500, 502, 503, 504].includes(status) || (status >= 520 && status <= 524);
}

/** The wait that a `Retry-After` header asks for, in either of its forms. */
export function retryAfterMs(header: string): number | undefined {
  const waitMs = /^\d+(?:\.\d+)?$/.test(header.trim()) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return Number.isNaN(waitMs) ? undefined : Math.max(0, waitMs);
}

/** `explanation` is the site's own. */
export function statusError(url: URL, status: number, waitMs?: number, explanation = ""): WebToolsError {
  const nextStep =
    NEXT_STEPS[status] ??
    (status >= 500
      ? "The site has a fault. Try later, or use another source."
      : "Check the address, or use another source.");
  const wait = waitMs ? ` It asks for a wait of ${describeDuration(waitMs)}.` : "";
  // An import of node:http would also load Node's own HTTP client, which slows every start.
  const { STATUS_CODES } = process.getBuiltinModule("node:http");
  const name = `${status} ${STATUS_CODES[status] ?? ""}`.trim();
  const ownWords = `${url.host} answered HTTP ${name}.${wait} ${nextStep}`;
  return new WebToolsError("http_status", quoting(ownWords, explanation, MAX_EXPLANATION_CHARS), {
    status,
    retryable: isTransient(status),
    retryAfterMs: waitMs,
  });
}
