import { WebToolsError } from "../../errors/index.ts";
import type { ReadPageOptions } from "../../read/index.ts";
import type { CallContext } from "../../support/index.ts";
import type { Plan } from "../crawl/plan.ts";
import { type CallerCredentials, callerOf } from "../credentials.ts";
import type { SiteParts } from "../explore/ask.ts";
import type { RefreshCalls, RefreshReport } from "../refresh/refresh.ts";
import { siteOf } from "../urls.ts";
import { type AccessParts, createAccess } from "./access.ts";
import { type Copies, createCopies, type ServedSite } from "./copies.ts";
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

export type IndexedParts = SiteParts & { indexed: IndexedSites };

const NO_INDEX = 'There is no index. The developer can name its file in the index option, as in index: "sites.db".';

export function createIndexedSites(
  base: AccessParts,
  open: (isNeeded: boolean) => Promise<SiteIndex | undefined>,
): IndexedSites {
  let opened: IndexParts | undefined;

  async function partsOf(isNeeded = false): Promise<IndexParts | undefined> {
    const index = await open(isNeeded);
    if (index) opened ??= { ...base, index, access: createAccess(index, base) };
    return opened;
  }

  async function needed(): Promise<IndexParts> {
    const parts = await partsOf(true);
    if (parts) return parts;
    throw new WebToolsError("invalid_config", NO_INDEX);
  }

  async function served({ access }: IndexParts, sites: IndexedSite[], caller: CallerCredentials, context: CallContext) {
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
      // The index holds neither a fresh copy nor what selectors would choose.
      const parts = fresh || include || exclude ? undefined : await partsOf();
      if (!parts) return undefined;
      parts.network.checkUrl(url);
      const caller = callerOf({ starts: [url], headers });
      const onSite = parts.index.sites().filter((site) => originsOf(site).some((own) => siteOf(own) === siteOf(url)));
      const sites = await served(parts, onSite, caller, context);
      return sites.length > 0 ? createCopies(parts, sites, caller) : undefined;
    },
    async allCopies({ headers, host }, context) {
      const parts = await needed();
      const all = parts.index.sites();
      const isOnHost = ({ hostname }: URL): boolean => `.${hostname}`.endsWith(`.${host?.replace(/^www\./, "")}`);
      const asked = all.filter((site) => !host || originsOf(site).some(isOnHost));
      const caller = callerOf({ starts: [], headers });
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
