import { WebToolsError } from "../errors/index.ts";
import { abortable } from "./abort.ts";
import type { CallContext } from "./context.ts";

/** Node runs a longer timer at once. */
export const MAX_TIMER_MS = 2 ** 31 - 1;

/**
 * Gives one step a shorter deadline of its own, so that the call has time left to fall back when the step hangs.
 * `remainingMs` is a clock that may stop, where the time that has passed is not what counts.
 */
export async function withinTime<T>(
  timeoutMs: number,
  signal: AbortSignal,
  step: (signal: AbortSignal) => T | PromiseLike<T>,
  remainingMs: () => number = () => 0,
): Promise<T> {
  signal.throwIfAborted();
  const controller = new AbortController();
  const forward = (): void => controller.abort(signal.reason);
  signal.addEventListener("abort", forward, { once: true });
  const expire = (): void => {
    if (remainingMs() > 0) timer = setTimeout(expire, Math.min(remainingMs(), MAX_TIMER_MS));
    else controller.abort(new WebToolsError("timeout", `No answer within ${describeDuration(timeoutMs)}.`));
  };
  let timer = setTimeout(expire, Math.min(timeoutMs, MAX_TIMER_MS));
  try {
    return await abortable(step(controller.signal), controller.signal);
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", forward);
  }
}

/** Gives a step a share of the call's remaining time, by the call's clock, which stops while a person is waited for. */
export function withinShare<T>(
  share: number,
  context: CallContext,
  step: (context: CallContext) => Promise<T>,
): Promise<T> {
  const allowedMs = context.remainingMs() * share;
  const reservedMs = context.remainingMs() - allowedMs;
  const remainingMs = (): number => Math.max(0, context.remainingMs() - reservedMs);
  return withinTime(allowedMs, context.signal, (signal) => step({ ...context, signal, remainingMs }), remainingMs);
}

export function describeDuration(durationMs: number): string {
  return durationMs < 1000 ? `${Math.round(durationMs)} ms` : `${Number((durationMs / 1000).toFixed(1))} s`;
}
