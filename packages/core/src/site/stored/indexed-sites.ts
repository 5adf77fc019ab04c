import { withoutLinkTargets } from "../../chunk/index.ts";
import { withoutCredentials } from "../../content/index.ts";
import { WebToolsError } from "../../errors/index.ts";
import type { Finder } from "../../find/index.ts";
import type { Question } from "../../passages/index.ts";
import type { ReadPageOptions } from "../../read/index.ts";
import { type CallContext, describeAge } from "../../support/index.ts";
import type { Plan } from "../crawl/plan.ts";
import type { MapSettings, SiteMap } from "../explore/map.ts";
import type { RefreshCalls, RefreshReport } from "../refresh/refresh.ts";
import { siteOf } from "../urls.ts";
import { type AccessParts, type Caller, createAccess } from "./access.ts";
import { type Copies, type Copy, createCopies, type ServedSite } from "./copies.ts";
import type { IndexedSite, SiteIndex } from "./site-index.ts";
import { type IndexParts, updateIndex } from "./update.ts";

/** A toolkit's use of its index. */
export interface IndexedSites {
  update(plan: Plan, calls: RefreshCalls): Promise<RefreshReport>;
  /** What the index holds of an address's site for this caller. Nothing if it holds none, or is not to be used. */
  copiesOn(url: URL, read: ReadPageOptions, context: CallContext): Promise<Copies | undefined>;
  /** All that it holds for this caller, or for one host and its subdomains. `notes` says what was held back. */
  allCopies(
    filter: Pick<ReadPageOptions, "headers"> & { host?: string | undefined },
    context: CallContext,
  ): Promise<{ copies: Copies; notes: string[] }>;
}

/** Passages are looked for in this many pages. */
const SHORTLIST = 8;
const SNIPPET_CHARS = 300;

const NO_INDEX = 'There is no index. The developer can name its file in the index option, as in index: "sites.db".';

export function createIndexedSites(base: AccessParts, open: () => Promise<SiteIndex | undefined>): IndexedSites {
  let opened: IndexParts | undefined;

  async function partsOf(): Promise<IndexParts | undefined> {
    const index = await open();
    if (index) opened ??= { ...base, index, access: createAccess(index, base) };
    return opened;
  }

  async function needed(): Promise<IndexParts> {
    const parts = await partsOf();
    if (parts) return parts;
    throw new WebToolsError("invalid_config", NO_INDEX);
  }

  async function served({ access }: IndexParts, sites: IndexedSite[], caller: Caller, context: CallContext) {
    const allowed: ServedSite[] = [];
    for (const site of sites.filter(access.isAllowed)) {
      const match = await access.match(site, caller, context);
      if (match) allowed.push({ ...site, isOwn: match === "same" });
    }
    return allowed;
  }

  const originsOf = ({ origins }: IndexedSite): URL[] => Object.keys(origins).map((origin) => new URL(origin));

  return {
    update: async (plan, calls) => updateIndex(await needed(), plan, calls),
    async copiesOn(url, { headers, fresh, include, exclude }, context) {
      const parts = fresh || include || exclude ? undefined : await partsOf();
      if (!parts) return undefined;
      parts.network.checkUrl(url);
      const caller = { starts: [url], headers };
      const onSite = parts.index.sites().filter((site) => originsOf(site).some((own) => siteOf(own) === siteOf(url)));
      const sites = await served(parts, onSite, caller, context);
      return sites.length > 0 ? createCopies(parts, sites, caller) : undefined;
    },
    async allCopies({ headers, host }, context) {
      const parts = await needed();
      const all = parts.index.sites();
      const isOnHost = ({ hostname }: URL): boolean => `.${hostname}`.endsWith(`.${host?.replace(/^www\./, "")}`);
      const asked = all.filter((site) => !host || originsOf(site).some(isOnHost));
      const caller = { starts: [], headers };
      const refused = asked.filter((site) => !parts.access.isAllowed(site)).length;
      const notes = [
        all.length === 0 && "No site has been indexed. The developer can add one with webtools index <url>.",
        all.length > 0 && asked.length === 0 && "That site has not been indexed.",
        refused > 0 && `The network policy rules out ${refused} of the indexed sites.`,
      ];
      const copies = createCopies(parts, await served(parts, asked, caller, context), caller);
      return { copies, notes: notes.filter((note) => note !== false) };
    },
  };
}

