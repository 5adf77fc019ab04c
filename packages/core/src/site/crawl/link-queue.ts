import { unescape as percentDecode } from "node:querystring";
import type { Link, Page } from "../../content/index.ts";
import { linksOf } from "../links.ts";
import type { SkipReason } from "../skip.ts";
import { isAsset, isBelow, isDated, isRunaway, isVariantOf, pageKey, pageUrl } from "../urls.ts";
import type { Bounds } from "./bounds.ts";
import type { FetchedPage } from "./fetched-page.ts";
import type { CrawlTask, Frontier } from "./frontier.ts";
import type { Plan } from "./plan.ts";
import type { CrawlMemory, PageLinks, PageTrace } from "./trace.ts";
import { combinesFilters, isPastEnd, type TrapGuard } from "./traps.ts";
import type { ViewTokens } from "./view-tokens.ts";

/** Turns links into tasks, and gives a reason for each that it does not. */
export interface LinkQueue {
  /** Reports an address, once. */
  skip(url: string, reason: SkipReason): undefined;
  pageTask(url: URL, depth: number, fields?: Partial<CrawlTask>): CrawlTask;
  /** Queues the links of a page that has just been read, and gives them as a later run needs them. */
  followPage(fetched: FetchedPage, content: string): Promise<PageLinks>;
  /** Queues the links that a page had when it was last read. */
  followTrace(trace: PageTrace, task: CrawlTask): Promise<void>;
  followSitemap(pages: URL[], sitemap: URL): Promise<void>;
}

interface LinkQueueParts {
  plan: Plan;
  bounds: Bounds;
  frontier: Frontier;
  traps: TrapGuard;
  tokens: ViewTokens;
  memory: CrawlMemory | undefined;
}

