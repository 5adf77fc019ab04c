import { randomUUID } from "node:crypto";
import { setMaxListeners } from "node:events";
import { unexpectedError } from "../content/index.ts";
import { type ErrorCode, WebToolsError } from "../errors/index.ts";
import {
  abortable,
  type CallContext,
  checkCallOptions,
  DEFAULT_SCOPE,
  describeDuration,
  MAX_TIMER_MS,
  type StageEvent,
} from "../support/index.ts";
import { type CallSubject, createEmitter } from "./events.ts";
import type { CallOptions } from "./types.ts";

/**
 * Runs work as one call: under the deadline, the caller's signal and the toolkit's life. Throws only `WebToolsError` or
 * the signal's reason.
 */
export type RunCall = <T>(
  options: CallOptions | undefined,
  work: (context: CallContext) => Promise<T>,
  subject: CallSubject,
) => Promise<T>;

export interface Calls {
  runCall: RunCall;
  /** Fails the calls that are running, and all later ones. */
  close(): void;
}

export function createCalls(usualTimeoutMs: number, onEvent: CallOptions["onEvent"]): Calls {
  const running = new Set<AbortController>();
  const toolkitId = randomUUID();
  let isClosed = false;

  async function supervise<T>(
    options: CallOptions,
    report: CallContext["emit"],
    work: (context: CallContext) => Promise<T>,
  ): Promise<T> {
    checkCallOptions(options);
    const { signal, ask, approve } = options;
    const scope = options.scope || DEFAULT_SCOPE;
    signal?.throwIfAborted();
    if (isClosed) throw closedError();
    const controller = new AbortController();
    setMaxListeners(0, controller.signal);
    const { stop, ...clock } = options.timeoutMs
      ? startDeadline(Math.min(options.timeoutMs, MAX_TIMER_MS), "timeoutMs", controller)
      : startDeadline(usualTimeoutMs, "limits.timeoutMs", controller);
    const cancel = (): void => controller.abort(signal?.reason);
    // Frameworks hand one signal to many calls, and Node would print a warning about that.
    if (signal instanceof AbortSignal) setMaxListeners(0, signal);
    signal?.addEventListener("abort", cancel);
    running.add(controller);
    const emit = (event: StageEvent): void => {
      if (running.has(controller)) report(event);
    };
    try {
      const context = { signal: controller.signal, scope, owner: toolkitId + scope, ...clock, emit, ask, approve };
      return await abortable(work(context), controller.signal);
    } catch (error) {
      controller.signal.throwIfAborted();
      throw error instanceof WebToolsError ? error : unexpectedError(error);
    } finally {
      running.delete(controller);
      stop();
      signal?.removeEventListener("abort", cancel);
    }
  }

  const runCall: RunCall = async (options, work, subject) => {
    const report = createEmitter([onEvent, options?.onEvent], subject);
    const start = performance.now();
    let outcome: "ok" | "cancelled" | ErrorCode = "ok";
    try {
      return await supervise(options ?? {}, report, work);
    } catch (error) {
      outcome = options?.signal?.aborted ? "cancelled" : (error as WebToolsError).code;
      throw error;
    } finally {
      report({ type: "timing", stage: "call", durationMs: performance.now() - start, outcome });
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

/** `option` is what an error names as the source of the deadline. */
function startDeadline(
  timeoutMs: number,
  option: string,
  controller: AbortController,
): Pick<CallContext, "remainingMs" | "withoutDeadline"> & { stop(): void } {
  const expire = (): void =>
    controller.abort(
      new WebToolsError(
        "timeout",
        `Timed out after ${describeDuration(timeoutMs)} (${option}). Try again, or use another source.`,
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

function closedError(): WebToolsError {
  return new WebToolsError(
    "invalid_config",
    "These web tools have been closed. Create new ones with createWebTools().",
  );
}
