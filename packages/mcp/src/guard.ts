import { createHash, timingSafeEqual } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { isIPv4, isIPv6 } from "node:net";
import { hostHeaderValidation, originValidation } from "@modelcontextprotocol/node";
import { localhostAllowedHostnames } from "@modelcontextprotocol/server";
import { WebToolsError } from "@webtools/core";

/** Who may reach an HTTP server. */
export interface AccessOptions {
  /** The address to listen on. Default `127.0.0.1`. Any but loopback needs `token`. */
  host?: string;
  /** Clients must send `Authorization: Bearer <token>`. */
  token?: string;
  /** Further names that the `Host` and `Origin` headers may hold, such as a load balancer's. */
  serverNames?: string[];
}

/** Says whether a request may go on. One that may not has been answered. */
type Guard = (request: IncomingMessage, response: ServerResponse) => boolean;

/** Throws if the options would leave the server open to other machines. */
export function createGuard({ host, token, serverNames = [] }: AccessOptions & { host: string }): Guard {
  const hostname = hostnameOf(host);
  if (!token?.trim() && !isLoopback(hostname)) {
    throw new WebToolsError(
      "invalid_config",
      `Other machines could reach ${host}, so a token is needed. Set WEBTOOLS_MCP_TOKEN or the token option, or listen on 127.0.0.1.`,
    );
  }
  const names = [...localhostAllowedHostnames(), hostname, ...serverNames.map(hostnameOf)];
  const checkOrigin = originValidation(names);
  return (request, response) => {
    // DNS rebinding needs a name, so the address that the client connected to is always a safe Host.
    const ownAddress = hostnameOf((request.socket.localAddress ?? host).replace(/^::ffff:|%.*/g, ""));
    if (!hostHeaderValidation([...names, ownAddress])(request, response)) return false;
    if (!checkOrigin(request, response)) return false;
    if (!token?.trim() || carries(request, token.trim())) return true;
    response.writeHead(401, { "www-authenticate": "Bearer", "content-type": "text/plain" });
    response.end("Send the server's token in the header Authorization: Bearer <token>.\n");
    return false;
  };
}

/** A host name as URLs spell it, from a name, an address, `name:port` or a URL. */
export function hostnameOf(text: string): string {
  const url = text.includes("://") ? text : `http://${isIPv6(text) ? `[${text}]` : text}`;
  if (URL.canParse(url)) return new URL(url).hostname;
  throw new WebToolsError("invalid_config", `"${text}" is not a host name or an address.`);
}

function isLoopback(hostname: string): boolean {
  return localhostAllowedHostnames().includes(hostname) || (isIPv4(hostname) && hostname.startsWith("127."));
}

function carries(request: IncomingMessage, token: string): boolean {
  const given = /^Bearer +(\S.*)$/i.exec(request.headers.authorization ?? "")?.[1] ?? "";
  // Digests have one length, so the time taken tells nothing about the token.
  const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
  return timingSafeEqual(digest(given), digest(token));
}
