import { type Page, withoutCredentials } from "../../content/index.ts";
import { WebToolsError } from "../../errors/index.ts";
import type { OpenPage } from "../../read/index.ts";
import type { CallContext } from "../../support/index.ts";
import { type ClientParts, skipReasonOf } from "../client.ts";
import { isSitemapRefusal, isSitemapUrl, readSitemap } from "../sitemap.ts";
import { mayBeAsset, pageKey, pageUrl } from "../urls.ts";
import { createBounds } from "./bounds.ts";
import type { FetchedPage } from "./fetched-page.ts";
import type { CrawlTask, Frontier } from "./frontier.ts";
import { createLinkQueue } from "./link-queue.ts";
import type { Plan } from "./plan.ts";
import { detourError, isGone, replacementError } from "./replacements.ts";
import { type CrawlMemory, type PageTrace, type RecalledPage, traceOf } from "./trace.ts";
import { createTrapGuard } from "./traps.ts";
import { createViewTokens } from "./view-tokens.ts";

/** What became of one address. With neither a page nor an error, it is as an earlier run left it. */
export interface Visit {
  /** After redirects, unless it failed. */
  url: string;
  task: CrawlTask;
  page?: Page;
  trace?: PageTrace | undefined;
  error?: WebToolsError;
  /** Whether a redirect that is said to be temporary led to the page. */
  isDetour?: boolean;
}

/** Runs the requests for one page as a call of its own, with its own deadline. */
export type RunStep = <T>(work: (context: CallContext) => Promise<T>) => Promise<T>;

export interface Visitor {
  /** The tasks that a crawl begins with. */
  startTasks(): CrawlTask[];
  /** Does one task and queues those that it leads to. Rejects only if the whole crawl must end. */
  visit(task: CrawlTask): Promise<Visit | undefined>;
  /** Reports the tasks that the page limit left waiting, and gives those that would have been news. */
  leave(tasks: CrawlTask[]): Promise<CrawlTask[]>;
}

const ABANDONED = "Several workers stopped while they held this page, so it was given up. Read it alone to see why.";
/** So many addresses may redirect "for now" to one page that nothing links to, before that is taken for an outage. */
const HARMLESS_DETOURS = 2;

