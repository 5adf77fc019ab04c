// Some sites put a new token into their links at every view, so that their pages come back under ever new addresses.
// A part of an address is a token if the page that gave the link now gives another value, which leads to the same text.
import { unlinkedText } from "../../chunk/index.ts";
import type { Page } from "../../content/index.ts";
import { pageKey, pageUrl, siteOf } from "../urls.ts";
import type { FetchedPage } from "./fetched-page.ts";
import { digest } from "./fingerprints.ts";

/** What one worker has learnt of the tokens in a crawl's addresses. */
export interface ViewTokens {
  /** `pageKey`, without the tokens. */
  keyOf(url: URL): string;
  hasToken(url: URL): boolean;
  /** Looks for tokens, and says whether they alone tell this page from an earlier one. */
  isRepeat(fetched: FetchedPage): Promise<boolean>;
}

/** What an address has that another lacks: a stretch of its path, in whole words, and the values of some parameters. */
interface UrlDifference {
  inPath: string;
  /** Where that stretch starts. */
  start: number;
  parameters: string[];
  /** The stretch and the values together. */
  values: string[];
}

const WORD_WITH_DIGIT = /\b[a-z_]*\d\w*/gi;
const WORD_OR_SIGN = /[a-z\d]+|[^a-z\d]/gi;
/** A shorter value could by chance also be a figure of the text, or a page's number in another link. */
const MIN_UNIQUE_CHARS = 8;
const MAX_COMPARED_LINKS = 3;
const MAX_TITLE_DIGITS = 3;

const piecesOfPath = ({ pathname }: URL): string[] => pathname.match(WORD_OR_SIGN) ?? [];

function differenceOf(url: URL, other: URL): UrlDifference {
  const [own, others] = [piecesOfPath(url), piecesOfPath(other)];
  const shorter = Math.min(own.length, others.length);
  let before = 0;
  while (before < shorter && own[before] === others[before]) before++;
  let after = 0;
  while (before + after < shorter && own.at(-1 - after) === others.at(-1 - after)) after++;
  const inPath = own.slice(before, own.length - after).join("");
  const changed = [...url.searchParams].filter(([name]) => url.searchParams.get(name) !== other.searchParams.get(name));
  return {
    start: own.slice(0, before).join("").length,
    inPath,
    parameters: changed.map(([name]) => name),
    values: [inPath, ...changed.map(([, value]) => value)].filter(Boolean),
  };
}

/** The links that may have taken an address's place: those most like it, unless it is itself among them. */
function successorsOf(url: URL, links: URL[]): URL[] {
  if (links.some(({ href }) => href === url.href)) return [];
  const formOf = (link: URL): string => String([siteOf(link), link.hash, ...link.searchParams.keys()]);
  const alike = links.flatMap((link) => {
    const { inPath, parameters, values } = differenceOf(url, link);
    const isAlike = formOf(link) === formOf(url) && values.length > 0 && !inPath.includes("/");
    return isAlike ? { link, distance: inPath.length + parameters.length } : [];
  });
  const [nearest] = alike.sort((a, b) => a.distance - b.distance);
  const equals = alike.filter(({ distance }) => distance === nearest?.distance);
  return equals.slice(0, MAX_COMPARED_LINKS).map(({ link }) => link);
}

/** Equal for pages that differ only in figures and codes. A short number in the title, as in "Part 2", tells them apart. */
function wordsFingerprint(page: Page): string {
  const withoutCode = (word: string): string => (word.length > MAX_TITLE_DIGITS ? "" : word);
  const { pathname } = new URL(page.url);
  const title = page.title.replace(pathname, "").replace(WORD_WITH_DIGIT, withoutCode);
  return digest(`${title}\n${unlinkedText(page).replace(pathname, "").replace(WORD_WITH_DIGIT, "")}`);
}

/** A page's words and figures, without what it prints of its own address. */
function wordsAndFigures(page: Page, tokens: string[]): { words: string; figures: string[] } {
  const echoes = [new URL(page.url).pathname, ...tokens.filter(({ length }) => length >= MIN_UNIQUE_CHARS)];
  const text = echoes.reduce((rest, echo) => rest.replaceAll(echo, ""), `${page.title}\n${unlinkedText(page)}`);
  return { words: text.replace(WORD_WITH_DIGIT, ""), figures: text.match(WORD_WITH_DIGIT) ?? [] };
}

/** Whether another address has this page's text, apart from figures that change at each view, as a clock's do. */
async function hasSameText({ page, read }: FetchedPage, url: URL, otherUrl: URL): Promise<boolean> {
  const otherPage = await read(otherUrl);
  if (!otherPage) return false;
  const { values } = differenceOf(url, otherUrl);
  const own = wordsAndFigures(page, values);
  const other = wordsAndFigures(otherPage, differenceOf(otherUrl, url).values);
  if (own.words !== other.words) return false;
  const differing = [...own.figures.keys()].filter((at) => own.figures[at] !== other.figures[at]);
  if (differing.length === 0) return true;
  const again = wordsAndFigures((await read(url)) ?? page, values);
  return differing.every((at) => own.figures[at] !== again.figures[at]);
}

