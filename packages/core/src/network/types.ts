import type { Socket } from "node:net";
import type { Readable } from "node:stream";
import type { Pace } from "./pace.ts";

/** Where the toolkit may connect, and how. */
export interface NetworkOptions {
  /** Allows private, loopback and link-local addresses: all of them, or a list of `host` or `host:port`. */
  allowPrivate?: boolean | string[];
  /** When given, only these hosts and their subdomains are read. */
  allowHosts?: string[];
  /** These hosts and their subdomains are never read. */
  blockHosts?: string[];
  /** An HTTP or HTTPS proxy's URL. By default `HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY` decide; `false` ignores them. */
  proxy?: string | false;
  /** Extra request headers by `host` or `host:port`. Each set goes to exactly that host, over HTTPS unless `http://` is written. */
  headers?: Record<string, Record<string, string>>;
  userAgent?: string;
  /** `true` obeys robots.txt for every page, and `false` for none. Default: only for pages that webtools finds. */
  robots?: boolean;
  /** Resolves a host name to IP addresses, in place of the system's resolver. */
  resolve?: (hostname: string) => Promise<string[]>;
  /**
   * Sends plain HTTP requests in place of the built-in client and `proxy`; the browser does not use it. The policy
   * holds on every hop, but a name's addresses are checked before this connects, and may differ when it does.
   */
  fetch?: (url: string, init: RequestInit) => Promise<Response>;
  /**
   * Names the network that `fetch` and `resolve` reach. Toolkits with the same name may share cached pages, even across
   * processes. Without a name, only toolkits that were given the very same functions do.
   */
  name?: string;
}

export interface RequestOptions {
  method?: "GET" | "POST";
  /** Names in lower case. */
  headers?: Record<string, string>;
  body?: string;
  signal: AbortSignal;
  /** The developer configured this address, so the policy does not apply to it. */
  trusted?: boolean;
}

export interface DialOptions extends Pick<RequestOptions, "signal" | "trusted"> {
  /** Gives a socket that HTTP can be written to, with TLS if need be, in place of a plain stream to the host. */
  isForRequests?: boolean;
}

export interface RawResponse {
  status: number;
  headers: Record<string, string | string[] | undefined>;
  /** Still compressed. Must be read to its end or destroyed. */
  body: Readable;
}

/** The only way out of the process. Refusals are `blocked_by_policy`; failures to connect are `network`. */
export interface Network {
  readonly userAgent: string;
  /** The developer's own choice. Without one, a browser goes by its own name. */
  readonly configuredUserAgent: string | undefined;
  /** The waits that sites have asked for. */
  readonly pace: Pace;
  /** Equal for two networks only when they allow the same and reach `url` the same way. To be hashed. */
  cacheKeyFor(url: URL): string;
  /** Throws unless the scheme, the host lists and a literal address allow `url`. Names are checked on connecting. */
  checkUrl(url: URL): void;
  /** The addresses that a request for `url` may connect to. None if its name cannot be resolved here. */
  addressesOf(url: URL, signal: AbortSignal): Promise<string[]>;
  /** Whether the policy would allow `url` at each of these addresses. Needs no network. */
  allows(url: URL, addresses: string[]): boolean;
  /** Whether the allow and block lists let this host through. */
  allowsHost(url: URL): boolean;
  /** The headers that the developer configured for this host, with names in lower case. */
  headersFor(url: URL): Record<string, string>;
  /** Whether the developer configured headers for this host, but for another scheme or port. */
  holdsBackHeaders(url: URL): boolean;
  /** One request on a pooled connection, with the configured headers. Redirects are not followed. */
  request(url: URL, options: RequestOptions): Promise<RawResponse>;
  /** A plain byte stream to the host and port of `url`, tunnelled through the user's proxy if one applies. */
  connect(url: URL, options: DialOptions): Promise<Socket>;
  /** The user's proxy for this address, if one applies. */
  proxyFor(url: URL): URL | undefined;
  close(): Promise<void>;
}
