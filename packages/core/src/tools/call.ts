import { setMaxListeners } from "node:events";
import { unexpectedError } from "../content/index.ts";
import { WebToolsError } from "../errors/index.ts";
import { abortable, type CallContext, DEFAULT_SCOPE, describeDuration, type WebEvent } from "../support/index.ts";
import type { CallOptions } from "./types.ts";

/** Runs work as one call: under the deadline, the caller's signal and the toolkit's life. Throws only `WebToolsError` or the signal's reason. */
export type RunCall = <T>(options: CallOptions | undefined, work: (context: CallContext) => Promise<T>) => Promise<T>;

export interface Calls {
  runCall: RunCall;
  /** Fails the calls that are running, and all later ones. */
  close(): void;
}

export function createCalls(timeoutMs: number, onEvent: CallOptions["onEvent"]): Calls {
  const running = new Set<AbortController>();
  let isClosed = false;

  const runCall: RunCall = async (options, work) => {
    const { signal, scope, ask, approve } = options ?? {};
    signal?.throwIfAborted();
    if (isClosed) throw closedError();
    const controller = new AbortController();
    setMaxListeners(0, controller.signal);
    const deadline = startDeadline(timeoutMs, controller);
    const cancel = (): void => controller.abort(signal?.reason);
    // Frameworks hand one signal to many calls, and Node would print a warning about that.
    if (signal instanceof AbortSignal) setMaxListeners(0, signal);
    signal?.addEventListener("abort", cancel);
    running.add(controller);
    const emit = (event: WebEvent): void => {
      if (!running.has(controller)) return;
      tell(onEvent, event);
      tell(options?.onEvent, event);
    };
    try {
      const { remainingMs, withoutDeadline } = deadline;
      const context = {
        signal: controller.signal,
        scope: scope || DEFAULT_SCOPE,
        remainingMs,
        withoutDeadline,
        emit,
        ask,
        approve,
      };
      return await abortable(work(context), controller.signal);
    } catch (error) {
      controller.signal.throwIfAborted();
      throw error instanceof WebToolsError ? error : unexpectedError(error);
    } finally {
      running.delete(controller);
      deadline.stop();
      signal?.removeEventListener("abort", cancel);
    }
  };

  return {
    runCall,
    close() {
      isClosed = true;
      for (const controller of running) controller.abort(closedError());
    },
  };
}

function startDeadline(
  timeoutMs: number,
  controller: AbortController,
): Pick<CallContext, "remainingMs" | "withoutDeadline"> & { stop(): void } {
  const expire = (): void =>
    controller.abort(
      new WebToolsError(
        "timeout",
        `Timed out after ${describeDuration(timeoutMs)} (limits.timeoutMs). Try again, or use another source.`,
      ),
    );
  let leftMs = timeoutMs;
  let since = performance.now();
  let pauses = 0;
  let timer = setTimeout(expire, leftMs);
  const remainingMs = (): number => Math.max(0, pauses > 0 ? leftMs : leftMs - (performance.now() - since));
  const stop = (): void => {
    leftMs = remainingMs();
    pauses++;
    clearTimeout(timer);
  };
  return {
    remainingMs,
    stop,
    async withoutDeadline(wait) {
      stop();
      try {
        return await wait();
      } finally {
        if (--pauses === 0) [since, timer] = [performance.now(), setTimeout(expire, leftMs)];
      }
    },
  };
}

/** A handler is never waited for, and its failure is not the call's. */
function tell(handler: CallOptions["onEvent"], event: WebEvent): void {
  if (handler) (async () => handler(event))().catch(() => {});
}

function closedError(): WebToolsError {
  return new WebToolsError(
    "invalid_config",
    "These web tools have been closed. Create new ones with createWebTools().",
  );
}
