import { type Page, withoutCredentials } from "../../content/index.ts";
import { WebToolsError } from "../../errors/index.ts";
import { isPublicAddress } from "../../network/index.ts";
import type { CallContext } from "../../support/index.ts";
import type { Plan } from "../crawl/plan.ts";
import { callerOf } from "../credentials.ts";
import { pageCountOf, type RefreshCalls, type RefreshReport, refreshSite } from "../refresh/refresh.ts";
import type { PageStore } from "../refresh/store.ts";
import type { SkipReason } from "../skip.ts";
import { pageKey, pageUrl, siteOf } from "../urls.ts";
import type { Access, AccessParts } from "./access.ts";
import type { IndexedSite, SiteFacts, SiteIndex, StoredContent, StoredPage } from "./site-index.ts";
import { pageTerms } from "./terms.ts";

export interface IndexParts extends AccessParts {
  index: SiteIndex;
  access: Access;
}

/** A site counts as whole although this share of its pages is down, as some of a large one always are. */
const TOLERATED_FAILURES = 0.02;

export function contentOf(page: Page, url: string, run: number): StoredContent {
  const { links: _links, source: _source, ...fields } = page;
  const stored: StoredPage = { ...fields, url };
  return { page: stored, terms: pageTerms(stored), run };
}

/** Adds or refreshes each site that the starts are on. Throws only if none could be read. */
export async function updateIndex(parts: IndexParts, plan: Plan, calls: RefreshCalls): Promise<RefreshReport> {
  const reports: RefreshReport[] = [];
  const failed: RefreshReport["failed"] = [];
  let maxPages = plan.maxPages;
  const sites = new Set(plan.starts.map(siteOf));
  for (const site of sites) {
    if (maxPages < 1) break;
    const starts = plan.starts.filter((start) => siteOf(start) === site);
    try {
      const report = await updateSite(parts, { ...plan, starts, maxPages }, calls);
      reports.push(report);
      maxPages -= pageCountOf(report) + report.failed.length;
    } catch (error) {
      calls.signal?.throwIfAborted();
      if (!(error instanceof WebToolsError) || error.code === "invalid_config") throw error;
      failed.push({ url: withoutCredentials(starts[0] as URL).href, error });
    }
  }
  if (failed[0] && reports.length === 0) throw failed[0].error;
  return {
    added: reports.flatMap(({ added }) => added),
    changed: reports.flatMap(({ changed }) => changed),
    removed: reports.flatMap(({ removed }) => removed),
    unchanged: reports.flatMap(({ unchanged }) => unchanged),
    failed: [...reports.flatMap((report) => report.failed), ...failed],
    resumed: reports.reduce((sum, { resumed }) => sum + resumed, 0),
    reachedLimit: reports.some(({ reachedLimit }) => reachedLimit) || reports.length + failed.length < sites.size,
  };
}

const startsOf = ({ starts }: Plan): string[] => starts.map((start) => (pageUrl(start) ?? start).href);
const includeOf = ({ include }: Plan): string[] => include.map(String).sort();
const keysOf = (urls: string[]): string[] => urls.map((url) => pageKey(new URL(url))).sort();

/** The entry that a run goes on with: one of the same part and credentials, with these starts or holding them. */
async function findSite({ index, access }: IndexParts, plan: Plan, context: CallContext) {
  const starts = startsOf(plan);
  const origins = new Set(plan.starts.map(({ origin }) => origin));
  const hasStarts = (site: IndexedSite): boolean => String(keysOf(site.starts)) === String(keysOf(starts));
  const holdsStarts = (site: IndexedSite): boolean =>
    plan.maxDepth === Number.POSITIVE_INFINITY &&
    site.starts.every((start) => origins.has(new URL(start).origin)) &&
    starts.every((start) => index.record(site.id, start));
  const alike = index.sites().filter(({ include }) => String(include) === String(includeOf(plan)));
  for (const site of [...alike.filter(hasStarts), ...alike.filter(holdsStarts)])
    if ((await access.match(site, callerOf(plan), context)) === "same") return site;
  return undefined;
}

