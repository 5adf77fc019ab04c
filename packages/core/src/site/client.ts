import { WebToolsError } from "../errors/index.ts";
import { disallowedError, fetchUrl, type Robots } from "../fetch/index.ts";
import type { Network } from "../network/index.ts";
import type { OpenPage, Reader } from "../read/index.ts";
import { type CallContext, describeDuration, type Limits, sleep, withinShare } from "../support/index.ts";
import type { Pace } from "./pace.ts";
import { isSignOut, pageUrl, siteOf } from "./urls.ts";

/** Why an address was left alone. */
export type SkipReason = "robots" | "off_site" | "excluded" | "duplicate" | "trap";

export interface ClientParts {
  network: Network;
  limits: Limits;
  reader: Reader;
  robots: Robots;
  /** `network.robots`: true for every page, false for none, and by default for those that the caller did not give. */
  obeysRobots: boolean | undefined;
  pace: Pace;
  /** Whether a kept profile's cookies, or those of a scope's tabs, can go with a request. */
  usesBrowserCookies: boolean;
}

export interface Manners {
  /** Why a hop to this address is out of bounds, if it is. */
  refuses(url: URL): SkipReason | undefined;
  /** The caller's address on this origin, whose user name and password apply, and the caller's headers for it. */
  loginFor(url: URL): { start: URL; headers?: Record<string, string> | undefined } | undefined;
  /** The least time between two requests to a host. A longer Crawl-delay wins. */
  delayMs?: number;
  /** Whether the wait for a host's turn stops the deadline's clock. Otherwise one that is too long is a failure. */
  isPatient?: boolean;
  /** Told of such a wait. */
  onTooSlow?(message: string): void;
  /** Runs before every request, and throws to stop it. */
  onRequest?(): void;
}

type ReadOptions = Parameters<Reader["read"]>[1];

/** Makes the requests of a crawl, a map or a question: within the site, as robots.txt allows, and at the host's pace. */
export interface SiteClient {
  /** `isGiven` marks the caller's own address, which may redirect anywhere that the network policy allows. */
  open(url: URL, options: ReadOptions & { isGiven?: boolean }, context: CallContext): Promise<OpenPage>;
  /** The bytes of a sitemap or a search index. */
  download(url: URL, maxBytes: number, context: CallContext): Promise<Uint8Array>;
  /** Whether the address looks like a way to sign out, and a login could go with the request. */
  mayEndLogin(url: URL): boolean;
  /** False if a robots.txt that has been read, and is obeyed, disallows the address. */
  allows(url: URL): boolean;
  /** Whether such a robots.txt names sitemaps on its own site. */
  declaresSitemaps(site: URL): boolean;
  /** Those sitemaps, or else the usual address of one. */
  sitemapsOf(site: URL): URL[];
}

const FIRST_BACKOFF_MS = 250;
/** A site that asks for a longer rest has its pages fail instead. */
const MAX_RETRY_AFTER_MS = 15 * 60 * 1000;
const ROBOTS_TIME_SHARE = 0.3;
const MAX_SLEEP_MS = 60_000;
const NOTICEABLE_WAIT_MS = 2000;

const skipReasons = new WeakMap<object, SkipReason>();

/** The reason, if an error only says that an address was left alone on purpose. */
export const skipReasonOf = (error: unknown): SkipReason | undefined => skipReasons.get(Object(error));

function skipped(reason: SkipReason, url: URL): WebToolsError {
  const error =
    reason === "robots"
      ? disallowedError(url)
      : new WebToolsError("blocked_by_policy", "The address leads out of the site, or out of the part that is read.");
  skipReasons.set(error, reason);
  return error;
}

