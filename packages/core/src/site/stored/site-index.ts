// What core needs of the place where indexed sites are kept. `@webtools/sqlite` provides it.
import type { Page } from "../../content/index.ts";
import type { ReadPageOptions } from "../../read/index.ts";
import type { PageRecord } from "../refresh/store.ts";

/** Under which conditions the pages of one origin were read. */
export interface OriginAccess {
  /** A slow, salted hash of the credentials. Empty if there were none. */
  access: string;
  /** What its name resolved to, so that the network policy can be applied without the network. */
  addresses: string[];
}

/** What is known of an indexed site, as plain JSON. */
export interface SiteFacts {
  starts: string[];
  include: string[];
  /** The greatest depth that a run had. Absent once one had no limit. */
  maxDepth?: number | undefined;
  /** How its pages were read, so that one is read again in the same way. */
  reading: Pick<ReadPageOptions, "view" | "render" | "include" | "exclude">;
  origins: Record<string, OriginAccess>;
  ignoredRobots: boolean;
  run: number;
  isRunning: boolean;
  /** Whether a run has read all that `include` and `exclude` allow. */
  isWhole: boolean;
  /** Whether those left pages out. */
  isSection: boolean;
  /** When the last run ended, in milliseconds since 1970. */
  refreshedAt?: number | undefined;
}

export interface IndexedSite extends SiteFacts {
  id: number;
  pages: number;
}

export type StoredPage = Omit<Page, "links" | "source">;

/** A page's words for the full-text index, in lower case and parted by spaces. */
export interface PageTerms {
  title: string;
  headings: string;
  text: string;
}

export interface StoredContent {
  page: StoredPage;
  terms: PageTerms;
  run: number;
}

export interface StoredChange {
  url: string;
  kind: "added" | "changed" | "removed";
  /** In milliseconds since 1970. */
  at: number;
}

/** Each method is one transaction, and throws `WebToolsError` for a file that cannot be used. */
export interface SiteIndex {
  /** Random, and the same for the life of the index. */
  salt(): string;
  /** Empty if there is no index yet. Reading never makes one. */
  sites(): IndexedSite[];
  addSite(facts: SiteFacts): number;
  updateSite(site: number, facts: SiteFacts): void;
  removeSite(site: number): void;
  /** In the order in which they were added. */
  list(site: number): { url: string; title: string }[];
  record(site: number, url: string): PageRecord | undefined;
  page(site: number, url: string): StoredPage | undefined;
  /** With `content`, notes a change in `run`, and forgets the changes of earlier runs. */
  save(site: number, record: PageRecord, content?: StoredContent): void;
  remove(site: number, url: string, run: number): void;
  /** The pages with any of the terms, the best first. One that ends in `*` stands for all that begin so. */
  search(sites: number[], terms: string[], limit: number): { site: number; url: string; score: number }[];
  /** The address of the page with the shortest title that has all of the terms. */
  titled(sites: number[], terms: string[]): string | undefined;
  /** What the last run that found a difference found. */
  changes(site: number): StoredChange[];
  /** A page's Markdown before that. */
  markdownBefore(site: number, url: string): string | undefined;
  close(): void;
}
