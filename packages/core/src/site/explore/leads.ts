import { oneLine } from "../../support/index.ts";
import { isAsset, isRunaway, pageKey, pageUrl, siteOf } from "../urls.ts";
import type { LabelMatch, Mention } from "./mentions.ts";
import { hubLikelihood, relevancePrior } from "./priors.ts";

/** A page of the site that is known to exist, with what has been learnt about it. Scores run from 0 to 1. */
export interface Lead {
  url: URL;
  /** `dropped`: it failed, or turned out to be another page's address. `signOut`: reading it could end a login. */
  state: "unread" | "read" | "dropped" | "disallowed" | "signOut";
  title: string;
  /** Whether the title is that of the whole page, and not of a section. */
  hasOwnTitle: boolean;
  /** Its first entry in a list. */
  description: string;
  /** The most labels that one page has for it. */
  labelCount: number;
  /** How many pages link to it. */
  inlinks: number;
  matches: LabelMatch[];
  /** For each word of the query, its best match in any label. */
  covered: Float32Array;
  /** For each word of the query, how near a label comes to having only the query's words, and that one among them. */
  named: Float32Array;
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
}

export interface Leads {
  /** The lead for an address, made if it is new. Nothing for what is no page of the site. */
  at(address: string): Lead | undefined;
  add(mentions: Mention[], inherited?: number): void;
  /** In the order of discovery. */
  all(): Lead[];
}

export const MAX_LEADS = 100_000;
const MAX_TITLE_CHARS = 120;
/** A shorter name is often only "Next" or "more". */
const MIN_TELLING_TITLE_CHARS = 9;

export function createLeads(start: URL, query: string, wordCount: number): Leads {
  const byKey = new Map<string, Lead>();

  function at(address: string): Lead | undefined {
    const url = pageUrl(address);
    if (!url || siteOf(url) !== siteOf(start)) return undefined;
    const key = pageKey(url);
    if (!byKey.has(key) && byKey.size < MAX_LEADS && !isAsset(url) && !isRunaway(url))
      byKey.set(key, newLead(url, relevancePrior(url, start, query), wordCount));
    return byKey.get(key);
  }

  return {
    at,
    all: () => [...byKey.values()],
    add(mentions, inherited = 0) {
      for (const mention of mentions) {
        const lead = at(mention.address);
        if (lead) merge(lead, mention, inherited, start);
      }
    },
  };
}

function newLead(url: URL, prior: number, wordCount: number): Lead {
  return {
    url,
    state: "unread",
    title: "",
    hasOwnTitle: false,
    description: "",
    labelCount: 0,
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
  };
}

function isBetterTitle({ state, title, hasOwnTitle }: Lead, name: string): boolean {
  if (state === "read" && title) return false;
  return !hasOwnTitle || (title.length < MIN_TELLING_TITLE_CHARS && name.length > title.length);
}

function merge(lead: Lead, mention: Mention, inherited: number, start: URL): void {
  for (const name of mention.names) {
    lead.hub = Math.max(lead.hub, hubLikelihood(lead.url, name, start));
    if (isBetterTitle(lead, name)) Object.assign(lead, { title: oneLine(name, MAX_TITLE_CHARS), hasOwnTitle: true });
  }
  lead.title ||= oneLine(mention.sectionName ?? "", MAX_TITLE_CHARS);
  lead.description ||= mention.description ?? "";
  lead.inherited = Math.max(lead.inherited, inherited);
  lead.labelCount = Math.max(lead.labelCount, mention.labelCount);
  lead.inlinks++;
  for (const match of mention.matches) {
    lead.matches.push(match);
    for (const [word, value] of match.byWord.entries()) {
      lead.covered[word] = Math.max(lead.covered[word] ?? 0, value);
      lead.named[word] = Math.max(lead.named[word] ?? 0, value ** 2 * match.precision);
    }
  }
}