export function createLinkQueue({ plan, bounds, frontier, traps, tokens, memory }: LinkQueueParts): LinkQueue {
  const countsDepth = Number.isFinite(plan.maxDepth);
  const reported = new Set<string>();
  /** A menu's links come with every page, and are judged once. */
  const verdicts = new Map<string, SkipReason | "queued">();
  /** The spelling under which each page was queued. */
  const spellings = new Map<string, string>();

  function skip(url: string, reason: SkipReason): undefined {
    if (!plan.onSkip || reported.has(url)) return;
    reported.add(url);
    plan.onSkip(url, reason);
  }

  /** Under `maxDepth` the id starts with the depth, since a page's links reach further if it turns up nearer a start. */
  function pageTask(url: URL, depth: number, fields: Partial<CrawlTask> = {}): CrawlTask {
    const key = tokens.keyOf(url);
    if (!spellings.has(key)) spellings.set(key, url.href);
    else if (spellings.get(key) !== url.href) skip(url.href, "duplicate");
    verdicts.set(url.href, "queued");
    if (!countsDepth) return { id: key, url: url.href, ...fields };
    return { id: `${depth} ${key}`, url: url.href, depth, ...fields };
  }

  /** Parts the pages of the site from the addresses that no crawl of it would read. */
  function sortLinks(links: Link[], from: URL): { urls: URL[]; skipped: PageLinks["skipped"] } {
    const client = bounds.clientFor(from, "pages");
    const reasonFor = (url: URL, link: Link): SkipReason | undefined => {
      if (!bounds.isInSite(url, from)) return "off_site";
      if (isAsset(url)) return "file";
      if (isRunaway(url)) return "trap";
      return client.reasonToSkip(link, links);
    };
    const urls = new Map<string, URL>();
    const skipped = new Map<string, SkipReason>();
    for (const link of links) {
      const url = pageUrl(link.url);
      if (!url) continue;
      const verdict = verdicts.get(url.href) ?? reasonFor(url, link);
      if (!verdict || verdict === "queued") urls.set(url.href, url);
      else skipped.set(url.href, verdict);
    }
    for (const [href, reason] of skipped) {
      // Another start may lead to that site.
      if (reason !== "off_site") verdicts.set(href, reason);
      urls.delete(href);
      skip(href, reason);
    }
    return { urls: [...urls.values()], skipped: [...skipped] };
  }

  const isSettled = (href: string): boolean => !countsDepth && verdicts.has(href);

  /** Those that `include`, `exclude` and `maxDepth` allow, and that may be new. */
  function allowed(urls: URL[], depth: number): URL[] {
    return urls.filter((url) => {
      if (isSettled(url.href)) return false;
      if (!bounds.isWanted(url)) return skip(url.href, "excluded");
      return depth <= plan.maxDepth || (!spellings.has(tokens.keyOf(url)) && skip(url.href, "depth"));
    });
  }

  /** Under a page limit, the pages that an earlier run read keep their places. */
  function isDeferred(url: URL, from: URL, isSeries: boolean): boolean {
    if (!memory) return isSeries;
    return !memory.knows(url) && (isSeries || memory.knows(from));
  }

  /** Whether a link adds to its page's path a name that also stands in place of the last: `/red/large` and `/large`. */
  function addsFilterToPath(link: URL, page: URL): boolean {
    const base = page.pathname.replace(/\/?$/, "/");
    if (link.search || base === "/" || !link.pathname.startsWith(base)) return false;
    const added = link.pathname.slice(base.length).replace(/\/$/, "");
    if (added.includes("/") || /^\d*$/.test(added)) return false;
    return spellings.has(pageKey(new URL(`../${added}`, link.origin + base)));
  }

  /** Whether a link leads to another page of the same pager, calendar or list of filters. */
  const isInSeries = (link: URL, page: URL): boolean =>
    isVariantOf(link, page) || (isDated(link) && isDated(page)) || addsFilterToPath(link, page);

  function linkTask(url: URL, from: URL, depth: number, content: string, fields: Partial<CrawlTask> = {}): CrawlTask {
    const isCombination = combinesFilters(url, from) || addsFilterToPath(url, from);
    return pageTask(url, depth, {
      linkedFrom: from.href,
      // A server that answers any address with one page makes its relative links lead down for ever.
      parent: isBelow(url, from) ? content : undefined,
      deferred: isDeferred(url, from, isInSeries(url, from)),
      combinesFilters: (isCombination && !memory?.knows(url)) || undefined,
      ...fields,
    });
  }

  async function add(tasks: CrawlTask[]): Promise<number> {
    return tasks.length > 0 ? frontier.add(tasks) : 0;
  }

  return {
    skip,
    pageTask,
    async followPage(fetched, content) {
      const { page, task } = fetched;
      const from = new URL(page.url);
      const depth = (task.depth ?? 0) + 1;
      const { urls, skipped } = sortLinks(linksOf(page), from);
      const wanted = allowed(urls, depth);
      const series = wanted.filter((url) => isInSeries(url, from));
      const others = wanted.filter((url) => !isInSeries(url, from));
      const taskFor = (url: URL): CrawlTask => linkTask(url, from, depth, content);
      const hasNewLinks = (await add(others.filter((url) => !leadsBack(url, page)).map(taskFor))) > 0;
      await add(others.filter((url) => leadsBack(url, page)).map(taskFor));

      const state = series.length > 0 || task.combinesFilters ? await traps.judge(fetched, hasNewLinks) : {};
      const isCut = (url: URL): boolean =>
        isPastEnd(url, from, state.emptyRun ?? 0) && !spellings.has(tokens.keyOf(url)) && !memory?.knows(url);
      const cut = new Set(series.filter(isCut));
      await add(series.filter((url) => !cut.has(url)).map((url) => linkTask(url, from, depth, content, state)));
      for (const { href } of cut) {
        skip(href, "trap");
        skipped.push([href, "trap"]);
      }
      return { links: urls.filter((url) => !cut.has(url)).map(({ href }) => href), skipped };
    },

    async followTrace({ url, links, skipped, content }, task) {
      const from = new URL(url);
      const depth = (task.depth ?? 0) + 1;
      for (const [href, reason] of skipped) {
        if (verdicts.get(href) === "queued") continue;
        if (reason === "action" || reason === "not_content") verdicts.set(href, reason);
        skip(href, reason);
      }
      const unsettled = links.filter((href) => !isSettled(href)).map((href) => new URL(href));
      await add(allowed(unsettled, depth).map((link) => linkTask(link, from, depth, content)));
    },

    async followSitemap(pages, sitemap) {
      const links = pages.map(({ href }) => ({ url: href, text: "" }));
      const wanted = allowed(sortLinks(links, sitemap).urls, 0);
      await add(wanted.map((url) => pageTask(url, 0, { deferred: memory && !memory.knows(url) })));
    },
  };
}

/** A link that carries its page's address, as one to sign in or to share does, is new on every page. */
function leadsBack(link: URL, page: Page): boolean {
  const { pathname, search } = new URL(page.url);
  return link.search !== "" && percentDecode(link.search).includes(percentDecode(pathname + search));
}
