import { LRUCache } from "lru-cache";
import { WebToolsError } from "../../errors/index.ts";
import type { ClientParts } from "../client.ts";
import { createBounds } from "../crawl/bounds.ts";
import { type CrawlCalls, visitSite } from "../crawl/crawl.ts";
import type { CrawlTask } from "../crawl/frontier.ts";
import type { Plan } from "../crawl/plan.ts";
import { detourError, isGone } from "../crawl/replacements.ts";
import type { CrawlMemory } from "../crawl/trace.ts";
import type { Visit } from "../crawl/visit.ts";
import { pageKey, siteOf } from "../urls.ts";
import { BETWEEN_RUNS, contentHash, type PageRecord, type PageStore, packTrace, unpackTrace } from "./store.ts";
import { createSuspectPages } from "./suspect-pages.ts";

/** What a refresh found, as lists of URLs. After an interruption, it covers the whole run. */
export interface RefreshReport {
  added: string[];
  changed: string[];
  removed: string[];
  unchanged: string[];
  /** What could not be read. A copy from an earlier run is kept. */
  failed: { url: string; error: WebToolsError }[];
  /** How many of the pages were read before this run was interrupted, and not asked for again. */
  resumed: number;
  /** Whether `maxPages` ended the run while pages were still waiting. */
  reachedLimit: boolean;
}

export interface RefreshCalls extends CrawlCalls {
  /** Told after each page. */
  onProgress(report: RefreshReport): void;
}

export const pageCountOf = ({ added, changed, unchanged }: RefreshReport): number =>
  added.length + changed.length + unchanged.length;

const keyOf = (url: string): string => pageKey(new URL(url));

/**
 * Brings a store up to date with a site: the first time by crawling it, later by asking what has changed. Throws if no
 * page at all could be read.
 */
export async function refreshSite(
  parts: ClientParts,
  plan: Plan,
  store: PageStore,
  calls: RefreshCalls,
): Promise<RefreshReport> {
  const { run, queued = [], isNarrower = false } = await store.begin();
  const stored = new Map((await store.urls()).map((url) => [keyOf(url), url]));
  const sites = new Set([...stored.values()].map((url) => siteOf(new URL(url))));
  const unreached = new Map(stored);
  const gone: string[] = [];
  /** A record is wanted before its page is asked for, and again after. */
  const recent = new LRUCache<string, PageRecord>({ max: plan.concurrency * 2 });
  const suspects = createSuspectPages();
  const report: RefreshReport = {
    added: [],
    changed: [],
    removed: [],
    unchanged: [],
    failed: [],
    resumed: 0,
    reachedLimit: false,
  };
  /** Whether a failure may have hidden links. */
  let hasGaps = false;
  let firstError: WebToolsError | undefined;

  async function recordOf(url: string): Promise<PageRecord | undefined> {
    const own = stored.get(keyOf(url));
    if (own === undefined) return undefined;
    const record = recent.get(own) ?? (await store.get(own));
    recent.set(own, record);
    return record;
  }

  const memory: CrawlMemory = {
    knows: (url) => stored.has(pageKey(url)),
    knowsSite: (url) => sites.has(siteOf(url)),
    async recall(url) {
      const record = await recordOf(url.href);
      return record && { url: record.url, trace: unpackTrace(record.trace), isCurrent: record.run === run };
    },
  };

  async function keep({ url, page, trace }: Visit, earlier: PageRecord | undefined): Promise<void> {
    const now = Date.now();
    const hash = page ? contentHash(page) : (earlier?.hash ?? "");
    const isSame = hash === earlier?.hash;
    const isUnreported = earlier?.run === run || earlier?.run === BETWEEN_RUNS;
    let change: PageRecord["change"] = earlier ? "changed" : "added";
    if (isSame) change = isUnreported ? earlier.change : "unchanged";
    const record = {
      // A page keeps the spelling under which it was first stored.
      url: earlier?.url ?? url,
      hash,
      fetchedAt: isSame ? earlier.fetchedAt : now,
      checkedAt: now,
      run,
      change,
      trace: page && trace ? packTrace(trace) : (earlier?.trace ?? ""),
    };
    if (earlier?.run === run && isSame) report.resumed++;
    if (earlier?.run !== run || page) await store.save(record, page);
    report[change].push(record.url);
  }

  function fail(url: string, error: WebToolsError, mayHideLinks: boolean): void {
    report.failed.push({ url, error });
    hasGaps ||= mayHideLinks;
  }

  async function take(visit: Visit): Promise<void> {
    const { url, page, error, task } = visit;
    const earlier = await recordOf(url);
    unreached.delete(keyOf(url));
    firstError ??= error;
    if (error && earlier && isGone(error)) gone.push(earlier.url);
    else if (error) fail(url, error, error.retryable || Boolean(earlier ?? task.isStart ?? task.sitemaps));
    else if (!page || stored.size === 0 || !suspects.hold(visit, earlier)) await keep(visit, earlier);
    calls.onProgress(report);
  }

  /** Asks for each page that the crawl did not reach, and gives those that are still there but no longer part of it. */
  async function checkUnreached(): Promise<string[]> {
    const bounds = createBounds(parts, plan);
    // A start has been asked for already, and has led to another page.
    const starts = new Set(plan.starts.map(pageKey));
    const tasks: CrawlTask[] = [...unreached].flatMap(([id, url]) => (starts.has(id) ? [] : { id, url }));
    const alone = { ...plan, maxPages: Number.POSITIVE_INFINITY, maxDepth: 0, sitemaps: false, onSkip: undefined };
    const visits = visitSite(parts, alone, calls, {
      memory: { ...memory, recall: async () => undefined },
      begin: () => tasks,
    });
    for await (const visit of visits) {
      const { task, error } = visit;
      if (error && isGone(error)) gone.push(task.url);
      else if (error && (error.retryable || bounds.hasLogin(new URL(task.url)))) fail(task.url, error, true);
      else if (!error && suspects.isSentInstead(visit)) fail(task.url, detourError(), true);
      else continue;
      unreached.delete(task.id);
    }
    return [...unreached.values()];
  }

  const visits = visitSite(parts, plan, calls, {
    memory: stored.size > 0 ? memory : undefined,
    begin: (starts) => [...starts, ...queued],
    onLimit() {
      report.reachedLimit = true;
    },
  });
  for await (const visit of visits) await take(visit);
  const sawAll = !report.reachedLimit && !isNarrower;
  const orphans = sawAll && unreached.size > 0 && pageCountOf(report) + suspects.size > 0 ? await checkUnreached() : [];
  for (const { visit, earlier, isReplacement } of suspects.settle()) {
    if (!isReplacement) await keep(visit, earlier);
    else fail(visit.task.url, detourError(), true);
  }
  const outage = report.failed.find(({ error }) => !isGone(error))?.error;
  if (pageCountOf(report) === 0) throw nothingRead(outage ?? firstError);
  if (pageCountOf(report) === report.resumed && outage?.retryable) {
    // Left open, a run whose last page always fails would keep the others from ever being refreshed.
    await store.end();
    throw nothingRead(outage);
  }

  for (const url of hasGaps ? gone : [...gone, ...orphans]) {
    await store.remove(url);
    report.removed.push(url);
  }
  await store.end();
  return report;
}

function nothingRead(cause: WebToolsError | undefined): WebToolsError {
  const ownWords = "No page could be read, so nothing was changed.";
  if (!cause) return new WebToolsError("unsupported_content", `${ownWords} Check the address, include and exclude.`);
  return new WebToolsError(cause.code, `${ownWords} ${cause.message}`, { ...cause, cause });
}
