import type { Page } from "../../content/index.ts";
import { withoutCredentials } from "../../content/index.ts";
import { WebToolsError } from "../../errors/index.ts";
import type { CallContext } from "../../support/index.ts";
import { type ClientParts, createSiteClient, type SiteClient, skipReasonOf } from "../client.ts";
import { addressesOf } from "../links.ts";
import { isSitemapRefusal, isSitemapUrl, readSitemap } from "../sitemap.ts";
import type { SkipReason } from "../skip.ts";
import { isAsset, isBelow, isDated, isRunaway, isVariantOf, pageKey, pageUrl, siteOf } from "../urls.ts";
import { contentFingerprint, copyFingerprint, wordsFingerprint } from "./fingerprints.ts";
import type { CrawlTask, Frontier } from "./frontier.ts";
import { matchesPath } from "./patterns.ts";
import type { Plan } from "./plan.ts";

/** A page of a crawl, or the reason why it could not be read. */
export type CrawlItem =
  { url: string; page: Page; error?: undefined } | { url: string; page?: undefined; error: WebToolsError };

/** Runs the requests for one page as a call of its own, with its own deadline. */
export type RunStep = <T>(work: (context: CallContext) => Promise<T>) => Promise<T>;

export interface Visitor {
  /** The tasks that a crawl begins with. */
  startTasks(): CrawlTask[];
  /** Does one task and queues those that it leads to. Rejects only if the whole crawl must end. */
  visit(task: CrawlTask): Promise<CrawlItem | undefined>;
}

/** Calendar pages in a row that may bring nothing new before the next is left alone. */
const MAX_EMPTY_RUN = 3;

const ABANDONED = "Several workers stopped while they held this page, so it was given up. Read it alone to see why.";

