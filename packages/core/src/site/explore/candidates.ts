import type { Link } from "../../content/index.ts";
import type { PageLabels } from "../../rank/index.ts";
import type { OpenPage } from "../../read/index.ts";
import { oneLine } from "../../support/index.ts";
import type { JudgedLink } from "../link-kind/index.ts";
import { isAsset, isRunaway, pageKey, pageUrl, siteOf } from "../urls.ts";
import type { Mention } from "./mentions.ts";
import { hubLikelihood, relevancePrior } from "./priors.ts";

/** A page of the site that is known to exist, with what has been learnt about it. Scores run from 0 to 1. */
export interface Candidate extends PageLabels {
  url: URL;
  /** `dropped`: it failed, or turned out to be another page's address. The last three say why it is left alone. */
  state: "unread" | "read" | "dropped" | "robots" | "action" | "not_content";
  /** The links to it that are yet to be judged, each with those of its page. */
  unjudged: { link: JudgedLink; siblings?: Link[] }[];
  title: string;
  /** Whether the title is that of the whole page, and not of a section. */
  hasOwnTitle: boolean;
  /** Its first entry in a list. */
  description: string;
  /** False while only a sitemap or another list has named it. */
  isLinked: boolean;
  /** How many pages link to it. */
  inlinks: number;
  hub: number;
  prior: number;
  /** The best relevance among the pages that link to it. */
  inherited: number;
  /** The score of the best passage that links to it. */
  cited: number;
  /** How well its whole text matches, where the site's search index tells. */
  content: number;
  /** How near it is to the query in meaning, where a model has judged that. */
  meaning: number;
  /** How high the site's own search put it. */
  searched: number;
  /** Which page of a listing it is, from 1. */
  pageNumber: number;
}

export interface ExploredPage extends OpenPage {
  candidate: Candidate | undefined;
  /** Whether it only names other pages. */
  isListing: boolean;
  /** The next page of the listing that it is a page of. */
  nextPage: Candidate | undefined;
}

export interface Candidates {
  /** The candidate for an address, made if it is new. Nothing for what is no page of the site. */
  at(address: string): Candidate | undefined;
  add(mentions: Mention[], inherited?: number): void;
  /** In the order of discovery. */
  all(): Candidate[];
}

export const MAX_CANDIDATES = 100_000;
const MAX_TITLE_CHARS = 120;
/** A shorter name is often only "Next" or "more". */
const MIN_TELLING_TITLE_CHARS = 9;

export function createCandidates(start: URL, query: string, wordCount: number): Candidates {
  const byKey = new Map<string, Candidate>();
  /** Menus and indexes give the same addresses again and again. */
  const byAddress = new Map<string, Candidate | undefined>();

  function at(address: string): Candidate | undefined {
    if (!byAddress.has(address)) byAddress.set(address, lookUp(address));
    return byAddress.get(address);
  }

  function lookUp(address: string): Candidate | undefined {
    const url = pageUrl(address);
    if (!url || siteOf(url) !== siteOf(start)) return undefined;
    const key = pageKey(url);
    if (!byKey.has(key) && byKey.size < MAX_CANDIDATES && !isAsset(url) && !isRunaway(url))
      byKey.set(key, newCandidate(url, relevancePrior(url, start, query), wordCount));
    return byKey.get(key);
  }

  return {
    at,
    all: () => [...byKey.values()],
    add(mentions, inherited = 0) {
      for (const mention of mentions) {
        const candidate = at(mention.address);
        if (candidate) merge(candidate, mention, inherited, start);
      }
    },
  };
}

function newCandidate(url: URL, prior: number, wordCount: number): Candidate {
  return {
    url,
    state: "unread",
    unjudged: [{ link: { url } }],
    title: "",
    hasOwnTitle: false,
    description: "",
    labelCount: 0,
    isLinked: false,
    inlinks: 0,
    matches: [],
    covered: new Float32Array(wordCount),
    named: new Float32Array(wordCount),
    hub: 0,
    prior,
    inherited: 0,
    cited: 0,
    content: 0,
    meaning: 0,
    searched: 0,
    pageNumber: 1,
  };
}

function isBetterTitle({ state, title, hasOwnTitle }: Candidate, name: string): boolean {
  if (state === "read" && title) return false;
  return !hasOwnTitle || (title.length < MIN_TELLING_TITLE_CHARS && name.length > title.length);
}

function merge(candidate: Candidate, mention: Mention, inherited: number, start: URL): void {
  for (const name of mention.names) {
    candidate.hub = Math.max(candidate.hub, hubLikelihood(candidate.url, name, start));
    if (isBetterTitle(candidate, name))
      Object.assign(candidate, { title: oneLine(name, MAX_TITLE_CHARS), hasOwnTitle: true });
  }
  candidate.title ||= oneLine(mention.sectionName ?? "", MAX_TITLE_CHARS);
  candidate.description ||= mention.description ?? "";
  candidate.inherited = Math.max(candidate.inherited, inherited);
  candidate.labelCount = Math.max(candidate.labelCount, mention.labelCount);
  candidate.inlinks++;
  for (const match of mention.matches) {
    candidate.matches.push(match);
    for (const [word, value] of match.byWord.entries()) {
      candidate.covered[word] = Math.max(candidate.covered[word] ?? 0, value);
      candidate.named[word] = Math.max(candidate.named[word] ?? 0, value ** 2 * match.precision);
    }
  }
}
