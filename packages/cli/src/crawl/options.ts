import type { CrawlOptions } from "@webtools/core";
import { type Flags, millisecondsOf, usageError } from "../arguments.ts";

/** The flags that `crawl` and `index` share. */
export function crawlOptionsOf(flags: Flags): CrawlOptions {
  const { include, exclude, view, delay } = flags;
  return {
    include,
    exclude,
    view: view as CrawlOptions["view"],
    maxPages: countOf(flags, "max-pages", 1),
    maxDepth: countOf(flags, "max-depth", 0),
    concurrency: countOf(flags, "concurrency", 1),
    delayMs: delay === undefined || Number(delay) === 0 ? undefined : millisecondsOf(delay, "delay"),
  };
}

export function countOf(
  flags: Flags,
  name: "max-pages" | "max-depth" | "concurrency" | "max-chars",
  least: number,
): number | undefined {
  const typed = flags[name]?.trim().replace(/[,_](?=\d{3})/g, "");
  if (typed === undefined) return undefined;
  if (/^\d+$/.test(typed) && Number(typed) >= least) return Number(typed);
  throw usageError(`--${name} takes a whole number from ${least} up.`);
}
