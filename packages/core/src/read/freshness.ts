import HttpCachePolicy from "http-cache-semantics";
import { type Fetched, type HttpReply, headerOf } from "../fetch/index.ts";

type HopHeaders = Pick<HttpReply, "headers">;

export interface CachePolicy {
  /** The longest that any page is reused. */
  ttlMs: number;
  /** Whether the cache is a store that others read. */
  isShared: boolean;
}

export interface CachingRules {
  forbidsStoring: boolean;
  shareable: boolean;
  /** How much longer the reply may be reused. */
  freshMs: number;
}

const LONG_AGO = new Date(0).toUTCString();

/** What RFC 9111 allows for a reply and the redirects before it, the strictest hop deciding. */
export function cachingRules(reply: Fetched, { ttlMs, isShared }: CachePolicy): CachingRules {
  const hops = [...reply.redirects, reply];
  const forbidsStoring = hops.some((hop) => !policyOf(hop, false).storable() || headerOf(hop, "vary").includes("*"));
  const shareable = !reply.personal && !forbidsStoring && hops.every((hop) => policyOf(hop, true).storable());
  const policies = hops.map((hop) => policyOf(hop, isShared && shareable));
  const secondsLeft = Math.min(...policies.map((policy) => policy.maxAge() - policy.age()));
  return { forbidsStoring, shareable, freshMs: Math.min(ttlMs, secondsLeft * 1000) };
}

function policyOf(hop: HopHeaders & { status?: number }, shared: boolean): HttpCachePolicy {
  // `Date` is rounded down to a second, which is no age.
  const secondsSinceDate = (Date.now() - Date.parse(headerOf(hop, "date"))) / 1000 - 1;
  const headers = {
    "cache-control": headerOf(hop, "cache-control").toLowerCase(),
    expires: headerOf(hop, "expires"),
    date: headerOf(hop, "date"),
    age: String(Math.max(0, Math.floor(secondsSinceDate) || 0, Number(headerOf(hop, "age")) || 0)),
    // With this, a reply that states no lifetime gets a long one, which `ttlMs` then caps. A 304 gets none: a copy that
    // the site made us check once is worth checking again.
    "last-modified": hop.status === 304 ? undefined : LONG_AGO,
  };
  return new HttpCachePolicy({ headers: {} }, { headers }, { shared });
}
