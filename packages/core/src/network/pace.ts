import { LRUCache } from "lru-cache";

/** Spaces out requests. A key is a host, alone or with a digest that stands for one of its users. */
export interface Pace {
  /** Takes the host's turn and keeps the next one `gapMs` away, or else gives the time until it is free. 0 means go. */
  take(host: string, gapMs: number): number | Promise<number>;
  /** Keeps every request away from the host for a while. */
  hold(host: string, durationMs: number): void | Promise<void>;
}

const MAX_HOSTS = 10_000;

export function memoryPace(): Pace {
  const freeAt = new LRUCache<string, number>({ maxSize: MAX_HOSTS, sizeCalculation: () => 1 });
  const waitMs = (host: string): number => Math.max(0, (freeAt.get(host) ?? 0) - performance.now());
  const hold = (host: string, durationMs: number): void => {
    if (durationMs > waitMs(host)) freeAt.set(host, performance.now() + durationMs);
  };
  return {
    hold,
    take(host, gapMs) {
      const remainingMs = waitMs(host);
      if (remainingMs === 0) hold(host, gapMs);
      return remainingMs;
    },
  };
}
