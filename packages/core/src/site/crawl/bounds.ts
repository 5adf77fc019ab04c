import { type ClientParts, createSiteClient, type SiteClient } from "../client.ts";
import { callerOf, hasLogin } from "../credentials.ts";
import type { SkipReason } from "../skip.ts";
import { siteOf } from "../urls.ts";
import { matchesPath } from "./patterns.ts";
import type { Plan } from "./plan.ts";

/** Where a crawl may go, and with which credentials. */
export interface Bounds {
  /** A task is on a start's site, or on the one that a start redirected to. */
  isInSite(url: URL, from: URL): boolean;
  isWanted(url: URL): boolean;
  hasLogin(url: URL): boolean;
  /** For requests that begin on the site of `from`. `include` and `exclude` do not apply to sitemaps. */
  clientFor(from: URL, kind: "pages" | "sitemaps"): SiteClient;
}

export function createBounds(parts: ClientParts, plan: Plan): Bounds {
  const startSites = new Set(plan.starts.map(siteOf));
  const caller = callerOf(plan);
  const isInSite = (url: URL, from: URL): boolean => siteOf(url) === siteOf(from) || startSites.has(siteOf(url));

  function isWanted(url: URL): boolean {
    const isIncluded = plan.include.length === 0 || plan.include.some((pattern) => matchesPath(pattern, url));
    return isIncluded && !plan.exclude.some((pattern) => matchesPath(pattern, url));
  }

  return {
    isInSite,
    isWanted,
    hasLogin: (url) => hasLogin(url, caller, parts),
    clientFor(from, kind) {
      const refuses = (url: URL): SkipReason | undefined => {
        if (!isInSite(url, from)) return "off_site";
        return kind === "sitemaps" || isWanted(url) ? undefined : "excluded";
      };
      return createSiteClient(parts, { refuses, caller, delayMs: plan.delayMs, pausesDeadline: true });
    },
  };
}
