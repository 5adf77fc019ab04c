import { isRoute, type Page } from "../content/index.ts";
import type { Content, Conversion } from "../convert/index.ts";
import { WebToolsError } from "../errors/index.ts";
import type { ExtractOptions, SearchOffer } from "../extract/index.ts";
import type { Validators } from "../fetch/index.ts";
import type { RequestHeaders } from "../network/index.ts";
import { type CallContext, createSharing, onPage, timed, withRoom } from "../support/index.ts";
import { readPageData, readSource } from "./data.ts";
import { PUNCTUATION_DROPPED, type SoftError, softErrorKind } from "./notes.ts";
import type { CheckOffsets } from "./offsets.ts";
import { hasFullView, type LocalContent, pageOf } from "./page.ts";
import { chooseSource, type RenderMode } from "./rendering.ts";
import type { Source } from "./source.ts";
import { createSources, type SourceParts, type SourceRequest, withHash } from "./sources.ts";
import { createSheetLoader, NO_SHEETS, type PageSheets, type SheetRequest } from "./style-sheets.ts";

export { createPageCache } from "./cache.ts";
export {
  type Converter,
  type ConverterInput,
  type ConverterOutput,
  createFormats,
  type Formats,
} from "./converters.ts";
export { readPageData, readSource } from "./data.ts";
export type { Ocr, OcrResult } from "./ocr.ts";
export { createOffsetCheck } from "./offsets.ts";
export { readOptionSchemas } from "./options.ts";
export { hasFullView, type LocalContent, readLocalContent } from "./page.ts";
export type { CacheStore } from "./store.ts";

/** How one page is read. */
export interface ReadPageOptions extends Pick<ExtractOptions, "view" | "include" | "exclude"> {
  /** Whether a browser is used. The default is the toolkit's `browser.render`. */
  render?: RenderMode;
  /** Extra headers by host, or one plain set for this URL's origin. The page then stays out of a shared cache. */
  headers?: RequestHeaders;
  /** Asks the site even if the cache has the page. The new copy replaces the cached one. */
  fresh?: boolean;
  /** Also gives `page.source`: the HTML or other text that the page was made from. */
  source?: boolean;
  /** Also gives `page.data`: its records, tables and listings, as `view: "data"` shows them. */
  data?: boolean;
}

type ReadRequest = ReadPageOptions &
  Pick<SourceRequest, "pacing" | "continuing" | "validators"> & {
    /** Whether a page without readable text is still of use, for its data or its source. */
    mayBeEmpty?: boolean;
    /** Whether `readFull` is going to be called, so that both views are best made at once. */
    withFullView?: boolean;
  };

export interface OpenPage {
  page: Page;
  /** The same with its type and the selectors, for `readPageData` and `readSource`. */
  sent: LocalContent;
  /** Gives the full view of the same copy, without asking the site again. Absent when nothing is ever left out. */
  readFull?: () => Promise<Page>;
  /** What a later read can ask the site with. Absent for a rendered page, whose shell says nothing of its content. */
  validators?: Validators;
  /** How an HTML page offers to search. */
  searchOffer?: SearchOffer | undefined;
  /** When the site must be asked again, in milliseconds since 1970. */
  freshUntil: number;
  /** Set when this is not the page that was asked for. */
  softError?: SoftError;
  /** Whether a redirect that the site calls temporary led here. */
  isTemporaryRedirect?: boolean | undefined;
}

export interface Reader {
  read(url: URL, options: ReadRequest, context: CallContext): Promise<Page>;
  open(url: URL, options: ReadRequest, context: CallContext): Promise<OpenPage>;
  /** The bytes of a file that is no page, such as a sitemap. It is cached as a page is. */
  download(url: URL, options: FileRequest, context: CallContext): Promise<Uint8Array>;
}

type FileRequest = Pick<SourceRequest, "headers" | "fresh" | "pacing"> & { maxFileBytes: number };

