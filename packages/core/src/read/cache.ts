import { deserialize, serialize } from "node:v8";
import { LRUCache } from "lru-cache";
import type { Conversion } from "../convert/index.ts";
import type { CallContext, Limits } from "../support/index.ts";
import { decodeEntry, encodeEntry } from "./entry.ts";
import type { Source } from "./source.ts";
import { type CacheStore, guardStore } from "./store.ts";

/** Where a copy is kept. */
export interface CacheKeys {
  /** In this process, for one scope and all of its call's headers. */
  own: string;
  /** In the user's store. */
  shared: string;
}

export interface PageCache {
  /** Whether others read what is stored. */
  isShared: boolean;
  /** The copy that a scope read last, however old. */
  lastRead(keys: CacheKeys): Source | undefined;
  /** The newest copy that a scope may use. */
  getSource(keys: CacheKeys, context: CallContext): Promise<Source | undefined>;
  setSource(keys: CacheKeys, source: Source, context: CallContext): Promise<void>;
  /** Records that a scope has read a copy from the store. */
  markRead(keys: CacheKeys, source: Source, scope: string): void;
  /** Drops the pages that were rendered with a scope's logins. */
  dropSignedIn(scope: string): void;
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

interface KeptSource {
  source: Source;
  scope: string;
  /** Whether the user's store has it too, and so decides what a new read gets. */
  isStored: boolean;
}

type CacheItem = KeptSource | StoredConversion;

/**
 * Each scope has its own sources in this process, as bytes outside the JavaScript heap. Those that anyone could have
 * fetched also go to the user's store, if there is one. A store that fails or hangs only costs a miss.
 */
export function createPageCache(userStore: CacheStore | undefined, limits: Limits): PageCache {
  const store = userStore && guardStore(userStore);
  const memory = new LRUCache<string, CacheItem>({
    max: MAX_ITEMS,
    maxSize: limits.maxCacheBytes,
    sizeCalculation: (item) => 1024 + ("source" in item ? item.source.body : item.bytes).length,
  });

  const keptAt = ({ own }: CacheKeys): KeptSource | undefined => memory.get(own) as KeptSource | undefined;

  return {
    isShared: store !== undefined,
    lastRead: (keys) => keptAt(keys)?.source,
    async getSource(keys, context) {
      const kept = keptAt(keys);
      if (kept && !kept.isStored) return kept.source;
      const stored = await store?.get(keys.shared, context);
      return stored ? decodeEntry(stored, limits.maxBytes, context).catch(() => undefined) : undefined;
    },
    async setSource(keys, source, context) {
      const kept = { source, scope: context.scope, isStored: false };
      memory.set(keys.own, kept);
      if (!store || !source.shareable) return;
      const keepMs = Math.max(KEEP_MS, limits.cacheTtlMs);
      kept.isStored = await store.set(keys.shared, () => encodeEntry(source), keepMs, context);
    },
    markRead(keys, source, scope) {
      if (keptAt(keys)?.source.id !== source.id) memory.set(keys.own, { source, scope, isStored: true });
    },
    dropSignedIn(scope) {
      for (const [key, item] of [...memory.entries()]) {
        if ("source" in item && item.scope === scope && item.source.usedBrowserLogin) memory.delete(key);
      }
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
