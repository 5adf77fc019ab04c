import { formatLine } from "./lines.ts";
import { errorObject, type Id, isId, isObject, isString, type Params, RpcError, rpcCodes } from "./protocol.ts";

export interface RpcRequest {
  id: Id;
  method: string;
  params: Params;
  /** Aborts when the host cancels this request. */
  signal: AbortSignal;
}

/** One end of a JSON-RPC conversation in which both ends make requests and can cancel them. */
export interface Peer {
  /** Handles a message, and resolves when it has been answered. Never rejects. */
  receive(message: unknown): Promise<void>;
  /** Answers a line that has no id to answer to. */
  refuse(error: unknown): void;
  request(method: string, params: Params, signal: AbortSignal): Promise<unknown>;
  notify(method: string, params: Params): void;
  /** Fails every request to the host, now and later. */
  hangUp(): void;
  cancelAll(): void;
}

export function createPeer(write: (line: string) => void, handle: (request: RpcRequest) => Promise<unknown>): Peer {
  const incoming = new Map<unknown, AbortController>();
  const outgoing = new Map<unknown, (response: Params) => void>();
  const hungUp = { error: { message: "The host closed the connection." } };
  let lastId = 0;
  let connected = true;

  const send = (message: Params): void => write(formatLine({ jsonrpc: "2.0", ...message }));
  const notify = (method: string, params: Params): void => send({ method, params });
  const fail = (id: Id | null, error: unknown): void => send({ id, error: errorObject(error) });
  const cancel = (call?: AbortController): void => call?.abort(new RpcError(rpcCodes.cancelled, "Cancelled."));

  async function answer(id: Id, method: string, params: Params): Promise<void> {
    // Answering to the id would pass for the answer to the request that is still running.
    if (incoming.has(id)) {
      return fail(null, new RpcError(rpcCodes.invalidRequest, `The id ${JSON.stringify(id)} is still in use.`));
    }
    const controller = new AbortController();
    const { signal } = controller;
    incoming.set(id, controller);
    try {
      const cancelled = new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
      send({ id, result: (await Promise.race([cancelled, handle({ id, method, params, signal })])) ?? null });
    } catch (error) {
      fail(id, error);
    } finally {
      incoming.delete(id);
    }
  }

  async function receive(message: unknown): Promise<void> {
    const { jsonrpc, id, method, params } = isObject(message) ? message : ({} as Params);
    if (isObject(message) && method === undefined && ("result" in message || "error" in message)) {
      return outgoing.get(id)?.(message);
    }
    if (jsonrpc !== "2.0" || !isString(method) || !(id === undefined || isId(id))) {
      const expected = 'Expected {"jsonrpc": "2.0", "id": <string or integer>, "method": <string>, "params": {…}}.';
      return fail(isId(id) ? id : null, new RpcError(rpcCodes.invalidRequest, expected));
    }
    if (id === undefined) {
      // Other notifications are ignored, so that a newer host may send ones that this bridge does not know.
      if (method === "cancel" && isObject(params)) cancel(incoming.get(params.id));
      return;
    }
    if (params == null || isObject(params)) return answer(id, method, params ?? {});
    fail(id, new RpcError(rpcCodes.invalidParams, '"params" must be an object.'));
  }

  function request(method: string, params: Params, signal: AbortSignal): Promise<unknown> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const id = ++lastId;
      const onAbort = (): void => {
        outgoing.delete(id);
        notify("cancel", { id });
        reject(signal.reason);
      };
      const settle = ({ result, error }: Params): void => {
        outgoing.delete(id);
        signal.removeEventListener("abort", onAbort);
        if (error == null) resolve(result);
        else reject(new Error(isObject(error) && isString(error.message) ? error.message : `"${method}" failed.`));
      };
      if (!connected) return settle(hungUp);
      outgoing.set(id, settle);
      signal.addEventListener("abort", onAbort, { once: true });
      send({ id, method, params });
    });
  }

  return {
    receive,
    request,
    notify,
    refuse: (error) => fail(null, error),
    hangUp() {
      connected = false;
      for (const settle of outgoing.values()) settle(hungUp);
    },
    cancelAll: () => incoming.forEach(cancel),
  };
}
