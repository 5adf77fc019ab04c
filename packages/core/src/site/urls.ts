import { plainEscapes, withoutCredentials } from "../content/index.ts";

const INDEX_FILE = /\/(?:index\.(?:[sx]?html?|php|aspx?|jsp)|default\.aspx?)$/i;
const SESSION_IN_PATH = /;(?:jsessionid|phpsessid|sid)=[^/]*/gi;
const IGNORED_PARAMETER = /^(?:utm_\w+|jsessionid|phpsessid|cfid|cftoken)=/i;
const NOT_A_PAGE =
  /\.(?:png|jpe?g|gif|webp|avif|svgz?|ico|bmp|tiff?|woff2?|[ot]tf|eot|mp[34]|m4[av]|og[gv]|wav|flac|webm|avi|mov|mkv|zip|t?gz|bz2|xz|zst|tar|7z|rar|jar|exe|msi|dmg|pkg|deb|rpm|apk|whl|iso|bin)$/i;
const SOURCE_FILE = /\.(?:css|m?js|map|wasm)$/i;
const DATE =
  /(?<!\d)(?:1[89]|2\d)\d\d(?:[-/_.]\d\d?(?!\d)|[01]\d(?:[0-3]\d)?(?!\d))|\b(?:cal|calendar|year|month|week|day|date)\b\D{0,20}\d/i;
const MAX_SEGMENT_REPEATS = 3;
const MAX_URL_CHARS = 2048;

/** What two addresses share when they are on one site: the host and port, with or without `www.` and TLS. */
export function siteOf(url: URL): string {
  return url.host.replace(/^www\./, "");
}

/** The address that is requested for a link. Only a route such as `#/settings` survives of its fragment. */
export function pageUrl(link: string | URL): URL | undefined {
  const url = URL.parse(String(link));
  if (url?.protocol !== "http:" && url?.protocol !== "https:") return undefined;
  if (url.href.includes("#") && !/^#[!/]./.test(url.hash)) url.hash = "";
  return url.username || url.password ? withoutCredentials(url) : url;
}

/** Equal for the spellings of one address. It is built from the parsed URL, so it keeps no page's text alive. */
export function pageKey(url: URL): string {
  const path = plainEscapes(url.pathname)
    .replace(SESSION_IN_PATH, "")
    .replace(/\/{2,}/g, "/")
    .replace(INDEX_FILE, "")
    .replace(/\/$/, "");
  if (!url.search) return siteOf(url) + path + url.hash;
  const parameters = plainEscapes(url.search.slice(1).replaceAll("+", "%20")).split("&");
  const query = parameters.filter((parameter) => parameter && !IGNORED_PARAMETER.test(parameter)).sort();
  return siteOf(url) + path + (query.length > 0 ? `?${query.join("&")}` : "") + url.hash;
}

/** Whether the name is that of an image, a font, a video or an archive. */
export function isAsset(url: URL): boolean {
  return NOT_A_PAGE.test(url.pathname);
}

/** Whether the name may be a script's or a style sheet's. Only the reply tells, since `/wiki/Node.js` is a page. */
export function mayBeAsset(url: URL): boolean {
  return SOURCE_FILE.test(url.pathname);
}

/** Whether an address names a date, as the pages of calendars do. */
export function isDated(url: URL): boolean {
  return DATE.test(url.pathname + url.search);
}

/** Whether an address looks like the product of relative links that lead ever deeper. */
export function isRunaway(url: URL): boolean {
  if (url.href.length > MAX_URL_CHARS) return true;
  const counts = new Map<string, number>();
  for (const part of [...url.pathname.split("/"), ...url.search.split(/[?&]/)]) {
    const count = (counts.get(part) ?? 0) + 1;
    if (part !== "" && count > MAX_SEGMENT_REPEATS) return true;
    counts.set(part, count);
  }
  return false;
}

/** Whether a link only varies the numbers or the query of its page's address, as pagers and filters do. */
export function isVariantOf(link: URL, page: URL): boolean {
  const shapeOf = ({ pathname }: URL): string => pathname.replace(/\d+/g, "0");
  return shapeOf(link) === shapeOf(page);
}

/** Whether a link's path has more segments than its page's. */
export function isBelow(link: URL, page: URL): boolean {
  return link.pathname.split("/").length > page.pathname.split("/").length;
}
