import { WebToolsError } from "../errors/index.ts";
import { abortable, describeDuration } from "../support/abort.ts";
import type { CallContext } from "../support/context.ts";

/**
 * Gives a step a share of the call's remaining time. Unlike `withinTime` it goes by the call's own clock, which stops
 * while a person is asked to approve the browser.
 */
export async function withinShare<T>(
  share: number,
  context: CallContext,
  step: (context: CallContext) => Promise<T>,
): Promise<T> {
  context.signal.throwIfAborted();
  const allowedMs = context.remainingMs() * share;
  const reservedMs = context.remainingMs() - allowedMs;
  const remainingMs = (): number => Math.max(0, context.remainingMs() - reservedMs);
  const controller = new AbortController();
  const forward = (): void => controller.abort(context.signal.reason);
  let timer: NodeJS.Timeout | undefined;
  const watch = (): void => {
    if (remainingMs() > 0) timer = setTimeout(watch, Math.min(remainingMs(), 60_000));
    else controller.abort(new WebToolsError("timeout", `no answer within ${describeDuration(allowedMs)}`));
  };
  context.signal.addEventListener("abort", forward, { once: true });
  watch();
  try {
    return await abortable(step({ ...context, signal: controller.signal, remainingMs }), controller.signal);
  } finally {
    clearTimeout(timer);
    context.signal.removeEventListener("abort", forward);
  }
}
