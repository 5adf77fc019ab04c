import { lengthAt } from "./int-list.ts";
import type { LexicalIndex } from "./lexical-index.ts";
import { parseQuery } from "./query.ts";

/** Inverse document frequency. */
export const rarityOf = (frequency: number, placeCount: number): number =>
  Math.log(1 + (placeCount + 1) / (frequency + 0.5));

/**
 * The rarity of each term of a query over several indexes together. Judged by one page alone, the word that the page is
 * about would count for least on the very page that answers.
 */
export function sharedRarities(indexes: LexicalIndex[], query: string): number[] {
  const totals: { frequency: number; likeness: number }[] = [];
  let placeCount = 0;
  for (const index of indexes) {
    placeCount += index.words.starts.length - 1;
    for (const [at, { variants }] of parseQuery(index, query).terms.entries()) {
      const total = totals[at] ?? { frequency: 0, likeness: 0 };
      for (const { word, likeness } of variants) {
        total.frequency += likeness * lengthAt(index.places, word);
        total.likeness = Math.max(total.likeness, likeness);
      }
      totals[at] = total;
    }
  }
  return totals.map(({ frequency, likeness }) =>
    rarityOf(Math.min(placeCount, frequency / (likeness || 1)), placeCount),
  );
}
