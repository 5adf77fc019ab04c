import { quoting } from "../content/index.ts";
import { messageOf } from "../errors/index.ts";
import { withinTime } from "../support/index.ts";
import type { Clock } from "./clock.ts";
import { similarities } from "./dense.ts";
import { MAX_QUERY_CHARS } from "./query.ts";
import { bestFirst, type Embedder, type Reranker, type ScoredText } from "./types.ts";

/** The models that improve on a lexical ranking. */
export interface Refiners {
  embedder?: Embedder | undefined;
  reranker?: Reranker | undefined;
}

/** The texts that are being ranked: those from `from` up to `count`. */
export interface RankedTexts {
  from: number;
  count: number;
  /** Set when they were all chosen as likely answers, so that none is worth adding and a word more or less says little. */
  isShortlist?: boolean;
  /** A text as a model should read it, with its heading. */
  textAt(index: number): string;
  /** The same with what leads up to it, for a reranker, which can tell what a pronoun stands for. */
  inContextAt(index: number): string;
}

export interface Ranking {
  ranked: ScoredText[];
  /** What went wrong, if the ranking is a poorer one than was asked for. */
  notes: string[];
}

/** What each model's verdict counts for, beside 1 for the ranking before it. */
const DENSE_WEIGHT = 0.55;
const RERANK_WEIGHT = 0.25;
/** The text that is nearest in meaning scores at least this share of the best, even if it has no word of the query. */
const NEAREST_SHARE = 0.75;
const RERANKED_TEXTS = 28;
/** Texts embedded for one query. On a longer page: the best by their words, and others spread evenly. */
export const MAX_EMBEDDED_TEXTS = 512;
/** The texts of a shortlist that are embedded, and what a standard deviation of nearness multiplies a score by. */
const SHORTLIST = { texts: 200, factor: 1.22 };
const MAX_RERANK_MS = 10_000;

/** The note on a stage that failed, after which the call goes on without it. */
export function failureNote(stage: string, error: unknown): string {
  return quoting(`The ${stage} failed and was left out.`, messageOf(error), 200);
}

function worthEmbedding(lexical: ScoredText[], { from, count, isShortlist }: RankedTexts): number[] {
  if (isShortlist) return lexical.slice(0, SHORTLIST.texts).map(({ index }) => index);
  const chosen = new Set(lexical.slice(0, MAX_EMBEDDED_TEXTS / 2).map(({ index }) => index));
  const step = count - from <= MAX_EMBEDDED_TEXTS ? 1 : (count - from) / (MAX_EMBEDDED_TEXTS - chosen.size);
  for (let at = from; at < count && chosen.size < MAX_EMBEDDED_TEXTS; at += step) chosen.add(Math.floor(at));
  return [...chosen];
}

/** Scores on any scale as shares of the way from `floor` to the best. All 0 when they tell nothing apart. */
function shares(scores: number[], floor: number): number[] {
  const range = Math.max(...scores) - floor;
  return scores.map((score) => (range > 1e-6 ? Math.max(0, score - floor) / range : 0));
}

/** Models favour long texts, which also take more of a budget. */
const brevity = (text: string): number => (text.length + 100) ** -0.17;

function fuse(lexical: ScoredText[], embedded: number[], texts: string[], cosines: number[]): ScoredText[] {
  const mean = cosines.reduce((sum, cosine) => sum + cosine, 0) / cosines.length;
  const nearness = shares(cosines, cosines.length > 1 ? mean : 0);
  if (!nearness.includes(1)) return lexical;
  const lexicalTop = lexical[0]?.score ?? 1;
  const byWords = new Map(lexical.map(({ index, score }) => [index, score / lexicalTop]));
  const fused = embedded.map((index, at) => ({
    index,
    score: ((byWords.get(index) ?? 0) + DENSE_WEIGHT * (nearness[at] ?? 0)) * brevity(texts[at] ?? ""),
  }));
  const top = Math.max(...fused.map(({ score }) => score));
  const nearest = fused[nearness.indexOf(1)] as ScoredText;
  nearest.score = Math.max(nearest.score, NEAREST_SHARE * top);
  // The best score keeps saying how much of the query was found.
  const scaled = fused.map(({ index, score }) => ({ index, score: (score / top) * lexicalTop }));
  return scaled.filter(({ score }) => score > 0).sort(bestFirst);
}

