import { credentialsFor } from "../../fetch/index.ts";
import { isPlainSet } from "../../network/index.ts";
import { type ClientParts, createSiteClient, type SiteClient } from "../client.ts";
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

/** The headers that go to an address for a caller's starts and headers, and for the toolkit's own. */
export function credentialsOn(
  url: URL,
  { starts, headers }: Pick<Plan, "starts" | "headers">,
  { network }: Pick<ClientParts, "network">,
): Record<string, string> {
  const start = starts.findLast(({ origin }) => origin === url.origin);
  const own = start || !isPlainSet(headers ?? {}) ? credentialsFor(url, start ?? url, headers) : {};
  return { ...own, ...network.headersFor(url) };
}

export function createBounds(parts: ClientParts, plan: Plan): Bounds {
  const startSites = new Set(plan.starts.map(siteOf));
  const startsByOrigin = new Map(plan.starts.map((start) => [start.origin, start]));
  const { headers, delayMs } = plan;
  const isInSite = (url: URL, from: URL): boolean => siteOf(url) === siteOf(from) || startSites.has(siteOf(url));

  function isWanted(url: URL): boolean {
    const isIncluded = plan.include.length === 0 || plan.include.some((pattern) => matchesPath(pattern, url));
    return isIncluded && !plan.exclude.some((pattern) => matchesPath(pattern, url));
  }

  return {
    isInSite,
    isWanted,
    hasLogin(url) {
      const start = startsByOrigin.get(url.origin);
      const credentials = credentialsOn(url, { starts: start ? [start] : [], headers }, parts);
      return parts.usesBrowserCookies || Object.keys(credentials).length > 0;
    },
    clientFor(from, kind) {
      const refuses = (url: URL): SkipReason | undefined => {
        if (!isInSite(url, from)) return "off_site";
        return kind === "sitemaps" || isWanted(url) ? undefined : "excluded";
      };
      const startOn = (origin: string): URL | undefined => startsByOrigin.get(origin);
      return createSiteClient(parts, { refuses, startOn, headers, delayMs, pausesDeadline: true });
    },
  };
}
