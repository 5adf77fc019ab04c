import { randomUUID } from "node:crypto";
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import type { ClientRequest } from "node:http";
import { connect } from "node:net";
import type { Browser, BrowserType } from "playwright-core";
import { messageOf, WebToolsError } from "../errors/index.ts";
import { type Limits, withinTime } from "../support/index.ts";
import { maxReplyBytesFor } from "./message-limits.ts";
import { loadChromium } from "./playwright.ts";
import type { RunningBrowser } from "./types.ts";

const CONNECT_TIMEOUT_MS = 15_000;
const CLOSE_TIMEOUT_MS = 5000;
const TAG_HEADER = "x-webtools-connection";

/** Attaches to a running browser. Closing it ends our contexts and the connection, never the browser. */
export async function connectBrowser(endpoint: string, limits: Limits): Promise<RunningBrowser> {
  const chromium = await loadChromium();
  const url = new URL(endpoint);
  let isOverCdp = true;
  function overPlaywright(): Promise<Browser> {
    isOverCdp = false;
    return connectToServer(chromium, url);
  }
  // A hosted browser ends its session with its first connection, so CDP is tried first. A Playwright server answers
  // that with an error in its own protocol, and can be connected to again.
  const overEither = (): Promise<Browser> =>
    connectOverCdp(chromium, url, limits).catch((error) =>
      /Protocol error/.test(messageOf(error)) ? overPlaywright() : Promise.reject(error),
    );
  const namesPlaywright = url.protocol.startsWith("ws") && url.pathname.split("/").includes("playwright");
  try {
    const browser = await (namesPlaywright ? overPlaywright() : overEither());
    // Over CDP, Playwright sees other programs' pages too, and dismisses any dialog that it has no listener for.
    for (const othersContext of browser.contexts()) othersContext.on("dialog", () => {});
    return {
      browser,
      isConnected: true,
      isOverCdp,
      close: () => withinTime(CLOSE_TIMEOUT_MS, new AbortController().signal, () => browser.close()).catch(() => {}),
    };
  } catch (error) {
    // Playwright's message quotes the whole endpoint, whose path or query is often a secret.
    const advice = /version mismatch/i.test(messageOf(error))
      ? "Its Playwright must have the same minor version as the playwright-core installed here."
      : "Check that it is running and that browser.connect is right.";
    throw new WebToolsError("browser_unavailable", `The browser at ${url.host} cannot be used. ${advice}`, {
      retryable: true,
    });
  }
}

async function connectOverCdp(chromium: BrowserType, url: URL, limits: Limits): Promise<Browser> {
  const { openDevToolsSocket } = await import("./websocket.ts");
  const socket = await openDevToolsSocket(url, maxReplyBytesFor(limits), CONNECT_TIMEOUT_MS);
  const browser = await chromium.connectOverCDP(socket, { timeout: CONNECT_TIMEOUT_MS, noDefaults: true });
  socket.unref();
  return browser;
}

/** Playwright takes no transport of ours for its own protocol, so a server's messages cannot be limited. */
async function connectToServer(chromium: BrowserType, url: URL): Promise<Browser> {
  // Nor does it hand out its socket, which must not keep this process alive.
  const tag = randomUUID();
  const requests: ClientRequest[] = [];
  const onRequest = (message: unknown): void => {
    const { request } = message as { request: ClientRequest };
    if (request.getHeader(TAG_HEADER) === tag) requests.push(request);
  };
  subscribe("http.client.request.start", onRequest);
  try {
    const browser = await chromium.connect(url.href, { timeout: CONNECT_TIMEOUT_MS, headers: { [TAG_HEADER]: tag } });
    for (const { socket } of requests) socket?.unref?.();
    return browser;
  } finally {
    unsubscribe("http.client.request.start", onRequest);
  }
}

/** Whether anything listens on this loopback port. */
export function isListening(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(port, "127.0.0.1");
    socket.once("error", () => resolve(false));
    socket.once("connect", () => {
      socket.destroy();
      resolve(true);
    });
  });
}
