import { createHash, randomUUID } from "node:crypto";
import type { BrowserHost } from "../chromium/index.ts";
import { isTooLong, quotingHost, withoutCredentials } from "../content/index.ts";
import { WebToolsError } from "../errors/index.ts";
import {
  createRobots,
  credentialsFor,
  fetchUrl,
  type Pacing,
  redirectTooLong,
  statusError,
  type Validators,
  waitForTurn,
} from "../fetch/index.ts";
import { headersFor, type Network, type RequestHeaders } from "../network/index.ts";
import type { Limits } from "../support/index.ts";
import { type CallContext, createSharing, timed } from "../support/index.ts";
import type { CacheKeys, PageCache } from "./cache.ts";
import type { Formats } from "./converters.ts";
import { withAgeNote } from "./notes.ts";
import { personalSource, type SecretMasks, withoutSentTokens } from "./personal.ts";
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
  secrets?(): Promise<SecretMasks>;
}

export interface SourceRequest {
  url: URL;
  headers?: RequestHeaders;
  /** No copy will do, not even one that is on its way. */
  fresh?: boolean;
  /** A stale copy will do, because offsets make sense only in the copy that they came from. */
  continuing?: boolean;
  /** Those of a copy that the caller keeps. If that is still good, the read fails with status 304. */
  validators?: Validators;
  /** Governs every request and render, in place of the robots.txt check. */
  pacing?: Pacing;
  /** Set for a file that is wanted as bytes, whatever its type: its own limit, in place of `limits.maxBytes`. */
  maxFileBytes?: number;
  /** In place of `limits.maxRetries`. */
  maxRetries?: number;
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
  function keysOf(url: URL, variant: unknown, { headers }: SourceRequest, { scope }: CallContext): CacheKeys {
    const parts = [url.href, network.cacheKeyFor(url), network.configuredUserAgent, network.headersFor(url), variant];
    const shared = `webtools:page:${digestOf(parts)}`;
    // A redirect may lead to a host that has headers of its own.
    return { shared, own: `${shared} ${headers ? digestOf(headers) : ""} ${scope}` };
  }

  async function cached(
    keys: CacheKeys,
    request: SourceRequest,
    context: CallContext,
    load: (context: CallContext, stale?: Source) => Promise<Source>,
  ): Promise<Source> {
    const { fresh, continuing, pacing, validators, headers } = request;
    const known = continuing && !fresh ? cache?.lastRead(keys) : undefined;
    if (known) return withAgeNote(known);
    // One caller's pacing must not refuse or delay another's request.
    return share(pacing || fresh || validators ? randomUUID() : keys.own, context, async (shared) => {
      const found = fresh ? undefined : await cache?.getSource(keys, shared);
      // What a stranger was shown is not what these headers would get.
      const isForStrangers = found?.shareable && Object.keys(headersFor(headers, new URL(found.url))).length > 0;
      const copy = isForStrangers ? undefined : found;
      if (copy && (continuing || copy.freshUntil > Date.now())) {
        cache?.markRead(keys, copy, context.scope);
        return withAgeNote(copy);
      }
      const source = await load(shared, copy);
      if (cache && (await request.isWorthKeeping(source, shared))) await cache.setSource(keys, source, shared);
      return source;
    });
  }

  return {
    async fetched(request, context) {
      const url = withHash(request.url, "");
      const { headers, pacing, maxFileBytes, maxRetries = limits.maxRetries } = request;
      const ownHeaders = headersFor(headers, url, url);
      const login = await browserHost?.loginOf(context.scope);
      const variant = login ? [ownHeaders, login.key] : ownHeaders;
      const keys = keysOf(url, maxFileBytes ? ["file", variant] : variant, request, context);
      return cached(keys, request, context, async (shared, stale) => {
        shared.emit({ type: "progress", message: `Fetching ${withoutCredentials(url).href}` });
        const reply = await timed(shared, "fetch", () =>
          fetchUrl(network, url, { ...limits, maxBytes: maxFileBytes ?? limits.maxBytes, maxRetries }, shared, {
            validators: stale ?? request.validators,
            headers,
            pacing,
            checkHop: checkRobots && !pacing ? (hop) => checkRobots(hop, shared) : undefined,
            identify: maxFileBytes ? undefined : formats.identify,
            cookiesFor: login?.cookieHeader,
          }),
        ).catch(async (error) =>
          Promise.reject(login && secrets ? (await secrets()).maskError(error, [url.href]) : error),
        );
        if (stale && reply.status === 304) return revalidated(stale, reply, cachePolicy);
        if (reply.status === 304) throw statusError(reply.url, reply.status);
        const sent = { ...credentialsFor(reply.url, url, headers), ...network.headersFor(reply.url) };
        const source = withoutSentTokens(sourceOfReply(reply, cachePolicy), sent);
        return login ? personalSource(source, await secrets?.()) : source;
      });
    },
    async rendered(request, shell, context) {
      if (!browserHost) {
        throw new WebToolsError(
          "browser_unavailable",
          "The browser is turned off: the developer can remove `browser: false` and install Chrome or Chromium.",
        );
      }
      const { pacing } = request;
      const { url, headers } = renderTarget(request, shell);
      const variant = ["rendered", rendersByScope && context.scope, ...Object.entries(headers)];
      const login = await browserHost.loginOf(context.scope);
      const keys = keysOf(url, login ? [variant, login.key] : variant, request, context);
      return cached(keys, request, context, async (shared) => {
        if (pacing) await waitForTurn(network, new URL(shell?.url ?? url), headers, pacing, shared);
        pacing?.onRequest?.();
        shared.emit({ type: "progress", message: `Rendering ${withoutCredentials(url).href}` });
        const page = await timed(shared, "render", () => browserHost.render(url, shared, headers));
        const landed = withoutCredentials(new URL(page.url));
        // The fragment of a redirect names a section, unlike one that the page sets as it is scrolled.
        landed.hash ||= new URL(shell?.url ?? landed).hash;
        if (isTooLong(landed)) throw redirectTooLong(url);
        if (page.status >= 400) throw quotingHost(statusError(landed, page.status), landed, url);
        await checkRobots?.(landed, shared);
        const shown = sourceOfRendering({ ...page, url: landed.href }, shell ?? { freshUntil: 0, shareable: false });
        const source = withoutSentTokens(shown, { ...headers, ...network.headersFor(landed) });
        if (!page.personal) return source;
        // Nothing shows when a login in the page's own storage changes, so such a copy serves only to continue in.
        return {
          ...personalSource(source, await secrets?.()),
          ...(rendersByScope && { usedBrowserLogin: true, freshUntil: 0 }),
        };
      });
    },
  };
}

const digestOf = (value: unknown): string => createHash("sha256").update(JSON.stringify(value)).digest("hex");

/** The browser sends headers to one origin. If a redirect leads to the host that they are for, it starts there. */
function renderTarget(
  request: SourceRequest,
  shell: Source | undefined,
): { url: URL; headers: Record<string, string> } {
  const { url } = request;
  const landed = withHash(new URL(shell?.url ?? url), url.hash);
  const headers = landed.origin === url.origin ? {} : headersFor(request.headers, landed);
  if (Object.keys(headers).length > 0) return { url: landed, headers };
  return { url, headers: credentialsFor(url, url, request.headers) };
}

export function withHash(url: URL, hash: string): URL {
  return Object.assign(new URL(url), { hash });
}
