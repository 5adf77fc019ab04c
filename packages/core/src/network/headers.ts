import { endpointOf, isOnHosts, matchesHost, parseHostPattern } from "./hosts.ts";

export type HeaderSet = Record<string, string>;

/** A call's headers: a set for each host, or one plain set for the origin of the address that the caller gave. */
export type RequestHeaders = HeaderSet | Record<string, HeaderSet>;

export function isPlainSet(headers: object): headers is HeaderSet {
  return Object.values(headers).every((value) => typeof value === "string");
}

/** The headers that are meant for `url`, with names in lower case. A plain set is meant for the origin of `given`. */
export function headersFor(headers: RequestHeaders | undefined, url: URL, given?: URL): HeaderSet {
  if (!headers) return {};
  const meant = isPlainSet(headers)
    ? Object.entries(url.origin === given?.origin ? headers : {})
    : Object.entries(headers).flatMap(([host, set]) => (isOnHosts(url, [host]) ? Object.entries(set) : []));
  return Object.fromEntries(meant.map(([name, value]) => [name.toLowerCase(), value]));
}

/** Whether there are headers for this host that its address is not sent, for its scheme or its port. */
export function holdsBackHeaders(headers: RequestHeaders | undefined, url: URL): boolean {
  if (!headers || isPlainSet(headers) || isOnHosts(url, Object.keys(headers))) return false;
  const patterns = Object.keys(headers).flatMap((entry) => parseHostPattern(entry) ?? []);
  return patterns.some((pattern) => matchesHost({ ...pattern, port: undefined }, endpointOf(url)));
}
