import { WebToolsError } from "../errors/index.ts";

/** Settles with `work`, or rejects with the signal's reason at once, even if `work` ignores the signal and hangs. */
export function abortable<T>(work: T | PromiseLike<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const onAbort = (): void => reject(signal.reason);
    if (signal.aborted) onAbort();
    else signal.addEventListener("abort", onAbort, { once: true });
    Promise.resolve(work)
      .then(resolve, reject)
      .finally(() => signal.removeEventListener("abort", onAbort));
  });
}

/** Gives one step a shorter deadline of its own, so that the call has time left to fall back when the step hangs. */
export async function withinTime<T>(
  timeoutMs: number,
  signal: AbortSignal,
  step: (signal: AbortSignal) => T | PromiseLike<T>,
): Promise<T> {
  signal.throwIfAborted();
  const controller = new AbortController();
  const forward = (): void => controller.abort(signal.reason);
  signal.addEventListener("abort", forward, { once: true });
  const timer = setTimeout(
    () => controller.abort(new WebToolsError("timeout", `No answer within ${describeDuration(timeoutMs)}.`)),
    Math.min(timeoutMs, 2 ** 31 - 1),
  );
  try {
    return await abortable(step(controller.signal), controller.signal);
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", forward);
  }
}

/** Waits, and rejects with the signal's own reason when it aborts. */
export async function sleep(durationMs: number, signal: AbortSignal): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  try {
    await abortable(new Promise((resolve) => (timer = setTimeout(resolve, durationMs))), signal);
  } finally {
    clearTimeout(timer);
  }
}

export function describeDuration(durationMs: number): string {
  return durationMs < 1000 ? `${Math.round(durationMs)} ms` : `${Number((durationMs / 1000).toFixed(1))} s`;
}
