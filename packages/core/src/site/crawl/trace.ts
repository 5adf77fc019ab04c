import type { OpenPage } from "../../read/index.ts";
import type { SkipReason } from "../skip.ts";
import { contentFingerprint, copyFingerprint } from "./fingerprints.ts";

/** Where a page leads. */
export interface PageLinks {
  /** The pages of its site, before `include`, `exclude` and `maxDepth` have had their say. */
  links: string[];
  skipped: [url: string, reason: SkipReason][];
}

/** All that a crawl needs of a page to go on from it, so that one which has not changed need not be sent again. */
export interface PageTrace extends PageLinks, Pick<OpenPage, "validators" | "softError"> {
  url: string;
  content: string;
  copy: string;
  /** How long the site lets a copy be used without asking. */
  freshMs: number;
  /** Whether it was read with credentials, under which links are judged more strictly. */
  hadLogin: boolean;
  /** The options that shaped its text. Under others, the site's word that it has not changed says nothing. */
  reading: string;
}

export interface RecalledPage {
  url: string;
  trace: PageTrace | undefined;
  /** Whether this run read it before it was interrupted. */
  isCurrent: boolean;
}

/** What earlier runs know of a site. */
export interface CrawlMemory {
  knows(url: URL): boolean;
  knowsSite(url: URL): boolean;
  recall(url: URL): Promise<RecalledPage | undefined>;
}

export function traceOf(
  { page, validators, softError, freshUntil }: OpenPage,
  { hadLogin, reading }: Pick<PageTrace, "hadLogin" | "reading">,
): PageTrace {
  const content = contentFingerprint(page);
  const copy = copyFingerprint(page, content);
  const freshMs = Math.max(0, freshUntil - Date.now());
  return { url: page.url, content, copy, validators, softError, freshMs, hadLogin, reading, links: [], skipped: [] };
}
