import { WebToolsError } from "@webtools/core";

/** Rises only for a change that old hosts cannot ignore. New methods, callbacks and fields do not raise it. */
export const PROTOCOL_VERSION = 1;

export type Id = string | number;
export type Params = Record<string, unknown>;

/** JSON-RPC's own codes, and the two that the Language Server Protocol added. */
export const rpcCodes = {
  parse: -32700,
  invalidRequest: -32600,
  unknownMethod: -32601,
  invalidParams: -32602,
  internal: -32603,
  notInitialized: -32002,
  cancelled: -32800,
  /** A `WebToolsError`, whose code is in `data`. */
  webtools: -32000,
} as const;

/** A request that the protocol refuses. A tool's failure is a result instead. */
export class RpcError extends Error {
  readonly code: number;

  constructor(code: number, message: string) {
    super(message);
    this.code = code;
  }
}

/** The `error` member of a response. */
export function errorObject(error: unknown): { code: number; message: string; data?: Params } {
  if (error instanceof RpcError) return { code: error.code, message: error.message };
  if (error instanceof WebToolsError) {
    const { code, message, retryable, status } = error;
    return { code: rpcCodes.webtools, message, data: { code, retryable, status } };
  }
  return { code: rpcCodes.internal, message: error instanceof Error ? error.message : "The request failed." };
}

export const isObject = (value: unknown): value is Params =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const isId = (value: unknown): value is Id => typeof value === "string" || Number.isSafeInteger(value);

export const isString = (value: unknown): value is string => typeof value === "string";

/** A parameter that may be absent or null. */
export function optional<T>(
  params: Params,
  key: string,
  accepts: (value: unknown) => value is T,
  expected: string,
): T | undefined {
  const value = params[key] ?? undefined;
  if (value === undefined || accepts(value)) return value;
  throw new RpcError(rpcCodes.invalidParams, `"${key}" must be ${expected}.`);
}
