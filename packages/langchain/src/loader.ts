import { BaseDocumentLoader } from "@langchain/core/document_loaders/base";
import { Document } from "@langchain/core/documents";
import {
  type ChunkOptions,
  type CrawlOptions,
  chunk,
  type Page,
  type ReadOptions,
  type WebTools,
  WebToolsError,
  type WebToolsOptions,
} from "@webtools/core";
import { bindTools } from "@webtools/core/adapter";

export interface WebLoaderOptions {
  /** A toolkit, or the options of one that lasts as long as a load. */
  web?: WebTools | WebToolsOptions;
  /** How each URL is read, when there is no `crawl`. */
  read?: ReadOptions;
  /** Takes the URLs as the starts of a crawl. */
  crawl?: boolean | CrawlOptions;
  /** Gives a document for each chunk, and not for each page. By default chunks are packed up to 1,500 characters. */
  chunk?: boolean | ChunkOptions;
}

/** Every value is a string or a number, since many vector stores take nothing else. */
export type WebMetadata = {
  /** The page's address. */
  source: string;
  title: string;
  contentType: string;
  author?: string;
  date?: string;
  language?: string;
  description?: string;
  /** What a reader should know of the page, such as that some of a PDF holds no text. */
  notes?: string;
  /** The address to cite. For a chunk it opens at its section, or at its page of a PDF. */
  url: string;
  /** A chunk's headings, as `Install > On Linux`. */
  section?: string;
  /** Where a chunk starts in the page's Markdown. */
  offset?: number;
};

const DEFAULT_CHUNKS = { maxChars: 1500, pack: true };

/** Loads pages, PDFs and other documents as Markdown: those at some URLs, or a whole site's. */
export class WebLoader extends BaseDocumentLoader {
  /** The pages that the last crawl could not read. */
  failures: { url: string; error: WebToolsError }[] = [];
  readonly #urls: (string | URL)[];
  readonly #options: WebLoaderOptions;

  constructor(urls: string | URL | Iterable<string | URL>, options: WebLoaderOptions = {}) {
    super();
    if (options.crawl && options.read) {
      throw new WebToolsError(
        "invalid_config",
        "A crawl does not use `read`. Give view, render or headers in `crawl`.",
      );
    }
    this.#urls = typeof urls === "string" || urls instanceof URL ? [urls] : [...urls];
    this.#options = options;
  }

  async load(): Promise<Document<WebMetadata>[]> {
    const documents: Document<WebMetadata>[] = [];
    for await (const document of this.lazyLoad()) documents.push(document);
    return documents;
  }

  /** Gives documents as their pages arrive. Throws if a URL cannot be read or, in a crawl, if no page can. */
  async *lazyLoad(): AsyncGenerator<Document<WebMetadata>> {
    const { read, crawl, chunk: chunking } = this.#options;
    const { web, close } = bindTools(this.#options.web);
    try {
      if (crawl) {
        for await (const page of this.#crawl(web, crawl === true ? {} : crawl)) yield* documentsOf(page, chunking);
      } else {
        for (const url of this.#urls) yield* documentsOf(await web.read(url, read), chunking);
      }
    } finally {
      await close();
    }
  }

  async *#crawl(web: WebTools, options: CrawlOptions): AsyncGenerator<Page> {
    this.failures = [];
    let hasPages = false;
    for await (const { url, page, error } of web.crawl(this.#urls, options)) {
      if (error) {
        this.failures.push({ url, error });
      } else {
        hasPages = true;
        yield page;
      }
    }
    if (!hasPages && this.failures[0]) throw this.failures[0].error;
  }
}

function documentsOf(page: Page, chunking: WebLoaderOptions["chunk"]): Document<WebMetadata>[] {
  const { url, title, contentType, author, date, language, description } = page;
  const optional = Object.entries({ author, date, language, description, notes: page.notes.join(" ") });
  const metadata = {
    source: url,
    url,
    title,
    contentType,
    ...Object.fromEntries(optional.filter(([, value]) => value)),
  };
  if (!chunking) return [new Document({ pageContent: page.markdown, metadata })];
  return chunk(page, { ...DEFAULT_CHUNKS, ...(chunking === true ? {} : chunking) }).map((part) => {
    const place = { url: part.url ?? url, section: part.headings.join(" > "), offset: part.start };
    return new Document({ pageContent: part.standalone, metadata: { ...metadata, ...place } });
  });
}
