import { LRUCache } from "lru-cache";
import { rankLexically } from "../../rank/lexical.ts";
import { failureNote, type Refiners } from "../../rank/refine.ts";
import type { Embedder, Reranker } from "../../rank/types.ts";
import { type Found, findHits, type RankPage, type Search } from "../../summarize/find.ts";
import type { IndexedPage, PageIndex } from "../../summarize/page-index.ts";
import type { Excerpt } from "../../summarize/passage-writer.ts";
import { selectPassages } from "../../summarize/select.ts";
import { withinTime } from "../../support/abort.ts";
import { type CallContext, timed } from "../../support/context.ts";
import { runJob } from "../../workers/index.ts";
import { createLocalModel, type LocalModel } from "./local-models.ts";
import type { EmbedderOption, LocalModelOption, RerankerOption } from "./model-options.ts";

interface Source {
  markdown: string;
  title: string;
}

/** Finds passages for one toolkit, and keeps the indexes of the pages that it has seen. */
export interface Finder {
  /** Ranks one page's chunks. */
  find(page: Source, search: Search, context: CallContext): Promise<Found & { page: IndexedPage }>;
  /**
   * Ranks several pages together. `pages` of the result follows the input: the texts have `maxChars` in all, and a
   * page with nothing good enough has an empty one.
   */
  findAcross(
    pages: Source[],
    query: string,
    options: { maxChars: number },
    context: CallContext,
  ): Promise<{ pages: Excerpt[]; notes: string[] }>;
  /** Frees the indexes, and the local models that the finder loaded itself. */
  close(): Promise<void>;
}

const MAX_INDEX_CACHE_BYTES = 48 * 1024 * 1024;
/** Ranking is so much cheaper than indexing that only a page of this length needs a thread for it. */
const LARGE_PAGE_CHARS = 2_000_000;
const INDEX_OVERHEAD_BYTES = 8000;
/** The share of a call's time that it waits for a local model to download and load. */
const LOADING_SHARE_OF_TIME = 0.7;

function bytesOf(value: object): number {
  return ArrayBuffer.isView(value)
    ? value.byteLength
    : Object.values(value).reduce((sum, part) => sum + bytesOf(part), 0);
}

const isNamed = (option: EmbedderOption | RerankerOption): option is "local" | LocalModelOption =>
  option === "local" || !("embed" in option || "rerank" in option);

export function createFinder(
  options: { embedder?: EmbedderOption | undefined; reranker?: RerankerOption | undefined } = {},
): Finder {
  // Keyed by the Markdown itself: comparing two strings is far cheaper than hashing one.
  const indexes = new LRUCache<string, PageIndex>({
    maxSize: MAX_INDEX_CACHE_BYTES,
    // The index of a page that is larger than the whole cache is the one that is dearest to build again.
    sizeCalculation: (index, markdown) =>
      Math.min(MAX_INDEX_CACHE_BYTES, bytesOf(index) + markdown.length * 2 + INDEX_OVERHEAD_BYTES),
  });
  const localModels = new Map<string, Promise<LocalModel>>();

  async function indexed({ markdown, title }: Source, { signal }: CallContext): Promise<IndexedPage> {
    let index = indexes.get(markdown);
    if (!index) {
      index = await runJob("index", markdown, { sizeBytes: markdown.length, signal });
      indexes.set(markdown, index);
    }
    return { markdown, title, ...index };
  }

  async function modelFor(role: "embedder" | "reranker", context: CallContext, notes: string[]): Promise<unknown> {
    const option = options[role];
    if (!option || !isNamed(option)) return option;
    try {
      return await withinTime(context.remainingMs() * LOADING_SHARE_OF_TIME, context.signal, async () => {
        const created =
          localModels.get(role) ?? createLocalModel(role === "embedder" ? "localEmbedder" : "localReranker", option);
        localModels.set(role, created);
        const model = await created;
        await model.load({ onProgress: (message) => context.emit({ type: "progress", message }) });
        return model;
      });
    } catch (error) {
      context.signal.throwIfAborted();
      notes.push(failureNote(role, error));
      return undefined;
    }
  }

  async function search(
    sources: Source[],
    request: Search,
    context: CallContext,
  ): Promise<Found & { pages: IndexedPage[] }> {
    const notes: string[] = [];
    const [pages, embedder, reranker] = await Promise.all([
      Promise.all(sources.map((source) => indexed(source, context))),
      modelFor("embedder", context, notes) as Promise<Embedder | undefined>,
      modelFor("reranker", context, notes) as Promise<Reranker | undefined>,
    ]);
    const refiners: Refiners = { embedder, reranker };
    const rankPage: RankPage = ({ markdown, lexical }, ...rest) =>
      markdown.length > LARGE_PAGE_CHARS
        ? runJob("rank", [lexical, ...rest], { sizeBytes: markdown.length, signal: context.signal })
        : rankLexically(lexical, ...rest);
    const found = await findHits(pages, request, refiners, context, rankPage);
    return { ...found, pages, notes: [...notes, ...found.notes] };
  }

  return {
    async find(source, request, context) {
      const { pages, ...found } = await timed(context, "rank", () => search([source], request, context));
      return { ...found, page: pages[0] as IndexedPage };
    },
    async findAcross(sources, query, { maxChars }, context) {
      const { pages, hits, notes } = await timed(context, "rank", () => search(sources, { query, maxChars }, context));
      return { pages: selectPassages(pages, hits, query, maxChars), notes };
    },
    async close() {
      indexes.clear();
      await Promise.allSettled(Array.from(localModels.values(), async (model) => (await model).close()));
      localModels.clear();
    },
  };
}
