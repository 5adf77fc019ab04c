import { setMaxListeners } from "node:events";
import type { Agent } from "undici";
import type { Limits } from "../support/index.ts";
import { abortable } from "../support/index.ts";
import { cacheKeyFor } from "./cache-key.ts";
import { addressesIfAny, checkEveryAddress, createDialer } from "./dial.ts";
import { markReset, networkFailure } from "./failures.ts";
import { holdsBackHeaders } from "./headers.ts";
import { endpointOf } from "./hosts.ts";
import { requestWithFetch } from "./own-fetch.ts";
import { memoryPace } from "./pace.ts";
import { createPolicy } from "./policy.ts";
import { proxyFor, proxyHeaders } from "./proxy.ts";
import type { Network, NetworkOptions } from "./types.ts";

export { isPublicAddress } from "./addresses.ts";
export type { BrowserProxy } from "./browser-proxy.ts";
export { isBrokenConnection, networkFailure, PROXY_FAILURE_HEADER } from "./failures.ts";
export { headersFor, holdsBackHeaders, isPlainSet, type RequestHeaders } from "./headers.ts";
export { isOnHosts } from "./hosts.ts";
export { headersByHost, hostEntry, networkOptions, requestHeaders } from "./options.ts";
export type { Pace } from "./pace.ts";
export { proxyFor } from "./proxy.ts";
export type { Network, NetworkOptions, RawResponse, RequestOptions } from "./types.ts";

const USER_AGENT = "Mozilla/5.0 (compatible; webtools/0.1)";
const MAX_HEADER_BYTES = 256 * 1024;

export function createNetwork(options: NetworkOptions, limits: Pick<Limits, "maxConnectionsPerHost">): Network {
  const policy = createPolicy(options);
  const dial = createDialer(options, policy);
  const userAgent = options.userAgent ?? USER_AGENT;
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  // Two pools, so that a connection opened for a trusted address never serves an untrusted request.
  const agents = new Map<boolean, Promise<Agent>>();

  async function createAgent(trusted: boolean): Promise<Agent> {
    // Bun answers the bare name with a stand-in whose agents do nothing, so the entry is named in full.
    const { Agent, buildConnector } = await import("undici/index.js");
    const secure = buildConnector({});
    return new Agent({
      connections: limits.maxConnectionsPerHost,
      maxHeaderSize: MAX_HEADER_BYTES,
      // The call's own deadline covers both.
      headersTimeout: 0,
      bodyTimeout: 0,
      connect(target, done) {
        const isPlain = target.protocol === "http:";
        const connected: typeof done = (...result) => {
          result[1]?.prependListener("error", markReset);
          done(...result);
        };
        dial(new URL(`${target.protocol}//${target.host}`), { signal: closing.signal, trusted, stopAtProxy: isPlain })
          .then((socket) => (isPlain ? connected(null, socket) : secure({ ...target, httpSocket: socket }, connected)))
          .catch((error: Error) => done(error, null));
      },
    });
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
        if (options.fetch) {
          if (!trusted) await checkEveryAddress(url, options, policy, signal);
          return requestWithFetch(options.fetch, url, { method, headers: allHeaders, body, signal });
        }
        const agent = agents.get(trusted) ?? createAgent(trusted);
        agents.set(trusted, agent);
        const proxy = url.protocol === "http:" ? proxyFor(url, options.proxy) : undefined;
        const response = await (await agent).request({
          origin: url.origin,
          path: `${proxy ? url.origin : ""}${url.pathname}${url.search}`,
          method,
          headers: {
            ...allHeaders,
            ...(proxy && proxyHeaders(proxy)),
          },
          body,
          signal,
        });
        // Destroying an unread body emits an error, which would end the process if nobody listened.
        response.body.on("error", () => {});
        return { status: response.statusCode, headers: response.headers, body: response.body };
      }),
    async close() {
      closing.abort();
      await Promise.allSettled([...agents.values()].map(async (agent) => (await agent).destroy()));
    },
  };
}

/** Loaded on first use: importing `node:http` makes Node load its own `fetch`, which slows every start. */
export const startBrowserProxy: typeof import("./browser-proxy.ts").startBrowserProxy = async (...args) =>
  (await import("./browser-proxy.ts")).startBrowserProxy(...args);
