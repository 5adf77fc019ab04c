import { createTurns } from "../support/index.ts";

/** Runs a job when fewer than `width` of those with its key are running. */
export type InLane = <T>(key: string, width: number, signal: AbortSignal, job: () => Promise<T>) => Promise<T>;

export function createLanes(): InLane {
  const lanes = new Map<string, { takeTurn: ReturnType<typeof createTurns>; users: number }>();
  return async (key, width, signal, job) => {
    const lane = lanes.get(key) ?? { takeTurn: createTurns(width), users: 0 };
    lanes.set(key, lane);
    lane.users++;
    try {
      return await lane.takeTurn(signal, job);
    } finally {
      if (--lane.users === 0) lanes.delete(key);
    }
  };
}
