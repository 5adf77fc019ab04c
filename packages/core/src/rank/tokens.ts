import { Class, classOf, folded, spellOut } from "./characters.ts";

export const Token = {
  word: 0,
  /** `max_chars` or `maxChars` as one word. It follows its parts. */
  compound: 1,
  number: 2,
  operator: 3,
  /** A single syllable, which says little beside the pairs that it is part of. */
  syllable: 4,
  /** A few neighbouring characters of a script without spaces. */
  gram: 5,
  year: 6,
} as const;

/** Receives a token as `letters[start..end)`. The array is reused for the next token. */
export type TokenSink = (letters: Uint16Array, start: number, end: number, type: number) => void;

/** The rest of a longer word is ignored. */
const MAX_WORD_CHARS = 48;
const MAX_OPERATOR_CHARS = 4;
const UNSPACED_GRAM_CHARS = 3;
const [BACKTICK, BACKSLASH, STAR] = [96, 92, 42];
/** Alone and outside code, these are punctuation or Markdown. */
const PUNCTUATION = new Set(Array.from("-:?!/|#>", (character) => character.charCodeAt(0)));

const letters = new Uint16Array(MAX_WORD_CHARS);
let depth = 0;

function typeOfPart(lastClass: number, start: number, end: number): number {
  if (lastClass !== Class.digit) return Token.word;
  const century = (letters[start] as number) * 10 + (letters[start + 1] as number) - 11 * 48;
  return end - start === 4 && century >= 10 && century <= 20 ? Token.year : Token.number;
}

const ARABIC_ARTICLE = /^(?:[وف]?[بك]?ال|و?لل)(?=..)|^و(?=...)/;

/** Arabic writes "the", "and" and some prepositions as part of the next word. */
function afterArticle(start: number, end: number): number {
  if ((letters[start] as number) >> 8 !== 0x06) return start;
  const opening = String.fromCharCode(...letters.subarray(start, Math.min(end, start + 6)));
  return start + (ARABIC_ARTICLE.exec(opening)?.[0].length ?? 0);
}

function readWord(text: string, from: number, sink: TokenSink): number {
  let length = 0;
  let partStart = 0;
  let previous: number = Class.gap;
  let hasLetters = false;
  let at = from;
  for (; at < text.length; at++) {
    const code = text.charCodeAt(at);
    const current = classOf(code);
    if (current === Class.ignored || (code === BACKSLASH && text[at + 1] === "_")) continue;
    if (current < Class.lower || current > Class.underscore) break;
    if (length === MAX_WORD_CHARS) continue;
    const startsPart =
      current !== previous &&
      (current === Class.underscore ||
        (current === Class.upper && previous === Class.lower) ||
        (current === Class.digit) !== (previous === Class.digit));
    if (startsPart && length > partStart) {
      sink(letters, partStart, length, typeOfPart(previous, partStart, length));
      partStart = length;
    } else if (current === Class.lower && previous === Class.upper && length - partStart > 2 && text[at] !== "s") {
      // The last capital of `HTTPServer` begins the next part.
      sink(letters, partStart, length - 1, Token.word);
      partStart = length - 1;
    }
    previous = current;
    if (current === Class.underscore) continue;
    hasLetters ||= current !== Class.digit;
    letters[length++] = folded[code] as number;
  }
  if (length > partStart)
    sink(letters, afterArticle(partStart, length), length, typeOfPart(previous, partStart, length));
  if (partStart > 0 && partStart < length && hasLetters) sink(letters, 0, length, Token.compound);
  return at;
}

function readOperator(text: string, from: number, inCode: boolean, sink: TokenSink): number {
  let length = 0;
  let at = from;
  for (; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === BACKSLASH || (code === STAR && !inCode && text.charCodeAt(at - 1) !== BACKSLASH)) continue;
    if (classOf(code) !== Class.symbol) break;
    if (length <= MAX_OPERATOR_CHARS) letters[length++] = code;
  }
  const isPunctuation = length === 1 && !inCode && PUNCTUATION.has(letters[0] as number);
  if (length > 0 && length <= MAX_OPERATOR_CHARS && !isPunctuation) sink(letters, 0, length, Token.operator);
  return at;
}

/** Overlapping grams need no dictionary, and find a word however the text around it would be segmented. */
function readUnspaced(text: string, from: number, script: number, sink: TokenSink): number {
  const size = script === Class.syllable ? 2 : UNSPACED_GRAM_CHARS;
  let length = 0;
  let at = from;
  for (; at < text.length && classOf(text.charCodeAt(at)) === script; at++) {
    if (length === size) letters.copyWithin(0, 1, length--);
    letters[length++] = folded[text.charCodeAt(at)] as number;
    if (length === size) sink(letters, 0, size, Token.gram);
    const isHalf = (text.charCodeAt(at) & 0xf800) === 0xd800;
    if (script === Class.syllable && !isHalf) sink(letters, length - 1, length, Token.syllable);
  }
  if (script === Class.unspaced && length < size) sink(letters, 0, length, Token.gram);
  return at;
}

/** Finds the words, identifiers and operators of a text in any script, without making a string for any of them. */
export function tokenize(source: string, sink: TokenSink): void {
  // A sink may tokenize in its turn, as the first look for a stop word does, and must get its own letters back.
  const outer = depth++ > 0 ? letters.slice() : undefined;
  try {
    readTokens(spellOut(source), sink);
  } finally {
    depth--;
    if (outer) letters.set(outer);
  }
}

function readTokens(text: string, sink: TokenSink): void {
  let inCode = false;
  for (let at = 0; at < text.length; ) {
    const code = text.charCodeAt(at);
    const current = classOf(code);
    if (current <= Class.ignored) {
      if (code === BACKTICK) inCode = !inCode;
      at++;
    } else if (current <= Class.underscore) at = readWord(text, at, sink);
    else if (current === Class.symbol) at = readOperator(text, at, inCode, sink);
    else at = readUnspaced(text, at, current, sink);
  }
}

/** FNV-1a. Words are told apart by this alone: a clash among one page's words is rare and only blurs a score. */
export function hashOf(characters: ArrayLike<number>, start: number, end: number): number {
  let hash = 0x811c9dc5;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ (characters[at] as number), 0x01000193);
  return hash ^ (hash >>> 15);
}
