import { createHash, randomUUID } from "node:crypto";
import type { BrowserHost } from "../chromium/index.ts";
import { basicAuthorization, isTooLong, withoutCredentials } from "../content/index.ts";
import { WebToolsError } from "../errors/index.ts";
import { createRobots, fetchUrl, redirectTooLong, statusError } from "../fetch/index.ts";
import type { Network } from "../network/index.ts";
import type { Limits } from "../support/index.ts";
import { type CallContext, createSharing, timed } from "../support/index.ts";
import type { PageCache } from "./cache.ts";
import type { Formats } from "./converters.ts";
import { withAgeNote } from "./notes.ts";
import { personalSource } from "./personal.ts";
import { revalidated, type Source, sourceOfRendering, sourceOfReply } from "./source.ts";

export interface SourceParts {
  network: Network;
  limits: Limits;
  formats: Formats;
  cache: PageCache | undefined;
  browserHost: BrowserHost | undefined;
  obeysRobots: boolean;
  /** True when the browser keeps a profile or shares its cookies, so that what it shows depends on the scope. */
  rendersByScope: boolean;
  /** Keeps the browser's secrets out of what is read with a login. */
  secrets?: { mask(text: string): string; maskError(error: unknown): unknown };
}

export interface SourceRequest {
  url: URL;
  headers?: Record<string, string>;
  /** No copy will do, not even one that is on its way. */
  fresh?: boolean;
  /** A stale copy will do, because offsets make sense only in the copy that they came from. */
  continuing?: boolean;
  /** Runs before every request and render, in place of the robots.txt check. Retries are then the caller's to make. */
  beforeHop?: (url: URL) => Promise<void>;
  isWorthKeeping(source: Source, context: CallContext): Promise<boolean>;
}

export interface Sources {
  fetched(request: SourceRequest, context: CallContext): Promise<Source>;
  /** `shell` is what plain HTTP gave. Its caching rules hold for the rendered page too. The URL's fragment counts. */
  rendered(request: SourceRequest, shell: Source | undefined, context: CallContext): Promise<Source>;
}

/** Gets sources from the cache or the site. Simultaneous requests for one source share the work. */
export function createSources({
  formats,
  network,
  limits,
  cache,
  browserHost,
  obeysRobots,
  rendersByScope,
  secrets,
}: SourceParts): Sources {
  const checkRobots = obeysRobots ? createRobots(network, limits).check : undefined;
  const share = createSharing<Source>();
  const cachePolicy = { ttlMs: limits.cacheTtlMs, isShared: cache?.isShared ?? false };

  /** The policy and the route are part of the key, so a page never reaches a toolkit that could not have fetched it itself. */
  function keyOf(url: URL, variant: unknown): string {
    const parts = [url.href, network.cacheKeyFor(url), network.configuredUserAgent, network.headersFor(url), variant];
    return `webtools:page:${createHash("sha256").update(JSON.stringify(parts)).digest("hex")}`;
  }

  async function cached(
    key: string,
    request: SourceRequest,
    context: CallContext,
    load: (context: CallContext, stale?: Source) => Promise<Source>,
  ): Promise<Source> {
    const known = request.continuing && !request.fresh ? await cache?.getSource(key, context) : undefined;
    if (known) return withAgeNote(known);
    return (
      // One caller's `beforeHop` must not refuse or delay another's request.
      share(request.beforeHop || request.fresh ? randomUUID() : key, context, async (shared) => {
        const copy = request.fresh ? undefined : await cache?.getSource(key, shared);
        if (copy && copy.freshUntil > Date.now()) return withAgeNote(copy);
        const source = await load(shared, copy);
        if (cache && (await request.isWorthKeeping(source, shared))) await cache.setSource(key, source, shared);
        return source;
      })
    );
  }

  const mask = (text: string): string => secrets?.mask(text) ?? text;

  return {
    async fetched(request, context) {
      const url = withHash(request.url, "");
      const headers = headersOf(request);
      const login = await browserHost?.loginOf(context.scope);
      return cached(keyOf(url, login ? [headers, login.key] : headers), request, context, async (shared, stale) => {
        shared.emit({ type: "progress", message: `Fetching ${withoutCredentials(url).href}` });
        const beforeHop = request.beforeHop ?? (checkRobots && ((hop: URL) => checkRobots(hop, shared)));
        const ownLimits = request.beforeHop ? { ...limits, maxRetries: 0 } : limits;
        const reply = await timed(shared, "fetch", () =>
          fetchUrl(network, url, ownLimits, shared, {
            validators: stale,
            headers,
            beforeHop,
            identify: formats.identify,
            cookiesFor: login?.cookieHeader,
          }),
        ).catch((error) => Promise.reject(login && secrets ? secrets.maskError(error) : error));
        if (stale && reply.status === 304) return revalidated(stale, reply, cachePolicy);
        const source = sourceOfReply(reply, cachePolicy);
        return login ? personalSource(source, mask) : source;
      });
    },
    async rendered(request, shell, context) {
      if (!browserHost) {
        throw new WebToolsError(
          "browser_unavailable",
          "The browser is turned off: the developer can remove `browser: false` and install Chrome or Chromium.",
        );
      }
      const { url } = request;
      const authorization = basicAuthorization(url);
      const headers = { ...(authorization && { authorization }), ...headersOf(request) };
      const variant = ["rendered", rendersByScope && context.scope, ...Object.entries(headers)];
      const login = await browserHost.loginOf(context.scope);
      return cached(keyOf(url, login ? [variant, login.key] : variant), request, context, async (shared) => {
        await request.beforeHop?.(new URL(shell?.url ?? url));
        shared.emit({ type: "progress", message: `Rendering ${withoutCredentials(url).href}` });
        const page = await timed(shared, "render", () => browserHost.render(url, shared, headers));
        const landed = withoutCredentials(new URL(page.url));
        // The fragment of a redirect names a section, unlike one that the page sets as it is scrolled.
        landed.hash ||= new URL(shell?.url ?? landed).hash;
        if (isTooLong(landed)) throw redirectTooLong(url);
        if (page.status >= 400) throw statusError(landed, page.status);
        await checkRobots?.(landed, shared);
        const source = sourceOfRendering({ ...page, url: landed.href }, shell ?? { freshUntil: 0, shareable: false });
        return page.personal ? personalSource(source, mask) : source;
      });
    },
  };
}

function headersOf({ headers = {} }: SourceRequest): Record<string, string> {
  return Object.fromEntries(Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value]));
}

export function withHash(url: URL, hash: string): URL {
  return Object.assign(new URL(url), { hash });
}
