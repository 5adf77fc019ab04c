import type { CrawlOptions, RefreshReport, SkipReason, WebToolsError } from "@webtools/core";
import { oneLine } from "@webtools/core/adapter";
import type { Flags } from "../arguments.ts";
import { clearProgress, exitCodeOf, showProgress } from "../output.ts";

const SKIPS: Record<SkipReason, string> = {
  robots: "closed by robots.txt (see --ignore-robots)",
  off_site: "leading off the site",
  excluded: "outside --include or in --exclude",
  duplicate: "the same as another page",
  trap: "in a calendar, pager, path or set of filters that brought nothing new",
  file: "images, scripts, media and archives",
  action: "links that may change something or sign out",
  not_content: "edit forms, histories and the like",
  depth: "past --max-depth",
  limit: "past --max-pages",
};

export function say(line: string): void {
  clearProgress();
  console.error(oneLine(line, 1000));
}

/** Broken links are a site's usual state. A run fails if it read nothing, or lost most pages to an outage or a login. */
export function exitCodeAfter(pages: number, errors: WebToolsError[]): number {
  const lost = errors.filter(({ retryable, status }) => retryable || status === 401 || status === 403);
  const cause = pages === 0 ? errors[0] : lost[pages];
  return cause ? exitCodeOf(cause.code) : 0;
}

/** Tells the person how a crawl is going, and how it went. */
export interface Reporter {
  listeners: Pick<CrawlOptions, "onSkip" | "onEvent">;
  summarize(counts: { pages: number; failures: number; resumed?: number; reachedLimit: boolean }): void;
  /** Also gives the exit code. */
  summarizeRefresh(report: RefreshReport): number;
}

export function createReporter(flags: Flags, pagesSoFar?: () => number): Reporter {
  const skips = new Map<SkipReason, { count: number; first: string }>();

  const summarize: Reporter["summarize"] = ({ pages, failures, resumed, reachedLimit }) => {
    say(`${pages} pages read, ${failures} failed${resumed ? `, ${resumed} done in earlier runs` : ""}.`);
    for (const [reason, { count, first }] of skips) say(`${count} left alone: ${SKIPS[reason]}, such as ${first}`);
    if (skips.size > 0 && !flags["show-skipped"]) say("--show-skipped lists them all.");
    const limit = flags["max-pages"] ? "the limit of --max-pages" : "the default limit of 10,000 pages (--max-pages)";
    if (reachedLimit) say(`That is ${limit}; the site may have more.`);
  };

  return {
    listeners: {
      onSkip(url, reason) {
        const { count = 0, first = url } = skips.get(reason) ?? {};
        skips.set(reason, { count: count + 1, first });
        if (flags["show-skipped"]) say(`Skipped (${reason}): ${url}`);
      },
      onEvent(event) {
        if (event.type !== "progress") return;
        showProgress(pagesSoFar ? { ...event, message: `${pagesSoFar()} pages. ${event.message}` } : event);
      },
    },
    summarize,
    summarizeRefresh(report) {
      const { added, changed, removed, unchanged, failed, resumed, reachedLimit } = report;
      for (const { url, error } of failed) say(`${url}: ${error.message}`);
      const pages = added.length + changed.length + unchanged.length - resumed;
      summarize({ pages, failures: failed.length, resumed, reachedLimit });
      say(
        `${added.length} added, ${changed.length} changed, ${removed.length} removed, ${unchanged.length} unchanged.`,
      );
      const failures = failed.map(({ url, error: { code, message, status } }) => ({
        url,
        error: { code, message, status },
      }));
      if (flags.json) console.log(JSON.stringify({ ...report, failed: failures }, null, 2));
      return exitCodeAfter(
        pages + resumed,
        failed.map(({ error }) => error),
      );
    },
  };
}
