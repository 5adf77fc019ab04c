import { hash } from "node:crypto";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import type { Page } from "../../content/index.ts";
import type { CrawlTask } from "../crawl/frontier.ts";
import type { PageTrace } from "../crawl/trace.ts";

type Awaitable<T> = T | Promise<T>;

export type PageChange = "added" | "changed" | "unchanged";

/** What a refresh keeps of a page, beside the page itself. It is plain JSON. */
export interface PageRecord {
  url: string;
  /** SHA-256 of the title, a line break and the Markdown, in hexadecimal. */
  hash: string;
  /** When this content was first fetched, in milliseconds since 1970. */
  fetchedAt: number;
  /** When the site last sent or confirmed it. */
  checkedAt: number;
  /** The run that last reached the page, and what that run found. */
  run: number;
  change: PageChange;
  /** Its links and validators, packed. Empty if the page must be sent whole again. */
  trace: string;
}

/** Where a refresh keeps one site's pages: a folder, an index, or a store of your own. */
export interface PageStore {
  /**
   * Gives this run's number, from 1 up: that of the last run if it never ended, and otherwise the next. `queued` holds
   * further tasks to begin with. `isNarrower` says that this run is not meant to reach all stored pages.
   */
  begin(): Awaitable<{ run: number; queued?: CrawlTask[]; isNarrower?: boolean }>;
  urls(): Awaitable<string[]>;
  get(url: string): Awaitable<PageRecord | undefined>;
  /** `page` is absent when the site only confirmed the stored one. */
  save(record: PageRecord, page?: Page): Awaitable<void>;
  remove(url: string): Awaitable<void>;
  /** Not called after an interruption, or if the site gave no page. */
  end(): Awaitable<void>;
}

/** The run of a record whose page was found to have changed between two runs, so that the next reports it. */
export const BETWEEN_RUNS = -1;

const TRACE_VERSION = 1;

export function contentHash({ title, markdown }: Pick<Page, "title" | "markdown">): string {
  return hash("sha256", `${title}\n${markdown}`);
}

/** Most of a trace is addresses that begin alike, so it packs to a tenth. */
export function packTrace(trace: PageTrace): string {
  const text = JSON.stringify({ version: TRACE_VERSION, ...trace });
  return deflateRawSync(text, { level: 1, memLevel: 5 }).toString("base64");
}

/** Nothing for one that cannot be read, which only costs a whole download. */
export function unpackTrace(packed: string): PageTrace | undefined {
  try {
    const { version, ...trace } = JSON.parse(inflateRawSync(Buffer.from(packed, "base64")).toString());
    return version === TRACE_VERSION ? trace : undefined;
  } catch {
    return undefined;
  }
}
