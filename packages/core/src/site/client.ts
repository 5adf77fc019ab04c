import { WebToolsError } from "../errors/index.ts";
import { disallowedError, fetchUrl, type Robots } from "../fetch/index.ts";
import type { Network } from "../network/index.ts";
import type { OpenPage, Reader } from "../read/index.ts";
import { type CallContext, describeDuration, type Limits, sleep } from "../support/index.ts";
import type { Pace } from "./pace.ts";
import { pageUrl, siteOf } from "./urls.ts";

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
}

export interface Manners {
  /** Why a hop to this address is out of bounds, if it is. */
  refuses(url: URL): SkipReason | undefined;
  /** The least time between two requests to a host. A longer Crawl-delay wins. */
  delayMs?: number;
  /** Whether the wait for a host's turn stops the deadline's clock. Otherwise one that is too long is a failure. */
  isPatient?: boolean;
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
  /** The sitemaps that robots.txt names. */
  declaredSitemaps(url: URL, context: CallContext): Promise<URL[]>;
}

const FIRST_BACKOFF_MS = 250;
/** A site that asks for a longer rest has its pages fail instead. */
const MAX_RETRY_AFTER_MS = 15 * 60 * 1000;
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

  /** Throws unless the address may be read, and gives the Crawl-delay for it. */
  async function admit(url: URL, isGiven: boolean, context: CallContext): Promise<number> {
    const reason = isGiven ? undefined : manners.refuses(url);
    if (reason) throw skipped(reason, url);
    if (obeysRobots === false) return 0;
    if (isGiven && !obeysRobots) {
      return (await rulesFor(url, context).catch(() => undefined))?.crawlDelayMs ?? 0;
    }
    const rules = await rulesFor(url, context);
    if (rules.allows(url)) return rules.crawlDelayMs;
    throw isGiven ? disallowedError(url) : skipped("robots", url);
  }

  async function waitFor(url: URL, waitMs: number, context: CallContext): Promise<void> {
    const wait = `a wait of ${describeDuration(waitMs)}`;
    if (!manners.isPatient && waitMs > context.remainingMs()) {
      throw new WebToolsError("timeout", `${url.host} asks for ${wait} between requests. Try later.`);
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

  return {
    open: (url, { isGiven = false, ...options }, context) =>
      withRetries(url, context, async () => {
        network.checkUrl(url);
        // A copy from the cache, and a page that a script moved to, pass no hop.
        await admit(url, isGiven, context);
        const beforeHop = (hop: URL): Promise<void> => beforeRequest(hop, isGiven, context);
        const opened = await reader.open(url, { ...options, beforeHop }, context);
        await admit(new URL(opened.page.url), isGiven, context);
        return opened;
      }),
    download: (url, maxBytes, context) =>
      withRetries(url, context, async () => {
        const options = { beforeHop: (hop: URL) => beforeRequest(hop, false, context), anyType: true };
        return (await fetchUrl(network, url, { ...limits, maxBytes, maxRetries: 0 }, context, options)).body;
      }),
    async declaredSitemaps(url, context) {
      const { sitemaps } = await rulesFor(url, context);
      return sitemaps.flatMap((address) => pageUrl(URL.parse(address, url.href) ?? "") ?? []);
    },
  };
}
