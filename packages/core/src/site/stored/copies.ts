import type { Page } from "../../content/index.ts";
import { WebToolsError } from "../../errors/index.ts";
import type { Question } from "../../passages/index.ts";
import { sidesOf } from "../../rank/index.ts";
import type { OpenPage } from "../../read/index.ts";
import { type CallContext, describeAge } from "../../support/index.ts";
import { createSiteClient } from "../client.ts";
import { isGone, replacementError } from "../crawl/replacements.ts";
import type { PageTrace } from "../crawl/trace.ts";
import type { CallerCredentials } from "../credentials.ts";
import { BETWEEN_RUNS, contentHash, type PageRecord, packTrace, unpackTrace } from "../refresh/store.ts";
import { tryWithin } from "../time-share.ts";
import { pageKey, siteOf } from "../urls.ts";
import type { IndexedSite, StoredPage } from "./site-index.ts";
import { queryTerms } from "./terms.ts";
import { contentOf, type IndexParts } from "./update.ts";

/** A page from the index, and how well its words fit a question beside those of the best page, from 0 to 1. */
export type Copy = StoredPage & { relevance: number };

/** The indexed sites that one call may be served, and what the call has learnt of their pages. */
export interface Copies {
  sites: IndexedSite[];
  /** The requests that checking pages has taken. */
  readonly requests: number;
  has(url: URL): boolean;
  /** The addresses of the pages that fit a question, the best first. */
  rank(question: Question, limit: number): { url: string; relevance: number }[];
  list(): { url: string; title: string }[];
  /** Nothing for a page that has turned out to be gone. */
  get(url: string): StoredPage | undefined;
  /** Whether the site must be asked before the page is quoted, and has not been yet. */
  isStale(url: string): boolean;
  /** Asks the site about those of these pages that are stale, once each, and says whether any has changed or gone. */
  check(urls: string[], context: CallContext): Promise<boolean>;
  /** The age of the oldest of these that the site could not confirm, if there is one. */
  noteOn(urls: string[]): string | undefined;
  /** The same, for when the site as a whole could not be reached. */
  ageOf(urls: string[]): string;
}

export type ServedSite = IndexedSite & { isOwn: boolean };

/** Where the newest copy of a page is kept. */
interface StoredCopy {
  site: ServedSite;
  record: PageRecord;
}

/** A site that hangs must not take the time that the answer needs. */
const CHECK_SHARE = 0.15;
/** Wrong alternatives must not push out the pages of the question itself, which keep this share of the places. */
const OWN_SHARE = 0.25;