/** From a URL to a page: the cache, then plain HTTP, then the browser if the page needs one. */
export function createReader(
  parts: SourceParts & { render: RenderMode; checkOffsets: CheckOffsets | undefined },
): Reader {
  const { network, formats, cache } = parts;
  const sources = createSources(parts);
  const loadSheets = createSheetLoader(sources, parts.limits);
  const share = createSharing<Conversion>();
  const identified = new WeakMap<Source, Content>();

  async function identify(source: Source): Promise<Content> {
    const content = identified.get(source) ?? (await formats.identify(source.body, source.contentType, source.url));
    identified.set(source, content);
    return content;
  }

  /** A browser has already applied the sheets of a page that it rendered. */
  async function sheetsOf(source: Source, request: SheetRequest, context: CallContext): Promise<PageSheets> {
    const isStyled = !source.rendered && (await identify(source)).kind === "html";
    return isStyled ? loadSheets(source, request, context) : NO_SHEETS;
  }

  async function convert(
    source: Source,
    request: ReadRequest & SheetRequest,
    context: CallContext,
  ): Promise<Conversion> {
    const { view = "main", include, exclude, withFullView } = request;
    const { body, contentType, url } = source;
    const content = await identify(source);
    const { sheets, id: sheetsId } = await sheetsOf(source, request, context);
    const isHtml = content.kind === "html";
    const options = isHtml ? { view, include, exclude } : {};
    const copyId = source.id + sheetsId;
    const key = copyId + JSON.stringify(options);
    return (
      cache?.getConversion(key) ??
      source.conversions?.[key] ??
      share(key, context, async (shared) => {
        const input = {
          body,
          content,
          contentType,
          url,
          ...options,
          sheets,
          withFullView: withFullView && isHtml && view === "main",
        };
        const { fullView, ...conversion } = await timed(shared, "extract", () => formats.convert(input, shared));
        remember(source, key, conversion);
        if (fullView) remember(source, copyId + JSON.stringify({ ...options, view: "full" }), fullView);
        return conversion;
      })
    );
  }

  function remember(source: Source, key: string, conversion: Conversion): void {
    if (cache) cache.setConversion(key, conversion);
    else source.conversions = { ...source.conversions, [key]: conversion };
  }

  async function load(url: URL, readOptions: ReadRequest, context: CallContext): Promise<Source> {
    const { render = parts.render, headers, fresh, continuing, pacing, validators } = readOptions;
    network.checkUrl(url);
    // The main view decides whether a browser is needed, so that all views show one copy.
    const inspect = (source: Source, within = context): Promise<Conversion> =>
      convert(source, { ...readOptions, url, view: "main" }, within);
    const request: SourceRequest = {
      url,
      headers,
      fresh,
      continuing,
      pacing,
      validators,
      // A bot check or an empty reply may be gone on the next try.
      isWorthKeeping: async (source, shared) =>
        source.body.length > 0 && !(await inspect(source, shared)).isBotChallenge,
    };
    return chooseSource({ sources, request, inspect, context }, render);
  }

  async function openPage(url: URL, options: ReadRequest, context: CallContext): Promise<OpenPage> {
    const source = await load(url, options, context).catch(async (error) => {
      // A crawl's addresses come from links, not from the end of a sentence.
      const bare = isNotFound(error) && !options.pacing ? withoutTrailingPunctuation(url) : undefined;
      if (!bare) throw error;
      const found = await load(bare, options, context);
      return { ...found, notes: [PUNCTUATION_DROPPED, ...found.notes] };
    });
    const conversion = await formats.addOcrText(
      await convert(source, { ...options, url }, context),
      source.body,
      url.hash,
      context,
    );
    const page = pageOf(source, conversion, url.href, options);
    const readFull = async (): Promise<Page> =>
      pageOf(source, await convert(source, { ...options, url, view: "full" }, context), url.href);
    const { body, contentType } = source;
    const { sheets, notes: sheetNotes } = await sheetsOf(source, { ...options, url }, context);
    const sent = { body, contentType, url: source.url, include: options.include, exclude: options.exclude, sheets };
    page.notes.push(...sheetNotes);
    if (options.data) {
      const { records, tables, notes } = await readPageData(page, sent, context);
      Object.assign(page, { data: { records, tables }, notes: [...new Set([...page.notes, ...notes])] });
    }
    if (options.source && isText(page)) page.source = await readSource(sent, context);
    const offsetNote = checkOffsets(url, source, page, options, context);
    if (offsetNote) page.notes.unshift(offsetNote);
    const { etag, lastModified, freshUntil } = source;
    return {
      page,
      sent,
      ...(hasFullView(page) && { readFull }),
      validators: etag || lastModified ? { url: source.url, etag, lastModified } : undefined,
      searchOffer: conversion.searchOffer,
      freshUntil,
      isTemporaryRedirect: source.isTemporaryRedirect,
      softError: softErrorKind(url.href, source.url, conversion.softError),
    };
  }

  function checkOffsets(url: URL, source: Source, page: Page, request: ReadRequest, { scope }: CallContext) {
    const { view = "main", include, exclude, mayBeEmpty = false, continuing = false } = request;
    const withoutSection = (address: URL): string =>
      (!address.hash || isRoute(address.hash) ? address : withHash(address, "")).href;
    return parts.checkOffsets?.({
      scope,
      urls: [url, new URL(source.url)].map(withoutSection),
      variant: [view, include, exclude, mayBeEmpty],
      sourceId: source.id,
      // The views that need no Markdown are made from the body.
      text: mayBeEmpty ? source.body : page.markdown,
      isContinuing: continuing,
    });
  }

  const open: Reader["open"] = (url, options, call) =>
    withRoom(onPage(call, url), (context) => openPage(url, options, context));

  return {
    open,
    read: async (url, options, context) => (await open(url, options, context)).page,
    async download(url, options, context) {
      network.checkUrl(url);
      return (await sources.fetched({ ...options, url, isWorthKeeping: async () => true }, context)).body;
    },
  };
}

const isText = ({ contentType }: Page): boolean => /^text\/|json|yaml|[/+]xml$/.test(contentType);

const isNotFound = (error: unknown): boolean => error instanceof WebToolsError && error.status === 404;

const SENTENCE_MARKS = /(?:[.,;:!?'\]]|%22|%3E|%E3%80%82){1,4}$/;

/** The URL without what may have ended the sentence around it, if it has any such marks. */
function withoutTrailingPunctuation(url: URL): URL | undefined {
  let bare = url.href.replace(SENTENCE_MARKS, "");
  if (bare.endsWith(")") && !bare.includes("(")) bare = bare.slice(0, -1).replace(SENTENCE_MARKS, "");
  return bare !== url.href && !url.hash && URL.canParse(bare) ? new URL(bare) : undefined;
}
