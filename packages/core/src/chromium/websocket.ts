import { once } from "node:events";
import type { Socket } from "node:net";
import type { ConnectOverCDPTransport } from "playwright-core";
import WebSocket from "ws";
import { basicAuthorization } from "../content/index.ts";
import { END, limitMessages } from "./message-limits.ts";

/** A message arrives whole, so this is the most that one can hold up. Past it, the connection ends. */
const MAX_MESSAGE_BYTES = 256 * 2 ** 20;

/** A connection to a browser's DevTools that limits its messages, which Playwright's own would not. */
export interface DevToolsSocket extends ConnectOverCDPTransport {
  /** Lets this process end although the connection is open. */
  unref(): void;
}

export async function openDevToolsSocket(url: URL, maxReplyBytes: number, timeoutMs: number): Promise<DevToolsSocket> {
  const address = url.protocol.startsWith("ws") ? url : await socketAddressAt(url, timeoutMs);
  const webSocket = new WebSocket(address, {
    handshakeTimeout: timeoutMs,
    followRedirects: true,
    maxPayload: MAX_MESSAGE_BYTES,
    // Playwright expects the promises that one message settles to run before the next comes.
    allowSynchronousEvents: false,
  });
  let socket: Socket | undefined;
  const transport: DevToolsSocket = {
    send: (message) => webSocket.send(JSON.stringify(message)),
    close: () => webSocket.close(),
    unref: () => socket?.unref(),
  };
  const receive = limitMessages(maxReplyBytes, (message) =>
    transport.onmessage?.(JSON.parse(message.subarray(0, -END.length).toString())),
  );
  webSocket.on("message", (data: Buffer) => {
    try {
      receive(data);
      receive(END);
    } catch {
      webSocket.terminate();
    }
  });
  webSocket.on("upgrade", (response) => (socket = response.socket));
  webSocket.on("error", () => webSocket.terminate());
  webSocket.on("close", () => transport.onclose?.());
  await once(webSocket, "open");
  return transport;
}

/** A browser's HTTP endpoint says where its WebSocket is. */
async function socketAddressAt(endpoint: URL, timeoutMs: number): Promise<string> {
  const { origin, pathname, search } = endpoint;
  const authorization = basicAuthorization(endpoint);
  const response = await fetch(`${origin}${pathname.replace(/\/$/, "")}/json/version/${search}`, {
    headers: authorization ? { authorization } : {},
    signal: AbortSignal.timeout(timeoutMs),
  });
  return ((await response.json()) as { webSocketDebuggerUrl: string }).webSocketDebuggerUrl;
}
