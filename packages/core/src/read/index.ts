import type { Page } from "../content/index.ts";
import { sniff } from "../content/index.ts";
import type { Conversion } from "../convert/index.ts";
import { WebToolsError } from "../errors/index.ts";
import type { ExtractOptions } from "../extract/index.ts";
import { type CallContext, createSharing, timed } from "../support/index.ts";
import { convertBody } from "../workers/index.ts";
import { pageOf, unrenderedPage } from "./page.ts";
import type { Source } from "./source.ts";
import { createSources, type SourceParts, type SourceRequest } from "./sources.ts";

export { createPageCache } from "./cache.ts";
export { type LocalContent, readLocalContent } from "./page.ts";
export type { CacheStore } from "./store.ts";

type RenderMode = "auto" | "always" | "never";

/** How one page is read. */
export interface ReadPageOptions extends Pick<ExtractOptions, "view" | "include" | "exclude"> {
  /** Whether a browser is used. The default is the toolkit's `browser.render`. */
  render?: RenderMode;
  /** Extra headers for plain HTTP requests to this URL's origin. The page then stays out of a shared cache. */
  headers?: Record<string, string>;
}

export interface Reader {
  read(url: URL, options: ReadPageOptions & Pick<SourceRequest, "continuing">, context: CallContext): Promise<Page>;
}

/** From a URL to a page: the cache, then plain HTTP, then the browser if the page needs one. */
export function createReader(parts: SourceParts & { render: RenderMode }): Reader {
  const { network, limits, cache } = parts;
  const sources = createSources(parts);
  const share = createSharing<Conversion>();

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
      share(key, context, async (shared) => {
        const input = { body, content, contentType, url, ...options };
        const conversion = await timed(shared, "extract", () => convertBody(input, limits, shared.signal));
        cache?.setConversion(key, conversion);
        return conversion;
      })
    );
  }

  return {
    async read(url, { render = parts.render, headers, continuing, ...options }, context) {
      network.checkUrl(url);
      const request: SourceRequest = {
        url,
        headers,
        continuing,
        // A bot check or an empty reply may be gone on the next try.
        isWorthKeeping: async (source, shared) =>
          source.body.length > 0 && !(await convert(source, options, shared)).isBotChallenge,
      };
      const renderPage = async (shell?: Source): Promise<Page> => {
        const source = await sources.rendered(request, shell, context);
        return pageOf(source, await convert(source, options, context));
      };

      if (render === "always") {
        // HTTP still comes first, to tell a page from a PDF. A refusal there may not hold for a browser with its logins.
        const shell = await sources.fetched(request, context).catch(ignoreRefusal);
        const isPage = !shell || sniff(shell.body, shell.contentType, shell.url).kind === "html";
        return isPage ? renderPage(shell) : pageOf(shell, await convert(shell, options, context));
      }
      const source = await sources.fetched(request, context);
      const plain = await convert(source, options, context);
      if (render === "never" || !plain.browserReason || plain.isBotChallenge) return pageOf(source, plain);
      return renderPage(source).catch((error) => {
        context.signal.throwIfAborted();
        if (error instanceof WebToolsError) return unrenderedPage(source, plain, error);
        throw error;
      });
    },
  };
}

function ignoreRefusal(error: unknown): undefined {
  if (error instanceof WebToolsError && ["http_status", "bot_challenge"].includes(error.code)) return undefined;
  throw error;
}