export function createVisitor(parts: ClientParts, plan: Plan, frontier: Frontier, runStep: RunStep): Visitor {
  const startSites = new Set(plan.starts.map(siteOf));
  const startsByOrigin = new Map(plan.starts.map((start) => [start.origin, start]));
  const login = { startOn: (origin: string) => startsByOrigin.get(origin), headers: plan.headers };
  const countsDepth = Number.isFinite(plan.maxDepth);
  const reported = new Set<string>();

  function skip(url: URL, reason: SkipReason): undefined {
    if (!plan.onSkip || reported.has(url.href)) return;
    reported.add(url.href);
    plan.onSkip(url.href, reason);
  }

  /** A task is on a start's site, or on the one that a start redirected to. */
  const isInSite = (url: URL, from: URL): boolean => siteOf(url) === siteOf(from) || startSites.has(siteOf(url));

  function isWanted(url: URL): boolean {
    const isIncluded = plan.include.length === 0 || plan.include.some((pattern) => matchesPath(pattern, url));
    return isIncluded && !plan.exclude.some((pattern) => matchesPath(pattern, url));
  }

  const claims = async ({ id }: CrawlTask, key: string): Promise<boolean> => (await frontier.claim(key, id)) === id;

  function clientFor(from: URL, readsPages: boolean): SiteClient {
    const refuses = (url: URL): SkipReason | undefined => {
      if (!isInSite(url, from)) return "off_site";
      return !readsPages || isWanted(url) ? undefined : "excluded";
    };
    return createSiteClient(parts, { refuses, ...login, delayMs: plan.delayMs, pausesDeadline: true });
  }

  /** Under `maxDepth` the id starts with the depth, since a page's links reach further if it turns up nearer a start. */
  function pageTask(url: URL, depth: number, fields: Partial<CrawlTask>): CrawlTask {
    if (!countsDepth) return { id: pageKey(url), url: url.href, ...fields };
    return { id: `${depth} ${pageKey(url)}`, url: url.href, depth, ...fields };
  }

  /** A sitemap that lists one above it is a new task, so that the loop is reported. */
  function sitemapTask(url: URL, above: string[]): CrawlTask {
    const kind = above.includes(url.href) ? "loop" : "sitemap";
    return { id: `${kind} ${url.href}`, url: url.href, sitemaps: above, deferred: true };
  }

  /** The distinct pages among some addresses that the crawl may go on to. */
  function worthReading(addresses: (string | URL)[], from: URL, depth: number): URL[] {
    const urls = new Map<string, URL>();
    const { mayEndLogin } = clientFor(from, true);
    for (const address of addresses) {
      const url = pageUrl(address);
      if (!url || !isInSite(url, from) || isAsset(url)) continue;
      if (!isWanted(url)) skip(url, "excluded");
      else if (isRunaway(url) || mayEndLogin(url)) skip(url, "trap");
      else if (depth <= plan.maxDepth) urls.set(url.href, url);
    }
    return [...urls.values()];
  }

  async function followLinks(task: CrawlTask, page: Page, content: string): Promise<void> {
    const from = new URL(page.url);
    const depth = (task.depth ?? 0) + 1;
    const links = worthReading(addressesOf(page), from, depth);
    const calendarLinks = new Set(isDated(from) ? links.filter(isDated) : []);
    const others = links.filter((url) => !calendarLinks.has(url));
    const taskFor = (url: URL): CrawlTask => {
      // A server that answers any address with one page makes its relative links lead down for ever.
      const parent = isBelow(url, from) ? content : undefined;
      return pageTask(url, depth, { parent, deferred: isVariantOf(url, from) });
    };
    const added = await frontier.add(others.map(taskFor));
    if (calendarLinks.size === 0) return;

    const hasNewWords = await claims(task, `words ${wordsFingerprint(page)}`);
    const emptyRun = added > 0 || hasNewWords ? 0 : (task.emptyRun ?? 0) + 1;
    if (emptyRun >= MAX_EMPTY_RUN) for (const url of calendarLinks) skip(url, "trap");
    else await frontier.add([...calendarLinks].map((url) => pageTask(url, depth, { deferred: true, emptyRun })));
  }

  function read(url: URL, task: CrawlTask): Promise<Page> {
    const options = { view: plan.view, render: plan.render, isGiven: task.isStart };
    return runStep(async (context) => (await clientFor(url, true).open(url, options, context)).page);
  }

  async function visitPage(url: URL, task: CrawlTask): Promise<CrawlItem | undefined> {
    const owner = await frontier.claim(pageKey(url), task.id);
    const isFirst = owner === task.id;
    const isNearer = countsDepth && (task.depth ?? 0) < Number.parseInt(owner, 10);
    if (!isFirst && !isNearer) return undefined;
    const page = await read(url, task).catch(failureOfPage);
    if (page instanceof WebToolsError) return isFirst ? failed(url, page) : undefined;

    const landed = new URL(page.url);
    if (task.isStart && plan.sitemaps) {
      const sitemaps = clientFor(landed, false).sitemapsOf(landed);
      await frontier.add(sitemaps.map((sitemap) => sitemapTask(sitemap, [])));
    }
    const content = contentFingerprint(page);
    if (content === task.parent) return skip(url, "duplicate");
    const isNew = (await claims(task, pageKey(landed))) && (await claims(task, copyFingerprint(page, content)));
    if (isNew || isNearer) await followLinks(task, page, content);
    if (!isFirst) return undefined;
    // A copy has strings of its own. The page's are slices, each of which would keep all of its HTML alive.
    return isNew ? { url: (pageUrl(landed) ?? landed).href, page: structuredClone(page) } : skip(url, "duplicate");
  }

  async function visitSitemap(url: URL, task: CrawlTask, above: string[]): Promise<CrawlItem | undefined> {
    const client = clientFor(url, false);
    const sitemap = await runStep((context) => readSitemap(url, above, client, context)).catch(failureOfPage);
    if (sitemap instanceof WebToolsError) {
      // Most sites have no sitemap, and some name one that is gone.
      const isGuess = above.length === 0 && !client.declaresSitemaps(url);
      const isAbsent = isGuess ? !isSitemapRefusal(sitemap) : sitemap.code === "http_status" && !sitemap.retryable;
      return isAbsent && !task.isStart ? undefined : failed(url, sitemap);
    }
    const nested = sitemap.sitemaps.filter((next) => isInSite(next, url) || skip(next, "off_site"));
    await frontier.add(worthReading(sitemap.pages, url, 0).map((page) => pageTask(page, 0, {})));
    await frontier.add(nested.map((next) => sitemapTask(next, [...above, url.href])));
    return undefined;
  }

  function failed(url: URL, error: WebToolsError): CrawlItem | undefined {
    const reason = skipReasonOf(error);
    return reason ? skip(url, reason) : { url: url.href, error };
  }

  return {
    startTasks: () =>
      plan.starts.map((start) => {
        const url = pageUrl(start) ?? withoutCredentials(start);
        if (isSitemapUrl(url)) return { ...sitemapTask(url, []), isStart: true, deferred: false };
        return pageTask(url, 0, { isStart: true });
      }),
    async visit(task) {
      const url = new URL(task.url);
      if (task.isAbandoned) return failed(url, new WebToolsError("internal", ABANDONED));
      return task.sitemaps ? visitSitemap(url, task, task.sitemaps) : visitPage(url, task);
    },
  };
}

/** Keeps a failure of one page, and passes on what ends the crawl: a cancellation, or a toolkit that is closed. */
function failureOfPage(error: unknown): WebToolsError {
  if (error instanceof WebToolsError && error.code !== "invalid_config") return error;
  throw error;
}
