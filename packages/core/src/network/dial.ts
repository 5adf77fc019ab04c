import { lookup } from "node:dns/promises";
import { once } from "node:events";
import { connect, isIP, type LookupFunction, type Socket } from "node:net";
import { WebToolsError } from "../errors/index.ts";
import { withinTime } from "../support/index.ts";
import { endpointOf, isLocalhost } from "./hosts.ts";
import { LOOPBACK, type Policy } from "./policy.ts";
import { proxyFor, tunnel } from "./proxy.ts";
import type { DialOptions, NetworkOptions } from "./types.ts";

const CONNECT_TIMEOUT_MS = 15_000;
const LOOKUP_BEFORE_PROXY_MS = 2000;
const PRIVATE_NAME = /^[^.]+$|\.(?:internal|intranet|local|localdomain|lan|corp|home|home\.arpa|svc)$/;
const ANY_PRIVATE_ADDRESS = "10.0.0.1";

/** Makes the function that opens every socket. A name is resolved once, and the checked addresses are the ones dialled. */
export function createDialer(
  options: NetworkOptions,
  policy: Policy,
): (url: URL, options: DialOptions) => Promise<Socket> {
  async function dial(url: URL, dialOptions: DialOptions): Promise<Socket> {
    const socket = await reach(url, dialOptions);
    return dialOptions.isForRequests ? securedFor(url, socket, dialOptions.signal) : socket;
  }

  async function reach(url: URL, { signal, trusted, isForRequests }: DialOptions): Promise<Socket> {
    const endpoint = endpointOf(url);
    const proxy = proxyFor(url, options.proxy);
    if (!proxy) {
      const addresses = await resolve(endpoint.host, options);
      return open(trusted ? addresses : policy.permittedAddresses(endpoint, addresses), endpoint.port, signal);
    }
    if (!trusted) await checkEveryAddress(url, options, policy, signal);
    const socket = await openProxy(proxy, signal);
    // A plain HTTP request names its target itself.
    return isForRequests && url.protocol === "http:" ? socket : tunnel(socket, proxy, url, signal);
  }

  async function openProxy(proxy: URL, signal: AbortSignal): Promise<Socket> {
    const { host, port } = endpointOf(proxy);
    try {
      const socket = await open(await resolve(host, options), port, signal);
      return await securedFor(proxy, socket, signal);
    } catch (cause) {
      const message = `The proxy at ${proxy.host} cannot be reached. The developer should check network.proxy and the proxy variables.`;
      throw new WebToolsError("network", message, { cause });
    }
  }

  return (url, dialOptions) =>
    withinTime(CONNECT_TIMEOUT_MS, dialOptions.signal, (signal) => dial(url, { ...dialOptions, signal }));
}

/** Adds TLS if the address asks for it. */
async function securedFor(url: URL, socket: Socket, signal: AbortSignal): Promise<Socket> {
  if (url.protocol === "http:") return socket;
  const { host } = endpointOf(url);
  const tls = await import("node:tls");
  const servername = isIP(host) ? undefined : host;
  return ready(tls.connect({ socket, host, servername, ALPNProtocols: ["http/1.1"] }), "secureConnect", signal);
}

async function resolve(host: string, options: NetworkOptions): Promise<string[]> {
  if (isIP(host)) return [host];
  if (isLocalhost(host)) return LOOPBACK;
  const found = options.resolve
    ? await options.resolve(host)
    : (await lookup(host, { all: true })).map(({ address }) => address);
  const addresses = found.filter((address) => isIP(address));
  if (addresses.length === 0) throw Object.assign(new Error(`${host} has no address`), { code: "ENOTFOUND" });
  return addresses;
}

/** For when another party picks the address, so all must pass. Some networks resolve outside names only at the proxy. */
export async function checkEveryAddress(
  url: URL,
  options: NetworkOptions,
  policy: Policy,
  signal: AbortSignal,
): Promise<void> {
  const endpoint = endpointOf(url);
  const addresses = await addressesIfAny(url, options, signal);
  // A name of a kind that only private networks have is judged as an address on one.
  const judged = addresses.length === 0 && PRIVATE_NAME.test(endpoint.host) ? [ANY_PRIVATE_ADDRESS] : addresses;
  for (const address of judged) policy.permittedAddresses(endpoint, [address]);
}

export function addressesIfAny(url: URL, options: NetworkOptions, signal: AbortSignal): Promise<string[]> {
  return withinTime(LOOKUP_BEFORE_PROXY_MS, signal, () => resolve(endpointOf(url).host, options)).catch(() => []);
}

function open(addresses: string[], port: number, signal: AbortSignal): Promise<Socket> {
  signal.throwIfAborted();
  // Node races IPv4 and IPv6 only for a name, so it gets a placeholder and a lookup that returns the checked addresses.
  const checked: LookupFunction = (_name, _options, done) =>
    process.nextTick(
      done,
      null,
      addresses.map((address) => ({ address, family: isIP(address) })),
    );
  const socket = connect({
    host: addresses.length === 1 ? addresses[0] : "checked",
    port,
    lookup: checked,
    autoSelectFamily: true,
    autoSelectFamilyAttemptTimeout: 1000,
    noDelay: true,
  });
  return ready(socket, "connect", signal);
}

async function ready(socket: Socket, event: string, signal: AbortSignal): Promise<Socket> {
  // An error that comes before the next owner listens must not end the process.
  socket.on("error", () => {});
  try {
    await once(socket, event, { signal });
    return socket;
  } catch (error) {
    socket.destroy();
    throw error;
  }
}
