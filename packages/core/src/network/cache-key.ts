import { randomUUID } from "node:crypto";
import { proxyAddressFor } from "./proxy.ts";
import type { NetworkOptions } from "./types.ts";

const functionIds = new WeakMap<object, string>();

/**
 * Equal for two networks only when they allow the same and reach `url` the same way. It may hold a proxy's password.
 * Stored entries are found by it, so it must never change for a network with no `fetch`, proxy or `resolve`.
 */
export function cacheKeyFor(url: URL, options: NetworkOptions): string {
  const { allowPrivate = false, allowHosts = null, blockHosts = [], robots = false, resolve, fetch, name } = options;
  const policy = [allowPrivate, allowHosts, blockHosts, robots, resolve !== undefined, fetch !== undefined];
  const proxy = proxyAddressFor(url, options.proxy);
  if (!proxy && !resolve && !fetch && name === undefined) return JSON.stringify(policy);
  return JSON.stringify([...policy, proxy, name ?? [idOf(resolve), idOf(fetch)]]);
}

/** Nothing shows where a function leads, so it equals only itself. */
function idOf(own: object | undefined): string | undefined {
  if (own && !functionIds.has(own)) functionIds.set(own, randomUUID());
  return own && functionIds.get(own);
}
