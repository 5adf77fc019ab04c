import { setImmediate } from "node:timers/promises";
import { gunzip } from "node:zlib";
import { decodeText } from "../content/index.ts";
import { WebToolsError } from "../errors/index.ts";
import { type CallContext, promisify } from "../support/index.ts";
import type { SiteClient } from "./client.ts";
import { pageUrl } from "./urls.ts";

// The limits of the sitemap protocol.
const MAX_BYTES = 50 * 1024 * 1024;
const MAX_URLS = 50_000;
/** The protocol allows one index above a sitemap. Sites nest a little deeper. */
const MAX_INDEXES_ABOVE = 3;
const MAX_ELEMENT_DEPTH = 32;
const SLICE_CHARS = 128 * 1024;
const SITEMAP = /<(?:\w{1,20}:)?(?:urlset|sitemapindex)\b/i;
const FEED = /<(?:\w{1,20}:)?(?:rss|feed|RDF)[\s>]/;

export interface Sitemap {
  pages: URL[];
  sitemaps: URL[];
  /** A feed has only the latest pages. */
  isFeed: boolean;
}

export const isSitemapUrl = ({ pathname }: URL): boolean =>
  /sitemap/i.test(pathname) && /\.(?:xml|txt)(?:\.gz)?$/i.test(pathname);

/** Reads one sitemap, in XML, as a feed or as plain lines. `above` holds the indexes that led to it. */
export async function readSitemap(
  url: URL,
  above: string[],
  client: Pick<SiteClient, "download">,
  context: CallContext,
): Promise<Sitemap> {
  if (above.includes(url.href)) throw refusal("unsupported_content", "lists itself, in a loop");
  if (above.length > MAX_INDEXES_ABOVE)
    throw refusal("unsupported_content", `is nested more than ${MAX_INDEXES_ABOVE} deep, perhaps in a loop`);
  const text = decodeText(await download(url, client, context));
  const sitemap: Sitemap = { pages: [], sitemaps: [], isFeed: FEED.test(text.slice(0, SLICE_CHARS)) };
  let count = 0;
  const add = (list: URL[], address: string): void => {
    if (++count > MAX_URLS) throw refusal("too_large", "has more than the 50,000 URLs that the protocol allows");
    const entry = pageUrl(URL.parse(address.trim(), url.href) ?? "");
    if (entry) list.push(entry);
  };
  if (text.trimStart().startsWith("<")) {
    await scanXml(text, context, (kind, address) => add(sitemap[kind], address));
  } else {
    for (const [address] of text.matchAll(/^https?:\/\/\S+/gm)) add(sitemap.pages, address);
  }
  return sitemap;
}

async function download(url: URL, client: Pick<SiteClient, "download">, context: CallContext): Promise<Uint8Array> {
  try {
    const body = await client.download(url, MAX_BYTES, context);
    // The bytes decide, since servers unpack `.gz` files on the way and pack others without saying so.
    const isPacked = body[0] === 0x1f && body[1] === 0x8b;
    return isPacked ? await promisify(gunzip)(body, { maxOutputLength: MAX_BYTES, chunkSize: 256 * 1024 }) : body;
  } catch (error) {
    const { code } = error as { code?: unknown };
    if (code === "too_large" || code === "ERR_BUFFER_TOO_LARGE")
      throw refusal("too_large", "is larger than the 50 MB that the protocol allows");
    if (String(code).startsWith("Z_")) throw refusal("unsupported_content", "is a damaged gzip file");
    throw error;
  }
}

/** The elements whose text is an address, each after its parent. The protocol also accepts RSS and Atom feeds. */
const ADDRESS_ELEMENTS = new Map<string, "pages" | "sitemaps">([
  ["url loc", "pages"],
  ["sitemap loc", "sitemaps"],
  ["item link", "pages"],
]);

/** Reports each address. The text goes in slices, so that the process stays responsive. */
async function scanXml(
  xml: string,
  { signal }: CallContext,
  onLocation: (kind: "pages" | "sitemaps", address: string) => void,
): Promise<void> {
  const { Parser } = await import("htmlparser2");
  const path: string[] = [];
  const place = (): string => `${path.at(-2)} ${path.at(-1)}`;
  let address = "";
  const parser = new Parser(
    {
      onopentagname(name) {
        if (path.length === MAX_ELEMENT_DEPTH) throw refusal("unsupported_content", "is not valid sitemap XML");
        path.push(name.slice(name.indexOf(":") + 1).toLowerCase());
        address = "";
      },
      onopentag(_name, { href, rel = "alternate" }) {
        if (href && rel === "alternate" && place() === "entry link") onLocation("pages", href);
      },
      ontext(text) {
        if (ADDRESS_ELEMENTS.has(place())) address += text;
      },
      onclosetag() {
        const kind = ADDRESS_ELEMENTS.get(place());
        if (kind && address.trim()) onLocation(kind, address);
        path.pop();
      },
    },
    { xmlMode: true },
  );
  // Many sites answer any address with their front page.
  if (![SITEMAP, FEED].some((root) => root.test(xml.slice(0, SLICE_CHARS)))) return;
  for (let start = 0; start < xml.length; start += SLICE_CHARS) {
    parser.write(xml.slice(start, start + SLICE_CHARS));
    await setImmediate();
    signal.throwIfAborted();
  }
  parser.end();
}

function refusal(code: "too_large" | "unsupported_content", problem: string): WebToolsError {
  return new WebToolsError(code, `The sitemap ${problem}, so it was not used. The site's links can still be followed.`);
}

/** Whether a sitemap was there, and could not be used. */
export const isSitemapRefusal = (error: Error): boolean =>
  error instanceof WebToolsError && (error.code === "too_large" || error.code === "unsupported_content");