/** Unlike in `fuse`, meaning can here outweigh the words. Texts past the last cosine count as of middling nearness. */
function weighByMeaning(shortlist: ScoredText[], cosines: number[]): ScoredText[] {
  const mean = cosines.reduce((sum, cosine) => sum + cosine, 0) / cosines.length;
  const deviation = Math.sqrt(cosines.reduce((sum, cosine) => sum + (cosine - mean) ** 2, 0) / cosines.length);
  if (!(deviation > 1e-6)) return shortlist;
  const weighed = shortlist.map(({ index, score }, at) => ({
    index,
    score: score * SHORTLIST.factor ** (((cosines[at] ?? mean) - mean) / deviation),
  }));
  // The texts trade places and the places keep their scores, so that the model does not change how much is shown.
  return weighed.sort(bestFirst).map(({ index }, at) => ({ index, score: shortlist[at]?.score ?? 0 }));
}

async function rerank(
  query: string,
  ranked: ScoredText[],
  texts: RankedTexts,
  reranker: Reranker,
  clock: Clock,
): Promise<ScoredText[]> {
  const leaders = ranked.slice(0, RERANKED_TEXTS);
  const leaderTexts = leaders.map(({ index }) => texts.inContextAt(index));
  const timeoutMs = Math.min(MAX_RERANK_MS, clock.remainingMs() / 2);
  const reply = await withinTime(timeoutMs, clock.signal, (signal) => reranker.rerank(query, leaderTexts, { signal }));
  const scores = reply?.length === leaders.length ? Array.from(reply) : [];
  if (scores.length === 0 || !scores.every(Number.isFinite))
    throw new Error("It did not return one number for each text.");
  const judged = shares(scores, Math.min(...scores));
  if (!judged.includes(1)) return ranked;
  const top = leaders[0]?.score ?? 1;
  const order = leaders.map(({ index, score }, at) => ({
    index,
    // The reranker's own first choice always comes first.
    score:
      Number(at === judged.indexOf(1)) +
      (score / top + RERANK_WEIGHT * (judged[at] ?? 0)) * brevity(texts.textAt(index)),
  }));
  // The leaders trade places and the places keep their scores, so scores stay comparable with those further down.
  return order
    .sort(bestFirst)
    .map(({ index }, at) => ({ index, score: leaders[at]?.score ?? 0 }))
    .concat(ranked.slice(RERANKED_TEXTS));
}

/** Fuses a lexical ranking with a dense one, then reranks the best. A model that fails costs only a note. */
export async function refine(
  wholeQuery: string,
  lexical: ScoredText[],
  texts: RankedTexts,
  { embedder, reranker }: Refiners,
  clock: Clock,
): Promise<Ranking> {
  const query = wholeQuery.slice(0, MAX_QUERY_CHARS).toWellFormed();
  const { signal } = clock;
  const notes: string[] = [];
  const noteFailure = (stage: string, error: unknown): void => {
    signal.throwIfAborted();
    notes.push(failureNote(stage, error));
  };
  let ranked = lexical;
  if (embedder && texts.count > texts.from) {
    try {
      const embedded = worthEmbedding(lexical, texts);
      const options = { signal, timeoutMs: clock.remainingMs() / 2 };
      const embeddedTexts = embedded.map(texts.textAt);
      const cosines = await similarities(query, embeddedTexts, embedder, options);
      if (cosines.length < embedded.length) notes.push("The embedder had time for only part of the page.");
      ranked = texts.isShortlist ? weighByMeaning(lexical, cosines) : fuse(lexical, embedded, embeddedTexts, cosines);
    } catch (error) {
      noteFailure("embedder", error);
    }
  }
  if (reranker && ranked.length > 1) {
    try {
      ranked = await rerank(query, ranked, texts, reranker, clock);
    } catch (error) {
      noteFailure("reranker", error);
    }
  }
  return { ranked, notes };
}
