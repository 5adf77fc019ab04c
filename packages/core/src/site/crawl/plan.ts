import * as z from "zod";
import { parseUrl } from "../../content/index.ts";
import { type ReadPageOptions, readOptionSchemas } from "../../read/index.ts";
import { callback } from "../../support/index.ts";
import type { SkipReason } from "../skip.ts";
import type { Frontier } from "./frontier.ts";
import type { PathPattern } from "./patterns.ts";

/** What a crawl reads, and how fast. */
export interface CrawlSettings extends Pick<ReadPageOptions, "view" | "render" | "source" | "data"> {
  /** The most items, those with an error included. Default 10,000. */
  maxPages?: number;
  /** The most links between a start and a page: 0 reads only the starts. Default: no limit. */
  maxDepth?: number;
  /** Follows only links whose path matches one of these, such as `"/docs"` or `"/blog/*"`. */
  include?: PathPattern | readonly PathPattern[];
  /** Follows no link whose path matches one of these. */
  exclude?: PathPattern | readonly PathPattern[];
  /** The CSS selectors that `read` takes as `include` and `exclude`, for every page. */
  selectors?: Pick<ReadPageOptions, "include" | "exclude">;
  /** Whether the site's sitemaps add pages. Default: true, unless `maxDepth` is set. */
  sitemaps?: boolean;
  /** Pages that are being read or wait for the loop. Default 4. */
  concurrency?: number;
  /** The least time between two requests to a host. A longer Crawl-delay wins. Default 0. */
  delayMs?: number;
  /** Extra headers by host, or one plain set for the origins of the starts. */
  headers?: ReadPageOptions["headers"];
  /** Told of each address that is left alone, once for each worker. */
  onSkip?: (url: string, reason: SkipReason) => void;
  /** Where the crawl keeps its state. Default: memory. */
  frontier?: Frontier;
}

/** Checked settings with their defaults. */
export interface Plan extends CrawlSettings {
  starts: URL[];
  maxPages: number;
  hasDefaultLimit: boolean;
  maxDepth: number;
  include: PathPattern[];
  exclude: PathPattern[];
  sitemaps: boolean;
  concurrency: number;
}

const DEFAULT_MAX_PAGES = 10_000;
const MAX_CONCURRENCY = 256;

const limit = (least: number) =>
  z.union([z.int().min(least), z.literal(Number.POSITIVE_INFINITY)], `expected a whole number from ${least} up`);
const pattern = z.union([z.string().trim().min(1), z.instanceof(RegExp), callback]);
const patterns = z.union([pattern, z.array(pattern)], 'expected paths such as "/docs/*", or regular expressions');
const { view, render, source, data, headers, include, exclude } = readOptionSchemas;

export const crawlOptionSchemas = {
  maxPages: limit(1),
  maxDepth: limit(0),
  include: patterns,
  exclude: patterns,
  sitemaps: z.boolean(),
  concurrency: z.int().min(1).max(MAX_CONCURRENCY),
  delayMs: z.number().min(0),
  view,
  render,
  source,
  data,
  selectors: z.strictObject({ include, exclude }).partial(),
  headers,
  onSkip: callback,
  frontier: z.custom((value) => typeof Object(value).take === "function", "expected a Frontier"),
} satisfies Record<keyof CrawlSettings, z.ZodType>;

/** For settings that have been checked. Throws `invalid_input` for an address that is none. */
export function planCrawl(urls: string | URL | Iterable<string | URL>, settings: CrawlSettings): Plan {
  const isList = typeof urls === "object" && Symbol.iterator in Object(urls);
  const given = isList ? [...(urls as Iterable<string | URL>)] : [urls];
  const maxDepth = settings.maxDepth ?? Number.POSITIVE_INFINITY;
  return {
    ...settings,
    starts: given.map((url) => parseUrl(String(url ?? ""))),
    maxPages: settings.maxPages ?? DEFAULT_MAX_PAGES,
    hasDefaultLimit: !settings.maxPages,
    maxDepth,
    include: [settings.include ?? []].flat(),
    exclude: [settings.exclude ?? []].flat(),
    sitemaps: settings.sitemaps ?? maxDepth === Number.POSITIVE_INFINITY,
    concurrency: settings.concurrency ?? 4,
  };
}
