import { basicAuthorization, decodeText, withoutCredentials } from "../content/index.ts";
import { headerOf, retryAfterMs, sendRequest } from "../fetch/index.ts";
import type { Network } from "../network/index.ts";
import { parseJson } from "../support/index.ts";
import { parseWebUrl } from "./endpoint.ts";
import { type FailureKind, ProviderFailure } from "./failure.ts";
import type { ProviderReply, SendOptions, SendToProvider } from "./types.ts";

const MAX_REDIRECTS = 3;
const MAX_REPLY_BYTES = 5 * 1024 * 1024;

/** Requests on behalf of one provider. Only its own endpoint is exempt from the network policy. */
export function createSend(network: Network, endpoint: URL, maxBytes: number, signal: AbortSignal): SendToProvider {
  const upgraded = endpoint.port === "" ? `https://${endpoint.host}` : undefined;
  const isOwn = (url: URL): boolean => url.origin === endpoint.origin || url.origin === upgraded;
  const authorization = basicAuthorization(endpoint);

  return async (start, options = {}) => {
    const { follows = isOwn } = options;
    const payload = payloadOf(options);
    let url = withoutCredentials(start);
    for (let redirects = 0; ; redirects++) {
      const request = {
        method: payload ? ("POST" as const) : ("GET" as const),
        headers: {
          accept: "application/json",
          ...(payload && { "content-type": payload.type }),
          ...(isOwn(url) && authorization && { authorization }),
          ...options.headers,
        },
        body: payload?.body,
        signal: options.signal ?? signal,
        trusted: isOwn(url),
        maxBytes: Math.min(maxBytes, MAX_REPLY_BYTES),
      };
      const response = await sendRequest(network, url, request);
      const header = (name: string): string => headerOf(response, name);
      const text = decodeText(response.body, { contentType: header("content-type") });
      const reply = { url, status: response.status, header, text, json: () => parseJson(text) };
      const target = redirectOf(reply);
      if (!target || !follows(target) || redirects === MAX_REDIRECTS) return reply;
      url = withoutCredentials(target);
    }
  };
}

function payloadOf({ json, form }: SendOptions): { type: string; body: string } | undefined {
  if (json) return { type: "application/json", body: JSON.stringify(json) };
  if (!form) return undefined;
  const fields = Object.entries(form).filter((field): field is [string, string] => field[1] !== undefined);
  return { type: "application/x-www-form-urlencoded", body: String(new URLSearchParams(fields)) };
}

export function redirectOf(reply: ProviderReply): URL | undefined {
  const location = reply.status >= 300 && reply.status < 400 ? reply.header("location") : undefined;
  return location ? parseWebUrl(location, reply.url) : undefined;
}

const COMMON_STATUSES: Record<number, FailureKind> = {
  401: "bad_key",
  402: "no_credit",
  403: "blocked",
  408: "unavailable",
  429: "rate_limited",
};

/** What an error status means where a provider gives it no meaning of its own. */
export function kindOfStatus(status: number): FailureKind {
  return COMMON_STATUSES[status] ?? (status >= 500 ? "unavailable" : "rejected");
}

/** Throws unless the status is a success. `kind` is the provider's own reading of it, and `message` its own words. */
export function checkStatus(
  reply: ProviderReply,
  reading: { kind?: FailureKind; message?: unknown; retryAfterMs?: number } = {},
): void {
  const { status } = reply;
  if (status >= 200 && status < 300) return;
  const target = redirectOf(reply);
  if (target) throw new ProviderFailure("unrecognised", `it redirected to ${target.origin}, which was not followed`);
  const kind = reading.kind ?? kindOfStatus(status);
  const detail = typeof reading.message === "string" ? `HTTP ${status}: ${reading.message}` : `HTTP ${status}`;
  throw new ProviderFailure(kind, detail, reading.retryAfterMs ?? retryAfterMs(reply.header("retry-after")));
}
