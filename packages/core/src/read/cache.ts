import { deserialize, serialize } from "node:v8";
import { LRUCache } from "lru-cache";
import type { Conversion } from "../convert/index.ts";
import type { CallContext, Limits } from "../support/index.ts";
import { withinTime } from "../support/index.ts";
import { decodeEntry, encodeEntry } from "./entry.ts";
import type { Source } from "./source.ts";

/** The part of Keyv's interface that is used. A `Map` has it too. Values are strings. */
export interface CacheStore {
  get(key: string): unknown;
  set(key: string, value: string, ttlMs?: number): unknown;
}

export interface PageCache {
  getSource(key: string, context: CallContext): Promise<Source | undefined>;
  setSource(key: string, source: Source, context: CallContext): Promise<void>;
  getConversion(key: string): Conversion | undefined;
  setConversion(key: string, conversion: Conversion): void;
  clear(): void;
}

const STORE_TIMEOUT_MS = 1000;
// Stale entries still serve paging and revalidation.
const KEEP_MS = 24 * 60 * 60 * 1000;
const MAX_ITEMS = 4000;

type Item = { source: Source } | { bytes: Uint8Array; recent: WeakRef<Conversion> };

/**
 * Sources that anyone could have fetched go to the user's store, if there is one. The rest, and all conversions, stay
 * in this process, as bytes outside the JavaScript heap. A store that fails or hangs only costs a miss.
 */
export function createPageCache(store: CacheStore | undefined, limits: Limits): PageCache {
  const memory = new LRUCache<string, Item>({
    max: MAX_ITEMS,
    maxSize: limits.maxCacheBytes,
    sizeCalculation: (item) => 1024 + ("source" in item ? item.source.body : item.bytes).length,
  });

  async function tryStore<T>(context: CallContext, step: () => Promise<T>): Promise<T | undefined> {
    try {
      return await withinTime(Math.min(STORE_TIMEOUT_MS, context.remainingMs() / 4), context.signal, step);
    } catch {
      context.signal.throwIfAborted();
      return undefined;
    }
  }

  return {
    async getSource(key, context) {
      const item = memory.get(key);
      if (item && "source" in item) return item.source;
      return store && tryStore(context, async () => decodeEntry(await store.get(key), limits.maxBytes));
    },
    async setSource(key, source, context) {
      memory.set(key, { source });
      if (!store || !source.shareable) return;
      await tryStore(context, async () => {
        // Keyv reports a failure by resolving to false. The copy in memory then goes on serving this process.
        if ((await store.set(key, await encodeEntry(source), Math.max(KEEP_MS, limits.cacheTtlMs))) !== false)
          memory.delete(key);
      });
    },
    getConversion(key) {
      const item = memory.get(key);
      if (!item || "source" in item) return undefined;
      const conversion: Conversion = item.recent.deref() ?? deserialize(item.bytes);
      item.recent = new WeakRef(conversion);
      return conversion;
    },
    setConversion: (key, conversion) =>
      void memory.set(key, { bytes: serialize(conversion), recent: new WeakRef(conversion) }),
    clear: () => memory.clear(),
  };
}
