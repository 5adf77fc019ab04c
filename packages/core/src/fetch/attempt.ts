import { challengeError } from "../content/index.ts";
import { WebToolsError } from "../errors/index.ts";
import { createLanes, isBrokenConnection, type Network, type RawResponse } from "../network/index.ts";
import { type CallContext, type Limits, withinTime } from "../support/index.ts";
import { headerOf, readBody } from "./body.ts";
import { explanationOf, showsChallenge } from "./error-body.ts";
import { createWaiter, type Pacing } from "./pacing.ts";
import { finishRequest, type HttpReply, startRequest } from "./send.ts";
import { retryAfterMs, statusError } from "./status.ts";

const FIRST_BACKOFF_MS = 200;
const SIDE_BODY = { maxBytes: 256 * 1024, timeoutMs: 1000 };

// The pool's queue is first come, first served. A scope gives it no more requests than it has connections to the host,
// or another scope's request would wait behind them all.
const inLane = /* @__PURE__ */ createLanes();

/** Sees the first bytes of a body, and throws to stop a download that nothing could read. */
export type Identify = (head: Uint8Array, contentType: string, url: string) => unknown;

export const isRedirect = (status: number): boolean => [301, 302, 303, 307, 308].includes(status);

export interface Hop {
  url: URL;
  /** The caller's headers and cookies. */
  credentials: Record<string, string>;
  /** All that are sent, those included. */
  headers: Record<string, string>;
  identify: Identify | undefined;
  pacing: Pacing | undefined;
}

/** GETs one address, trying again after transient failures. Resolves to content, a redirect or a 304; throws otherwise. */
export async function getWithRetries(
  network: Network,
  hop: Hop,
  limits: Limits,
  context: CallContext,
): Promise<HttpReply> {
  const { url, credentials, pacing } = hop;
  const waiter = await createWaiter(network, url, credentials, pacing, context);

  /** Gives the reply, or how long to wait before the next try. */
  async function tryOnce(): Promise<HttpReply | number> {
    const turnMs = await waiter.takeTurn();
    if (turnMs > 0) return turnMs;
    pacing?.onRequest?.();
    try {
      return await get(network, hop, limits, context);
    } catch (error) {
      if (!isWorthRetrying(error, pacing)) throw error;
      const waitMs = error.retryAfterMs ?? FIRST_BACKOFF_MS * 3 ** retries;
      const isOverloaded = error.status === 429 || (error.status === 503 && error.retryAfterMs);
      if (isOverloaded) await waiter.hold(error.status as number, waitMs);
      if (retries++ >= limits.maxRetries || !waiter.canWait(waitMs)) throw error;
      return waitMs;
    }
  }

  let retries = 0;
  for (;;) {
    const outcome = await inLane(
      `${url.origin} ${context.owner}`,
      limits.maxConnectionsPerHost,
      context.signal,
      tryOnce,
    );
    if (typeof outcome !== "number") return outcome;
    await waiter.wait(outcome);
  }
}

function isWorthRetrying(error: unknown, pacing: Pacing | undefined): error is WebToolsError {
  if (!(error instanceof WebToolsError) || !error.retryable) return false;
  if (error.code === "http_status" || isBrokenConnection(error)) return true;
  // A crawl has the time to sit out a site's restart.
  return error.code === "network" && pacing?.pausesDeadline === true;
}

async function get(network: Network, hop: Hop, limits: Limits, context: CallContext): Promise<HttpReply> {
  const { url, headers, identify } = hop;
  const { signal } = context;
  const response = await startRequest(network, url, { headers, signal });
  const { status } = response;
  if (isChallengeHeader(response)) {
    response.body.destroy();
    throw challengeError(url.host, status);
  }
  if (status >= 200 && status < 300 && ![204, 205, 206].includes(status)) {
    const inspect = (head: Uint8Array): unknown => identify?.(head, headerOf(response, "content-type"), url.href);
    const onGrowth = (bytes: number) => context.makeRoom?.(bytes, signal);
    return finishRequest(url, response, { maxBytes: limits.maxBytes, onGrowth, inspect, signal });
  }
  const body = await readSideBody(response, signal);
  if (status === 304 || (isRedirect(status) && response.headers.location)) return { ...response, body };
  if (showsChallenge(body)) throw challengeError(url.host, status);
  const explanation = explanationOf({ ...response, body }, { ...headers, ...network.headersFor(url) });
  throw statusError(url, status, retryAfterMs(headerOf(response, "retry-after")), explanation);
}

/** Reading a redirect's or an error's body frees the connection for reuse, but is never worth waiting for. */
async function readSideBody(response: RawResponse, signal: AbortSignal): Promise<Uint8Array> {
  try {
    return await withinTime(SIDE_BODY.timeoutMs, signal, () => readBody(response, SIDE_BODY));
  } catch {
    response.body.destroy();
    signal.throwIfAborted();
    return new Uint8Array();
  }
}

function isChallengeHeader(response: RawResponse): boolean {
  return ["cf-mitigated", "x-vercel-mitigated", "x-amzn-waf-action"].some((name) =>
    /challenge|captcha/i.test(headerOf(response, name)),
  );
}
