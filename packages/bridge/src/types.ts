import type { CallOptions, ToolResult, WebTool, WebToolsOptions } from "@webtools/core";

/** What a host sent in its handshake. */
export interface Handshake {
  /** Options for `createWebTools`, with the host's callbacks in place. Not yet checked. */
  options: WebToolsOptions;
  /** Settings of this executable's own. Not yet checked. */
  settings: Record<string, unknown>;
}

/** What a method of an executable's own can use. */
export interface MethodContext {
  /** The request's `options`, with its signal, scope and event handler. */
  options: CallOptions;
  /** Calls one of the service's tools with those options. An unknown name is a failed result. */
  callTool(name: unknown, input: unknown): Promise<ToolResult>;
  /** Sends the host a request that belongs to this one, and waits for its answer. */
  askHost(method: string, params: Record<string, unknown>): Promise<unknown>;
  /** Sends the host a notification that belongs to this request. */
  notifyHost(method: string, params: Record<string, unknown>): void;
}

/** The tools that a bridge serves. A toolkit from `createWebTools` is one. */
export interface Service {
  tools: readonly WebTool[];
  /** Methods beside `list` and `call`. What one resolves to is the request's result. */
  methods?: Record<string, (params: Record<string, unknown>, context: MethodContext) => Promise<unknown>>;
  close(): Promise<void>;
}

/** Describes an executable. */
export interface Bridge {
  /** The name and version that the handshake reports. */
  name: string;
  version: string;
  /** Called at the handshake. A `WebToolsError` that it throws reaches the host with its code. */
  open(handshake: Handshake): Service | Promise<Service>;
  /**
   * A method that takes lines with no JSON-RPC envelope and no handshake, as from a shell pipe. Such a line is the
   * method's parameters, and is answered with its bare result.
   */
  bareMethod?: string;
}