export function createViewTokens(): ViewTokens {
  /** Each a site and a name. */
  const parameters = new Set<string>();
  /** Addresses with `*` for the token. Each is learnt by itself, so that an id elsewhere is never taken for one. */
  const paths = new Set<string>();
  /** The lengths of those tokens, and whether one of that length had no digit. */
  const lengths = new Map<number, boolean>();
  /** For the words of each page that was read, the addresses that had them and no known token. */
  const readByWords = new Map<string, string[]>();
  const fruitlessChecks = new Map<string, number>();
  /** One check runs at a time, since what it learns may settle those that wait. */
  let checking = Promise.resolve();

  const masked = (url: URL, start: number, length: number): string =>
    `${url.pathname.slice(0, start)}*${url.pathname.slice(start + length)}`;

  function pathWithoutToken(url: URL): string {
    for (const { index: start } of lengths.size > 0 ? url.pathname.matchAll(WORD_OR_SIGN) : []) {
      for (const [length, mayLackDigit] of lengths) {
        const value = url.pathname.slice(start, start + length);
        const fits = value.length === length && !value.includes("/") && (mayLackDigit || /\d/.test(value));
        if (fits && paths.has(siteOf(url) + masked(url, start, length))) return masked(url, start, length);
      }
    }
    return url.pathname;
  }

  function keyOf(url: URL): string {
    if (parameters.size + paths.size === 0) return pageKey(url);
    const isToken = (name: string): boolean => parameters.has(`${siteOf(url)} ${name}`);
    const pairs = url.search.slice(1).split("&");
    const search = pairs.filter((pair) => ![...new URLSearchParams(pair).keys()].some(isToken)).join("&");
    return pageKey(Object.assign(new URL(url), { pathname: pathWithoutToken(url), search }));
  }

  /** Once paths have tokens, one that is not known yet may stand beside a known parameter. */
  const hasToken = (url: URL): boolean =>
    paths.size > 0 ? pathWithoutToken(url) !== url.pathname : keyOf(url) !== pageKey(url);

  /** `links` are those of the view that gave `successor`, and most of them carry the same token. */
  function learn(url: URL, successor: URL, links: URL[]): void {
    const { start, inPath: token, parameters: names } = differenceOf(successor, url);
    for (const name of names) parameters.add(`${siteOf(url)} ${name}`);
    if (token === "") return;
    for (const value of [token, differenceOf(url, successor).inPath])
      lengths.set(value.length, lengths.get(value.length) || !/\d/.test(value));
    paths.add(siteOf(url) + masked(successor, start, token.length));
    for (const link of token.length >= MIN_UNIQUE_CHARS ? links : []) {
      const at = link.pathname.indexOf(token);
      if (at >= 0) paths.add(siteOf(link) + masked(link, at, token.length));
    }
  }

  /** Says whether it found any. */
  async function findTokens(fetched: FetchedPage, url: URL, linkedFrom: URL): Promise<boolean> {
    const links = (await fetched.read(linkedFrom))?.links.flatMap((link) => pageUrl(link.url) ?? []) ?? [];
    const successors = successorsOf(url, links);
    for (const successor of successors) if (!(await hasSameText(fetched, url, successor))) return false;
    if (successors[0]) learn(url, successors[0], links);
    return successors.length > 0;
  }

  /** Most pages that repeat another's words are just copies or data, so each check in vain doubles the wait for the next. */
  async function checkIfDue(fetched: FetchedPage, url: URL, linkedFrom: URL): Promise<void> {
    const hadToken = hasToken(url);
    const group = `${siteOf(url)} ${hadToken}`;
    const count = (fruitlessChecks.get(group) ?? 0) + 1;
    const isDue = Number.isInteger(Math.log2(count));
    if (isDue && (await findTokens(fetched, url, linkedFrom)) && !hadToken) fruitlessChecks.delete(group);
    else fruitlessChecks.set(group, count);
  }

  return {
    keyOf,
    hasToken,
    async isRepeat(fetched) {
      const { page, task } = fetched;
      const { linkedFrom } = task;
      const url = new URL(task.url);
      const words = wordsFingerprint(page);
      const earlier = readByWords.get(words);
      if (earlier && linkedFrom) {
        checking = checking.then(() => checkIfDue(fetched, url, new URL(linkedFrom)));
        await checking;
      }
      const alike = earlier ?? [];
      readByWords.set(words, alike);
      if (!hasToken(url)) {
        alike.push(task.url);
        return false;
      }
      const key = keyOf(url);
      return alike.some((href) => keyOf(new URL(href)) === key) || !(await fetched.isFirstWith(key));
    },
  };
}
