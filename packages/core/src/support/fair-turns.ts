import { abortable } from "./abort.ts";

/** Waits for a place, and resolves to the function that gives it back. */
export type TakePlace = (owner: string, signal: AbortSignal) => Promise<() => void>;

/**
 * Shares `width` places among owners. A free place goes to the waiting owner that holds the fewest, and owners that
 * hold equally many take turns. `spare` more places are kept for owners that hold none, so nobody can take them all.
 */
export function createFairTurns(width: number, spare: number): TakePlace {
  const holders: string[] = [];
  /** The owner that was served last comes last. */
  const waiting = new Map<string, Set<() => void>>();
  const heldBy = (owner: string): number => holders.filter((holder) => holder === owner).length;

  function nextOwner(): string | undefined {
    if (holders.length >= width + spare) return undefined;
    let best: string | undefined;
    for (const owner of waiting.keys()) {
      if (heldBy(owner) === 0) return owner;
      if (best === undefined || heldBy(owner) < heldBy(best)) best = owner;
    }
    return holders.length < width ? best : undefined;
  }

  function serve(): void {
    for (let owner = nextOwner(); owner !== undefined; owner = nextOwner()) {
      const queue = waiting.get(owner) as Set<() => void>;
      const [admit] = queue as unknown as [() => void];
      queue.delete(admit);
      waiting.delete(owner);
      if (queue.size > 0) waiting.set(owner, queue);
      holders.push(owner);
      admit();
    }
  }

  return async (owner, signal) => {
    signal.throwIfAborted();
    const queue = waiting.get(owner) ?? new Set();
    let admit = (): void => {};
    const admitted = new Promise<void>((resolve) => (admit = resolve));
    const giveBack = (): void => {
      holders.splice(holders.indexOf(owner), 1);
      serve();
    };
    waiting.set(owner, queue.add(admit));
    serve();
    try {
      await abortable(admitted, signal);
      return giveBack;
    } catch (reason) {
      const wasAdmitted = !queue.delete(admit);
      if (wasAdmitted) giveBack();
      else if (queue.size === 0) waiting.delete(owner);
      throw reason;
    }
  };
}