/** The pages in which to look for a question's passages. */
export function shortlist(copies: Copies, question: Question): () => Copy[] {
  const ranked = copies.rank(question, SHORTLIST);
  return () =>
    ranked.flatMap(({ url, relevance }) => {
      const page = copies.get(url);
      return page ? { ...page, relevance } : [];
    });
}

/** One sentence on how much the index holds, and since when. */
export function describeCopies({ sites }: Copies): string {
  const pages = Math.max(...sites.map((site) => site.pages));
  const refreshedAt = Math.max(...sites.map((site) => site.refreshedAt ?? 0));
  const isPart = sites.every(({ isWhole, isSection }) => isSection || !isWhole);
  const age = refreshedAt ? `, refreshed ${describeAge(Date.now() - refreshedAt)} ago` : "";
  const count = pages === 1 ? "1 page" : `${pages} pages`;
  return `From an index of ${isPart ? "only a part of " : ""}the site (${count}${age}).`;
}

/** Whether a failure says that a site is down or out of reach, and not that it has no such page. */
export function isOutage(error: unknown): boolean {
  if (!(error instanceof WebToolsError)) return false;
  return error.retryable || error.code === "network" || error.code === "bot_challenge" || (error.status ?? 0) >= 500;
}

/** A site's pages from the index if that has them all, and otherwise with those that the site itself reveals. */
export async function mapWithCopies(
  url: URL,
  copies: Copies,
  { query, alternatives, limit = Number.POSITIVE_INFINITY }: MapSettings,
  mapLive: () => Promise<SiteMap>,
): Promise<SiteMap> {
  const listed = copies.list();
  const titles = new Map(listed.map((page) => [page.url, page.title]));
  const fitting = query ? copies.rank({ query, alternatives }, listed.length).map((hit) => hit.url) : [];
  const notes = [describeCopies(copies)];
  if (query && fitting.length === 0) notes.push("No indexed page has a word of the query.");
  let live: SiteMap | undefined;
  if (!copies.has(url) || copies.sites.every(({ isSection }) => isSection)) {
    live = await mapLive().catch((error) => (isOutage(error) ? undefined : Promise.reject(error)));
    notes.push(...(live ? ["The site's own lists were read for the rest.", ...live.notes] : [copies.ageOf([])]));
  }
  for (const page of live?.pages ?? []) if (!titles.has(page.url)) titles.set(page.url, page.title);
  const liveUrls = live?.pages.map((page) => page.url) ?? [];
  // Two rankings have no common scale, so they take turns.
  const best = fitting.flatMap((address, place) => [address, ...liveUrls.slice(place, place + 1)]);
  const urls = [...new Set([...best, ...(query ? liveUrls : []), ...titles.keys()])];
  if (urls.length > limit) notes.push(`These are the first ${limit} of ${urls.length} pages found.`);
  const pages = urls.slice(0, limit).map((address) => ({ url: address, title: titles.get(address) ?? "" }));
  return { url: live?.url ?? withoutCredentials(url).href, pages, requests: live?.requests ?? 0, notes };
}

/** Search results from the index, each with its best passage as the snippet. */
export async function searchCopies(
  copies: Copies,
  query: { text: string; limit: number; path: string; since: number },
  finder: Finder,
  context: CallContext,
): Promise<{ url: string; title: string; snippet: string; date: string | undefined }[]> {
  const isFiltered = query.path !== "" || query.since > 0;
  const total = copies.sites.reduce((sum, { pages }) => sum + pages, 0);
  const results = [];
  for (const { url } of copies.rank({ query: query.text }, isFiltered ? total : query.limit)) {
    if (results.length === query.limit) break;
    const page = new URL(url).pathname.startsWith(query.path) ? copies.get(url) : undefined;
    if (!page || Date.parse(page.date ?? "") < query.since) continue;
    const options = { maxChars: SNIPPET_CHARS, links: false, refine: false };
    const [best] = (await finder.findAcross([page], query.text, options, context)).pages[0]?.passages ?? [];
    const snippet = best ? withoutLinkTargets(page.markdown.slice(best.offset, best.end)) : page.description;
    results.push({ url, title: page.title, snippet: snippet ?? "", date: page.date });
  }
  return results;
}