async function updateSite(parts: IndexParts, given: Plan, calls: RefreshCalls): Promise<RefreshReport> {
  const { index, access } = parts;
  const call = <T>(work: (context: CallContext) => Promise<T>): Promise<T> =>
    calls.run(calls.signal ?? new AbortController().signal, work);
  const earlier = await call((context) => findSite(parts, given, context));
  const givenKeys = new Set(keysOf(startsOf(given)));
  const ownStarts = (earlier?.starts ?? []).map((url) => new URL(url)).filter((url) => !givenKeys.has(pageKey(url)));
  const skips = new Set<SkipReason>();
  const plan: Plan = {
    ...given,
    starts: [...ownStarts, ...given.starts],
    onSkip(url, reason) {
      skips.add(reason);
      given.onSkip?.(url, reason);
    },
  };

  const depthBefore = earlier ? (earlier.maxDepth ?? Number.POSITIVE_INFINITY) : 0;
  const maxDepth = Math.max(depthBefore, plan.maxDepth);
  const facts: SiteFacts = {
    starts: earlier?.starts ?? startsOf(plan),
    include: includeOf(plan),
    maxDepth: Number.isFinite(maxDepth) ? maxDepth : undefined,
    reading: { view: plan.view, render: plan.render, ...plan.selectors },
    origins: earlier?.origins ?? {},
    ignoredRobots: Boolean(earlier?.ignoredRobots) || parts.obeysRobots === false,
    run: (earlier?.run ?? 0) + (earlier?.isRunning ? 0 : 1),
    isRunning: true,
    isWhole: earlier?.isWhole ?? false,
    isSection: earlier?.isSection ?? false,
    refreshedAt: earlier?.refreshedAt,
  };
  let id = earlier?.id;
  const noted = new Set<string>();

  /** How an origin was reached is stored before its first page is. A site that gives none leaves no entry. */
  async function admit(url: string): Promise<number> {
    const { origin } = new URL(url);
    if (id !== undefined && noted.has(origin)) return id;
    for (const each of new Set([origin, ...plan.starts.map((start) => start.origin)])) {
      if (noted.has(each)) continue;
      noted.add(each);
      const found = await call((context) => access.describeOrigin(each, callerOf(plan), context));
      // Pages that came from an earlier address may still be there.
      const addresses = [
        ...(facts.origins[each]?.addresses ?? []).filter((old) => !isPublicAddress(old)),
        ...found.addresses,
      ];
      facts.origins[each] = { ...found, addresses: [...new Set(addresses)] };
    }
    if (id === undefined) id = index.addSite(facts);
    else index.updateSite(id, facts);
    return id;
  }

  const store: PageStore = {
    begin() {
      if (id !== undefined) index.updateSite(id, facts);
      return { run: facts.run, isNarrower: plan.maxDepth < depthBefore };
    },
    urls: () => (id === undefined ? [] : index.list(id).map(({ url }) => url)),
    get: (url) => (id === undefined ? undefined : index.record(id, url)),
    async save(record, page) {
      const site = await admit(record.url);
      const isNew = page && record.hash !== index.record(site, record.url)?.hash;
      index.save(site, record, isNew ? contentOf(page, record.url, facts.run) : undefined);
    },
    remove: async (url) => index.remove(await admit(url), url, facts.run),
    end: () => index.updateSite(id as number, { ...facts, isRunning: false }),
  };

  const report = await refreshSite(parts, plan, store, calls);
  const hasLogin = Object.values(facts.origins).some((origin) => origin.access !== "");
  const missed = report.failed.filter(({ error }) => error.retryable || (hasLogin && error.status !== 404));
  const isCutShort =
    report.reachedLimit || skips.has("depth") || missed.length > TOLERATED_FAILURES * pageCountOf(report);
  index.updateSite(id as number, {
    ...facts,
    isRunning: false,
    // A run that was cut short takes nothing away from an earlier one, unless it shows that the site has outgrown it.
    isWhole: !isCutShort || (facts.isWhole && !(report.reachedLimit && report.added.length > 0)),
    isSection: skips.has("excluded") || (isCutShort && facts.isSection),
    refreshedAt: Date.now(),
  });
  return report;
}
