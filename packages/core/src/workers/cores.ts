import { availableParallelism } from "node:os";
import { type Claimant, createFairTurns, lazy } from "../support/index.ts";

/** The cores that the calling thread leaves. */
export const FREE_CORES = Math.max(1, availableParallelism() - 1);
const SLOW_MS = 1000;

/**
 * Runs only as many quick jobs at once as there are cores. A further thread would finish nothing sooner, and has to
 * compile all code again. A slow job stops counting, so that it does not hold up the others, and one more place
 * is kept for another scope.
 */
export function createCoreTurns(cores: number): <T>(claimant: Claimant, job: () => Promise<T>) => Promise<T> {
  const takeCore = createFairTurns(cores, 1);
  return async ({ owner = "", signal }, job) => {
    const giveBack = lazy(await takeCore(owner, signal));
    const timer = setTimeout(giveBack, SLOW_MS);
    try {
      return await job();
    } finally {
      clearTimeout(timer);
      giveBack();
    }
  };
}
