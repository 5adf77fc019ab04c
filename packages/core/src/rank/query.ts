import { LRUCache } from "lru-cache";
import { entitiesAskedFor } from "./entities.ts";
import type { LexicalIndex } from "./lexical-index.ts";
import { isStopWord } from "./stop-words.ts";
import { synonymsOf } from "./synonyms.ts";
import { hashOf, Token, tokenize } from "./tokens.ts";
import { type Variant, variantsOf } from "./variants.ts";
import { findWord, type Vocabulary } from "./vocabulary.ts";

export interface Term {
  /** Likest first. */
  variants: Variant[];
  weight: number;
  /** One of `Token`. */
  type: number;
  /** Whether it stands for a kind of thing that the query asks for, such as an amount of money. */
  isEntity: boolean;
  /** Whether finding this term means that a text has something on the query. */
  isTelling: boolean;
}

export interface ParsedQuery {
  terms: Term[];
  /** The terms in the order of the query, with repeats. */
  sequence: Term[];
  /** Each quoted phrase whose words all occur, as word numbers. */
  phrases: number[][];
  /** The type of token that an answer is likely to hold, such as a year for "when". */
  wantedToken: number | undefined;
}

interface QueryToken {
  letters: number[];
  hash: number;
  type: number;
}

/** What a query says, whichever index it is put to. */
interface QueryAnalysis extends Pick<ParsedQuery, "wantedToken"> {
  tokens: QueryToken[];
  /** Those that are no stop words. */
  content: QueryToken[];
  telling: Set<QueryToken>;
  entities: QueryToken[];
  phrases: QueryToken[][];
}

