import { randomUUID } from "node:crypto";
import { type CrawlOptions, WebToolsError } from "@webtools/core";
import type { JobContext } from "../jobs/runner.ts";
import type { FinalState, Job, JobResult } from "../jobs/store.ts";
import { pathFilter } from "./patterns.ts";
import type { BatchRequest, CrawlRequest } from "./requests.ts";
import { documentOf, readOptionsOf, scrape, type TenantToolkit, withoutLogin } from "./scrape.ts";

/** How many of the links that a crawl leaves alone each server records, for each reason. */
const MAX_SKIPS = 1000;
const DEFAULT_CONCURRENCY = 4;
/** A tenant's jobs take turns together against its calls, so that they cannot crowd those out. */
const SCOPE = "jobs";

/** Does this server's share of a job, and says how the whole ended. */
export function runJob({ kind, request }: Job, toolkit: TenantToolkit, context: JobContext): Promise<FinalState> {
  return (kind === "crawl" ? crawl : batch)(JSON.parse(request), toolkit, context);
}

async function batch(request: BatchRequest, toolkit: TenantToolkit, context: JobContext): Promise<FinalState> {
  const { frontier, keep } = context;
  const concurrency = request.maxConcurrency ?? DEFAULT_CONCURRENCY;
  const left = new AbortController();
  const signal = AbortSignal.any([context.signal, left.signal]);

  async function runWorker(): Promise<void> {
    for (let task = await frontier.take(signal); task; task = await frontier.take(signal)) {
      const { id, isAbandoned } = task;
      // The task holds only the place, so that a password in an address goes with the request.
      const url = request.urls[Number(id)] ?? "";
      const reading = isAbandoned
        ? Promise.reject(abandoned())
        : scrape(url, request, toolkit, { signal, scope: SCOPE });
      const result = await reading.then(
        (document) => resultOf("documents", id, document),
        (error) => errorResult(withoutLogin(url), error, id),
      );
      await keep([result]);
      await frontier.finish(task, true);
    }
  }

  try {
    await frontier.open({ starts: [], maxPages: Number.POSITIVE_INFINITY, concurrency });
    await frontier.add(request.urls.map((_, place) => ({ id: String(place), url: "" })));
    await Promise.all(Array.from({ length: concurrency }, runWorker));
    return { status: "completed" };
  } finally {
    left.abort();
    await frontier.close?.();
  }
}

async function crawl(request: CrawlRequest, toolkit: TenantToolkit, context: JobContext): Promise<FinalState> {
  const { signal, frontier, keep } = context;
  const { include, exclude, ...readOptions } = readOptionsOf(request.scrapeOptions, toolkit);
  const common = { ...readOptions, signal, scope: SCOPE };
  const matchesPaths = pathFilter(request);
  const start = await landingOf(request, matchesPaths, (url) => toolkit.web.read(url, common));
  const folder = folderOf(request, start);
  const skips = collectSkips();

  const options: CrawlOptions = {
    ...common,
    selectors: { include, exclude },
    frontier,
    // A start that the patterns leave out is read for its links alone.
    maxPages: request.limit + Number(!matchesPaths(start)),
    maxDepth: request.sitemap === "only" ? 0 : request.maxDiscoveryDepth,
    sitemaps: request.sitemap && request.sitemap !== "skip",
    include: (url: URL) => `${url.pathname}/`.startsWith(folder) && matchesPaths(url),
    concurrency: request.maxConcurrency ?? DEFAULT_CONCURRENCY,
    delayMs: (request.delay ?? 0) * 1000,
    onSkip: skips.add,
  };
  for await (const { url, page, error } of toolkit.web.crawl(request.url, options)) {
    const key = request.ignoreQueryParameters ? url.replace(/\?.*/s, "") : url;
    const results = skips.take();
    if (error) results.push(errorResult(url, error));
    else if (matchesPaths(new URL(url))) {
      results.push(resultOf("documents", key, documentOf(url, page, request.scrapeOptions, toolkit)));
    }
    await keep(results);
  }
  await keep(skips.take());
  return outcomeOf(request, folder, context);
}

/** Where the start is after redirects. It is asked for only if that decides which pages are wanted, or how many. */
async function landingOf(
  request: CrawlRequest,
  matchesPaths: (url: URL) => boolean,
  read: (url: URL) => Promise<{ url: string }>,
): Promise<URL> {
  const start = new URL(request.url);
  if (folderOf(request, start) === "/" && matchesPaths(start)) return start;
  // The crawl itself reports a start that cannot be read.
  return read(start).then(
    ({ url }) => new URL(url),
    () => start,
  );
}

/** Firecrawl keeps a crawl below its start, unless it is told otherwise. A file's name stands for its folder. */
function folderOf({ crawlEntireDomain, includePaths }: CrawlRequest, { pathname }: URL): string {
  if (crawlEntireDomain || includePaths.length > 0) return "/";
  const name = pathname.slice(pathname.lastIndexOf("/") + 1);
  const isFile = /\.(?:[sx]?html?|php|aspx?|jsp|xml|txt|gz)$/i.test(name);
  return name === "" || isFile ? pathname.slice(0, pathname.length - name.length) : `${pathname}/`;
}

/** Loaders look only at the documents, so a crawl in which every page failed must not pass for an empty site. */
async function outcomeOf({ limit }: CrawlRequest, folder: string, { state }: JobContext): Promise<FinalState> {
  const { documents = 0, errors = 0 } = (await state())?.counts ?? {};
  if (documents === 0 && errors > 0) return { status: "failed", error: "No page could be read. See the job's errors." };
  if (documents + errors >= limit)
    return { status: "completed", warning: `It stopped at its limit of ${limit} pages.` };
  const warning = `Only pages under ${folder} were read. Set crawlEntireDomain for the whole site.`;
  return { status: "completed", warning: folder === "/" ? undefined : warning };
}

function collectSkips(): { add(url: string, reason: string): void; take(): JobResult[] } {
  const waiting: JobResult[] = [];
  const counts = new Map<string, number>();
  return {
    add(url, reason) {
      const count = counts.get(reason) ?? 0;
      counts.set(reason, count + 1);
      if (count < MAX_SKIPS) waiting.push(resultOf("skipped", `skipped ${url}`, { url, reason }));
    },
    take: () => waiting.splice(0),
  };
}

function resultOf(list: JobResult["list"], key: string, value: object): JobResult {
  return { list, key, json: JSON.stringify(value) };
}

/** A page's failure. What is not one, such as a cancellation, is thrown on. */
function errorResult(url: string, error: unknown, key = url): JobResult {
  if (!(error instanceof WebToolsError) || error.code === "invalid_config") throw error;
  const { code, message, status: statusCode } = error;
  return resultOf("errors", key, { id: randomUUID(), timestamp: new Date(), url, code, statusCode, error: message });
}

function abandoned(): WebToolsError {
  return new WebToolsError("internal", "Several servers stopped while they held this page, so it was given up.");
}