export function createSiteClient(parts: ClientParts, manners: Manners): SiteClient {
  const { network, limits, reader, robots, obeysRobots, pace } = parts;
  const rulesFor = (url: URL, context: CallContext): ReturnType<Robots["rulesFor"]> =>
    robots.rulesFor(url, context, async () => manners.onRequest?.());

  const unreadable = new Set<string>();

  /** For a page that robots.txt cannot refuse, and so need not be there for. */
  async function crawlDelayIfAny(url: URL, context: CallContext): Promise<number> {
    if (unreadable.has(url.origin)) return 0;
    const rules = await withinShare(ROBOTS_TIME_SHARE, context, (within) => rulesFor(url, within)).catch(
      () => undefined,
    );
    if (!rules) unreadable.add(url.origin);
    return rules?.crawlDelayMs ?? 0;
  }

  // Without a login such an address is read, since a manual's page about signing out has one too.
  function mayEndLogin(url: URL): boolean {
    if (!isSignOut(url)) return false;
    const { target, headers } = signedIn(url);
    const hasHeaders = Object.keys({ ...headers, ...network.headersFor(url) }).length > 0;
    return hasHeaders || target.username !== "" || parts.usesBrowserCookies;
  }

  /** Throws unless the address may be read, and gives the Crawl-delay for it. */
  async function admit(url: URL, isGiven: boolean, context: CallContext): Promise<number> {
    const reason = isGiven ? undefined : manners.refuses(url);
    if (reason) throw skipped(reason, url);
    if (!isGiven && mayEndLogin(url)) throw skipped("trap", url);
    if (obeysRobots === false) return 0;
    if (isGiven && !obeysRobots) return crawlDelayIfAny(url, context);
    const rules = await rulesFor(url, context);
    if (rules.allows(url)) return rules.crawlDelayMs;
    throw isGiven ? disallowedError(url) : skipped("robots", url);
  }

  async function waitFor(url: URL, waitMs: number, context: CallContext): Promise<void> {
    const wait = `a wait of ${describeDuration(waitMs)}`;
    if (!manners.isPatient && waitMs > context.remainingMs()) {
      const error = new WebToolsError("timeout", `${url.host} asks for ${wait} before the next request. Try later.`);
      manners.onTooSlow?.(error.message);
      throw error;
    }
    if (waitMs > NOTICEABLE_WAIT_MS) context.emit({ type: "progress", message: `${url.host} asks for ${wait}` });
    await sleep(Math.min(waitMs, MAX_SLEEP_MS), context.signal);
  }

  function patiently<T>(context: CallContext, wait: () => Promise<T>): Promise<T> {
    return manners.isPatient ? context.withoutDeadline(wait) : wait();
  }

  async function beforeRequest(url: URL, isGiven: boolean, context: CallContext): Promise<void> {
    const gapMs = Math.max(await admit(url, isGiven, context), manners.delayMs ?? 0);
    await patiently(context, async () => {
      for (let waitMs = await pace.take(siteOf(url), gapMs); waitMs > 0; waitMs = await pace.take(siteOf(url), gapMs))
        await waitFor(url, waitMs, context);
    });
    manners.onRequest?.();
  }

  /** Each try waits for the host's turn again, and a site that is overloaded holds back every worker. */
  async function withRetries<T>(url: URL, context: CallContext, attempt: () => Promise<T>): Promise<T> {
    for (let retries = 0; ; retries++) {
      try {
        return await attempt();
      } catch (error) {
        context.signal.throwIfAborted();
        if (!(error instanceof WebToolsError) || !error.retryable || error.code === "timeout") throw error;
        const waitMs = error.retryAfterMs ?? FIRST_BACKOFF_MS * 3 ** retries;
        if (waitMs > MAX_RETRY_AFTER_MS) throw error;
        if (error.retryAfterMs || error.status === 429)
          await patiently(context, async () => pace.hold(siteOf(url), waitMs));
        if (retries >= limits.maxRetries || (!manners.isPatient && waitMs > context.remainingMs())) throw error;
        await patiently(context, () => waitFor(url, waitMs, context));
      }
    }
  }

  function declaredSitemaps(site: URL): URL[] {
    const urls = robots.known(site)?.sitemaps.flatMap((address) => pageUrl(URL.parse(address, site.href) ?? "") ?? []);
    return urls?.filter((url) => siteOf(url) === siteOf(site)) ?? [];
  }

  /** Credentials join an address only here, so no stored task and no result has them. */
  function signedIn(url: URL): { target: URL; headers?: Record<string, string> } {
    const { start = url, headers = {} } = manners.loginFor(url) ?? {};
    const target = Object.assign(new URL(url), { username: start.username, password: start.password });
    return {
      target,
      headers: Object.fromEntries(Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value])),
    };
  }

  return {
    open: (url, { isGiven = false, ...options }, context) =>
      withRetries(url, context, async () => {
        network.checkUrl(url);
        // A copy from the cache, and a page that a script moved to, pass no hop.
        await admit(url, isGiven, context);
        const beforeHop = (hop: URL): Promise<void> => beforeRequest(hop, isGiven, context);
        const { target, headers } = signedIn(url);
        const opened = await reader.open(target, { ...options, headers, beforeHop }, context);
        await admit(new URL(opened.page.url), isGiven, context);
        return opened;
      }),
    download: (url, maxBytes, context) =>
      withRetries(url, context, async () => {
        const { target, headers } = signedIn(url);
        const options = { headers, beforeHop: (hop: URL) => beforeRequest(hop, false, context) };
        return (await fetchUrl(network, target, { ...limits, maxBytes, maxRetries: 0 }, context, options)).body;
      }),
    mayEndLogin,
    allows(url) {
      try {
        return obeysRobots === false || (robots.known(url)?.allows(url) ?? true);
      } catch {
        return false;
      }
    },
    declaresSitemaps: (site) => declaredSitemaps(site).length > 0,
    sitemapsOf(site) {
      const declared = declaredSitemaps(site);
      return declared.length > 0 ? declared : [new URL("/sitemap.xml", site)];
    },
  };
}
