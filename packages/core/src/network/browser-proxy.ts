import { randomBytes } from "node:crypto";
import { EventEmitter, once, setMaxListeners } from "node:events";
import {
  Agent,
  createServer,
  type IncomingHttpHeaders,
  type IncomingMessage,
  request,
  type ServerResponse,
} from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { type Duplex, pipeline } from "node:stream";
import { WebToolsError } from "../errors/index.ts";
import { networkFailure, PROXY_FAILURE_HEADER } from "./failures.ts";
import { proxyHeaders } from "./proxy.ts";
import type { Network } from "./types.ts";

// Chromium talks to these on its own account (autofill, updates, sign-in), whatever its switches say.
const VENDOR_HOST = /(?:^|\.)(?:google|googleapis|gstatic|googleusercontent|gvt\d|googlezip)\.(?:com|net)$/;
const ANNOUNCEMENT_WAIT_MS = 2000;
const MAX_REMEMBERED_FAILURES = 200;
const MAX_HEADER_BYTES = 256 * 1024;
const HOP_HEADERS = ["connection", "keep-alive", "proxy-authenticate", "proxy-authorization", "proxy-connection"];
const CHALLENGE = 'Basic realm="webtools"';

/** The only way out for one browser context. */
export interface BrowserProxy {
  server: string;
  /** These keep other local users out. */
  credentials: { username: string; password: string };
  /** Says that a page, and not the browser itself, wants this address. */
  announce(url: string): void;
  /** Why the last connection to this address's host failed. Chromium itself reports only that one did. */
  failureFor(url: URL): WebToolsError | undefined;
  close(): void;
}

