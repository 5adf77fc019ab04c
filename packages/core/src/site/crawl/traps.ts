// Sites can make addresses without end. Each kind is told by what its pages bring, and never by the address alone.
import { crc32 } from "node:zlib";
import { LRUCache } from "lru-cache";
import { isDated } from "../urls.ts";
import type { FetchedPage } from "./fetched-page.ts";
import { digest } from "./fingerprints.ts";
import type { CrawlTask } from "./frontier.ts";
import { echoTest, pageWordsOf } from "./page-words.ts";

export type SeriesState = Pick<CrawlTask, "emptyRun" | "previous">;

/** What one worker has learnt of a site's traps. */
export interface TrapGuard {
  /** Notes that an address is about to be read, unless it combines filters that have stopped bringing anything new. */
  admits(url: URL, task: CrawlTask): boolean;
  /** Notes whether a page brought anything new, and gives the state for the next pages of its series. */
  judge(fetched: FetchedPage, hasNewLinks: boolean): Promise<SeriesState>;
}

/**
 * The pages in a row that may bring nothing new before a series ends. The plainer an address says that it is a
 * pager's or a calendar's, the fewer: in `/part/7` the number more often names a page than turns one.
 */
const MAX_EMPTY_RUN = { calendar: 3, pager: 5, query: 25, path: 500 };
/** A series whose figures change holds data, in which a value may well stay the same for a while. */
const DATA_ALLOWANCE = 30;
const MAX_EMPTY_COMBINATIONS = 30;
const MAX_CARRIED_FIGURES = 64;
/** Pages that differ only in figures are read twice at this count and at each doubling, to see if those are noise. */
const FIRST_NOISE_CHECK = 8;
const MAX_PATHS = 1000;

const PAGER_NAME = /^(?:p|pg|page[ds]?|page_?(?:no|num|number|index)|pagina|seite|start|offset|skip|from)$/i;
const PAGER_PATH = /\b(?:page|pagina|seite)[-/_]?\d+(?:\.\w{2,5}|\/)?$/i;

/** Whether a link would go on with a series that has brought nothing new for too long. */
export function isPastEnd(link: URL, page: URL, emptyRun: number): boolean {
  const changed = [...link.searchParams].filter(([name, value]) => page.searchParams.get(name) !== value);
  const isPager = PAGER_PATH.test(link.pathname) || changed.some(([name]) => PAGER_NAME.test(name));
  const other = link.pathname === page.pathname ? "query" : "path";
  return emptyRun >= MAX_EMPTY_RUN[isPager ? "pager" : isDated(link) ? "calendar" : other];
}

/** Each choice that a query makes, as `name=value`. */
function filtersOf({ searchParams }: URL): string[] {
  const choices = [...searchParams].filter(([name, value]) => value !== "" && !PAGER_NAME.test(name));
  return choices.flatMap(([name, value]) => value.split(/[,|]/).map((one) => `${name.replace(/\[\d*\]/, "")}=${one}`));
}

/** Whether a link shows its own page under another set of two or more filters. */
export function combinesFilters(link: URL, page: URL): boolean {
  if (link.pathname !== page.pathname) return false;
  const filters = filtersOf(link);
  return filters.length > 1 && String(filters.sort()) !== String(filtersOf(page).sort());
}

/** What is known of the pages whose paths differ only in their numbers, or not at all. */
interface PathState {
  filters: Set<string>;
  /** The words and figures of its pages that combine filters. */
  said: Set<number>;
  emptyCombinations: number;
  figureChanges: number;
  isNoisy: boolean;
}

