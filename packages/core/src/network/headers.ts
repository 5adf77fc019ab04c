import { isOnHosts } from "./hosts.ts";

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
