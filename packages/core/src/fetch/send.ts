import { type Network, networkFailure, type RawResponse, type RequestOptions } from "../network/index.ts";
import { ACCEPT_ENCODING, type BodyOptions, readBody } from "./body.ts";

export interface HttpReply extends Omit<RawResponse, "body"> {
  body: Uint8Array;
}

/** Starts one request that offers compression. */
export function startRequest(network: Network, url: URL, options: RequestOptions): Promise<RawResponse> {
  return network.request(url, { ...options, headers: { "accept-encoding": ACCEPT_ENCODING, ...options.headers } });
}

/** Reads the body of a started request, and words its failures. */
export async function finishRequest(
  url: URL,
  response: RawResponse,
  options: BodyOptions & { signal: AbortSignal },
): Promise<HttpReply> {
  try {
    return { status: response.status, headers: response.headers, body: await readBody(response, options) };
  } catch (error) {
    options.signal.throwIfAborted();
    throw networkFailure(error, url);
  }
}

/** One request and its whole, decompressed reply, with no redirects or retries. */
export async function sendRequest(
  network: Network,
  url: URL,
  options: RequestOptions & BodyOptions,
): Promise<HttpReply> {
  return finishRequest(url, await startRequest(network, url, options), options);
}
