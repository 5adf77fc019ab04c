import { LRUCache } from "lru-cache";
import {
  type Excerpt,
  findAnswers,
  findHits,
  type IndexedPage,
  judgeMatch,
  type LinkEvidence,
  type Matches,
  type MatchQuality,
  type PageIndex,
  type PageText,
  type PassageQuery,
  type RankPage,
  selectPassages,
  withAlternatives,
  withLeftOutHits,
} from "../passages/index.ts";
import { type Refiners, rankLexically } from "../rank/index.ts";
import { type CallContext, timed } from "../support/index.ts";
import { jobOn, runJob } from "../workers/index.ts";

export { rankLinks } from "./links.ts";

export interface SearchablePage extends PageText {
  /** Gives the full view of the same copy, so that what the main view left out is searched too. */
  readFull?: (() => Promise<PageText>) | undefined;
}

export interface AcrossOptions extends Pick<PassageQuery, "alternatives"> {
  maxChars: number;
  /** False drops the addresses of passages that are links. */
  links?: boolean | undefined;
  /** False ranks by words alone, which is cheap enough to repeat as pages arrive. */
  refine?: boolean;
  /** Whether the pages are those of one site, read for this query. Their `LinkEvidence` then counts. */
  isSite?: boolean;
}

/** The embedder and reranker that are ready for this call. `notes` says why one that was configured is not. */
export type LoadRefiners = (context: CallContext) => Promise<{ refiners: Refiners; notes: string[] }>;

/** Finds passages for one toolkit, and keeps the indexes of the pages that it has seen. */
export interface Finder {
  /** Ranks one page's chunks. */
  find(
    page: SearchablePage,
    request: PassageQuery,
    context: CallContext,
  ): Promise<Matches & MatchQuality & { page: IndexedPage }>;
  /**
   * Ranks any list of pages together, weighing words by their rarity over all of them. `pages` of the result follows
   * the input: the texts have `maxChars` in all, and a page with nothing good enough has an empty one.
   */
  findAcross(
    pages: (SearchablePage & LinkEvidence)[],
    query: string,
    options: AcrossOptions,
    context: CallContext,
  ): Promise<MatchQuality & { pages: Excerpt[]; notes: string[] }>;
  /** The same in two steps, so that one ranking can be laid out in any room up to `maxChars`. */
  rankAcross(
    ...args: Parameters<Finder["findAcross"]>
  ): Promise<MatchQuality & { select(maxChars: number): Excerpt[]; notes: string[] }>;
  /** Frees the indexes. */
  clear(): void;
}

const MAX_INDEX_CACHE_BYTES = 48 * 1024 * 1024;
/** Ranking is so much cheaper than indexing that only a page of this length needs a thread for it. */
const LARGE_PAGE_CHARS = 2_000_000;
const INDEX_OVERHEAD_BYTES = 8000;

const noRefiners: LoadRefiners = async () => ({ refiners: {}, notes: [] });

function bytesOf(value: object | string): number {
  if (typeof value === "string") return 2 * value.length;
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

  async function cachedIndex(key: string, build: () => Promise<PageIndex>): Promise<PageIndex> {
    const known = indexes.get(key);
    if (known) return known;
    const index = await build();
    indexes.set(key, index);
    return index;
  }

  async function indexed(text: PageText, context: CallContext): Promise<IndexedPage> {
    const { markdown, structure } = text;
    const index = await cachedIndex(markdown, () => runJob("index", { markdown, structure }, jobOn(markdown, context)));
    return { ...text, ...index };
  }

  async function leftOutOf(whole: IndexedPage, full: PageText, context: CallContext): Promise<IndexedPage> {
    const { markdown, structure } = full;
    const build = (): Promise<PageIndex> => runJob("indexLeftOut", { markdown, structure }, jobOn(markdown, context));
    return { ...full, ...(await cachedIndex(`${whole.markdown}\0${markdown}`, build)), part: "leftOut", whole };
  }

  async function search(
    texts: SearchablePage[],
    request: PassageQuery,
    load: LoadRefiners,
    context: CallContext,
    isSite = false,
  ): Promise<Matches & MatchQuality & { pages: IndexedPage[] }> {
    const [pages, { refiners, notes }] = await Promise.all([
      Promise.all(texts.map((text) => indexed(text, context))),
      load(context),
    ]);
    const rankPage: RankPage = ({ markdown, lexical }, ...rest) =>
      markdown.length > LARGE_PAGE_CHARS
        ? runJob("rank", [lexical, ...rest], jobOn(markdown, context))
        : rankLexically(lexical, ...rest);
    const leftOuts: { main: IndexedPage; leftOut: IndexedPage }[] = [];
    for (const [at, main] of pages.entries()) {
      // Left-out text has no place among the offsets of the main view.
      const full = request.offset ? undefined : await texts[at]?.readFull?.();
      if (full && full.markdown !== main.markdown)
        leftOuts.push({ main, leftOut: await leftOutOf(main, full, context) });
    }
    const findIn = isSite ? findAnswers : findHits;
    const matches = await withAlternatives(request, async (query, isOwn) => {
      let found = await findIn(pages, { ...request, query }, isOwn ? refiners : {}, context, rankPage);
      for (const views of leftOuts) found = await withLeftOutHits(found, views, query, rankPage);
      return found;
    });
    const searched = [...pages, ...leftOuts.map(({ leftOut }) => leftOut)];
    const quality = judgeMatch(searched, matches.hits, request, isSite);
    return { ...matches, ...quality, pages, notes: [...notes, ...matches.notes] };
  }

  const rankAcross: Finder["rankAcross"] = async (texts, query, options, context) => {
    const { refine = true, isSite, alternatives, ...layout } = options;
    const request = { query, alternatives, maxChars: layout.maxChars };
    const load = refine ? loadRefiners : noRefiners;
    const found = await timed(context, "rank", () => search(texts, request, load, context, isSite));
    const { pages, hits, notes, weakMatch, missingWords } = found;
    const select = (maxChars: number): Excerpt[] => selectPassages(pages, hits, query, { ...layout, maxChars });
    return { select, notes, weakMatch, missingWords };
  };

  return {
    async find(text, request, context) {
      const { pages, ...matches } = await timed(context, "rank", () => search([text], request, loadRefiners, context));
      return { ...matches, page: pages[0] as IndexedPage };
    },
    rankAcross,
    async findAcross(texts, query, options, context) {
      const { select, ...quality } = await rankAcross(texts, query, options, context);
      return { ...quality, pages: select(options.maxChars) };
    },
    clear: () => indexes.clear(),
  };
}
