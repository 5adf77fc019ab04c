import { LRUCache } from "lru-cache";
import {
  type Excerpt,
  findHits,
  type IndexedPage,
  type Matches,
  type PageIndex,
  type PassageQuery,
  type RankPage,
  selectPassages,
} from "../passages/index.ts";
import { type Refiners, rankLexically } from "../rank/index.ts";
import { type CallContext, timed } from "../support/index.ts";
import { runJob } from "../workers/index.ts";

interface PageText {
  markdown: string;
  title: string;
}

/** The embedder and reranker that are ready for this call. `notes` says why one that was configured is not. */
export type LoadRefiners = (context: CallContext) => Promise<{ refiners: Refiners; notes: string[] }>;

/** Finds passages for one toolkit, and keeps the indexes of the pages that it has seen. */
export interface Finder {
  /** Ranks one page's chunks. */
  find(page: PageText, request: PassageQuery, context: CallContext): Promise<Matches & { page: IndexedPage }>;
  /**
   * Ranks any list of pages together. `pages` of the result follows the input: the texts have `maxChars` in all, and
   * a page with nothing good enough has an empty one.
   */
  findAcross(
    pages: PageText[],
    query: string,
    options: { maxChars: number },
    context: CallContext,
  ): Promise<{ pages: Excerpt[]; notes: string[] }>;
  /** Frees the indexes. */
  clear(): void;
}

const MAX_INDEX_CACHE_BYTES = 48 * 1024 * 1024;
/** Ranking is so much cheaper than indexing that only a page of this length needs a thread for it. */
const LARGE_PAGE_CHARS = 2_000_000;
const INDEX_OVERHEAD_BYTES = 8000;

const noRefiners: LoadRefiners = async () => ({ refiners: {}, notes: [] });

function bytesOf(value: object): number {
  return ArrayBuffer.isView(value)
    ? value.byteLength
    : Object.values(value).reduce((sum, part) => sum + bytesOf(part), 0);
}

export function createFinder(loadRefiners: LoadRefiners = noRefiners): Finder {
  // Keyed by the Markdown itself: comparing two strings is far cheaper than hashing one.
  const indexes = new LRUCache<string, PageIndex>({
    maxSize: MAX_INDEX_CACHE_BYTES,
    // The index of a page that is larger than the whole cache is the one that is dearest to build again.
    sizeCalculation: (index, markdown) =>
      Math.min(MAX_INDEX_CACHE_BYTES, bytesOf(index) + markdown.length * 2 + INDEX_OVERHEAD_BYTES),
  });

  async function indexed({ markdown, title }: PageText, { signal }: CallContext): Promise<IndexedPage> {
    let index = indexes.get(markdown);
    if (!index) {
      index = await runJob("index", markdown, { sizeBytes: markdown.length, signal });
      indexes.set(markdown, index);
    }
    return { markdown, title, ...index };
  }

  async function search(
    texts: PageText[],
    request: PassageQuery,
    context: CallContext,
  ): Promise<Matches & { pages: IndexedPage[] }> {
    const [pages, { refiners, notes }] = await Promise.all([
      Promise.all(texts.map((text) => indexed(text, context))),
      loadRefiners(context),
    ]);
    const rankPage: RankPage = ({ markdown, lexical }, ...rest) =>
      markdown.length > LARGE_PAGE_CHARS
        ? runJob("rank", [lexical, ...rest], { sizeBytes: markdown.length, signal: context.signal })
        : rankLexically(lexical, ...rest);
    const matches = await findHits(pages, request, refiners, context, rankPage);
    return { ...matches, pages, notes: [...notes, ...matches.notes] };
  }

  return {
    async find(text, request, context) {
      const { pages, ...matches } = await timed(context, "rank", () => search([text], request, context));
      return { ...matches, page: pages[0] as IndexedPage };
    },
    async findAcross(texts, query, { maxChars }, context) {
      const { pages, hits, notes } = await timed(context, "rank", () => search(texts, { query, maxChars }, context));
      return { pages: selectPassages(pages, hits, query, maxChars), notes };
    },
    clear: () => indexes.clear(),
  };
}
