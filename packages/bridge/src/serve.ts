import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { formatLine, readLines } from "./lines.ts";
import { createPeer } from "./peer.ts";
import { isObject, type Params, RpcError, rpcCodes } from "./protocol.ts";
import { createSession } from "./session.ts";
import type { Bridge, Handshake } from "./types.ts";

/** How long running requests may go on after the input ends: enough for a pipe's, and short for a dead host's. */
const GRACE_MS = 2000;
/** How long the service may take to close, so that a stuck browser cannot keep the process alive. */
const CLOSE_TIMEOUT_MS = 5000;

/** Where a bridge reads and writes. */
export interface BridgeStreams {
  input: AsyncIterable<Uint8Array>;
  write(line: string): void;
  /** Used where the handshake gives no `options` or `settings`, and for bare lines. */
  defaults?: Partial<Handshake>;
  /** Stops serving at once. */
  signal?: AbortSignal;
}

/** Serves one host until its input ends, then closes the service. */
export async function serve(bridge: Bridge, streams: BridgeStreams): Promise<void> {
  const { input, write, defaults = {}, signal = new AbortController().signal } = streams;
  const peer = createPeer(write, (request) => session.handle(request));
  const session = createSession(bridge, peer, defaults);
  const requests = new Set<Promise<void>>();
  const bareRequests = new Set<Promise<void>>();

  async function answerBare(method: string, params: Params): Promise<void> {
    try {
      await session.ensureOpen();
      // A bare host reads one line for each that it writes, so it gets no events.
      const request = { id: randomUUID(), method, params: { ...params, events: false }, signal };
      write(formatLine(await session.handle(request)));
    } catch (error) {
      peer.refuse(error);
    }
  }

  async function read(): Promise<void> {
    for await (const line of readLines(input)) {
      if (signal.aborted) return;
      if ("problem" in line) peer.refuse(new RpcError(rpcCodes.parse, line.problem));
      else if (bridge.bareMethod && isBare(line.value)) track(bareRequests, answerBare(bridge.bareMethod, line.value));
      else track(requests, peer.receive(line.value));
    }
    peer.hangUp();
    await Promise.race([Promise.all(requests), sleep(GRACE_MS)]);
    peer.cancelAll();
    // The end of input is how a pipe says that it has asked everything. Each call still has its deadline.
    await Promise.all(bareRequests);
  }

  try {
    signal.throwIfAborted();
    await Promise.race([read(), new Promise((resolve) => signal.addEventListener("abort", resolve))]);
  } finally {
    peer.cancelAll();
    await Promise.all(requests);
    await Promise.race([session.close(), sleep(CLOSE_TIMEOUT_MS)]);
  }
}

function isBare(value: unknown): value is Params {
  return isObject(value) && !("jsonrpc" in value) && !("method" in value);
}

function track(running: Set<Promise<void>>, work: Promise<void>): void {
  running.add(work);
  work.then(() => running.delete(work));
}
