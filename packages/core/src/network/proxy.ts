import type { IncomingMessage } from "node:http";
import type { Socket } from "node:net";
import { getProxyForUrl } from "proxy-from-env";
import { basicAuthorization } from "../content/index.ts";
import { WebToolsError } from "../errors/index.ts";
import { isInRange } from "./addresses.ts";
import { endpointOf } from "./hosts.ts";
import type { NetworkOptions } from "./types.ts";

/** Reads a proxy's address, with or without its scheme. */
export function parseProxy(address: string): URL | undefined {
  const text = address.includes("://") ? address.trim() : `http://${address.trim()}`;
  return URL.canParse(text) && /^https?:/i.test(text) ? new URL(text) : undefined;
}

/** The proxy for `url` as the option or the environment gives it. Empty if there is none. */
export function proxyAddressFor(url: URL, option: NetworkOptions["proxy"]): string {
  if (option !== undefined) return option || "";
  const address = getProxyForUrl(url.href);
  return address && !isInNoProxyRange(url) ? address : "";
}

/** proxy-from-env compares only names. As in curl and Go, a range applies to literal addresses alone. */
function isInNoProxyRange(url: URL): boolean {
  const entries = (process.env.no_proxy || process.env.NO_PROXY || "").split(/[,\s]/);
  const { host } = endpointOf(url);
  return entries.some((entry) => isInRange(host, entry));
}

/** The proxy that requests to `url` go through, if any. */
export function proxyFor(url: URL, option: NetworkOptions["proxy"]): URL | undefined {
  const address = proxyAddressFor(url, option);
  if (!address) return undefined;
  const proxy = parseProxy(address);
  if (proxy) return proxy;
  // The address stays out of the message, since it may hold a password.
  throw new WebToolsError(
    "invalid_config",
    "The proxy in HTTPS_PROXY, HTTP_PROXY or ALL_PROXY is not an http or https URL. Correct it, or set network.proxy.",
  );
}

export function proxyHeaders(proxy: URL): Record<string, string> {
  const authorization = basicAuthorization(proxy);
  return authorization ? { "proxy-authorization": authorization } : {};
}

/** Turns a connection to the proxy into one to `target`. */
export async function tunnel(socket: Socket, proxy: URL, target: URL, signal: AbortSignal): Promise<Socket> {
  const { request } = await import("node:http");
  const authority = `${target.hostname}:${endpointOf(target).port}`;
  return new Promise((resolve, reject) => {
    const headers = { host: authority, ...proxyHeaders(proxy) };
    request({ createConnection: () => socket, method: "CONNECT", path: authority, headers, signal })
      .once("error", reject)
      .once("connect", ({ statusCode = 0 }: IncomingMessage, _socket, head: Buffer) => {
        if (statusCode === 200) {
          if (head.length > 0) socket.unshift(head);
          return resolve(socket);
        }
        socket.destroy();
        const nextStep = statusCode === 407 ? "The developer must correct its credentials." : "Use another source.";
        reject(
          new WebToolsError("network", `The proxy answered ${statusCode} when asked for ${target.host}. ${nextStep}`),
        );
      })
      .end();
  });
}
