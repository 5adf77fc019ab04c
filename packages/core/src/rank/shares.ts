/** Scales scores so that the best is 1. */
export function sharesOfBest(scores: number[]): number[] {
  const best = Math.max(...scores) || 1;
  return scores.map((score) => score / best);
}
