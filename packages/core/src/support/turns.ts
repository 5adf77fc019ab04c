import pLimit from "p-limit";
import { abortable } from "./abort.ts";

/** Makes a function that runs at most `width` jobs at once, in the order in which they came. */
export function createTurns(width: number): <T>(signal: AbortSignal, job: () => Promise<T>) => Promise<T> {
  const limit = pLimit(width);
  return (signal, job) =>
    abortable(
      limit(() => {
        signal.throwIfAborted();
        return job();
      }),
      signal,
    );
}