export function createTrapGuard(): TrapGuard {
  const paths = new LRUCache<string, PathState>({ max: MAX_PATHS });

  function stateOf(path: string): PathState {
    const known = paths.get(path);
    if (known) return known;
    const state: PathState = {
      filters: new Set(),
      said: new Set(),
      emptyCombinations: 0,
      figureChanges: 0,
      isNoisy: false,
    };
    paths.set(path, state);
    return state;
  }

  const seriesOf = (url: URL): PathState => stateOf(url.host + url.pathname.replace(/\d+/g, "0"));

  /** Filters in a path give each combination a path of its own, so a site's are taken together. */
  const listingOf = (url: URL): PathState => stateOf(url.search ? url.host + url.pathname : url.host);

  /** The figures that are the same in two views, which a clock's and a counter's are not. */
  async function steadyFigures(figures: string[], url: URL, { task, read }: FetchedPage): Promise<string[]> {
    const state = seriesOf(url);
    const count = ++state.figureChanges;
    const isDue = count >= FIRST_NOISE_CHECK && Number.isInteger(Math.log2(count));
    const again = state.isNoisy || isDue ? await read(new URL(task.url)) : undefined;
    if (!again) return figures;
    const repeated = new Set(pageWordsOf(again).figures);
    const steady = figures.filter((figure) => repeated.has(figure));
    state.isNoisy ||= steady.length < figures.length;
    return steady;
  }

  async function judgeCombination(fetched: FetchedPage, hasNewLinks: boolean): Promise<void> {
    const url = new URL(fetched.page.url);
    const state = listingOf(url);
    const { words, figures } = pageWordsOf(fetched.page);
    const isNewFigure = (figure: string): boolean => !state.said.has(crc32(figure));
    const hasNews =
      hasNewLinks ||
      words.some((word) => !state.said.has(word)) ||
      (figures.some(isNewFigure) && (await steadyFigures(figures, url, fetched)).some(isNewFigure));
    for (const token of [...words, ...figures.map((figure) => crc32(figure))]) state.said.add(token);
    state.emptyCombinations = hasNews ? 0 : state.emptyCombinations + 1;
  }

  return {
    admits(url, task) {
      if (!url.search && !task.combinesFilters) return true;
      const state = listingOf(url);
      const filters = filtersOf(url);
      const isSpent = task.combinesFilters && state.emptyCombinations >= MAX_EMPTY_COMBINATIONS;
      if (isSpent && filters.every((filter) => state.filters.has(filter))) return false;
      for (const filter of filters) state.filters.add(filter);
      return true;
    },

    async judge(fetched, hasNewLinks) {
      const { page, task } = fetched;
      if (task.combinesFilters) await judgeCombination(fetched, hasNewLinks);
      if (hasNewLinks) return {};
      const { words, figures } = pageWordsOf(page);
      const stateWith = (emptyRun: number, own: string[]): SeriesState => ({
        emptyRun,
        previous: { url: page.url, figures: carried(own, page.url) },
      });
      const { previous, emptyRun = 0 } = task;
      const hasNewWords = await fetched.isFirstWith(`words ${digest(String(words))}`);
      if (hasNewWords || !previous) return stateWith(0, figures);

      const isEcho = echoTest(page.url, previous.url);
      const differs = (own: string[]): boolean => {
        const [now, before] = [carried(own, page.url), previous.figures];
        const lacks = (list: string[]) => (figure: string) => !list.includes(figure) && !isEcho(figure);
        return now.some(lacks(before)) || before.some(lacks(now));
      };
      if (!differs(figures)) return stateWith(emptyRun + 1, figures);
      const url = new URL(page.url);
      const steady = await steadyFigures(figures, url, fetched);
      // Noise is now and then the same in two views, so it must not earn the allowance.
      const allowance = seriesOf(url).isNoisy ? 0 : DATA_ALLOWANCE;
      return stateWith(differs(steady) ? -allowance : emptyRun + 1, steady);
    },
  };
}

/** Figures as a task carries them: a long list as one digest. */
function carried(figures: string[], address: string): string[] {
  if (figures.length <= MAX_CARRIED_FIGURES) return figures;
  const isEcho = echoTest(address);
  return [digest(String(figures.filter((figure) => !isEcho(figure))))];
}
