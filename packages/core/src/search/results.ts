import { unescape as percentDecode } from "node:querystring";
import { oneLine } from "../support/index.ts";
import { parseWebUrl } from "./endpoint.ts";
import { unknownLayout } from "./failure.ts";
import { pageKey, type Unwrapped, unwrapLink } from "./links.ts";
import type { RawHit, SearchQuery, SearchResult, SiteFilter } from "./types.ts";

const MAX_TITLE_CHARS = 300;
const MAX_SNIPPET_CHARS = 500;

export interface SelectedHits {
  results: SearchResult[];
  /** Hits that the host lists forbid. */
  forbidden: number;
  /** Hits from outside `site`, which engines sometimes ignore. */
  offSite: number;
}

interface Rules {
  allowsHost(url: URL): boolean;
  redact(text: string): string;
  /** The provider's endpoint, against which relative links resolve. */
  page?: URL;
}

/** The first `limit` hits that may be shown: unwrapped, tidied, and without ads or duplicates. */
export async function selectResults(hits: RawHit[], query: SearchQuery, rules: Rules): Promise<SelectedHits> {
  const selection: SelectedHits = { results: [], forbidden: 0, offSite: 0 };
  const seen = new Map<string, SearchResult>();
  const admits = (url: URL, site = query.site): boolean => {
    if (!rules.allowsHost(url)) selection.forbidden++;
    else if (site && !isWithin(url, site)) selection.offSite++;
    else return true;
    return false;
  };

  async function admittedLink(hit: RawHit): Promise<Unwrapped | undefined> {
    let link = typeof hit.url === "string" ? unwrapLink(rules.redact(hit.url), rules.page) : undefined;
    const shown = shownAddress(hit.shownUrl);
    if (link?.opaque) {
      // The printed address tells the host alone, so under a path only a link that resolves can be admitted.
      if (shown && !admits(shown, query.site && { ...query.site, path: "" })) return undefined;
      const target = await hit.resolve?.();
      if (target) link = unwrapLink(target, rules.page);
    }
    return link && admits((link.opaque && shown) || new URL(link.url)) ? link : undefined;
  }

  for (const hit of hits) {
    if (selection.results.length === query.limit) break;
    const link = await admittedLink(hit);
    if (!link) continue;
    const result = toResult(hit, link, rules);
    const key = pageKey(new URL(link.url));
    const earlier = seen.get(key);
    if (earlier) earlier.snippet ||= result.snippet;
    else {
      seen.set(key, result);
      selection.results.push(result);
    }
  }
  // Hits of which none has a usable link mean that the format changed, not that nothing matched.
  if (hits.length > 0 && seen.size + selection.forbidden + selection.offSite === 0) throw unknownLayout();
  return selection;
}

function toResult(hit: RawHit, { url, opaque }: Unwrapped, { redact }: Rules): SearchResult {
  const text = (value: unknown, maxChars: number): string =>
    typeof value === "string" ? oneLine(redact(value), maxChars) : "";
  const date = exactDate(hit.date);
  return {
    title: text(hit.title, MAX_TITLE_CHARS) || new URL(url).hostname,
    url,
    snippet: text(hit.snippet, MAX_SNIPPET_CHARS),
    ...(date && { date }),
    ...(opaque && { unresolved: true }),
  };
}

/** On the site's host or a subdomain, and at or below its path. People seldom know a path's case. */
function isWithin({ hostname, pathname }: URL, site: SiteFilter): boolean {
  const isOnHost = `.${hostname.replace(/\.$/, "")}`.endsWith(`.${site.host.replace(/^www\./, "")}`);
  const path = percentDecode(pathname).toLowerCase();
  const wanted = percentDecode(site.path).toLowerCase();
  return isOnHost && (`${path}/`.startsWith(`${wanted}/`) || path.startsWith(`${wanted}.`));
}

/** The origin in a breadcrumb such as `https://example.com › docs`. The same place can hold "1.2K views" instead. */
function shownAddress(shown: unknown): URL | undefined {
  const host = typeof shown === "string" && /^(?:https?:\/\/)?([^\s/›]+\.[^\s/›.\d]{2,})(?:$|[\s/›])/.exec(shown)?.[1];
  return host ? parseWebUrl(`https://${host}`) : undefined;
}

/** Reads ISO dates and English ones. "3 days ago" and other languages are left out rather than guessed. */
function exactDate(value: unknown): string | undefined {
  if (typeof value !== "string") return undefined;
  const iso = /\b\d{4}-\d\d-\d\d/.exec(value)?.[0];
  const english = /\b(?:\d\d? [A-Z][a-z]{2}|[A-Z][a-z]{2} \d\d?,) \d{4}\b/.exec(value)?.[0];
  const time = Date.parse(iso ?? (english ? `${english} UTC` : ""));
  return Number.isNaN(time) ? undefined : new Date(time).toISOString().slice(0, 10);
}
