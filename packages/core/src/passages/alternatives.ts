import { MAX_QUERY_CHARS, sidesOf } from "../rank/index.ts";
import { truncate } from "../support/index.ts";
import type { Hit, Matches, Question } from "./hits.ts";
import type { IndexedPage } from "./page-index.ts";

/** The query's own best hits keep their share of the best score, however the alternatives rank them. */
const KEPT_HITS = 3;
/** What is left of the share of its other hits. */
const OWN_FACTOR = 0.85;

const QUERY_CUT = `Only the first ${MAX_QUERY_CHARS} characters of the query were used.`;
const MAX_ALTERNATIVES = 5;
const MAX_ALTERNATIVE_CHARS = 150;

/** A question as it is searched for. Models are asked for three alternatives, and a few more are no reason to fail. */
export function questionOf({ query, alternatives = [] }: { [Key in keyof Question]?: Question[Key] | undefined }): {
  query?: string;
  alternatives?: string[];
} {
  const wordings = [query ?? "", ...alternatives].map((wording) => wording.trim());
  const [own, ...others] = [...new Set(wordings)].filter(Boolean);
  if (own === undefined) return {};
  return {
    query: own,
    alternatives: others.slice(0, MAX_ALTERNATIVES).map((wording) => truncate(wording, MAX_ALTERNATIVE_CHARS)),
  };
}

/** Ranks chunks for one wording. Only the query itself is meant for models, which know other wordings themselves. */
export type FindMatches = (wording: string, isOwn: boolean) => Promise<Matches>;

/** The query with its alternatives, and for each side of a comparison, the same without the other sides. */
function otherWordings({ query, alternatives = [] }: Question): string[] {
  const sides = sidesOf(query);
  // A long query is cut at its end, which must not take the alternatives.
  const joined = [...alternatives, query].join(" ");
  const withOnly = (side: string): string =>
    sides.filter((other) => !side.includes(other)).reduce((text, other) => text.replaceAll(other, ""), joined);
  return [...(alternatives.length > 0 ? [joined] : []), ...sides.map((side) => `${side} ${withOnly(side)}`)];
}

/**
 * Ranks by the query and by its other wordings. A chunk counts by its best share of the best score in any of them, so
 * wrong alternatives add passages and cannot push out the best of the query's own, and a comparison brings each side.
 */
export async function withAlternatives(question: Question, find: FindMatches): Promise<Matches> {
  const own = await find(question.query, true);
  if (question.query.length > MAX_QUERY_CHARS) own.notes.push(QUERY_CUT);
  const others: Hit[][] = [];
  for (const wording of otherWordings(question)) others.push((await find(wording, false)).hits);
  if (others.every(({ length }) => length === 0)) return own;

  const topOf = (hits: Hit[]): number => hits[0]?.score ?? 0;
  // The best score keeps saying how much of the question was found.
  const top = Math.max(own.wordsMatch ? topOf(own.hits) : 0, ...others.map(topOf));
  const scaled = (hits: Hit[]): Hit[] => hits.map((hit) => ({ ...hit, score: top * (hit.score / topOf(hits)) }));
  const ownHits = scaled(own.hits).map((hit, at) => (at < KEPT_HITS ? hit : { ...hit, score: OWN_FACTOR * hit.score }));
  const hits = [...ownHits, ...others.flatMap(scaled)].sort((a, b) => b.score - a.score);
  return { hits: distinct(hits), wordsMatch: true, notes: own.notes };
}

/** The first hit of each chunk. Each ranking has its own objects for the parts of a page, of which the first serves all. */
function distinct(hits: Hit[]): Hit[] {
  const parts: { page: IndexedPage; chunks: Set<number> }[] = [];
  return hits.flatMap(({ page, chunk, score }) => {
    const isSame = (other: IndexedPage): boolean =>
      other.part === page.part && (other.whole ?? other) === (page.whole ?? page);
    const part = parts.find((each) => isSame(each.page)) ?? { page, chunks: new Set() };
    if (part.chunks.size === 0) parts.push(part);
    if (part.chunks.has(chunk)) return [];
    part.chunks.add(chunk);
    return { page: part.page, chunk, score };
  });
}
