import { randomUUID } from "node:crypto";
import type { RenderedPage } from "../chromium/index.ts";
import type { Conversion } from "../convert/index.ts";
import { type Fetched, headerOf } from "../fetch/index.ts";
import { type CachePolicy, cachingRules } from "./freshness.ts";
import { MAY_BE_CUT } from "./notes.ts";

/** What a site sent or a browser showed, before conversion. The cache keeps these, so entries outlive the extractor. */
export interface Source {
  /**
   * Only where there is no cache, so that it is not converted once to see whether it needs a browser and again to be
   * shown. A weak map would keep these, and the HTML that they are cut from, until a full garbage collection.
   */
  conversions?: Record<string, Conversion>;
  /** Names this copy of the content, for the documents that are made from it. */
  id: string;
  url: string;
  contentType: string;
  body: Uint8Array;
  rendered: boolean;
  notes: string[];
  etag?: string;
  lastModified?: string;
  /** Set when a redirect that the site calls temporary led here. */
  isTemporaryRedirect?: true;
  /** Whether it may go into a store that others read. */
  shareable: boolean;
  /** Whether it was rendered with a profile or a scope's tabs, whose logins may be in any kind of storage. */
  usedBrowserLogin?: boolean;
  /** When the site last sent or confirmed it, in milliseconds since 1970. Older entries lack it. */
  fetchedAt?: number;
  /** When the site must be asked again, in milliseconds since 1970. */
  freshUntil: number;
}

export function sourceOfReply(reply: Fetched, policy: CachePolicy): Source {
  const { forbidsStoring, shareable, freshMs } = cachingRules(reply, policy);
  const isCut = looksCut(reply);
  return {
    id: randomUUID(),
    url: reply.url.href,
    contentType: headerOf(reply, "content-type"),
    body: reply.body,
    rendered: false,
    notes: isCut ? [MAY_BE_CUT] : [],
    ...(reply.redirects.some(({ status }) => [302, 303, 307].includes(status)) && { isTemporaryRedirect: true }),
    ...(!(forbidsStoring || isCut) && {
      etag: headerOf(reply, "etag") || undefined,
      lastModified: headerOf(reply, "last-modified") || undefined,
    }),
    shareable,
    fetchedAt: Date.now(),
    freshUntil: forbidsStoring || isCut ? 0 : Date.now() + freshMs,
  };
}

const EDGE_BYTES = 4096;

/** A body that ends with its connection looks whole wherever it stops, unless its own markup shows otherwise. */
function looksCut(reply: Fetched): boolean {
  if (["content-length", "transfer-encoding", "content-encoding"].some((name) => headerOf(reply, name))) return false;
  const textAt = (start: number, end?: number): string =>
    Buffer.from(reply.body.subarray(start, end)).toString("latin1");
  return /<body[\s>]|<html[\s>]/i.test(textAt(0, EDGE_BYTES)) && !/<\/(?:body|html)/i.test(textAt(-EDGE_BYTES));
}

/** The copy again, after the site has said that it is not modified. */
export function revalidated(source: Source, reply: Fetched, policy: CachePolicy): Source {
  const update = sourceOfReply(reply, policy);
  return {
    ...source,
    etag: update.etag ?? source.etag,
    fetchedAt: update.fetchedAt,
    freshUntil: update.freshUntil,
    shareable: source.shareable && update.shareable,
  };
}

/** A rendered page has no validators: an unchanged shell says nothing about what its scripts load. */
export function sourceOfRendering(page: RenderedPage, shell: Pick<Source, "freshUntil" | "shareable">): Source {
  return {
    id: randomUUID(),
    url: page.url,
    contentType: "text/html; charset=utf-8",
    body: Buffer.from(page.html),
    rendered: true,
    notes: page.notes,
    shareable: shell.shareable && !page.personal,
    fetchedAt: Date.now(),
    freshUntil: shell.freshUntil,
  };
}
