import { endpointOf, matchesHost, parseHostPattern } from "./hosts.ts";

/** The headers that are meant for a URL's host, with names in lower case. */
export function headersForHost(byHost: Record<string, Record<string, string>>, url: URL): Record<string, string> {
  const isMeant = (host: string): boolean => {
    const pattern = parseHostPattern(host);
    if (!pattern || (pattern.httpsOnly && url.protocol !== "https:")) return false;
    return matchesHost(pattern, endpointOf(url));
  };
  const headers = Object.entries(byHost).flatMap(([host, set]) => (isMeant(host) ? Object.entries(set) : []));
  return Object.fromEntries(headers.map(([name, value]) => [name.toLowerCase(), value]));
}