export function createCopies(parts: IndexParts, sites: ServedSite[], caller: CallerCredentials): Copies {
  const { index, limits } = parts;
  // Of two entries with one page, the later has the newer copy.
  const byAge = sites.toSorted((a, b) => (b.refreshedAt ?? 0) - (a.refreshedAt ?? 0));
  const pages = new Map<string, StoredPage | undefined>();
  const checked = new Set<string>();
  const unconfirmed = new Set<string>();
  const newHashes = new Set<string>();
  let requests = 0;

  function locate(url: string): StoredCopy | undefined {
    for (const site of byAge) {
      const record = index.record(site.id, url);
      if (record) return { site, record };
    }
    return undefined;
  }

  function search(wordings: string[], limit: number): { url: string; relevance: number }[] {
    const terms = queryTerms(wordings);
    const ids = sites.map(({ id }) => id);
    const hits = terms.length > 0 ? index.search(ids, terms, limit * Math.min(3, ids.length)) : [];
    return distinct(hits.map(({ url, score }) => ({ url, relevance: score / (hits[0]?.score || 1) }))).slice(0, limit);
  }

  /** Listings name both sides of a comparison, and so outrank the two pages that have the facts. */
  function pagesOfSides(query: string): { url: string; relevance: number }[] {
    const ids = sites.map(({ id }) => id);
    return sidesOf(query).flatMap((side) => {
      const terms = queryTerms([side]);
      const url = terms.length > 0 ? index.titled(ids, terms) : undefined;
      return url ? { url, relevance: 1 } : [];
    });
  }

  /** The answer does not depend on it, so an index that is busy, full or read-only stays as it is. */
  function write(site: ServedSite, change: () => void): void {
    try {
      if (site.isOwn) change();
    } catch (error) {
      if (!(error instanceof WebToolsError)) throw error;
    }
  }

  async function askSite(
    { site, record }: StoredCopy,
    trace: PageTrace | undefined,
    context: CallContext,
  ): Promise<OpenPage | WebToolsError> {
    const url = new URL(record.url);
    // The crawl has already asked robots.txt about this page.
    const client = createSiteClient(
      { ...parts, obeysRobots: parts.obeysRobots ?? false },
      {
        refuses: (hop) => (siteOf(hop) === siteOf(url) ? undefined : "off_site"),
        caller,
        onRequest: () => void requests++,
      },
    );
    const options = { ...site.reading, validators: trace?.validators };
    const reply = await tryWithin(CHECK_SHARE, context, (within) => client.open(url, options, within));
    if (reply instanceof WebToolsError) return reply;
    return replacementError(url, reply, { wasStored: true, trace, hasLogin: trace?.hadLogin ?? false }) ?? reply;
  }

  /** As in a refresh, a text that has lost the page's links, or stands at two addresses, may be a notice of maintenance. */
  function isSuspect(page: Page, hash: string, trace: PageTrace | undefined): boolean {
    const isRepeated = newHashes.has(hash);
    newHashes.add(hash);
    return isRepeated || page.links.length < (trace?.links.length ?? 0) / 2;
  }

  function staleCopyOf(url: string): StoredCopy | undefined {
    const copy = checked.has(url) ? undefined : locate(url);
    if (!copy) return undefined;
    const freshMs = Math.min(unpackTrace(copy.record.trace)?.freshMs ?? 0, limits.cacheTtlMs);
    return Date.now() - copy.record.checkedAt >= freshMs ? copy : undefined;
  }

  async function revalidate(copy: StoredCopy, context: CallContext): Promise<"same" | "changed" | "unconfirmed"> {
    const { site, record } = copy;
    const { url } = record;
    const trace = unpackTrace(record.trace);
    const run = site.run + (site.isRunning ? 0 : 1);
    const reply = await askSite(copy, trace, context);
    const checkedAt = Date.now();
    if (reply instanceof WebToolsError ? reply.status === 304 : contentHash(reply.page) === record.hash) {
      write(site, () => index.save(site.id, { ...record, checkedAt }));
      return "same";
    }
    if (reply instanceof WebToolsError) {
      if (!isGone(reply)) return "unconfirmed";
      write(site, () => index.remove(site.id, url, run));
      pages.set(url, undefined);
      return "changed";
    }
    const { page } = reply;
    const hash = contentHash(page);
    const hasMoved = pageKey(new URL(page.url)) !== pageKey(new URL(url));
    if (!hasMoved && isSuspect(page, hash, trace)) return "unconfirmed";
    const content = contentOf(page, hasMoved ? page.url : url, run);
    pages.set(url, content.page);
    // Without validators, the next refresh reads the page again, and so follows its new links.
    const packed = trace ? packTrace({ ...trace, validators: undefined }) : "";
    const update = { url, hash, fetchedAt: checkedAt, checkedAt, run: BETWEEN_RUNS, trace: packed };
    if (!hasMoved) write(site, () => index.save(site.id, { ...update, change: "changed" }, content));
    return "changed";
  }

  async function checkOne(url: string, context: CallContext): Promise<boolean> {
    const copy = staleCopyOf(url);
    if (!copy) return false;
    checked.add(url);
    const outcome = await revalidate(copy, context);
    if (outcome === "unconfirmed") unconfirmed.add(url);
    return outcome === "changed";
  }

  function ageOf(urls: string[]): string {
    const times = urls.flatMap((url) => locate(url)?.record.checkedAt ?? []);
    const oldest = times.length > 0 ? Math.min(...times) : (byAge[0]?.refreshedAt ?? Date.now());
    const age = describeAge(Date.now() - oldest);
    return `The site could not be reached or did not confirm it, so this is the index's copy from ${age} ago. It may be out of date.`;
  }

  return {
    sites,
    get requests() {
      return requests;
    },
    has(url) {
      const key = pageKey(url);
      const isIt = (address: string): boolean => pageKey(new URL(address)) === key;
      const whole = sites.filter(({ isWhole }) => isWhole);
      if (whole.some(({ id, starts }) => starts.some(isIt) || index.record(id, url.href))) return true;
      return whole.some(({ id }) => index.list(id).some((page) => isIt(page.url)));
    },
    rank({ query, alternatives = [] }, limit) {
      const joint = search([query, ...alternatives], limit);
      const own = alternatives.length > 0 ? search([query], Math.ceil(limit * OWN_SHARE)) : [];
      const relevance = joint.at(-1)?.relevance ?? 1;
      return distinct([...pagesOfSides(query), ...joint, ...own.map(({ url }) => ({ url, relevance }))]);
    },
    list: () => distinct(byAge.flatMap(({ id }) => index.list(id))),
    get(url) {
      if (!pages.has(url)) {
        const site = locate(url)?.site;
        pages.set(url, site && index.page(site.id, url));
      }
      return pages.get(url);
    },
    isStale: (url) => staleCopyOf(url) !== undefined,
    check: async (urls, context) => (await Promise.all(urls.map((url) => checkOne(url, context)))).includes(true),
    noteOn(urls) {
      const old = urls.filter((url) => unconfirmed.has(url));
      return old.length > 0 ? ageOf(old) : undefined;
    },
    ageOf,
  };
}

function distinct<T extends { url: string }>(pages: T[]): T[] {
  const seen = new Set<string>();
  return pages.filter(({ url }) => !seen.has(url) && seen.add(url));
}
