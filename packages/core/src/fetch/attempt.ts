import { challengeError } from "../content/index.ts";
import { isBrokenConnection, type Network, type RawResponse } from "../network/index.ts";
import type { CallContext, Limits } from "../support/index.ts";
import { sleep, withinTime } from "../support/index.ts";
import { headerOf, readBody } from "./body.ts";
import { explanationOf, showsChallenge } from "./error-body.ts";
import { finishRequest, type Reply, startRequest } from "./send.ts";
import { isTransient, retryAfterMs, statusError } from "./status.ts";

const FIRST_BACKOFF_MS = 150;
// A model would rather hear "try later" than wait longer than this.
const MAX_WAIT_MS = 10_000;
const SIDE_BODY = { maxBytes: 256 * 1024, timeoutMs: 1000 };

/** Sees the first bytes of a body, and throws to stop a download that nothing could read. */
export type Identify = (head: Uint8Array, contentType: string, url: string) => unknown;

export const isRedirect = (status: number): boolean => [301, 302, 303, 307, 308].includes(status);

/** GETs one address, trying again after transient failures. Resolves to content, a redirect or a 304; throws otherwise. */
export async function getWithRetries(
  network: Network,
  url: URL,
  headers: Record<string, string>,
  limits: Limits,
  context: CallContext,
  identify: Identify | undefined,
): Promise<Reply> {
  const { signal } = context;
  // Sites limit each signed-in user apart.
  const pauseKey = JSON.stringify([url.origin, Object.entries(headers).filter(([name]) => !name.startsWith("if-"))]);
  for (let retries = 0; ; retries++) {
    await waitOutPause(network, pauseKey, url, context);
    const mayRetryAfter = (waitMs: number): boolean => retries < limits.maxRetries && canWait(waitMs, context);
    let waitMs = FIRST_BACKOFF_MS * 3 ** retries;
    try {
      const response = await startRequest(network, url, { headers, signal });
      const { status } = response;
      if (isChallengeHeader(response)) {
        response.body.destroy();
        throw challengeError(url.host, status);
      }
      if (status >= 200 && status < 300 && ![204, 205, 206].includes(status)) {
        const inspect = (head: Uint8Array): unknown => identify?.(head, headerOf(response, "content-type"), url.href);
        const onGrowth = (bytes: number) => context.makeRoom?.(bytes, signal);
        return await finishRequest(url, response, { maxBytes: limits.maxBytes, onGrowth, inspect, signal });
      }
      const body = await readSideBody(response, signal);
      if (status === 304 || (isRedirect(status) && response.headers.location)) return { ...response, body };
      if (showsChallenge(body)) throw challengeError(url.host, status);
      const askedMs = retryAfterMs(headerOf(response, "retry-after"));
      waitMs = askedMs ?? waitMs;
      if (askedMs && [429, 503].includes(status)) network.pauses.add(pauseKey, status, askedMs);
      if (!isTransient(status) || !mayRetryAfter(waitMs)) {
        const explanation = explanationOf({ ...response, body }, { ...headers, ...network.headersFor(url) });
        throw statusError(url, status, askedMs, explanation);
      }
    } catch (error) {
      if (!isBrokenConnection(error) || !mayRetryAfter(waitMs)) throw error;
    }
    await sleep(waitMs, signal);
  }
}

function canWait(waitMs: number, context: CallContext): boolean {
  return waitMs <= Math.min(MAX_WAIT_MS, context.remainingMs() - 250);
}

/** Keeps to a `Retry-After` that any call was given: waits if that is short, and fails with no request if not. */
async function waitOutPause(network: Network, key: string, url: URL, context: CallContext): Promise<void> {
  for (let pause = network.pauses.get(key); pause; pause = network.pauses.get(key)) {
    if (!canWait(pause.waitMs, context)) throw statusError(url, pause.status, pause.waitMs);
    await sleep(pause.waitMs, context.signal);
  }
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
