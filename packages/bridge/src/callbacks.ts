import { AsyncLocalStorage } from "node:async_hooks";
import type { WebToolsOptions } from "@webtools/core";
import type { Peer } from "./peer.ts";
import { type Id, isObject, isString, type Params } from "./protocol.ts";

/** The requests that a host can offer to answer. */
export const CALLBACKS = ["ask", "approve", "generate", "embed"];

/** The request that the running code works for. A toolkit's model is shared by all calls, so it cannot be told. */
export const currentRequest = new AsyncLocalStorage<Id>();

const isBoolean = (value: unknown): value is boolean => typeof value === "boolean";
const isVectors = (value: unknown): value is number[][] =>
  Array.isArray(value) && value.every((vector) => Array.isArray(vector) && vector.every(Number.isFinite));

/** Puts the host's callbacks where the options have functions, which JSON cannot carry. */
export function withCallbacks(options: Params, offered: Params, peer: Peer): WebToolsOptions {
  async function callHost<T>(
    method: string,
    params: Params,
    signal: AbortSignal,
    field: string,
    accepts: (value: unknown) => value is T,
  ): Promise<T> {
    const result = await peer.request(method, { request: currentRequest.getStore(), ...params }, signal);
    const value = isObject(result) ? result[field] : undefined;
    if (accepts(value)) return value;
    throw new Error(`The host's answer to "${method}" has no valid "${field}".`);
  }

  // Core checks the options, so they are passed on unread.
  const merged = { ...options } as WebToolsOptions;
  if (offered.ask) {
    merged.ask = (question, { choices, scope, signal }) =>
      callHost("ask", { question, choices, scope }, signal, "answer", isString);
  }
  const browser = options.browser ?? {};
  if (offered.approve && isObject(browser)) {
    merged.browser = {
      ...browser,
      approve: (message, { signal }) => callHost("approve", { message }, signal, "approved", isBoolean),
    };
  }
  if (offered.generate) {
    merged.model = {
      generate: ({ system, prompt, signal }) => callHost("generate", { system, prompt }, signal, "text", isString),
    };
  }
  if (offered.embed) {
    merged.embedder = {
      batchSize: isObject(offered.embed) ? ((offered.embed.batchSize ?? undefined) as number | undefined) : undefined,
      embed: (texts, { kind, signal }) => callHost("embed", { texts, kind }, signal, "vectors", isVectors),
    };
  }
  return merged;
}
