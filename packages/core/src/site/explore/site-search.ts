import type { Link, Page } from "../../content/index.ts";
import { WebToolsError } from "../../errors/index.ts";
import type { Question } from "../../passages/index.ts";
import { indexTexts, namesOf, rankLexically, subjectWordsOf } from "../../rank/index.ts";
import type { OpenPage } from "../../read/index.ts";
import type { CallContext } from "../../support/index.ts";
import { linesOf, linksInText } from "../links.ts";
import { isSearchUrl, ownSearchOf, searchUrl, templateOfDescription } from "../search-address.ts";
import type { Explorer } from "./explorer.ts";
import type { Label } from "./labels.ts";

/** A site's own search box, used as a person would: with a few keywords, and with fewer when those find nothing. */
export interface SiteSearch {
  /**
   * Searches for the next keywords, and makes candidates of the hits. False when there is nothing more to try.
   * With `widens`, single words are tried once the question's own wordings have been.
   */
  next(widens: boolean, context: CallContext): Promise<boolean>;
  /** Searches for each name of the query that no link has as its label, since "Pike Tent Lite" is not "Pike Tent". */
  findNames(context: CallContext): Promise<void>;
  /** Searches for one of the query's words that no page had, which wrong alternatives would leave unlooked for. */
  findMissing(words: string[], context: CallContext): Promise<boolean>;
  /** Whether it has found anything for any words, and so seems to work. */
  hasFound(): boolean;
}

const MAX_SEARCHES = 9;
const MAX_KEYWORDS = 5;
const MAX_FAILURES = 2;
const MAX_MISSING_WORDS = 2;
const MAX_NAMES = 3;
const MAX_DESCRIPTION_BYTES = 64 * 1024;
const MAX_ENTRY_CHARS = 400;
/** With no more hits than this, all are read, and more words could only find fewer. */
const FEW_HITS = 3;
/** What is left of a hit's worth at each further place. */
const PLACE_FADE = 0.75;
/** Engines add these to a hit's address, to mark the words on its page. */
const HIGHLIGHT_PARAMETER = /^(?:highlight|hilit|s\[\]|s%5B%5D)=/i;

const longestFirst = (texts: string[]): string[] => texts.toSorted((a, b) => b.length - a.length);

/** Most search boxes want every word, and find nothing for a whole question. */
const asSearches = (texts: string[]): string[][] =>
  texts.map(subjectWordsOf).filter(({ length }) => length > 0 && length <= MAX_KEYWORDS);

const namesToSearch = (query: string): string[] => longestFirst(namesOf(query)).slice(0, MAX_NAMES);

function firstSearches({ query, alternatives = [] }: Question): string[][] {
  return asSearches([...namesToSearch(query), ...alternatives, query]);
}

function widerSearches({ query, alternatives = [] }: Question, isCommon: (word: string) => boolean): string[][] {
  const words = subjectWordsOf(query);
  const pairs = words.slice(1).map((word, at) => `${words[at]} ${word}`);
  const singles = longestFirst([...new Set([query, ...alternatives].flatMap(subjectWordsOf))]);
  const pair = longestFirst(pairs.filter((each) => query.includes(each))).slice(0, 1);
  return asSearches([...pair, ...singles.filter((word) => !isCommon(word))]);
}

/** Each link with the text that follows it, which on a page of results is the hit's snippet. */
function entriesOf(page: Page): Required<Label>[] {
  const hits: { links: Link[]; text: string }[] = [];
  for (const { text, links } of linesOf(page)) {
    if (links.length > 0) hits.push({ links, text: "" });
    const hit = hits.at(-1);
    if (hit) hit.text = `${hit.text} ${text}`.slice(0, MAX_ENTRY_CHARS);
  }
  return hits.flatMap(({ links, text }) => links.map((link) => ({ url: link.url, title: link.text, text })));
}

function withoutHighlights(address: string): string {
  const [path = "", query] = address.split(/\?(.*)/s);
  const kept = query?.split("&").filter((parameter) => !HIGHLIGHT_PARAMETER.test(parameter)) ?? [];
  return kept.length > 0 ? `${path}?${kept.join("&")}` : path;
}

/** The links of a page of results that are in its main content or have a word that was searched for. */
async function hitsOf({ page, readFull }: OpenPage, terms: string, template: string): Promise<Label[]> {
  const entries = entriesOf((await readFull?.().catch(() => undefined)) ?? page);
  const inMain = new Set(linksInText(page).map(({ url }) => url));
  const matching = rankLexically(indexTexts(entries.map(({ text }) => text)), terms, entries.length);
  const withTerms = new Set(matching.map(({ index }) => index));
  return entries
    .filter(({ url }, place) => inMain.has(url) || withTerms.has(place))
    .filter(({ url }) => URL.canParse(url) && !isSearchUrl(new URL(url), template))
    .map((entry) => ({ ...entry, url: withoutHighlights(entry.url) }));
}

