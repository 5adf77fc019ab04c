import { LRUCache } from "lru-cache";

// One careless header must not shut a site out for the life of a server.
const MAX_PAUSE_MS = 60 * 60 * 1000;
const MAX_SITES = 1000;

/** The waits that sites have asked for with `Retry-After`. */
export interface Pauses {
  add(key: string, status: number, waitMs: number): void;
  /** What is left of the wait, and the status that came with it. */
  get(key: string): { status: number; waitMs: number } | undefined;
}

export function createPauses(): Pauses {
  const pauses = new LRUCache<string, { status: number; endsAt: number }>({ max: MAX_SITES });
  return {
    add(key, status, waitMs) {
      const endsAt = Date.now() + Math.min(waitMs, MAX_PAUSE_MS);
      if (endsAt > (pauses.get(key)?.endsAt ?? 0)) pauses.set(key, { status, endsAt });
    },
    get(key) {
      const pause = pauses.get(key);
      const waitMs = (pause?.endsAt ?? 0) - Date.now();
      return pause && waitMs > 0 ? { status: pause.status, waitMs } : undefined;
    },
  };
}
