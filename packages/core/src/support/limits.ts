import { WebToolsError } from "../errors/index.ts";

/** Caps on the cost of a call. */
export interface Limits {
  /** The deadline of a whole call: redirects, retries, rendering and models. Default 30,000. */
  timeoutMs: number;
  /** The length of any result's whole text. Default 16,000. */
  maxChars: number;
  /** The size of a reply after decompression. Default 20 MB. */
  maxBytes: number;
  /** Redirects followed in one read. Default 20. */
  maxRedirects: number;
  /** Further tries after a passing failure. Default 2. */
  maxRetries: number;
  /** Open connections to one host. Default 8. */
  maxConnectionsPerHost: number;
  /** Pages read from one PDF. Default 2,000. */
  maxPdfPages: number;
  /** The size up to which a body is converted on the calling thread, and not on a worker. Default 192 KB. */
  maxInlineBytes: number;
  /** The size of the in-memory cache. Default 64 MB. */
  maxCacheBytes: number;
  /** How long a page is reused before the site is asked again. Default 300,000. */
  cacheTtlMs: number;
  /** Requests for one call with `follow` or for a map, robots.txt and sitemaps included. Default 25. */
  maxSiteRequests: number;
}

export const defaultLimits: Limits = {
  timeoutMs: 30_000,
  maxChars: 16_000,
  maxBytes: 20 * 1024 * 1024,
  maxRedirects: 20,
  maxRetries: 2,
  maxConnectionsPerHost: 8,
  maxPdfPages: 2000,
  // Below this even a hostile input takes less time than the event loop may be held for.
  maxInlineBytes: 192 * 1024,
  maxCacheBytes: 64 * 1024 * 1024,
  cacheTtlMs: 300_000,
  maxSiteRequests: 25,
};

export function tooLarge(maxBytes: number, when?: "once unpacked" | "as text"): WebToolsError {
  const size = maxBytes >= 1024 * 1024 ? `${Number((maxBytes / 1024 / 1024).toFixed(1))} MB` : `${maxBytes} bytes`;
  return new WebToolsError(
    "too_large",
    `The content is larger than ${size}${when ? ` ${when}` : ""} (limits.maxBytes). Look for a smaller version or a part of it.`,
  );
}
