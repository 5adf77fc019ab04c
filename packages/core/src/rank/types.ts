/** Turns texts into vectors whose cosine says how near they are in meaning. */
export interface Embedder {
  /**
   * One vector for each text, in order. `kind` serves models that treat questions and passages differently.
   * A query's vector of zeros means that the model cannot judge it, and leaves the ranking to the words.
   */
  embed(texts: string[], options: { signal: AbortSignal; kind: "query" | "passage" }): Promise<ArrayLike<number>[]>;
  /** The most texts in one call of `embed`. Default 32. */
  batchSize?: number;
}

/** Judges how well each of a few texts answers a query. */
export interface Reranker {
  /** One score for each text, in order. Higher is better, on any scale. */
  rerank(query: string, texts: string[], options: { signal: AbortSignal }): Promise<ArrayLike<number>>;
}

/** A text's place in the list that was ranked, and its score. */
export interface ScoredText {
  index: number;
  score: number;
}

/** Orders by score, and the earlier first among equals. */
export const bestFirst = (a: ScoredText, b: ScoredText): number => b.score - a.score || a.index - b.index;

/** Scales scores so that the best is 1. */
export function sharesOfBest(scores: number[]): number[] {
  const best = scores.reduce((top, score) => Math.max(top, score), 0) || 1;
  return scores.map((score) => score / best);
}
