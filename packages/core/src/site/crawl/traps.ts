// Sites can make addresses without end. Each kind is told by what its pages bring, and never by the address alone.
import { crc32 } from "node:zlib";
import { LRUCache } from "lru-cache";
import type { Page } from "../../content/index.ts";
import { isDated, pageKey, pageUrl, siteOf } from "../urls.ts";
import { digest } from "./fingerprints.ts";
import type { CrawlTask } from "./frontier.ts";
import { echoTest, wordingOf } from "./wording.ts";

/** A page that has just been read, and the means to learn more about it. */
export interface Sighting {
  page: Page;
  task: CrawlTask;
  /** Whether this task is the first of the crawl to name the key. */
  isFirstWith(key: string): Promise<boolean>;
  /** Reads the page a second time, to see what differs from view to view. Nothing, if that fails. */
  readAgain(): Promise<Page | undefined>;
}

export type SeriesState = Pick<CrawlTask, "emptyRun" | "previous">;

/** What one worker has learnt of a site's traps. */
export interface TrapGuard {
  /** `pageKey`, without the parameters that turned out to be per-view tokens. */
  keyOf(url: URL): string;
  /** Notes that an address is about to be read, unless there is a reason not to. */
  admit(url: URL, task: CrawlTask): "duplicate" | "trap" | undefined;
  /** Looks for per-view tokens, and says whether they alone tell this page from an earlier one. */
  isRepeat(sighting: Sighting): Promise<boolean>;
  /** Notes whether a page brought anything new, and gives the state for the next pages of its series. */
  judge(sighting: Sighting, hasNewLinks: boolean): Promise<SeriesState>;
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

/** For each parameter of a page's links, its values and the links that have each. */
function parametersOf({ links, url }: Page): Map<string, Map<string, URL[]>> {
  const site = siteOf(new URL(url));
  const parameters = new Map<string, Map<string, URL[]>>();
  for (const link of links) {
    const target = link.url.includes("?") ? pageUrl(link.url) : undefined;
    if (!target || siteOf(target) !== site) continue;
    for (const [name, value] of target.searchParams) {
      const values = parameters.get(name) ?? new Map<string, URL[]>();
      parameters.set(name, values);
      if (!values.get(value)?.push(target)) values.set(value, [target]);
    }
  }
  return parameters;
}

/** The parameters of a page's address that its links hand on with another value, as they would a token. */
function possibleTokens(page: Page): string[] {
  const { searchParams, pathname } = new URL(page.url);
  const parameters = parametersOf(page);
  const isHandedOn = (links: URL[]): boolean => links.length > 1 || links[0]?.pathname !== pathname;
  return [...new Set(searchParams.keys())].filter((name) => {
    const values = parameters.get(name);
    return values && !values.has(searchParams.get(name) ?? "") && [...values.values()].some(isHandedOn);
  });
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
  /** For a site and a parameter, whether it is a token. */
  const verdicts = new Map<string, boolean>();
  let hasTokens = false;
  /** The addresses with a query that were read, by their keys. */
  let readByKey = new Map<string, string>();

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

  function keyOf(url: URL): string {
    if (!hasTokens || !url.search) return pageKey(url);
    const isToken = (name: string): boolean => verdicts.get(`${siteOf(url)} ${name}`) === true;
    const kept = url.search.slice(1).split("&");
    const search = kept.filter((pair) => ![...new URLSearchParams(pair).keys()].some(isToken)).join("&");
    return pageKey(Object.assign(new URL(url), { search }));
  }

  /** The figures that are the same in two views, which a clock's and a counter's are not. */
  async function steadyFigures(figures: string[], url: URL, { readAgain }: Sighting): Promise<string[]> {
    const state = seriesOf(url);
    const count = ++state.figureChanges;
    const isDue = count >= FIRST_NOISE_CHECK && Number.isInteger(Math.log2(count));
    const again = state.isNoisy || isDue ? await readAgain() : undefined;
    if (!again) return figures;
    const repeated = new Set(wordingOf(again).figures);
    const steady = figures.filter((figure) => repeated.has(figure));
    state.isNoisy ||= steady.length < figures.length;
    return steady;
  }

  async function judgeCombination(sighting: Sighting, hasNewLinks: boolean): Promise<void> {
    const url = new URL(sighting.page.url);
    const state = listingOf(url);
    const { words, figures } = wordingOf(sighting.page);
    const isNewFigure = (figure: string): boolean => !state.said.has(crc32(figure));
    const hasNews =
      hasNewLinks ||
      words.some((word) => !state.said.has(word)) ||
      (figures.some(isNewFigure) && (await steadyFigures(figures, url, sighting)).some(isNewFigure));
    for (const token of [...words, ...figures.map((figure) => crc32(figure))]) state.said.add(token);
    state.emptyCombinations = hasNews ? 0 : state.emptyCombinations + 1;
  }

  return {
    keyOf,
    admit(url, task) {
      if (!url.search && !task.combinesFilters) return undefined;
      const key = keyOf(url);
      if (key !== pageKey(url) && readByKey.has(key)) return "duplicate";
      const state = listingOf(url);
      const filters = filtersOf(url);
      const isSpent = task.combinesFilters && state.emptyCombinations >= MAX_EMPTY_COMBINATIONS;
      if (isSpent && filters.every((filter) => state.filters.has(filter))) return "trap";
      for (const filter of filters) state.filters.add(filter);
      readByKey.set(key, url.href);
      return undefined;
    },

    async isRepeat({ page, task, isFirstWith, readAgain }) {
      if (!page.url.includes("?")) return false;
      const url = new URL(page.url);
      const names = possibleTokens(page).filter((name) => !verdicts.has(`${siteOf(url)} ${name}`));
      if (names.length === 0) return false;
      if (await isFirstWith(`path ${url.pathname} ${digest(String(wordingOf(page).words))}`)) return false;
      const again = await readAgain();
      if (!again) return false;
      const [first, second] = [parametersOf(page), parametersOf(again)];
      for (const name of names) {
        const values = [...(second.get(name)?.keys() ?? [])];
        const isToken = values.length > 0 && !values.some((value) => first.get(name)?.has(value));
        verdicts.set(`${siteOf(url)} ${name}`, isToken);
        hasTokens ||= isToken;
      }
      const admitted = [...readByKey.values()];
      readByKey = new Map();
      for (const href of admitted) {
        const key = keyOf(new URL(href));
        if (!readByKey.has(key)) readByKey.set(key, href);
      }
      const original = readByKey.get(keyOf(url));
      return original !== undefined && original !== task.url;
    },

    async judge(sighting, hasNewLinks) {
      const { page, task } = sighting;
      if (task.combinesFilters) await judgeCombination(sighting, hasNewLinks);
      if (hasNewLinks) return {};
      const { words, figures } = wordingOf(page);
      const stateWith = (emptyRun: number, own: string[]): SeriesState => ({
        emptyRun,
        previous: { url: page.url, figures: carried(own, page.url) },
      });
      const { previous, emptyRun = 0 } = task;
      const hasNewWords = await sighting.isFirstWith(`words ${digest(String(words))}`);
      if (hasNewWords || !previous) return stateWith(0, figures);

      const isEcho = echoTest(page.url, previous.url);
      const differs = (own: string[]): boolean => {
        const [now, before] = [carried(own, page.url), previous.figures];
        const lacks = (list: string[]) => (figure: string) => !list.includes(figure) && !isEcho(figure);
        return now.some(lacks(before)) || before.some(lacks(now));
      };
      if (!differs(figures)) return stateWith(emptyRun + 1, figures);
      const url = new URL(page.url);
      const steady = await steadyFigures(figures, url, sighting);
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
