import { createHash, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import type { IncomingMessage, Server } from "node:http";
import { type AddressInfo, isIPv4, isIPv6 } from "node:net";
import { localhostAllowedHostnames, validateHostHeader, validateOriginHeader } from "@modelcontextprotocol/server";
import { WebToolsError } from "@webtools/core";

/** Who may reach an HTTP server. */
export interface AccessOptions {
  /** The address to listen on. Default `127.0.0.1`. Any but loopback needs `token`. */
  host?: string;
  /** Clients must send `Authorization: Bearer <token>`, with this token or one of these. */
  token?: string | readonly string[];
  /** Further names that the `Host` and `Origin` headers may hold, such as a load balancer's. */
  serverNames?: string[];
}

/** Why a request may not go on. */
export interface Refusal {
  status: 401 | 403;
  message: string;
}

export interface Guard {
  /** The distinct tokens, trimmed. Empty where none is needed. */
  tokens: string[];
  /** The place of the request's token in `tokens`, 0 where none is needed, or a refusal. */
  check(request: IncomingMessage): number | Refusal;
  /** Has a server listen on the address that was judged, and gives its origin. With port 0, any free one. */
  listen(server: Server, port: number): Promise<string>;
}

const NO_TOKEN: Refusal = {
  status: 401,
  message: "Send the server's token in the header Authorization: Bearer <token>.",
};

/** Throws if the options would leave the server open to other machines. */
export function createGuard({ host = "127.0.0.1", token = [], serverNames = [] }: AccessOptions): Guard {
  const hostname = hostnameOf(host);
  const tokens = [...new Set([token].flat().flatMap((secret) => secret.trim() || []))];
  if (tokens.length === 0 && !isLoopback(hostname)) {
    throw invalid(
      `Other machines could reach ${host}, so a token is needed. Give one with --token, or listen on 127.0.0.1.`,
    );
  }
  const digests = tokens.map(digestOf);
  const names = [...localhostAllowedHostnames(), hostname, ...serverNames.map(hostnameOf)];

  function check({ headers, socket }: IncomingMessage): number | Refusal {
    // DNS rebinding needs a name, so the address that the client connected to is always a safe Host.
    const ownAddress = hostnameOf((socket.localAddress ?? host).replace(/^::ffff:|%.*/g, ""));
    if (!validateHostHeader(headers.host, [...names, ownAddress]).ok) return unknownName("Host");
    if (!validateOriginHeader(headers.origin, names).ok) return unknownName("Origin");
    if (tokens.length === 0) return 0;
    const given = digestOf(/^Bearer +(\S.*)$/i.exec(headers.authorization ?? "")?.[1] ?? "");
    const place = digests.findIndex((digest) => timingSafeEqual(digest, given));
    return place < 0 ? NO_TOKEN : place;
  }

  async function listen(server: Server, port: number): Promise<string> {
    try {
      // Another spelling of the address might be read differently by the system.
      await once(server.listen(port, hostname.replace(/[[\]]/g, "")), "listening");
    } catch (cause) {
      const reason = (cause as NodeJS.ErrnoException).code;
      throw invalid(`Cannot listen on ${hostname}:${port} (${reason}). Choose another port or host.`, cause);
    }
    return `http://${hostname}:${(server.address() as AddressInfo).port}`;
  }

  return { tokens, check, listen };
}

/** A host name as URLs spell it, from a name, an address, `name:port` or a URL. */
function hostnameOf(text: string): string {
  const url = text.includes("://") ? text : `http://${isIPv6(text) ? `[${text}]` : text}`;
  if (URL.canParse(url)) return new URL(url).hostname;
  throw invalid(`"${text}" is not a host name or an address.`);
}

function isLoopback(hostname: string): boolean {
  return localhostAllowedHostnames().includes(hostname) || (isIPv4(hostname) && hostname.startsWith("127."));
}

/** Digests have one length, so the time that a comparison takes tells nothing about a token. */
function digestOf(token: string): Buffer {
  return createHash("sha256").update(token).digest();
}

function unknownName(header: string): Refusal {
  const message = `The ${header} header holds a name that this server does not know. Its operator can add it with --server-name.`;
  return { status: 403, message };
}

function invalid(message: string, cause?: unknown): WebToolsError {
  return new WebToolsError("invalid_config", message, { cause });
}
