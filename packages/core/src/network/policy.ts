import { isIP } from "node:net";
import { quoting } from "../content/index.ts";
import { WebToolsError } from "../errors/index.ts";
import { canonicalHost, isPublicAddress } from "./addresses.ts";
import { headersFor } from "./headers.ts";
import { type Endpoint, endpointOf, type HostPattern, isLocalhost, matchesHost, parseHostPattern } from "./hosts.ts";
import type { Network, NetworkOptions } from "./types.ts";

/** The rules on where to connect, with no I/O of their own. */
export interface Policy extends Pick<Network, "checkUrl" | "allowsHost" | "headersFor"> {
  /** Those of a host's addresses that may be connected to. Throws when there is none. */
  permittedAddresses(endpoint: Endpoint, addresses: string[]): string[];
}

export function createPolicy(options: NetworkOptions): Policy {
  const parseAll = (entries: string[]): HostPattern[] => entries.flatMap((entry) => parseHostPattern(entry) ?? []);
  const allowed = options.allowHosts && parseAll(options.allowHosts);
  const blocked = parseAll(options.blockHosts ?? []);
  const privateHosts = parseAll(Array.isArray(options.allowPrivate) ? options.allowPrivate : []);

  const isListed = (list: HostPattern[], endpoint: Endpoint): boolean =>
    list.some((pattern) => matchesHost(pattern, endpoint, true));
  const mayBePrivate = (endpoint: Endpoint): boolean =>
    options.allowPrivate === true || privateHosts.some((pattern) => matchesHost(pattern, endpoint));

  function permittedAddresses(endpoint: Endpoint, addresses: string[]): string[] {
    const at = (address: string): Endpoint => ({ host: canonicalHost(address), port: endpoint.port });
    const unblocked = addresses.filter((address) => !isListed(blocked, at(address)));
    if (unblocked.length === 0)
      throw refusal(`${endpoint.host} is on this application's block list (network.blockHosts).`);
    const permitted = unblocked.filter(
      (address) => isPublicAddress(address) || mayBePrivate(endpoint) || mayBePrivate(at(address)),
    );
    if (permitted.length > 0) return permitted;
    throw refusal(
      `${endpoint.host} is a private, loopback or reserved address. The developer can allow it with network.allowPrivate (--allow-private on the command line).`,
    );
  }

  return {
    permittedAddresses,
    allowsHost: (url) => !isListed(blocked, endpointOf(url)) && (!allowed || isListed(allowed, endpointOf(url))),
    checkUrl(url) {
      if (url.protocol !== "http:" && url.protocol !== "https:") {
        throw refusal("only http and https addresses can be read.", `Its scheme is ${url.protocol}`);
      }
      const endpoint = endpointOf(url);
      if (isListed(blocked, endpoint))
        throw refusal(`${endpoint.host} is on this application's block list (network.blockHosts).`);
      if (isIP(endpoint.host)) permittedAddresses(endpoint, [endpoint.host]);
      if (isLocalhost(endpoint.host)) permittedAddresses(endpoint, LOOPBACK);
      if (allowed && !isListed(allowed, endpoint))
        throw refusal(`${endpoint.host} is not on this application's allow list (network.allowHosts).`);
    },
    headersFor: (url) => headersFor(options.headers, url),
  };
}

export const LOOPBACK = ["127.0.0.1", "::1"];

function refusal(reason: string, outsideText = ""): WebToolsError {
  const ownWords = `Refused by the network policy: ${reason} Use another source.`;
  return new WebToolsError("blocked_by_policy", quoting(ownWords, outsideText, 50));
}
