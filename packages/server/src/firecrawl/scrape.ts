import { type CallOptions, type Page, type ReadOptions, type WebTools, WebToolsError } from "@webtools/core";
import type { ScrapeOptions } from "./requests.ts";

/** A tenant's toolkit. */
export interface TenantToolkit {
  web: WebTools;
  /** Whether the operator lets pages be rendered. */
  mayRender: boolean;
}

/** A page as Firecrawl's clients read it. Loaders pass `metadata` to vector stores, so its values are plain. */
export interface ScrapedDocument {
  markdown?: string;
  links?: string[];
  html?: string;
  rawHtml?: string;
  warning?: string;
  metadata: { sourceURL: string; url: string; statusCode?: number; error?: string; [field: string]: unknown };
}

const NOT_WAITED = "waitFor had no effect, as the server has no browser.";
const NOT_CLEANED = "html is the page's whole HTML, as rawHtml is.";

/** Reads one page. A site's error status gives a document, and any other failure throws. */
export async function scrape(
  url: string,
  options: ScrapeOptions,
  toolkit: TenantToolkit,
  call: CallOptions,
): Promise<ScrapedDocument> {
  const fresh = options.maxAge !== undefined && options.maxAge < toolkit.web.limits.cacheTtlMs;
  try {
    const page = await toolkit.web.read(url, { ...call, ...readOptionsOf(options, toolkit), fresh });
    return documentOf(withoutLogin(url), page, options, toolkit);
  } catch (error) {
    if (!(error instanceof WebToolsError)) throw error;
    if (error.code === "browser_unavailable" && options.waitFor && toolkit.mayRender) {
      return scrape(url, options, { ...toolkit, mayRender: false }, call);
    }
    if (error.code !== "http_status" || error.status === undefined) throw error;
    const sourceURL = withoutLogin(url);
    // Applications take whatever Markdown there is for the page, so an error has none.
    return { markdown: "", metadata: { sourceURL, url: sourceURL, statusCode: error.status, error: error.message } };
  }
}

/** Core's options for Firecrawl's. Nothing here can touch the network policy. */
export function readOptionsOf(options: ScrapeOptions, { mayRender }: TenantToolkit) {
  const { formats, includeTags, excludeTags, location } = options;
  const language = location?.languages.length ? { "accept-language": location.languages.join(", ") } : undefined;
  const headers = { ...language, ...options.headers };
  return {
    view: options.onlyMainContent ? "main" : "full",
    render: options.waitFor && mayRender ? "always" : undefined,
    include: includeTags.join(", ") || undefined,
    exclude: excludeTags.join(", ") || undefined,
    headers: Object.keys(headers).length > 0 ? headers : undefined,
    source: formats.includes("html") || formats.includes("rawHtml"),
    timeoutMs: options.timeout,
  } satisfies ReadOptions;
}

export function documentOf(
  sourceURL: string,
  page: Page,
  options: ScrapeOptions,
  { mayRender }: TenantToolkit,
): ScrapedDocument {
  const formats = options.formats.length > 0 ? options.formats : ["markdown"];
  const { url, title, description, language, author, date, contentType } = page;
  const warnings = [
    ...page.notes,
    options.waitFor && !mayRender && NOT_WAITED,
    formats.includes("html") && NOT_CLEANED,
  ];
  return {
    ...(formats.includes("markdown") && { markdown: page.markdown }),
    ...(formats.includes("links") && { links: page.links.map((link) => link.url) }),
    ...(formats.includes("html") && { html: page.source }),
    ...(formats.includes("rawHtml") && { rawHtml: page.source }),
    warning: warningOf(warnings),
    metadata: {
      title,
      description,
      language,
      author,
      publishedTime: date,
      sourceURL,
      url,
      statusCode: 200,
      contentType,
    },
  };
}

/** An address as the client wrote it, by which it finds its result, but for a user and password. */
export function withoutLogin(url: string): string {
  return url.replace(/^(https?:\/\/)[^/?#]*@/i, "$1");
}

/** Firecrawl's one field for all that a client should know of a result. */
export function warningOf(sentences: unknown[]): string | undefined {
  return sentences.filter(Boolean).join(" ") || undefined;
}
