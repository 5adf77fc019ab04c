import type { IncomingMessage, ClientRequest as OutgoingRequest } from "node:http";
import type { Socket } from "node:net";
import { addAbortSignal } from "node:stream";
import { WebToolsError } from "../errors/index.ts";
import { endpointOf } from "./hosts.ts";
import { createLanes } from "./lanes.ts";
import { proxyHeaders } from "./proxy.ts";
import type { RawResponse, RequestOptions } from "./types.ts";

// An `import` would read every export, and one of those loads all of Node's `fetch`.
const { Agent, ClientRequest } = process.getBuiltinModule("node:http");

const MAX_HEADER_BYTES = 256 * 1024;
/** Under the five seconds after which many servers close a connection. */
const IDLE_MS = 4000;
const FOREIGN_SOCKET =
  "This runtime or a library replaces Node's HTTP agent, so the network policy cannot be applied. Use Node, or Bun 1.4 or later, or pass network.fetch.";

/** Kept-alive connections of one scheme. */
export interface Pool {
  /** `proxy` is the one that a plain HTTP connection ends at. */
  request(url: URL, options: RequestOptions, proxy: URL | undefined): Promise<RawResponse>;
  close(): void;
}

export function createPool(protocol: string, maxPerHost: number, dial: (origin: URL) => Promise<Socket>): Pool {
  // The agent's own limit does not count the connections that are still being opened.
  const inLane = createLanes();
  const dialled = new WeakSet<Socket>();
  const agent = new Agent({ keepAlive: true, timeout: IDLE_MS });
  agent.createConnection = ({ host, port }, done) => {
    dial(new URL(`${protocol}//${host}:${port}`)).then(
      (socket) => {
        dialled.add(socket);
        done?.(null, socket);
      },
      (error) => done?.(error, undefined as never),
    );
    return undefined;
  };

  function send(url: URL, { method, headers, body, signal }: RequestOptions, proxy: URL | undefined): OutgoingRequest {
    const outgoing = new ClientRequest({
      agent,
      host: url.hostname,
      port: endpointOf(url).port,
      method,
      path: `${proxy ? url.origin : ""}${url.pathname}${url.search}`,
      headers: { host: url.host, ...headers, ...(proxy && proxyHeaders(proxy)) },
      maxHeaderSize: MAX_HEADER_BYTES,
      signal,
    });
    return outgoing.once("socket", (socket) => {
      if (dialled.has(socket)) outgoing.end(body);
      else outgoing.emit("error", new WebToolsError("invalid_config", FOREIGN_SOCKET));
    });
  }

  /** Resolves once the head has come, with a promise of the moment at which the connection is free again. */
  async function exchange(...request: Parameters<Pool["request"]>): Promise<[RawResponse, Promise<unknown>]> {
    const outgoing = send(...request);
    const closed = new Promise((resolve) => outgoing.once("close", resolve));
    try {
      return [await responseTo(outgoing, request[1].signal), closed];
    } catch (error) {
      outgoing.destroy();
      // A server may close an idle connection just as it is taken up again.
      if (outgoing.reusedSocket && isReset(error)) return exchange(...request);
      throw error;
    }
  }

  return {
    request: (url, options, proxy) =>
      new Promise((resolve, reject) => {
        inLane(url.host, maxPerHost, options.signal, async () => {
          const [response, closed] = await exchange(url, options, proxy);
          resolve(response);
          await closed;
        }).catch(reject);
      }),
    close: () => agent.destroy(),
  };
}

const isReset = (error: unknown): boolean => ["ECONNRESET", "EPIPE"].includes(Object(error).code);

function responseTo(outgoing: OutgoingRequest, signal: AbortSignal): Promise<RawResponse> {
  return new Promise((resolve, reject) => {
    outgoing.on("error", reject);
    // A reply that switches protocols closes the request with no error.
    outgoing.once("close", () => reject({ code: "ECONNRESET" }));
    outgoing.once("response", (response: IncomingMessage) => {
      // Node would take a reset for the end of a body that has no length.
      outgoing.on("error", (error) => response.complete || response.destroy(error));
      // An error that comes before the body is read must not end the process.
      response.on("error", () => {});
      resolve({ status: response.statusCode ?? 0, headers: response.headers, body: addAbortSignal(signal, response) });
    });
  });
}
