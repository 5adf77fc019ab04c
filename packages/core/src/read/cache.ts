import { deserialize, serialize } from "node:v8";
import { LRUCache } from "lru-cache";
import type { Conversion } from "../convert/index.ts";
import type { CallContext, Limits } from "../support/index.ts";
import { decodeEntry, encodeEntry } from "./entry.ts";
import type { Source } from "./source.ts";
import { type CacheStore, guardStore } from "./store.ts";

export interface PageCache {
  /** Whether others read what is stored. */
  isShared: boolean;
  getSource(key: string, context: CallContext): Promise<Source | undefined>;
  setSource(key: string, source: Source, context: CallContext): Promise<void>;
  getConversion(key: string): Conversion | undefined;
  setConversion(key: string, conversion: Conversion): void;
  clear(): void;
}

// Stale entries still serve paging and revalidation.
const KEEP_MS = 24 * 60 * 60 * 1000;
const MAX_ITEMS = 4000;

interface StoredConversion {
  bytes: Uint8Array;
  /**
   * The original, for the rest of the turn in which it was made. A weak reference would keep it, and the HTML that it is
   * cut from, until a full garbage collection.
   */
  fresh: Conversion | undefined;
  recent?: WeakRef<Conversion>;
}

type Item = { source: Source } | StoredConversion;

/**
 * Sources that anyone could have fetched go to the user's store, if there is one. The rest, and all conversions, stay
 * in this process, as bytes outside the JavaScript heap. A store that fails or hangs only costs a miss.
 */
export function createPageCache(userStore: CacheStore | undefined, limits: Limits): PageCache {
  const store = userStore && guardStore(userStore);
  const memory = new LRUCache<string, Item>({
    max: MAX_ITEMS,
    maxSize: limits.maxCacheBytes,
    sizeCalculation: (item) => 1024 + ("source" in item ? item.source.body : item.bytes).length,
  });

  return {
    isShared: store !== undefined,
    async getSource(key, context) {
      const item = memory.get(key);
      if (item && "source" in item) return item.source;
      const stored = await store?.get(key, context);
      return stored ? decodeEntry(stored, limits.maxBytes, context).catch(() => undefined) : undefined;
    },
    async setSource(key, source, context) {
      memory.set(key, { source });
      if (!store || !source.shareable) return;
      const isStored = await store.set(key, () => encodeEntry(source), Math.max(KEEP_MS, limits.cacheTtlMs), context);
      // Otherwise the copy in memory goes on serving this process.
      if (isStored) memory.delete(key);
    },
    getConversion(key) {
      const item = memory.get(key);
      if (!item || "source" in item) return undefined;
      if (item.fresh) return item.fresh;
      const conversion: Conversion = item.recent?.deref() ?? deserialize(item.bytes);
      item.recent = new WeakRef(conversion);
      return conversion;
    },
    setConversion(key, conversion) {
      const item: StoredConversion = { bytes: serialize(conversion), fresh: conversion };
      memory.set(key, item);
      setImmediate(() => (item.fresh = undefined));
    },
    clear: () => memory.clear(),
  };
}