/** Starts an HTTP proxy that opens all its connections through `network`. Nothing in it keeps the process alive. */
export async function startBrowserProxy(
  network: Network,
  { host = "127.0.0.1", trustedOrigin }: { host?: string; trustedOrigin?: string } = {},
): Promise<BrowserProxy> {
  const password = randomBytes(24).toString("hex");
  const authorization = `Basic ${btoa(`webtools:${password}`)}`;
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  const sockets = new Set<Duplex>();
  const failures = new Map<string, WebToolsError>();
  const announced = new Set<string>();
  const announcements = new EventEmitter().setMaxListeners(0);
  const trustedAuthority = trustedOrigin && authorityOf(new URL(trustedOrigin));

  function adopt(socket: Socket): Socket {
    sockets.add(socket);
    socket.on("error", () => socket.destroy()).once("close", () => sockets.delete(socket));
    if (closing.signal.aborted) socket.destroy();
    return socket.unref();
  }

  async function connect(url: URL, isForRequests: boolean): Promise<Socket> {
    if (VENDOR_HOST.test(url.hostname) && !announced.has(url.hostname)) {
      // The page's request event and its connection travel apart, and either may come first.
      await once(announcements, url.hostname, { signal: AbortSignal.timeout(ANNOUNCEMENT_WAIT_MS) }).catch(() => {
        throw new WebToolsError("blocked_by_policy", `No page asked for ${url.hostname}.`);
      });
    }
    const trusted = authorityOf(url) === trustedAuthority;
    const socket = adopt(await network.connect(url, { signal: closing.signal, trusted, isForRequests }));
    failures.delete(authorityOf(url));
    return socket;
  }

  function remember(url: URL, error: unknown): void {
    if (failures.size >= MAX_REMEMBERED_FAILURES) failures.clear();
    failures.set(authorityOf(url), networkFailure(error, url));
  }

  const agent = new Agent({ keepAlive: true });
  agent.createConnection = (target, done) => {
    const host = target.host?.includes(":") ? `[${target.host}]` : target.host;
    connect(new URL(`http://${host}:${target.port}`), true).then(
      (socket) => done?.(null, socket),
      (error) => done?.(error, undefined as never),
    );
    return undefined;
  };
  agent.reuseSocket = (socket, outgoing) => {
    Agent.prototype.reuseSocket.call(agent, socket, outgoing);
    (socket as Socket).unref();
  };

  function forward(url: URL, incoming: IncomingMessage, response: ServerResponse): void {
    const upstream = network.proxyFor(url);
    const outgoing = request({
      agent,
      host: url.hostname.replace(/^\[|\]$/g, ""),
      port: url.port || 80,
      method: incoming.method,
      path: `${upstream ? url.origin : ""}${url.pathname}${url.search}`,
      headers: {
        ...endToEnd(incoming.headers),
        ...network.headersFor(url),
        ...(upstream && proxyHeaders(upstream)),
      },
      maxHeaderSize: MAX_HEADER_BYTES,
    });
    const fail = (error: unknown): void => {
      if (response.destroyed || response.headersSent) response.destroy();
      // A site may close an idle connection just as it is reused.
      else if (outgoing.reusedSocket && incoming.method === "GET") forward(url, incoming, response);
      else {
        remember(url, error);
        refuse(response);
      }
    };
    outgoing.on("error", fail).once("response", (reply) => {
      // Passing a 407 on would make the browser doubt this proxy's password.
      const status = reply.statusCode === 407 ? 502 : Math.max(reply.statusCode ?? 502, 200);
      response.writeHead(status, endToEnd(reply.headers)).flushHeaders();
      pipeline(reply, response, () => {});
    });
    response.once("close", () => response.writableFinished || outgoing.destroy());
    if (incoming.method === "GET") outgoing.end();
    else incoming.pipe(outgoing);
  }

  const server = createServer({ maxHeaderSize: MAX_HEADER_BYTES, requestTimeout: 0, keepAliveTimeout: 0 });
  server.on("connection", adopt);
  server.on("request", (incoming, response) => {
    if (incoming.headers["proxy-authorization"] !== authorization) {
      return response.writeHead(407, { "proxy-authenticate": CHALLENGE, "content-length": 0 }).end();
    }
    try {
      forward(new URL(incoming.url ?? ""), incoming, response);
    } catch {
      refuse(response);
    }
  });
  server.on("connect", async (incoming, client, head) => {
    const end = (status: string): void =>
      void client.end(`HTTP/1.1 ${status}\r\nconnection: close\r\ncontent-length: 0\r\n\r\n`);
    if (incoming.headers["proxy-authorization"] !== authorization) {
      return end(`407 Proxy Authentication Required\r\nproxy-authenticate: ${CHALLENGE}`);
    }
    if (!URL.canParse(`https://${incoming.url}`)) return end("400 Bad Request");
    const url = new URL(`https://${incoming.url}`);
    try {
      const site = await connect(url, false);
      client.write("HTTP/1.1 200 OK\r\n\r\n");
      site.write(head);
      pipeline(client, site, client, () => {});
    } catch (error) {
      remember(url, error);
      end("502 Bad Gateway");
    }
  });
  await once(server.listen(0, host).unref(), "listening");

  const { port } = server.address() as AddressInfo;
  return {
    server: `http://${host.includes(":") ? `[${host}]` : host}:${port}`,
    credentials: { username: "webtools", password },
    announce(url) {
      const hostname = URL.canParse(url) ? new URL(url).hostname : "";
      if (!VENDOR_HOST.test(hostname)) return;
      announced.add(hostname);
      announcements.emit(hostname);
    },
    failureFor: (url) => failures.get(authorityOf(url)),
    close() {
      closing.abort();
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

function authorityOf(url: URL): string {
  return `${url.hostname}:${url.port || (url.protocol === "https:" ? 443 : 80)}`;
}

function endToEnd(headers: IncomingHttpHeaders): IncomingHttpHeaders {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !HOP_HEADERS.includes(name)));
}

function refuse(response: ServerResponse): void {
  response.writeHead(502, { [PROXY_FAILURE_HEADER]: "1", "content-length": 0 }).end();
}
