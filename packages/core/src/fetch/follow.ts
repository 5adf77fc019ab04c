import { isUtf8 } from "node:buffer";
import type { CookieJar } from "tough-cookie";
import { basicAuthorization, isTooLong, quotingHost, withoutCredentials } from "../content/index.ts";
import { WebToolsError } from "../errors/index.ts";
import { headersFor, holdsBackHeaders, type Network, type RequestHeaders } from "../network/index.ts";
import type { CallContext, Limits } from "../support/index.ts";
import { getWithRetries, type Identify, isRedirect } from "./attempt.ts";
import type { Pacing } from "./pacing.ts";
import { refreshTarget } from "./refresh.ts";
import type { HttpReply } from "./send.ts";
import { statusError } from "./status.ts";

const HEADERS = {
  accept: "text/markdown, text/html;q=0.9, application/xhtml+xml;q=0.9, */*;q=0.8",
  "accept-language": "en, *;q=0.5",
};

/** What lets a server answer "not modified" for the copy that came from `url`. */
export interface Validators {
  url: string;
  etag?: string;
  lastModified?: string;
}

export interface FollowOptions {
  validators?: Validators;
  /** By host, or a plain set for the first address's origin. */
  headers?: RequestHeaders;
  /** The cookies that a scope's tabs have for an address. */
  cookiesFor?: (url: URL) => Promise<string>;
  /** Runs before each hop, and throws to refuse it. */
  checkHop?: (url: URL) => Promise<void>;
  pacing?: Pacing;
  /** Without it, a body of any type is taken. */
  identify?: Identify;
}

export interface Fetched extends HttpReply {
  /** The last hop's address, without credentials. */
  url: URL;
  /** True when credentials or cookies were sent on the way. */
  personal: boolean;
  /** The headers of the redirects that led here, whose caching rules hold too. */
  redirects: Pick<HttpReply, "headers" | "status">[];
}

/** GETs an address through its redirects. Cookies live as long as the chain, so they reach no other call. */
export async function fetchUrl(
  network: Network,
  start: URL,
  limits: Limits,
  context: CallContext,
  options: FollowOptions = {},
): Promise<Fetched> {
  const { identify, pacing } = options;
  let url = withoutCredentials(start);
  let jar: CookieJar | undefined;
  let personal = false;
  const redirects: Fetched["redirects"] = [];

  try {
    for (let hop = 0; hop <= limits.maxRedirects; hop++) {
      network.checkUrl(url);
      await options.checkHop?.(url);
      const cookie = mergeCookies(await options.cookiesFor?.(url), jar?.getCookieStringSync(url.href));
      const credentials = { ...(cookie && { cookie }), ...credentialsFor(url, start, options.headers) };
      personal ||= Object.keys({ ...credentials, ...network.headersFor(url) }).length > 0;
      const conditions = conditionalHeaders(url, options.validators);
      const headers = { ...HEADERS, ...credentials, ...conditions };
      const reply = await getWithRetries(
        network,
        { url, credentials, headers, identify, pacing },
        limits,
        context,
      ).catch((error) => {
        const isHeldBack = network.holdsBackHeaders(url) || holdsBackHeaders(options.headers, url);
        throw isHeldBack ? withHeadersAdvice(error, url) : error;
      });
      if (reply.status === 304 && Object.keys(conditions).length === 0) throw statusError(url, reply.status);

      const next = isRedirect(reply.status) ? redirectTarget(reply, url) : refreshTarget(reply, url);
      if (!next) return { ...reply, url, personal, redirects };
      redirects.push({ headers: reply.headers, status: reply.status });
      for (const line of [reply.headers["set-cookie"] ?? []].flat()) {
        jar ??= new (await import("tough-cookie")).CookieJar(undefined, { looseMode: true });
        jar.setCookieSync(line, url.href, { ignoreError: true });
      }
      next.hash ||= url.hash;
      if (isTooLong(next)) throw redirectTooLong(url);
      url = withoutCredentials(next);
    }
  } catch (error) {
    throw quotingHost(error, url, start);
  }
  throw new WebToolsError(
    "network",
    `${start.host} redirected more than ${limits.maxRedirects} times, probably in a loop. Use another source.`,
  );
}

/** The caller's headers for one hop. The password in the first address holds for its origin. */
export function credentialsFor(hop: URL, start: URL, headers: RequestHeaders | undefined): Record<string, string> {
  const authorization = hop.origin === start.origin && basicAuthorization(start);
  return { ...(authorization && { authorization }), ...headersFor(headers, hop, start) };
}

/** A refusal is puzzling to whoever thinks that their token was sent. */
function withHeadersAdvice(error: unknown, { origin }: URL): unknown {
  if (!(error instanceof WebToolsError) || ![401, 403, 404].includes(error.status ?? 0)) return error;
  const advice = `The headers for this host were not sent, since they are for another scheme or port. The developer can give them for "${origin}".`;
  return new WebToolsError(error.code, `${advice} ${error.message}`, { status: error.status });
}

/** Two `Cookie` headers as one. What a redirect has just set replaces an older cookie of that name. */
function mergeCookies(older = "", newer = ""): string {
  const nameOf = (cookie: string): string => cookie.split("=", 1)[0] ?? "";
  const replaced = new Set(newer.split("; ").map(nameOf));
  return [...older.split("; ").filter((cookie) => !replaced.has(nameOf(cookie))), newer].filter(Boolean).join("; ");
}

function conditionalHeaders(url: URL, validators: Validators | undefined): Record<string, string> {
  if (!validators || validators.url.split("#")[0] !== url.href.split("#")[0]) return {};
  const { etag, lastModified } = validators;
  return { ...(etag && { "if-none-match": etag }), ...(lastModified && { "if-modified-since": lastModified }) };
}

function redirectTarget(reply: HttpReply, url: URL): URL {
  const [header = ""] = [reply.headers.location ?? []].flat();
  // Headers arrive as Latin-1, but servers put raw UTF-8 in this one.
  const bytes = Buffer.from(header, "latin1");
  const location = isUtf8(bytes) && bytes.toString("latin1") === header ? bytes.toString("utf8") : header;
  if (URL.canParse(location, url.href)) return new URL(location, url);
  throw new WebToolsError("network", `${url.host} redirected to an address that is not valid. Use another source.`);
}

export function redirectTooLong(from: URL): WebToolsError {
  return new WebToolsError("network", `${from.host} redirected to an address that is too long. Use another source.`);
}
