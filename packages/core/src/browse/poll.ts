import { type CallContext, sleep } from "../support/index.ts";

const POLL_MS = 50;

/** Asks until the answer is truthy or the time is up, and gives the last answer. */
export async function poll<T>(waitMs: number, { signal }: CallContext, ask: () => T | Promise<T>): Promise<T> {
  const end = performance.now() + waitMs;
  for (;;) {
    const answer = await ask();
    if (answer || performance.now() > end) return answer;
    await sleep(POLL_MS, signal);
  }
}