/** The rest of a longer query is ignored. */
export const MAX_QUERY_CHARS = 1000;
/** A synonym or a distant form alone does not show that a page has anything on the query. */
export const MIN_TELLING_LIKENESS = 0.6;
const MAX_TERMS = 128;
const MAX_PHRASES = 8;
const STOP_WORD_WEIGHT = 0.2;
/** Tokens that overlap others count for less. Nobody types an operator without meaning it. */
const WEIGHT_BY_TYPE: Record<number, number> = {
  [Token.compound]: 0.6,
  [Token.gram]: 0.6,
  [Token.syllable]: 0.4,
  [Token.operator]: 1.5,
};
/** That of a synonym, or of the initials of a long name. */
export const OTHER_NAME_LIKENESS = 0.55;
const QUOTED = /["“„«「]([^"“”„«»「」]+)["”“»」]/g;
const LONE_OPERATOR = /(?<=^|[\s"'“])([-<>=!~@#%^&*+|/:$]+|\?[|&?]?(?=\s+\S))(?=$|[\s"'”,]|[?.]$)/g;
const ASKS_FOR_YEAR =
  /^when (?:did|was|were)\b|\b(?:what|which) (?:year|date|decade)\b|^(?:wann|quand|cuándo|когда|متى) |welchem jahr|каком году|ne zaman|hangi yıl|أي (?:عام|سنة)|कब |किस वर्ष|哪一?年|何时|什么时候|ปีใด|ปีไหน|เมื่อใด/i;
const ASKS_FOR_NUMBER =
  /\bhow (?:many|much|long|large|big|old|far|tall|high|often)\b|\b(?:percent(?:age)?|size|number|rate|price|cost|population)\b/i;

function tokensOf(text: string): QueryToken[] {
  const tokens: QueryToken[] = [];
  tokenize(text, (buffer, start, end, type) => {
    const letters: number[] = [];
    for (let at = start; at < end; at++) letters.push(buffer[at] as number);
    tokens.push({ letters, hash: hashOf(buffer, start, end), type });
  });
  return tokens;
}

function addOtherName(variants: Variant[], word: number): void {
  if (word < 0 || variants.some((variant) => variant.word === word)) return;
  const at = variants.findLastIndex(({ likeness }) => likeness >= OTHER_NAME_LIKENESS) + 1;
  variants.splice(at, 0, { word, likeness: OTHER_NAME_LIKENESS });
}

function lookUp(index: LexicalIndex, { letters, hash, type }: QueryToken): Variant[] {
  const { vocabulary } = index;
  const word = findWord(vocabulary, hash);
  const variants = word < 0 ? [] : [{ word, likeness: 1 }];
  if (!isStopWord(hash) && type <= Token.compound && letters.length > 2) {
    variants.push(...variantsOf(index, letters, word));
    for (const synonym of synonymsOf(hash)) addOtherName(variants, findWord(vocabulary, synonym));
  }
  return variants;
}

/** One question looks the same words up many times: for their rarity, for each wording, and as each page arrives. */
const recentLookUps = new WeakMap<Vocabulary, Map<number, Variant[]>>();

function termOf(index: LexicalIndex, token: QueryToken, isTelling: boolean, isEntity: boolean): Term {
  const { hash, type } = token;
  const recent = recentLookUps.get(index.vocabulary) ?? new Map<number, Variant[]>();
  const variants = recent.get(hash) ?? lookUp(index, token);
  if (recent.size === MAX_TERMS) recent.clear();
  recentLookUps.set(index.vocabulary, recent.set(hash, variants));
  const weight = isStopWord(hash) ? STOP_WORD_WEIGHT : (WEIGHT_BY_TYPE[type] ?? 1);
  return { variants: [...variants], weight, type, isEntity, isTelling };
}

/** A page spells a long name out once and then uses its initials, which so stand for each of its words. */
function addInitials(vocabulary: Vocabulary, words: QueryToken[], terms: Map<number, Term>): void {
  const initials = words.map(({ letters }) => letters[0] as number);
  for (let from = 0; from < words.length; from++) {
    for (let to = from + 3; to <= Math.min(words.length, from + 6); to++) {
      const hash = hashOf(initials, from, to);
      const word = isStopWord(hash) ? -1 : findWord(vocabulary, hash);
      for (let at = from; word >= 0 && at < to; at++)
        addOtherName(terms.get(words[at]?.hash ?? 0)?.variants ?? [], word);
    }
  }
}

function analyse(text: string): QueryAnalysis {
  // An operator that stands alone is meant as code.
  const typed = tokensOf(text.includes("`") ? text : text.replace(LONE_OPERATOR, "`$1`"));
  const entities = entitiesAskedFor(text).flatMap(tokensOf);
  const tokens = [...typed, ...entities];
  const content = tokens.filter(({ hash }) => !isStopWord(hash));
  // A lone syllable can be a whole word, but among many it is bound to occur by chance.
  const fewSyllables = content.filter(({ type }) => type === Token.syllable).length <= 1;
  return {
    tokens,
    content,
    entities,
    telling: new Set(content.filter(({ type }) => fewSyllables || type !== Token.syllable)),
    phrases: Array.from(text.matchAll(QUOTED), ([, phrase = ""]) => tokensOf(phrase)),
    wantedToken: ASKS_FOR_YEAR.test(text) ? Token.year : ASKS_FOR_NUMBER.test(text) ? Token.number : undefined,
  };
}

/** On a site, each wording and each of its words is put to every page, again after each round of reading. */
const analyses = new LRUCache<string, QueryAnalysis>({ max: MAX_TERMS, memoMethod: analyse });

/** Looks a query's words up in an index. */
export function parseQuery(index: LexicalIndex, query: string): ParsedQuery {
  const { vocabulary } = index;
  const text = query.slice(0, MAX_QUERY_CHARS).trim();
  const { tokens, content, telling, entities, phrases, wantedToken } = analyses.memo(text);
  const terms = new Map<number, Term>();
  for (const token of tokens) {
    if (terms.has(token.hash) || terms.size === MAX_TERMS) continue;
    const isTelling = telling.has(token) || telling.size === 0;
    terms.set(token.hash, termOf(index, token, isTelling, entities.includes(token)));
  }
  const words = content.filter(({ type }) => type === Token.word);
  addInitials(vocabulary, words, terms);
  const quoted = phrases.map((phrase) => phrase.map(({ hash }) => findWord(vocabulary, hash)));
  return {
    terms: [...terms.values()],
    sequence: tokens.flatMap(({ hash, type }) => (type === Token.syllable ? [] : (terms.get(hash) ?? []))),
    phrases: quoted.filter((phrase) => phrase.length > 0 && !phrase.includes(-1)).slice(0, MAX_PHRASES),
    wantedToken,
  };
}
