import { Readable } from "node:stream";
import type { ReadableStream } from "node:stream/web";
import type { NetworkOptions, RawResponse, RequestOptions } from "./types.ts";

/** One request through the developer's own `fetch`. Redirects come back unfollowed, so the policy sees each hop. */
export async function requestWithFetch(
  fetch: NonNullable<NetworkOptions["fetch"]>,
  url: URL,
  { method, headers, body, signal }: RequestOptions,
): Promise<RawResponse> {
  const init = { method, headers, body, signal, redirect: "manual", duplex: "half" } as RequestInit;
  const response = await fetch(url.href, init).catch((error: Error) => {
    // `fetch` hides the reason, such as ECONNREFUSED, behind "fetch failed".
    throw error?.cause ?? error;
  });
  const stream = response.body ? Readable.fromWeb(response.body as ReadableStream) : Readable.from([]);
  // `fetch` has decompressed the body, so these two no longer describe it.
  const { "content-encoding": _coding, "content-length": _length, ...rest } = Object.fromEntries(response.headers);
  const cookies = response.headers.getSetCookie?.() ?? [];
  return {
    status: response.status,
    headers: { ...rest, ...(cookies.length > 0 && { "set-cookie": cookies }) },
    body: stream.on("error", () => {}),
  };
}
