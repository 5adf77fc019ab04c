import { isIPv6 } from "node:net";
import { canonicalHost } from "./addresses.ts";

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
  /** Set by a leading `https://`. */
  httpsOnly: boolean;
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
    httpsOnly: scheme.toLowerCase() === "https://",
  };
}

/** Whether a web address is on one of the listed hosts. A subdomain counts only for an entry with a wildcard. */
export function isOnHosts(url: URL, entries: string[]): boolean {
  return entries.some((entry) => {
    const pattern = parseHostPattern(entry);
    const isAllowedScheme = url.protocol === "https:" || (url.protocol === "http:" && !pattern?.httpsOnly);
    return pattern !== undefined && isAllowedScheme && matchesHost(pattern, endpointOf(url));
  });
}

export function matchesHost(
  pattern: HostPattern,
  { host, port }: Endpoint,
  withSubdomains = pattern.hasWildcard,
): boolean {
  if (pattern.port !== undefined && pattern.port !== port) return false;
  return host === pattern.host || (withSubdomains && host.endsWith(`.${pattern.host}`));
}