export function createVisitor(
  parts: ClientParts,
  plan: Plan,
  frontier: Frontier,
  runStep: RunStep,
  memory?: CrawlMemory,
): Visitor {
  const countsDepth = Number.isFinite(plan.maxDepth);
  const bounds = createBounds(parts, plan);
  const traps = createTrapGuard();
  const tokens = createViewTokens();
  const queue = createLinkQueue({ plan, bounds, frontier, traps, tokens, memory });
  const { skip } = queue;
  const reading = JSON.stringify([plan.view ?? "main", plan.render ?? "auto", plan.selectors]);

  const claims = async ({ id }: CrawlTask, key: string): Promise<boolean> => (await frontier.claim(key, id)) === id;

  /** A sitemap that lists one above it is a new task, so that the loop is reported. */
  function sitemapTask(url: URL, above: string[]): CrawlTask {
    const kind = above.includes(url.href) ? "loop" : "sitemap";
    return { id: `${kind} ${url.href}`, url: url.href, sitemaps: above, deferred: !memory };
  }

  function open(url: URL, task: CrawlTask, validators?: PageTrace["validators"]): Promise<OpenPage | WebToolsError> {
    const { view, render, source, data, selectors } = plan;
    const options = { view, render, source, data, ...selectors, validators, isGiven: task.isStart };
    return runStep((context) => bounds.clientFor(url, "pages").open(url, options, context)).catch(failureOfPage);
  }

  async function addSitemaps(task: CrawlTask, site: URL, isReplay = false): Promise<void> {
    if (!task.isStart || !plan.sitemaps) return;
    // A start that an interrupted run has read is not asked for again, so robots.txt may be unread.
    if (isReplay && parts.obeysRobots !== false)
      await runStep((context) => parts.robots.rulesFor(site, context, { pacing: { pace: parts.pace } })).catch(
        failureOfPage,
      );
    const sitemaps = bounds.clientFor(site, "sitemaps").sitemapsOf(site);
    await frontier.add(sitemaps.map((sitemap) => sitemapTask(sitemap, [])));
  }

  /** Whether this task is the first to land on an address, and to find this content there. */
  const isOriginal = async (task: CrawlTask, { url, copy }: PageTrace): Promise<boolean> =>
    (await claims(task, tokens.keyOf(new URL(url)))) && claims(task, copy);

  /** Whether too many addresses have been sent to this page, which no link or earlier run has named, or a start to another site. */
  async function isOutage(task: CrawlTask, landed: URL): Promise<boolean> {
    if (task.isStart) return memory !== undefined && !memory.knowsSite(landed);
    const key = tokens.keyOf(landed);
    const owner = await frontier.claim(key, task.id);
    if (owner === key || owner.endsWith(` ${key}`) || memory?.knows(landed)) return false;
    for (let place = 0; place < HARMLESS_DETOURS; place++)
      if (await claims(task, `detour ${place} ${key}`)) return false;
    return true;
  }

  async function visitFresh(
    url: URL,
    task: CrawlTask,
    opened: OpenPage,
    isNearer: boolean,
  ): Promise<Visit | undefined> {
    const { page } = opened;
    const landed = new URL(page.url);
    if (!task.isStart && mayBeAsset(landed) && !page.contentType.includes("html")) return skip(url.href, "file");
    const isDetour = opened.isTemporaryRedirect && pageKey(landed) !== pageKey(url);
    if (isDetour && (await isOutage(task, landed))) return { url: url.href, task, error: detourError() };
    await addSitemaps(task, landed);

    const trace = traceOf(opened, { hadLogin: bounds.hasLogin(landed), reading });
    const fetched: FetchedPage = {
      page,
      task,
      isFirstWith: (key) => claims(task, key),
      async read(other) {
        const reply = await open(other, task);
        return reply instanceof WebToolsError ? undefined : reply.page;
      },
    };
    const isNew = trace.content !== task.parent && (await isOriginal(task, trace)) && !(await tokens.isRepeat(fetched));
    if (!isNew && !isNearer) return skip(url.href, "duplicate");
    const links = await queue.followPage(fetched, trace.content);
    return { url: (pageUrl(landed) ?? landed).href, task, page, trace: { ...trace, ...links }, isDetour };
  }

  /** A stored page that redirects out of bounds, as to a provider of logins or a status page, is not known to be gone. */
  function sentAway(url: URL, error: WebToolsError): WebToolsError | undefined {
    if (!skipReasonOf(error)) return undefined;
    const client = bounds.clientFor(url, "pages");
    const isInBounds = bounds.isWanted(url) && client.allows(url) && !client.reasonToSkip({ url });
    return isInBounds ? detourError() : undefined;
  }

  /** For a page that the site has confirmed, or that this run read before it was interrupted. */
  async function visitUnchanged(stored: RecalledPage, task: CrawlTask, isNearer: boolean): Promise<Visit | undefined> {
    const { url, trace } = stored;
    if (trace && !(await isOriginal(task, trace)) && !isNearer) return skip(task.url, "duplicate");
    if (trace) await queue.followTrace(trace, task);
    return { url, task, trace };
  }

  async function visitPage(url: URL, task: CrawlTask, isNearer: boolean): Promise<Visit | undefined> {
    const earlier = await memory?.recall(url);
    const hasLogin = bounds.hasLogin(url);
    const isAlike = earlier?.trace?.hadLogin === hasLogin && earlier.trace.reading === reading;
    const trace = isAlike ? earlier.trace : undefined;
    if (earlier?.isCurrent && trace === earlier.trace) {
      await addSitemaps(task, new URL(earlier.url), true);
      return visitUnchanged(earlier, task, isNearer);
    }
    const opened = await open(url, task, trace?.validators);
    if (earlier && opened instanceof WebToolsError && opened.status === 304) {
      await addSitemaps(task, new URL(earlier.url));
      return visitUnchanged({ ...earlier, trace }, task, isNearer);
    }

    const isStoredLink = earlier !== undefined && !task.isStart;
    let error: WebToolsError | undefined;
    if (opened instanceof WebToolsError) {
      const wasExpected = isStoredLink || (hasLogin && memory?.knows(url));
      error = (wasExpected && sentAway(url, opened)) || opened;
    } else {
      const expected = { isStart: task.isStart, wasStored: earlier !== undefined, trace: earlier?.trace, hasLogin };
      error = replacementError(url, opened, expected);
      if (!error) return visitFresh(url, task, opened, isNearer);
    }
    // What lies behind a page that fails for now is still part of the site.
    if (trace && isStoredLink && !isGone(error) && !skipReasonOf(error)) await queue.followTrace(trace, task);
    const isFile = !task.isStart && mayBeAsset(url) && ["too_large", "unsupported_content"].includes(error.code);
    return isFile ? skip(url.href, "file") : failed(task, error);
  }

  async function visitOnce(url: URL, task: CrawlTask): Promise<Visit | undefined> {
    const owner = await frontier.claim(tokens.keyOf(url), task.id);
    if (owner === task.id) {
      return task.isStart || traps.admits(url, task) ? visitPage(url, task, false) : skip(url.href, "trap");
    }
    // The page has been given already, but its links reach further from here.
    if (countsDepth && (task.depth ?? 0) < Number.parseInt(owner, 10)) await visitPage(url, task, true);
    return tokens.hasToken(url) ? skip(url.href, "duplicate") : undefined;
  }

  async function visitSitemap(url: URL, task: CrawlTask, above: string[]): Promise<Visit | undefined> {
    const client = bounds.clientFor(url, "sitemaps");
    const sitemap = await runStep((context) => readSitemap(url, above, client, context)).catch(failureOfPage);
    if (sitemap instanceof WebToolsError) {
      // Most sites have no sitemap, and some name one that is gone. To a refresh, one that is down matters.
      const isGuess = above.length === 0 && !client.declaresSitemaps(url) && !(memory && sitemap.retryable);
      const isAbsent = isGuess ? !isSitemapRefusal(sitemap) : sitemap.code === "http_status" && !sitemap.retryable;
      return isAbsent && !task.isStart ? undefined : failed(task, sitemap);
    }
    const nested = sitemap.sitemaps.filter((next) => bounds.isInSite(next, url) || skip(next.href, "off_site"));
    await queue.followSitemap(sitemap.pages, url);
    await frontier.add(nested.map((next) => sitemapTask(next, [...above, url.href])));
    return undefined;
  }

  function failed(task: CrawlTask, error: WebToolsError): Visit | undefined {
    const reason = skipReasonOf(error);
    return reason ? skip(task.url, reason) : { url: task.url, task, error };
  }

  return {
    startTasks: () =>
      plan.starts.map((start) => {
        const url = pageUrl(start) ?? withoutCredentials(start);
        if (isSitemapUrl(url)) return { ...sitemapTask(url, []), isStart: true, deferred: false };
        return queue.pageTask(url, 0, { isStart: true });
      }),
    async visit(task) {
      const url = new URL(task.url);
      if (task.isAbandoned) return failed(task, new WebToolsError("internal", ABANDONED));
      return task.sitemaps ? visitSitemap(url, task, task.sitemaps) : visitOnce(url, task);
    },
    async leave(tasks) {
      const left: CrawlTask[] = [];
      for (const task of tasks) {
        if (!task.sitemaps && !(await claims(task, tokens.keyOf(new URL(task.url))))) continue;
        if (!task.sitemaps) skip(task.url, "limit");
        left.push(task);
      }
      return left;
    },
  };
}

/** Keeps a failure of one page, and passes on what ends the crawl: a cancellation, or a toolkit that is closed. */
function failureOfPage(error: unknown): WebToolsError {
  if (error instanceof WebToolsError && error.code !== "invalid_config") return error;
  throw error;
}
