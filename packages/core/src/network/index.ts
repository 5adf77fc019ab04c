import { setMaxListeners } from "node:events";
import { abortable, type Limits } from "../support/index.ts";
import { cacheKeyFor } from "./cache-key.ts";
import { addressesIfAny, checkEveryAddress, createDialer } from "./dial.ts";
import { networkFailure } from "./failures.ts";
import { holdsBackHeaders } from "./headers.ts";
import { endpointOf } from "./hosts.ts";
import { requestWithFetch } from "./own-fetch.ts";
import { memoryPace } from "./pace.ts";
import { createPolicy } from "./policy.ts";
import { createPool, type Pool } from "./pool.ts";
import { proxyFor } from "./proxy.ts";
import type { Network, NetworkOptions } from "./types.ts";

export { isPublicAddress } from "./addresses.ts";
export type { BrowserProxy } from "./browser-proxy.ts";
export { isBrokenConnection, networkFailure, PROXY_FAILURE_HEADER } from "./failures.ts";
export { headersFor, holdsBackHeaders, isPlainSet, type RequestHeaders } from "./headers.ts";
export { isOnHosts } from "./hosts.ts";
export { createLanes } from "./lanes.ts";
export { headersByHost, hostEntry, networkOptions, requestHeaders } from "./options.ts";
export type { Pace } from "./pace.ts";
export { proxyFor } from "./proxy.ts";
export type { Network, NetworkOptions, RawResponse, RequestOptions } from "./types.ts";

const USER_AGENT = "Mozilla/5.0 (compatible; webtools/0.1)";

export function createNetwork(options: NetworkOptions, limits: Pick<Limits, "maxConnectionsPerHost">): Network {
  const policy = createPolicy(options);
  const dial = createDialer(options, policy);
  const userAgent = options.userAgent ?? USER_AGENT;
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  const pools = new Map<string, Pool>();

  /** A connection that was opened for a trusted address never serves an untrusted request. */
  function poolFor({ protocol }: URL, trusted: boolean): Pool {
    const key = `${protocol} ${trusted}`;
    const dialOptions = { signal: closing.signal, trusted, isForRequests: true };
    const pool =
      pools.get(key) ?? createPool(protocol, limits.maxConnectionsPerHost, (origin) => dial(origin, dialOptions));
    pools.set(key, pool);
    return pool;
  }

  async function guarded<T>(
    url: URL,
    { signal, trusted }: { signal: AbortSignal; trusted?: boolean },
    work: () => Promise<T>,
  ): Promise<T> {
    signal.throwIfAborted();
    if (!trusted) policy.checkUrl(url);
    try {
      return await abortable(work(), signal);
    } catch (error) {
      signal.throwIfAborted();
      throw networkFailure(error, url);
    }
  }

  function allows(url: URL, addresses: string[]): boolean {
    try {
      policy.checkUrl(url);
      for (const address of addresses) policy.permittedAddresses(endpointOf(url), [address]);
      return true;
    } catch {
      return false;
    }
  }

  return {
    userAgent,
    configuredUserAgent: options.userAgent,
    proxyFor: (url) => proxyFor(url, options.proxy),
    cacheKeyFor: (url) => cacheKeyFor(url, options),
    pace: memoryPace(),
    checkUrl: policy.checkUrl,
    addressesOf: async (url, signal) =>
      (await addressesIfAny(url, options, signal)).filter((address) => allows(url, [address])),
    allows,
    allowsHost: policy.allowsHost,
    headersFor: policy.headersFor,
    holdsBackHeaders: (url) => holdsBackHeaders(options.headers, url),
    connect: (url, connectOptions) => guarded(url, connectOptions, () => dial(url, connectOptions)),
    request: (url, { method = "GET", headers, body, signal, trusted = false }) =>
      guarded(url, { signal, trusted }, async () => {
        const allHeaders = { "user-agent": userAgent, ...headers, ...policy.headersFor(url) };
        const request = { method, headers: allHeaders, body, signal };
        if (options.fetch) {
          if (!trusted) await checkEveryAddress(url, options, policy, signal);
          return requestWithFetch(options.fetch, url, request);
        }
        const proxy = url.protocol === "http:" ? proxyFor(url, options.proxy) : undefined;
        return poolFor(url, trusted).request(url, request, proxy);
      }),
    async close() {
      closing.abort();
      for (const pool of pools.values()) pool.close();
    },
  };
}

/** Loaded on first use: importing `node:http` makes Node load its own `fetch`, which slows every start. */
export const startBrowserProxy: typeof import("./browser-proxy.ts").startBrowserProxy = async (...args) =>
  (await import("./browser-proxy.ts")).startBrowserProxy(...args);
