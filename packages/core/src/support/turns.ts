import { abortable } from "./abort.ts";

/** Makes a function that runs at most `width` jobs at once, in the order in which they came. */
export function createTurns(width: number): <T>(signal: AbortSignal, job: () => Promise<T>) => Promise<T> {
  const waiting: (() => void)[] = [];
  let free = width;
  const passOn = (): void => {
    const next = waiting.shift();
    if (next) next();
    else free++;
  };

  return async (signal, job) => {
    if (free > 0) free--;
    else {
      const turn = new Promise<void>((resolve) => waiting.push(resolve));
      await abortable(turn, signal).catch((reason) => {
        turn.then(passOn);
        throw reason;
      });
    }
    try {
      signal.throwIfAborted();
      return await job();
    } finally {
      passOn();
    }
  };
}
