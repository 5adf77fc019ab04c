import { randomUUID } from "node:crypto";
import { parseUrl, withoutCredentials } from "../content/index.ts";
import { lazy, type StageEvent } from "../support/index.ts";
import type { CallOptions } from "./types.ts";

/** What a call's events say of it. */
export interface CallSubject {
  /** A tool's name, or a method's such as `read`. */
  tool: string;
  /** As it was typed. */
  url?: unknown;
}

const ADDRESS = /https?:\/\/\S+/g;
const PARAMETER = /([?&#][^?&#=]{1,60}=)[^&#]*/g;
const SECRET_NAME = /token|secret|passw|pwd|signature|credential|session|jwt|api.?key|[\W_](?:key|sig|auth|code|sid)=/i;

/** Makes the function that gives one call's events to its handlers. */
export function createEmitter(handlers: CallOptions["onEvent"][], subject: CallSubject): (event: StageEvent) => void {
  const listeners = handlers.filter((handler) => handler !== undefined);
  const callId = lazy(() => randomUUID());
  return (event) => {
    if (listeners.length === 0) return;
    const url = safeUrl(event.url ?? subject.url);
    const { url: _, ...rest } = event;
    const named = { ...rest, callId: callId(), tool: subject.tool, ...(url && { url }) };
    if (named.type === "progress") named.message = named.message.replace(ADDRESS, maskParameters);
    // A handler is never waited for, and its failure is not the call's.
    for (const listener of listeners) (async () => listener(named))().catch(() => {});
  };
}

/** Events end up in logs, so an address loses its login and the values of parameters that hold keys. */
function safeUrl(typed: unknown): string | undefined {
  if (typeof typed !== "string" && !(typed instanceof URL)) return undefined;
  try {
    return maskParameters(withoutCredentials(parseUrl(String(typed))).href);
  } catch {
    return undefined;
  }
}

function maskParameters(address: string): string {
  return address.replace(PARAMETER, (whole, name: string) => (SECRET_NAME.test(name) ? `${name}REDACTED` : whole));
}
