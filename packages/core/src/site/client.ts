import { WebToolsError } from "../errors/index.ts";
import { disallowedError, type Pacing, type Robots } from "../fetch/index.ts";
import type { Network, Pace } from "../network/index.ts";
import type { OpenPage, Reader } from "../read/index.ts";
import { type CallContext, type Limits, withinShare } from "../support/index.ts";
import { type CallerCredentials, hasLogin, signedIn } from "./credentials.ts";
import { type JudgedLink, judgeLink, type LinkKind } from "./link-kind/index.ts";
import type { SkipReason } from "./skip.ts";
import { pageUrl, siteOf } from "./urls.ts";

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

export interface ClientRules extends Pick<Pacing, "pausesDeadline" | "onTooSlow" | "onRequest"> {
  /** Why a hop to this address is out of bounds, if it is. */
  refuses(url: URL): SkipReason | undefined;
  caller: CallerCredentials;
  /** The least time between two requests to a host. A longer Crawl-delay wins. */
  delayMs?: number;
}

export type SiteReadOptions = Parameters<Reader["read"]>[1];

/** Makes the requests of a crawl, a map or a question: within the site, as robots.txt allows, and at the host's pace. */
export interface SiteClient {
  /** `isGiven` marks the caller's own address, which may redirect anywhere that the network policy allows. */
  open(url: URL, options: SiteReadOptions & { isGiven?: boolean }, context: CallContext): Promise<OpenPage>;
  /** The bytes of a sitemap or a search index. */
  download(url: URL, maxBytes: number, context: CallContext, fresh?: boolean): Promise<Uint8Array>;
  /** Why a link is not to be followed, if it does something or leads to no content. `siblings` are its page's links. */
  reasonToSkip(link: JudgedLink, siblings?: readonly JudgedLink[]): LinkKind | undefined;
  /** False if a robots.txt that has been read, and is obeyed, disallows the address. */
  allows(url: URL): boolean;
  /** Whether such a robots.txt names sitemaps on its own site. */
  declaresSitemaps(site: URL): boolean;
  /** Those sitemaps, or else the usual address of one. */
  sitemapsOf(site: URL): URL[];
}

const ROBOTS_TIME_SHARE = 0.3;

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

export function createSiteClient(parts: ClientParts, rules: ClientRules): SiteClient {
  const { network, reader, robots, obeysRobots, pace } = parts;
  const { caller, pausesDeadline, onTooSlow, onRequest, delayMs = 0 } = rules;
  const pacing: Pacing = { pace, pausesDeadline, onTooSlow, onRequest };
  const unreadable = new Set<string>();

  /** For a page that robots.txt cannot refuse, and so need not be there for. */
  async function crawlDelayIfAny(url: URL, context: CallContext): Promise<number> {
    if (unreadable.has(url.origin)) return 0;
    const request = { pacing: { pace, onRequest }, isNeeded: false };
    const file = await withinShare(ROBOTS_TIME_SHARE, context, (within) => robots.rulesFor(url, within, request)).catch(
      () => undefined,
    );
    if (!file) unreadable.add(url.origin);
    return file?.crawlDelayMs ?? 0;
  }

  const reasonToSkip: SiteClient["reasonToSkip"] = (link, siblings) => {
    const url = pageUrl(link.url);
    if (!url) return undefined;
    const isSignedIn = hasLogin(url, caller, parts);
    return judgeLink({ ...link, url }, { isSignedIn, start: caller.startOn(url.origin), siblings });
  };

  /** Throws unless the address may be read, and gives the Crawl-delay for it. */
  async function admit(url: URL, isGiven: boolean, context: CallContext): Promise<number> {
    const reason = isGiven ? undefined : rules.refuses(url);
    if (reason) throw skipped(reason, url);
    // A redirect may lead to a sign-in form, which the caller must see to know that the login has ended.
    if (!isGiven && reasonToSkip({ url }) === "action") throw skipped("action", url);
    if (obeysRobots === false) return 0;
    if (isGiven && !obeysRobots) return crawlDelayIfAny(url, context);
    const file = await robots.rulesFor(url, context, { pacing });
    if (file.allows(url)) return file.crawlDelayMs;
    throw isGiven ? disallowedError(url) : skipped("robots", url);
  }

  function allows(url: URL): boolean {
    try {
      return obeysRobots === false || (robots.known(url)?.allows(url) ?? true);
    } catch {
      return false;
    }
  }

  const pacingFor = (isGiven: boolean, context: CallContext): Pacing => ({
    ...pacing,
    allows,
    admit: async (url) => ({ site: siteOf(url), gapMs: Math.max(await admit(url, isGiven, context), delayMs) }),
  });

  function declaredSitemaps(site: URL): URL[] {
    const urls = robots.known(site)?.sitemaps.flatMap((address) => pageUrl(URL.parse(address, site.href) ?? "") ?? []);
    return urls?.filter((url) => siteOf(url) === siteOf(site)) ?? [];
  }

  return {
    async open(url, { isGiven = false, ...options }, context) {
      network.checkUrl(url);
      // A copy from the cache, and a page that a script moved to, pass no hop.
      await admit(url, isGiven, context);
      const { target, headers } = signedIn(url, caller);
      const opened = await reader.open(target, { ...options, headers, pacing: pacingFor(isGiven, context) }, context);
      await admit(new URL(opened.page.url), isGiven, context);
      return opened;
    },
    async download(url, maxFileBytes, context, fresh) {
      await admit(url, false, context);
      const { target, headers } = signedIn(url, caller);
      return reader.download(target, { headers, fresh, maxFileBytes, pacing: pacingFor(false, context) }, context);
    },
    reasonToSkip,
    allows,
    declaresSitemaps: (site) => declaredSitemaps(site).length > 0,
    sitemapsOf(site) {
      const declared = declaredSitemaps(site);
      return declared.length > 0 ? declared : [new URL("/sitemap.xml", site)];
    },
  };
}
