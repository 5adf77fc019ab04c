import { parseWebUrl } from "./endpoint.ts";

const MAX_WRAPPERS = 4;
const MAX_URL_CHARS = 4096;

const GOOGLE = /^(?:www\.)?google\.(?:com|[a-z]{2}|com?\.[a-z]{2})$/;
const BING = /(?:^|\.)bing\.com$/;
const DUCKDUCKGO = /(?:^|\.)duckduckgo\.com$/;
const AD_HOSTS = /^(?:www\.googleadservices\.com|(?:ad|adclick\.g|googleads\.g)\.doubleclick\.net)$/;

/** An engine's own paths: its ads, and the redirects in which it wraps results. */
const ENGINE_LINKS: { host: RegExp; path: RegExp; target: "ad" | ((query: URLSearchParams) => string | null) }[] = [
  { host: GOOGLE, path: /^\/(?:pagead\/)?aclk$/, target: "ad" },
  { host: BING, path: /^\/(?:aclick|aclk)$/, target: "ad" },
  { host: DUCKDUCKGO, path: /^\/y\.js$/, target: "ad" },
  { host: GOOGLE, path: /^\/(?:url|goto)$/, target: (query) => query.get("url") || query.get("q") },
  { host: DUCKDUCKGO, path: /^\/l\/?$/, target: (query) => query.get("uddg") },
  {
    host: BING,
    path: /^\/ck\/a$/,
    target: (query) => Buffer.from(query.get("u")?.slice(2) ?? "", "base64url").toString(),
  },
];

export interface Unwrapped {
  url: string;
  /** The engine encrypted the target, so `url` is still its redirect. */
  opaque: boolean;
}

export function isGoogleHost(url: URL): boolean {
  return GOOGLE.test(url.hostname);
}

/** Related searches, images and the like. Google's other pages, such as its manuals, are hits like any site's. */
function isGoogleSearchPage(url: URL): boolean {
  const isSearchHost = GOOGLE.test(url.hostname.replace(/^(?:images|encrypted)\./, ""));
  return isSearchHost && /^\/(?:search|webhp|imgres|imghp|advanced_search|preferences)\/?$/.test(url.pathname);
}

export function isBingHost(url: URL): boolean {
  return BING.test(url.hostname);
}

/**
 * Where a result's link leads. Nothing for an ad, one of the engine's own pages, or anything but http and https.
 * `page` is the results page, whose origin counts as the engine's.
 */
export function unwrapLink(href: string, page?: URL): Unwrapped | undefined {
  let address = href.trim();
  for (let depth = 0; depth <= MAX_WRAPPERS; depth++) {
    const url = parseWebUrl(address, page ?? new URL("https://www.google.com/"));
    if (!url || url.href.length > MAX_URL_CHARS) return undefined;
    const isRelative = !/^(?:https?:|\/\/)/i.test(address);
    const own = ENGINE_LINKS.find(
      ({ host, path }) => path.test(url.pathname) && (host.test(url.hostname) || url.origin === page?.origin),
    );
    if (!own) {
      const isHit = !isRelative && !AD_HOSTS.test(url.hostname) && !isGoogleSearchPage(url);
      return isHit ? { url: spelling(address, url), opaque: false } : undefined;
    }
    if (own.target === "ad") return undefined;
    const target = own.target(url.searchParams)?.trim() ?? "";
    if (!/^(?:[a-z][a-z\d+.-]*:|\/)/i.test(target)) return { url: url.href, opaque: true };
    address = target;
  }
  return undefined;
}

/** The provider's spelling where it is safe on a line of text, so that results match what the engine shows. */
function spelling(address: string, url: URL): string {
  return /^https?:\/\/(?!\/)[^\s\p{C}<>"\\]+$/u.test(address) ? address : url.href;
}

/** Equal for addresses that differ only in scheme, `www.`, a last slash, tracking parameters or a plain fragment. */
export function pageKey(url: URL): string {
  const query = [...url.searchParams].filter(([name]) => !/^(?:utm_\w+|gclid|fbclid|msclkid|srsltid)$/i.test(name));
  const route = /^#[!/]/.test(url.hash) ? url.hash : "";
  const path = url.pathname.replace(/\/$/, "").replace(/%[\da-f]{2}/gi, (escaped) => escaped.toUpperCase());
  return `${url.host.replace(/^www\./, "")}${path}?${new URLSearchParams(query)}${route}`;
}
