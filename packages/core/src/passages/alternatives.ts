import { truncate } from "../support/index.ts";
import type { Hit, Matches, Question } from "./hits.ts";
import type { IndexedPage } from "./page-index.ts";

/** The query's own best hits keep their share of the best score, however the alternatives rank them. */
const KEPT_HITS = 3;
/** What is left of the share of its other hits. */
const OWN_FACTOR = 0.85;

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

/**
 * Ranks by the query, and by the query joined with its alternatives. A chunk counts by its better share of the best
 * score in the two, so wrong alternatives add passages and cannot push out the best of the query's own.
 */
export async function withAlternatives({ query, alternatives = [] }: Question, find: FindMatches): Promise<Matches> {
  const own = await find(query, true);
  if (alternatives.length === 0) return own;
  // A long query is cut at its end, which must not take the alternatives.
  const joined = await find([...alternatives, query].join(" "), false);
  if (joined.hits.length === 0) return own;

  const ownTop = own.hits[0]?.score ?? 0;
  const joinedTop = joined.hits[0]?.score ?? 0;
  // The best score keeps saying how much of the question was found.
  const top = Math.max(own.wordsMatch ? ownTop : 0, joinedTop);
  const hits = [
    ...own.hits.map((hit, at) => ({ ...hit, score: (at < KEPT_HITS ? 1 : OWN_FACTOR) * top * (hit.score / ownTop) })),
    ...joined.hits.map((hit) => ({ ...hit, score: top * (hit.score / joinedTop) })),
  ];
  return { hits: distinct(hits.sort((a, b) => b.score - a.score)), wordsMatch: true, notes: own.notes };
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
