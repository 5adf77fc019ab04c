import { encodeQuery, MAX_URL_CHARS } from "../content/index.ts";

const TRACKING_PARAMETER =
  /^(?:utm_\w+|[gd]clid|gclsrc|[gw]braid|gad_source|fbclid|msclkid|twclid|ttclid|yclid|igshid|srsltid|mc_[ce]id|mkt_tok|_hs(?:enc|mi)|__hs(?:tc|sc|fp)|hsctatracking|_g[al]|vero_(?:id|conv)|oly_(?:anon|enc)_id|(?:pk|mtm)_(?:campaign|kwd|source|medium|content)|ref_src)(?:=|$)/i;
// Most links are written so plainly that `URL`, which is slow, would leave them exactly as they are.
const SEGMENT = String.raw`[\w-][\w.~%-]*`;
const PATH = String.raw`(?:${SEGMENT}(?:/${SEGMENT})*/?)?(?:#[\w.-]*)?`;
const PLAIN_PATH = new RegExp(`^/?${PATH}$`);
const PLAIN_ADDRESS = new RegExp(String.raw`^https?://(?:(?!xn--)[a-z\d-]+\.)+[a-z]+/${PATH}$`);
const QUERY = /^([^?#]*)(\?[^#]*)/;
const FOLLOWABLE = /^(?:https?|ftp|mailto|tel|file):/;
/** Longer addresses are data in disguise. */
const MAX_LINK_CHARS = 4096;
/** A base is repeated in every link, so a longer one is ignored. */
const MAX_BASE_CHARS = 300;
/** Every relative link repeats its base, so a small page could fill the heap. Real pages use a small part of this. */
const ADDRESS_BUDGET = { spareChars: 2_000_000, perSourceChar: 8, maxChars: 50_000_000 };

/** What relative addresses on a page are resolved against. */
export interface Base {
  /** The page's own address without a fragment, or "" when it is unknown. */
  page: string;
  href: string | undefined;
  /** The origin of `href` where it is a web address, or "". */
  origin: string;
  /** The same with the path up to its last slash. */
  folder: string;
  /** How much more may be made of addresses. Below zero, none is resolved. */
  charsLeft: number;
  /** The page's character encoding, if it is known. */
  encoding: string | undefined;
}

function parseUrl(href: string, base?: string): URL | undefined {
  try {
    const url = new URL(href, base);
    if (url.username || url.password) Object.assign(url, { username: "", password: "" });
    return url;
  } catch {
    return undefined;
  }
}

export function createBase(
  pageUrl: string | undefined,
  baseHref: string | undefined,
  sourceChars: number,
  encoding?: string,
): Base {
  const page = pageUrl && pageUrl.length <= MAX_URL_CHARS ? parseUrl(pageUrl) : undefined;
  const declared = baseHref && baseHref.length <= MAX_BASE_CHARS ? parseUrl(baseHref, page?.href) : undefined;
  const base = declared && FOLLOWABLE.test(declared.href) ? declared : page;
  const origin = base?.protocol.startsWith("http") ? base.origin : "";
  return {
    page: withoutTracking(page?.href.split("#")[0] ?? ""),
    href: base?.href,
    origin,
    encoding,
    folder: base && origin ? origin + base.pathname.slice(0, base.pathname.lastIndexOf("/") + 1) : "",
    charsLeft: Math.min(
      ADDRESS_BUDGET.maxChars,
      ADDRESS_BUDGET.spareChars + ADDRESS_BUDGET.perSourceChar * sourceChars,
    ),
  };
}

/**
 * The absolute address without tracking parameters, or `undefined` for scripts, data and nonsense.
 * With no base to go by, a relative address stays relative.
 */
export function resolveUrl(written: string, base: Base): string | undefined {
  if (written.length > MAX_LINK_CHARS || base.charsLeft < 0) return undefined;
  const href = written.trim();
  const url = href ? absoluteUrl(href, base) : undefined;
  base.charsLeft -= url?.length ?? 0;
  return url;
}

function absoluteUrl(href: string, base: Base): string | undefined {
  if (PLAIN_ADDRESS.test(href)) return href;
  if (base.origin && href[0] !== "#" && PLAIN_PATH.test(href))
    return (href[0] === "/" ? base.origin : base.folder) + href;
  const against = /^https?:\/\//.test(href) ? undefined : base.href;
  // Parsing a long base costs time even when little of it ends up in the address.
  base.charsLeft -= (against?.length ?? 0) / 8;
  const encoded = href.replace(QUERY, (_, path: string, query: string) => path + encodeQuery(query, base.encoding));
  const url = parseUrl(encoded, against)?.href;
  if (url) return FOLLOWABLE.test(url) ? withoutTracking(url) : undefined;
  if (base.href || /^[^/?#]*:/.test(href)) return undefined;
  return withoutTracking(href.toWellFormed().replace(/[^!-~]+/g, encodeURIComponent));
}

function withoutTracking(url: string): string {
  const queryAt = url.indexOf("?");
  if (queryAt < 0) return url;
  const hashAt = url.includes("#") ? url.indexOf("#") : url.length;
  if (hashAt < queryAt) return url;
  const kept = url
    .slice(queryAt + 1, hashAt)
    .split("&")
    .filter((parameter) => !TRACKING_PARAMETER.test(parameter));
  return url.slice(0, queryAt) + (kept.length > 0 ? `?${kept.join("&")}` : "") + url.slice(hashAt);
}

/** The id that `href` points at if it stays on the page ("" for the top), or `undefined` if it leads elsewhere. */
export function fragmentOnPage(href: string, base: Base): string | undefined {
  const hashAt = href.indexOf("#");
  if (hashAt < 0) return undefined;
  const fragment = href.slice(hashAt + 1);
  // Single-page applications keep whole pages behind "#/" and "#!".
  if (/^[/!]./.test(fragment)) return undefined;
  return hashAt === 0 || resolveUrl(href.slice(0, hashAt), base) === base.page ? fragment : undefined;
}
