import type { ToolCallOptions } from "@webtools/core";
import { CALL_SETTINGS, unknownTool } from "@webtools/core/adapter";
import { CALLBACKS, currentRequest, withCallbacks } from "./callbacks.ts";
import { MAX_LINE_BYTES } from "./lines.ts";
import type { Peer, RpcRequest } from "./peer.ts";
import { isObject, isString, optional, type Params, PROTOCOL_VERSION, RpcError, rpcCodes } from "./protocol.ts";
import type { Bridge, Handshake, MethodContext, Service } from "./types.ts";

/** The bridge's methods, and the service that the handshake opens. */
export interface BridgeSession {
  handle(request: RpcRequest): Promise<unknown>;
  /** Opens the service with the defaults, unless a handshake already has. */
  ensureOpen(): Promise<unknown>;
  close(): Promise<void>;
}

/** `defaults` stand in for the `options` and `settings` that a handshake leaves out. */
export function createSession(bridge: Bridge, peer: Peer, defaults: Partial<Handshake>): BridgeSession {
  let opening: Promise<Service> | undefined;
  let hasCallbacks = false;

  function open(params: Params): Promise<Service> {
    const options = optional(params, "options", isObject, "an object") ?? { ...defaults.options };
    const settings = optional(params, "settings", isObject, "an object") ?? defaults.settings ?? {};
    const callbacks = optional(params, "callbacks", isObject, 'an object such as {"ask": {}}') ?? {};
    hasCallbacks = Object.keys(callbacks).length > 0;
    opening = (async () => bridge.open({ options: withCallbacks(options, callbacks, peer), settings }))();
    // After a refused handshake the host may try again.
    opening.catch(() => (opening = undefined));
    return opening;
  }

  async function initialize(params: Params): Promise<Params> {
    if (opening) throw new RpcError(rpcCodes.invalidRequest, "The bridge is already initialized.");
    // A newer host is told the version that this bridge speaks, and decides whether that will do.
    if (!Number.isInteger(params.protocol) || Number(params.protocol) < 1) {
      throw new RpcError(rpcCodes.invalidParams, `"protocol" must be a version number, such as ${PROTOCOL_VERSION}.`);
    }
    const service = await open(params);
    return {
      protocol: PROTOCOL_VERSION,
      name: bridge.name,
      version: bridge.version,
      methods: Object.keys(methodsOf(service)),
      callbacks: CALLBACKS,
      maxLineBytes: MAX_LINE_BYTES,
    };
  }

  async function handle({ id, method, params, signal }: RpcRequest): Promise<unknown> {
    if (method === "initialize") return initialize(params);
    if (!opening) throw new RpcError(rpcCodes.notInitialized, 'Send "initialize" first.');
    const service = await opening;
    const methods = methodsOf(service);
    const run = Object.hasOwn(methods, method) ? methods[method] : undefined;
    if (!run) throw new RpcError(rpcCodes.unknownMethod, `No such method. Use ${Object.keys(methods).join(", ")}.`);

    const scope = optional(params, "scope", isString, "a string");
    const given = optional(params, "options", isObject, "an object");
    const options: MethodContext["options"] = { ...given, signal, scope, ...callSettingsOf(params) };
    if (params.events === true) options.onEvent = (event) => peer.notify("event", { request: id, event });
    const callTool: MethodContext["callTool"] = async (name, input) =>
      service.tools.find((tool) => tool.name === name)?.call(input, options) ?? unknownTool(name, service.tools);
    const askHost: MethodContext["askHost"] = (name, sent) => peer.request(name, { request: id, ...sent }, signal);
    const notifyHost: MethodContext["notifyHost"] = (name, sent) => peer.notify(name, { request: id, ...sent });
    const call = (): Promise<unknown> => run(params, { options, callTool, askHost, notifyHost });
    // Tracking slows every promise on Node 20, so it is left off where nothing would read it.
    return hasCallbacks ? currentRequest.run(id, call) : call();
  }

  return {
    handle,
    ensureOpen: () => opening ?? open({}),
    close: async () => (await opening?.catch(() => undefined))?.close(),
  };
}

/** Core checks them. */
function callSettingsOf(params: Params): ToolCallOptions {
  const given = CALL_SETTINGS.filter((name) => (params[name] ?? null) !== null);
  return Object.fromEntries(given.map((name) => [name, params[name]]));
}

function methodsOf(service: Service): NonNullable<Service["methods"]> {
  return {
    list: async () => ({
      tools: service.tools.map(({ name, description, inputSchema, readOnly }) => ({
        name,
        description,
        inputSchema,
        readOnly,
      })),
    }),
    // A host that has heard nothing for a while asks this, to tell a long call from a bridge that has stalled.
    ping: async () => ({}),
    async call({ name, input, data }, { callTool }) {
      const result = await callTool(name, input);
      // `data` often repeats the text, which doubles the work of a host that has no use for it.
      return data === false ? { ...result, data: undefined } : result;
    },
    ...service.methods,
  };
}
