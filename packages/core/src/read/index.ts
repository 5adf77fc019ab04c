import { createHash } from "node:crypto";
import type { Conversion } from "../convert/index.ts";
import { WebToolsError } from "../errors/index.ts";
import type { ExtractOptions } from "../extract/index.ts";
import { createRobotsCheck, fetchUrl, statusError } from "../fetch/index.ts";
import type { Network } from "../network/index.ts";
import type { BrowserHost } from "../render/index.ts";
import { type CallContext, timed } from "../support/context.ts";
import type { Page } from "../support/document.ts";
import type { Limits } from "../support/limits.ts";
import { sniff } from "../support/media-type.ts";
import { createSharing } from "../support/share.ts";
import { withoutCredentials } from "../support/url.ts";
import { convertBody } from "../workers/index.ts";
import type { PageCache } from "./cache.ts";
import { pageOf, unrenderedPage } from "./page.ts";
import { revalidated, type Source, sourceOfRendering, sourceOfReply } from "./source.ts";

export { type CacheStore, createPageCache } from "./cache.ts";
export { type LocalContent, readLocalContent } from "./page.ts";

type RenderMode = "auto" | "always" | "never";

/** How one page is read. */
export interface PageOptions extends Pick<ExtractOptions, "view" | "include" | "exclude"> {
  /** Whether a browser is used. The default is the toolkit's `browser.render`. */
  render?: RenderMode;
  /** Extra headers for plain HTTP requests to this URL's origin. The page then stays out of a shared cache. */
  headers?: Record<string, string>;
}

export interface Reader {
  /** With `continuing`, a stale copy is good enough, because offsets only make sense in the copy that they came from. */
  read(url: URL, options: PageOptions & { continuing?: boolean }, context: CallContext): Promise<Page>;
}

export interface ReaderParts {
  network: Network;
  limits: Limits;
  cache: PageCache | undefined;
  browserHost: BrowserHost | undefined;
  render: RenderMode;
  obeysRobots: boolean;
  /** True when the browser keeps a profile, so that what it shows depends on the scope. */
  rendersByScope: boolean;
}

/** From a URL to a page: the cache, then plain HTTP, then the browser if the page needs one. */
export function createReader({ network, limits, cache, browserHost, ...settings }: ReaderParts): Reader {
  const checkRobots = settings.obeysRobots ? createRobotsCheck(network, limits) : undefined;
  const shareSource = createSharing<Source>();
  const shareConversion = createSharing<Conversion>();

  /** The policy is part of the key, so a page never reaches a toolkit that could not have fetched it itself. */
  function keyOf(url: URL, variant: unknown[]): string {
    const parts = [url.href, network.policyKey, network.userAgent, network.headersFor(url), ...variant];
    return `webtools:page:${createHash("sha256").update(JSON.stringify(parts)).digest("hex")}`;
  }

  function cached(
    key: string,
    continuing: boolean,
    context: CallContext,
    load: (context: CallContext, stale?: Source) => Promise<Source>,
  ): Promise<Source> {
    return shareSource(`${key}${continuing}`, context, async (shared) => {
      const known = await cache?.getSource(key, shared);
      if (known && (continuing || known.freshUntil > Date.now())) return known;
      const source = await load(shared, known);
      if (cache && (await isWorthKeeping(source, shared))) await cache.setSource(key, source, shared);
      return source;
    });
  }

  /** A bot check or an empty reply may be gone on the next try. */
  async function isWorthKeeping(source: Source, context: CallContext): Promise<boolean> {
    return source.body.length > 0 && !(await convert(source, {}, context)).isBotChallenge;
  }

  async function fetchSource(
    url: URL,
    headers: Record<string, string>,
    context: CallContext,
    stale?: Source,
  ): Promise<Source> {
    context.emit({ type: "progress", message: `Fetching ${withoutCredentials(url).href}` });
    const beforeHop = checkRobots && ((hop: URL) => checkRobots(hop, context));
    const reply = await timed(context, "fetch", () =>
      fetchUrl(network, url, limits, context, { validators: stale, headers, beforeHop }),
    );
    return stale && reply.status === 304
      ? revalidated(stale, reply, limits.cacheTtlMs)
      : sourceOfReply(reply, limits.cacheTtlMs);
  }

  async function renderSource(url: URL, shell: Source, context: CallContext): Promise<Source> {
    if (!browserHost) throw new WebToolsError("browser_unavailable", "The browser is turned off (browser: false).");
    context.emit({ type: "progress", message: `Rendering ${withoutCredentials(url).href}` });
    const page = await timed(context, "render", () => browserHost.render(url, context));
    const landed = withoutCredentials(new URL(page.url));
    if (page.status >= 400) throw statusError(landed, page.status);
    await checkRobots?.(landed, context);
    return sourceOfRendering({ ...page, url: landed.href }, shell);
  }

  async function convert(
    source: Source,
    { view = "main", include, exclude }: PageOptions,
    context: CallContext,
  ): Promise<Conversion> {
    const { body, contentType, url } = source;
    const content = sniff(body, contentType, url);
    const options = content.kind === "html" ? { view, include, exclude } : {};
    const key = source.id + JSON.stringify(options);
    return (
      cache?.getConversion(key) ??
      shareConversion(key, context, async (shared) => {
        const conversion = await timed(shared, "extract", () =>
          convertBody({ body, content, contentType, url, ...options }, limits, shared.signal),
        );
        cache?.setConversion(key, conversion);
        return conversion;
      })
    );
  }

  return {
    async read(url, { continuing = false, render = settings.render, ...options }, context) {
      network.checkUrl(url);
      const address = new URL(url);
      address.hash = "";
      const headers = Object.fromEntries(
        Object.entries(options.headers ?? {}).map(([name, value]) => [name.toLowerCase(), value]),
      );
      const fetched = await cached(keyOf(address, [headers]), continuing, context, (shared, stale) =>
        fetchSource(address, headers, shared, stale),
      );
      const plain = await convert(fetched, options, context);
      // Only routes such as `#/settings` change what a browser shows.
      if (/^#[!/]/.test(url.hash)) address.hash = url.hash;
      const isForced = render === "always" && plain.mediaType.includes("html");
      const isNeeded = render === "auto" && plain.browserReason !== undefined && !plain.isBotChallenge;
      if (!isForced && !isNeeded) return pageOf(fetched, plain);

      try {
        const key = keyOf(address, ["rendered", settings.rendersByScope ? context.scope : ""]);
        const rendered = await cached(key, continuing, context, (shared) => renderSource(address, fetched, shared));
        return pageOf(rendered, await convert(rendered, options, context));
      } catch (error) {
        context.signal.throwIfAborted();
        if (isForced || !(error instanceof WebToolsError)) throw error;
        return unrenderedPage(fetched, plain, error);
      }
    },
  };
}