/** The search that the start page offers, if it offers one. */
export function siteSearchOf(explorer: Explorer, question: Question): SiteSearch | undefined {
  const { session, candidates } = explorer;
  const [start] = explorer.pages;
  if (!start) return undefined;
  let { template, description, encoding } = ownSearchOf(start);
  if (!template && !description) return undefined;

  const inContent = new Set(linksInText(start.page).map(({ url }) => url));
  const menus = new Set(start.page.links.map(({ url }) => url).filter((url) => !inContent.has(url)));
  const isCommon = (word: string): boolean => {
    const place = explorer.wordings.words.indexOf(word);
    return candidates.all().filter(({ covered }) => (covered[place] ?? 0) > 0.9).length > FEW_HITS;
  };
  const [first, wider] = [firstSearches(question), widerSearches(question, isCommon)];
  const tried: { words: string[]; hitCount: number }[] = [];

  const hasFound = (): boolean => tried.some(({ hitCount }) => hitCount > 0);
  const bodies = [Buffer.from(start.sent.body)];
  let failures = 0;

  /** A search that only scripts could run gives the same page for any words. */
  function isRepeat({ sent }: OpenPage): boolean {
    const body = Buffer.from(sent.body);
    if (bodies.some((other) => other.equals(body))) return true;
    bodies.push(body);
    return false;
  }

  function isWorthTrying(words: string[]): boolean {
    const lower = words.map((word) => word.toLowerCase());
    const narrows = (other: string[]): boolean => other.every((word) => lower.includes(word.toLowerCase()));
    return !tried.some(
      (each) => narrows(each.words) && (each.hitCount <= FEW_HITS || each.words.length === words.length),
    );
  }

  async function readDescription(url: URL, context: CallContext): Promise<string | undefined> {
    description = undefined;
    const body = await session.attempt(context, (within) => session.download(url, MAX_DESCRIPTION_BYTES, within));
    return body instanceof Error ? undefined : templateOfDescription(body, url);
  }

  /** Gives the number of hits. */
  async function learnFrom(results: OpenPage, terms: string, own: string, context: CallContext): Promise<number> {
    // Results repeat the words that were searched for even when there are none, so they are never a source.
    const labels = (await hitsOf(results, terms, own)).filter(({ url }) => !menus.has(url));
    await explorer.learn(labels, context);
    // A hit's address may have been tidied, and what its link says holds for both.
    const { links } = results.page;
    explorer.noteLinks({
      ...results.page,
      links: links.map((link) => ({ ...link, url: withoutHighlights(link.url) })),
    });
    const hits = [...new Set(labels.flatMap(({ url }) => candidates.at(url) ?? []))].filter(explorer.mayRead);
    // The more hits, the less it says to be among them.
    const worth = Math.min(1, Math.sqrt(FEW_HITS / hits.length));
    for (const [place, hit] of hits.entries()) hit.searched = Math.max(hit.searched, worth * PLACE_FADE ** place);
    return hits.length;
  }

  /** A page with few results may look as if scripts were to fill it, which is no reason to do without them. */
  function openResults(url: URL, context: CallContext): Promise<OpenPage> {
    const options = { mayBeEmpty: true, withFullView: true };
    return session.open(url, context, options).catch((error) => {
      if (!(error instanceof WebToolsError && error.code === "browser_unavailable")) throw error;
      return session.open(url, context, { ...options, render: "never" });
    });
  }

  async function search(words: string[], own: string, context: CallContext): Promise<void> {
    const terms = words.join(" ");
    const url = searchUrl(own, terms, encoding);
    const opened = await session.attempt(context, (within) => openResults(url, within));
    if (opened instanceof Error || opened.softError || isRepeat(opened)) {
      // Some sites answer a search without results with an error, so one failure does not show that all will fail.
      if (++failures === MAX_FAILURES && !hasFound()) template = undefined;
      tried.push({ words, hitCount: 0 });
    } else if (hasLeftSearch(opened.page, own, words)) {
      await explorer.take(opened, context);
      Object.assign(candidates.at(opened.page.url) ?? {}, { searched: 1 });
      tried.push({ words, hitCount: 1 });
    } else tried.push({ words, hitCount: await learnFrom(opened, terms, own, context) });
  }

  async function searchAny(searches: string[][], context: CallContext): Promise<boolean> {
    const words = searches.find(isWorthTrying);
    if (!words || tried.length === MAX_SEARCHES) return false;
    if (!template && description) template = await readDescription(description, context);
    if (!template) return false;
    await search(words, template, context);
    return true;
  }

  return {
    hasFound,
    next: (widens, context) => searchAny([...first, ...(widens ? wider : [])], context),
    findMissing: (words, context) => searchAny(asSearches(longestFirst(words).slice(0, MAX_MISSING_WORDS)), context),
    async findNames(context) {
      const titles = new Set(candidates.all().map(({ title }) => title.toLowerCase()));
      const unknown = namesToSearch(question.query).filter((name) => !titles.has(name.toLowerCase()));
      for (const words of asSearches(unknown)) await searchAny([words], context);
    },
  };
}

/** An exact title, or a single hit, may redirect to its page. Results may redirect too, but keep the words in a parameter. */
function hasLeftSearch({ url }: Page, template: string, words: string[]): boolean {
  const landed = new URL(withoutHighlights(url));
  const isResults = [...landed.searchParams.values()].includes(words.join(" ")) || /search/i.test(landed.pathname);
  return !isSearchUrl(landed, template) && !isResults;
}
