import type { Page } from "../content/index.ts";
import type { Conversion } from "../convert/index.ts";
import { sniff } from "../convert/index.ts";
import { WebToolsError } from "../errors/index.ts";
import type { ExtractOptions } from "../extract/index.ts";
import { type CallContext, createSharing, onPage, timed } from "../support/index.ts";
import { convertBody } from "../workers/index.ts";
import { hasFullView, pageOf, unrenderedSource } from "./page.ts";
import type { Source } from "./source.ts";
import { createSources, type SourceParts, type SourceRequest } from "./sources.ts";

export { createPageCache } from "./cache.ts";
export { hasFullView, type LocalContent, readLocalContent } from "./page.ts";
export type { CacheStore } from "./store.ts";

type RenderMode = "auto" | "always" | "never";

/** How one page is read. */
export interface ReadPageOptions extends Pick<ExtractOptions, "view" | "include" | "exclude"> {
  /** Whether a browser is used. The default is the toolkit's `browser.render`. */
  render?: RenderMode;
  /** Extra headers for plain HTTP requests to this URL's origin. The page then stays out of a shared cache. */
  headers?: Record<string, string>;
}

type ReadRequest = ReadPageOptions & Pick<SourceRequest, "beforeHop" | "continuing">;

export interface OpenPage {
  page: Page;
  /** What the page was made from. */
  body: Uint8Array;
  /** Gives the full view of the same copy, without asking the site again. Absent when nothing is ever left out. */
  readFull?: () => Promise<Page>;
}

export interface Reader {
  read(url: URL, options: ReadRequest, context: CallContext): Promise<Page>;
  open(url: URL, options: ReadRequest, context: CallContext): Promise<OpenPage>;
}

/** From a URL to a page: the cache, then plain HTTP, then the browser if the page needs one. */
export function createReader(parts: SourceParts & { render: RenderMode }): Reader {
  const { network, limits, cache } = parts;
  const sources = createSources(parts);
  const share = createSharing<Conversion>();
  // Without a cache, a source would be converted once to see whether it needs a browser, and again to be shown.
  const uncached = new WeakMap<Source, Record<string, Conversion>>();

  async function convert(
    source: Source,
    { view = "main", include, exclude }: ReadPageOptions,
    context: CallContext,
  ): Promise<Conversion> {
    const { body, contentType, url } = source;
    const content = sniff(body, contentType, url);
    const options = content.kind === "html" ? { view, include, exclude } : {};
    const key = source.id + JSON.stringify(options);
    return (
      cache?.getConversion(key) ??
      uncached.get(source)?.[key] ??
      share(key, context, async (shared) => {
        const input = { body, content, contentType, url, ...options };
        const conversion = await timed(shared, "extract", () => convertBody(input, limits, shared.signal));
        if (cache) cache.setConversion(key, conversion);
        else uncached.set(source, { [key]: conversion });
        return conversion;
      })
    );
  }

  /** Chooses between what HTTP gave and what a browser shows. The main view decides, so all views show one copy. */
  async function load(url: URL, readOptions: ReadRequest, context: CallContext): Promise<Source> {
    const { render = parts.render, headers, continuing, include, exclude } = readOptions;
    network.checkUrl(url);
    const inspect = (source: Source, within = context): Promise<Conversion> =>
      convert(source, { include, exclude }, within);
    const request: SourceRequest = {
      url,
      headers,
      continuing,
      beforeHop: readOptions.beforeHop,
      // A bot check or an empty reply may be gone on the next try.
      isWorthKeeping: async (source, shared) =>
        source.body.length > 0 && !(await inspect(source, shared)).isBotChallenge,
    };

    if (render === "always") {
      // HTTP still comes first, to tell a page from a PDF. A refusal there may not hold for a browser with its logins.
      const shell = await sources.fetched(request, context).catch(ignoreRefusal);
      const isPage = !shell || sniff(shell.body, shell.contentType, shell.url).kind === "html";
      return isPage ? sources.rendered(request, shell, context) : shell;
    }
    const source = await sources.fetched(request, context);
    const plain = await inspect(source);
    if (render === "never" || !plain.browserReason || plain.isBotChallenge) return source;
    try {
      const rendered = await sources.rendered(request, source, context);
      // Throws when the browser was shown nothing, or a bot check.
      pageOf(rendered, await inspect(rendered));
      return rendered;
    } catch (error) {
      context.signal.throwIfAborted();
      if (error instanceof WebToolsError) return unrenderedSource(source, plain, error);
      throw error;
    }
  }

  async function open(url: URL, options: ReadRequest, call: CallContext): Promise<OpenPage> {
    const context = onPage(call, url);
    const source = await load(url, options, context);
    const page = pageOf(source, await convert(source, options, context));
    const readFull = async (): Promise<Page> =>
      pageOf(source, await convert(source, { ...options, view: "full" }, context));
    return { page, body: source.body, ...(hasFullView(page) && { readFull }) };
  }

  return { open, read: async (url, options, context) => (await open(url, options, context)).page };
}

function ignoreRefusal(error: unknown): undefined {
  if (error instanceof WebToolsError && ["http_status", "bot_challenge"].includes(error.code)) return undefined;
  throw error;
}
