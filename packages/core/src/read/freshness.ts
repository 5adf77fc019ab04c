import { type Fetched, headerOf, type Reply } from "../fetch/index.ts";

type Headers = Pick<Reply, "headers">;

export interface CachePolicy {
  /** The longest that any page is reused. */
  ttlMs: number;
  /** Whether the cache is a store that others read. */
  isShared: boolean;
}

export interface CachingRules {
  forbidsStoring: boolean;
  shareable: boolean;
  /** How much longer the reply may be reused. Absent when no hop says. */
  freshMs?: number;
}

/** What RFC 9111 allows for a reply and the redirects before it, the strictest hop deciding. */
export function cachingRules(reply: Fetched, { isShared }: CachePolicy): CachingRules {
  const hops = [...reply.redirects, reply];
  const forbidsStoring = hops.some((hop) => has(hop, /\bno-store\b/) || headerOf(hop, "vary").includes("*"));
  const shareable = !reply.personal && !forbidsStoring && !hops.some((hop) => has(hop, /\bprivate\b/));
  const stated = hops.flatMap((hop) => freshMs(hop, isShared && shareable) ?? []);
  return { forbidsStoring, shareable, freshMs: stated.length > 0 ? Math.min(...stated) : undefined };
}

/** How much longer one hop's headers let it be reused, if they say. */
function freshMs(hop: Headers, isShared: boolean): number | undefined {
  const lifetime = lifetimeMs(hop, isShared);
  return lifetime === undefined ? undefined : lifetime - ageMs(hop);
}

function lifetimeMs(hop: Headers, isShared: boolean): number | undefined {
  if (has(hop, /\bno-cache\b(?!=)/)) return 0;
  const directives = directivesOf(hop);
  const forShared = isShared ? /\bs-maxage ?= ?"?(\d+)/.exec(directives) : null;
  const maxAge = forShared ?? /\bmax-age ?= ?"?(\d+)/.exec(directives);
  if (maxAge) return Number(maxAge[1]) * 1000;
  const expires = headerOf(hop, "expires");
  if (!expires) return undefined;
  // A date that cannot be read means "already expired".
  return Date.parse(expires) - dateOf(hop) || 0;
}

function ageMs(hop: Headers): number {
  // `Date` is rounded down to a second, which is no age.
  const sinceDate = Date.now() - dateOf(hop) - 1000;
  return Math.max(0, sinceDate, Number(headerOf(hop, "age")) * 1000 || 0);
}

function dateOf(hop: Headers): number {
  return Date.parse(headerOf(hop, "date")) || Date.now();
}

function has(hop: Headers, directive: RegExp): boolean {
  return directive.test(directivesOf(hop));
}

function directivesOf(hop: Headers): string {
  return headerOf(hop, "cache-control").toLowerCase();
}
