import type { CallContext } from "../support/index.ts";

/** What a stage that waits for a model needs to know about its call. */
export type Clock = Pick<CallContext, "signal" | "remainingMs">;

const STANDALONE_TIMEOUT_MS = 120_000;

/** The clock of a stage that is used alone, outside any tool call. */
export function standaloneClock(signal: AbortSignal = new AbortController().signal): Clock {
  signal.throwIfAborted();
  const deadline = performance.now() + STANDALONE_TIMEOUT_MS;
  return { signal, remainingMs: () => deadline - performance.now() };
}
