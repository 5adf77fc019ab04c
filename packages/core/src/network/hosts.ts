import { isIPv6 } from "node:net";
import { canonicalHost, isInRange } from "./addresses.ts";

/** A host and port, as the policy compares them. */
export interface Endpoint {
  host: string;
  port: number;
}

/** An entry of a host list. Without a port it stands for every port. */
export interface HostPattern {
  host: string;
  port?: number;
  /** Set by a leading `*.` or `.`. */
  hasWildcard: boolean;
  /** `http:` or `https:` if the entry begins with one, and otherwise empty. */
  protocol: string;
}

export function endpointOf(url: URL): Endpoint {
  return { host: canonicalHost(url.hostname), port: Number(url.port) || (url.protocol === "https:" ? 443 : 80) };
}

/** Reads a list's entry as people write it: `Example.com`, `*.example.com`, `[::1]:80` or `https://example.com/`. */
export function parseHostPattern(entry: string): HostPattern | undefined {
  const [, scheme = "", wildcard, authority = ""] =
    /^(https?:\/\/)?(\*?\.)?([^/\s@*?#]+)\/?$/i.exec(entry.trim()) ?? [];
  const bracketed = isIPv6(authority) ? `[${authority}]` : authority;
  if (!URL.canParse(`http://${bracketed}`)) return undefined;
  const port = /:(\d+)$/.exec(bracketed)?.[1];
  return {
    host: canonicalHost(new URL(`http://${bracketed}`).hostname),
    port: port === undefined ? undefined : Number(port),
    hasWildcard: wildcard !== undefined,
    protocol: scheme.toLowerCase().replace("//", ""),
  };
}

/**
 * Whether a credential for one of the listed hosts may go to a web address. An entry means HTTPS, on the usual port
 * unless it names another, and plain HTTP must be written out. Loopback is exempt, since nothing there crosses a
 * network. A subdomain counts only for an entry with a wildcard.
 */
export function isOnHosts(url: URL, entries: string[]): boolean {
  const endpoint = endpointOf(url);
  const isLocal = isLoopback(endpoint.host);
  return entries.some((entry) => {
    const pattern = parseHostPattern(entry);
    if (!pattern || !matchesHost(pattern, endpoint)) return false;
    const allowsHttp = pattern.protocol === "http:" || (isLocal && !pattern.protocol);
    const isAllowedScheme = url.protocol === "https:" || (url.protocol === "http:" && allowsHttp);
    return isAllowedScheme && (isLocal || pattern.port !== undefined || url.port === "");
  });
}

/** These names mean loopback whatever a resolver or a proxy would say (RFC 6761). */
export function isLocalhost(host: string): boolean {
  return host === "localhost" || host.endsWith(".localhost");
}

function isLoopback(host: string): boolean {
  return isLocalhost(host) || host === "::1" || isInRange(host, "127.0.0.0/8");
}

export function matchesHost(
  pattern: HostPattern,
  { host, port }: Endpoint,
  withSubdomains = pattern.hasWildcard,
): boolean {
  if (pattern.port !== undefined && pattern.port !== port) return false;
  return host === pattern.host || (withSubdomains && host.endsWith(`.${pattern.host}`));
}
