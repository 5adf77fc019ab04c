import { isStopWord } from "./stop-words.ts";
import { hashOf, Token, tokenize } from "./tokens.ts";
import { findWord, type Variant, type Vocabulary, variantsOf } from "./vocabulary.ts";

export interface Term {
  variants: Variant[];
  weight: number;
  /** Whether finding this term means that the page has something on the query. */
  isTelling: boolean;
}

export interface Query {
  terms: Term[];
  /** The query's tokens in order, as positions in `terms`. */
  sequence: number[];
  /** Each quoted phrase whose words all occur, as word numbers. */
  phrases: number[][];
}

export const Q = { stop: 0.1, syllable: 0.4, gram: 0.6, compound: 1, operator: 1, number: 1, long: 0, caps: 0 };
/** The rest of a longer query is ignored. */
export const MAX_QUERY_CHARS = 1000;
const MAX_TERMS = 128;
const QUOTED = /["“„«「]([^"“”„«»「」]+)["”“»」]/g;
const LONE_OPERATOR = /(?<=^|[\s"'“])([-<>=!~@#%^&*+|/:$]+|\?[|&?]?(?=\s+\S))(?=$|[\s"'”,]|[?.]$)/g;

interface QueryToken {
  letters: Uint16Array;
  hash: number;
  type: number;
}

function tokensOf(text: string): QueryToken[] {
  const tokens: QueryToken[] = [];
  tokenize(text, (letters, start, end, type) => {
    tokens.push({ letters: letters.slice(start, end), hash: hashOf(letters, start, end), type });
  });
  return tokens;
}

const isMinor = (token: QueryToken): boolean => token.type === Token.syllable || isStopWord(token.hash);

function termOf(vocabulary: Vocabulary, token: QueryToken, isTelling: boolean): Term {
  const { letters, type } = token;
  const isStop = isStopWord(token.hash);
  const weight = isStop
    ? Q.stop
    : ([1 + Q.long * (Math.min(letters.length, 10) - 6), Q.compound, Q.number, Q.operator, Q.syllable, Q.gram][
        type
      ] as number);
  if (type <= Token.compound && !isStop && letters.length > 2) {
    return { variants: variantsOf(vocabulary, letters), weight, isTelling };
  }
  const word = findWord(vocabulary, letters);
  return { variants: word < 0 ? [] : [{ word, likeness: 1 }], weight, isTelling };
}

/** Looks a query's words up in a vocabulary. */
export function parseQuery(vocabulary: Vocabulary, query: string): Query {
  const text = query.slice(0, MAX_QUERY_CHARS).trim();
  // An operator that stands alone is meant as code.
  const tokens = tokensOf(text.includes("`") ? text : text.replace(LONE_OPERATOR, "`$1`"));
  const onlyMinor = tokens.every(isMinor);
  const terms: Term[] = [];
  const positions = new Map<number, number>();
  const sequence: number[] = [];
  for (const token of tokens) {
    if (!positions.has(token.hash)) {
      if (terms.length === MAX_TERMS) break;
      positions.set(token.hash, terms.push(termOf(vocabulary, token, onlyMinor || !isMinor(token))) - 1);
    }
    if (token.type !== Token.syllable) sequence.push(positions.get(token.hash) as number);
  }
  const phrases = Array.from(text.matchAll(QUOTED), ([, phrase = ""]) =>
    tokensOf(phrase).map((token) => findWord(vocabulary, token.letters)),
  );
  return { terms, sequence, phrases: phrases.filter((words) => words.length > 0 && !words.includes(-1)) };
}
