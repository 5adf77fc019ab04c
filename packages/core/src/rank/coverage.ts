import { listAt } from "./int-list.ts";
import type { LexicalIndex } from "./lexical-index.ts";
import { MIN_TELLING_LIKENESS, parseQuery, type Term } from "./query.ts";

/** Two words that stand together as in the query count for this much, beside 1 for a telling word. */
const PAIR_WEIGHT = 0.5;

export interface Coverage {
  /** The query's telling terms that occur anywhere in the index, by their position. */
  termsFound: Set<number>;
  /** What one text has of the query, with its nearest heading. Unlike a score, `amount` means the same in any index. */
  of(text: number): { terms: number[]; amount: number };
}

/** Which of a query's words an index has, and where. */
export function coverageOf(index: LexicalIndex, query: string): Coverage {
  const { terms, sequence } = parseQuery(index, query);
  const termOfWord = new Map<number, Term>();
  for (const term of terms) {
    for (const { word, likeness } of term.variants) {
      if (likeness === 1 || (likeness >= MIN_TELLING_LIKENESS && !termOfWord.has(word))) termOfWord.set(word, term);
    }
  }
  const tellingAmong = (found: Set<Term | undefined>): number[] =>
    terms.flatMap((term, at) => (term.isTelling && found.has(term) ? at : []));
  const termsAt = (place: number) => Array.from(listAt(index.words, place), (word) => termOfWord.get(word));

  return {
    termsFound: new Set(tellingAmong(new Set(termOfWord.values()))),
    of(text) {
      const heading = index.headingOf[text] ?? -1;
      const found = [...(heading < 0 ? [] : termsAt(index.headingOf.length + heading)), undefined, ...termsAt(text)];
      const standsTogether = (term: Term, at: number): boolean =>
        at > 0 && found.some((each, place) => each === term && found[place - 1] === sequence[at - 1]);
      const telling = tellingAmong(new Set(found));
      return { terms: telling, amount: telling.length + PAIR_WEIGHT * sequence.filter(standsTogether).length };
    },
  };
}
