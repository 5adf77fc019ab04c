import { IntList, invert, type Lists, listAt } from "./int-list.ts";
import { hashOf, Token, type TokenSink } from "./tokens.ts";

/** The distinct tokens of some texts, numbered from 0. */
export interface Vocabulary {
  /** An open-addressed table of word numbers plus one. */
  slots: Int32Array;
  hashes: Int32Array;
  types: Uint8Array;
  /** Each word's letters. Empty for tokens that only match exactly. */
  spellings: Lists;
  /** The words that hold each group of three letters, by the group's hash. */
  wordsByTrigram: Lists;
}

/** A word of the vocabulary that can stand for a word of the query. */
export interface Variant {
  word: number;
  /** 1 for the same word. */
  likeness: number;
}

export const V = { minLike: 0.5, prefixPow: 1, inner: 0.8, scale: 0.9, typo: 0.75, minPrefix: 4, pow: 1 };
/** Beyond this many words, as in a page of random letters, new ones only match exactly. */
const MAX_SPELLED_WORDS = 200_000;
const MAX_VARIANTS = 24;

function slotOf(slots: Int32Array, hashes: Int32Array, hash: number): number {
  const mask = slots.length - 1;
  let slot = hash & mask;
  while (slots[slot] !== 0 && hashes[(slots[slot] as number) - 1] !== hash) slot = (slot + 1) & mask;
  return slot;
}

/** Calls `visit` with a bucket for each three letters of a word, the first group being its start and two letters. */
function eachTrigram(
  letters: ArrayLike<number>,
  start: number,
  end: number,
  mask: number,
  visit: (bucket: number) => void,
): void {
  for (let at = start; at + 1 < end; at++) {
    const before = at > start ? (letters[at - 1] as number) : 0;
    const mixed = Math.imul((before * 961 + (letters[at] as number)) * 977 + (letters[at + 1] as number), 0x9e3779b1);
    visit((mixed >>> 12) & mask);
  }
}

function indexTrigrams(spellings: Lists, bucketCount: number): Lists {
  const starts = new Int32Array(spellings.starts.length);
  const buckets = new IntList();
  const add = (bucket: number): void => buckets.push(bucket);
  for (let word = 0; word + 1 < starts.length; word++) {
    eachTrigram(
      spellings.values,
      spellings.starts[word] as number,
      spellings.starts[word + 1] as number,
      bucketCount - 1,
      add,
    );
    starts[word + 1] = buckets.length;
  }
  return invert({ starts, values: buckets.values.subarray(0, buckets.length) }, bucketCount);
}

/** Numbers tokens as they come, and appends each one's number to `words`. */
export function vocabularyBuilder(words: IntList): { add: TokenSink; finish(): Vocabulary } {
  let slots = new Int32Array(1024);
  const [hashes, types, starts, spelled] = [new IntList(), new IntList(), new IntList(), new IntList()];
  starts.push(0);

  function grow(): void {
    slots = new Int32Array(slots.length * 4);
    for (let word = 0; word < hashes.length; word++) {
      slots[slotOf(slots, hashes.values, hashes.values[word] as number)] = word + 1;
    }
  }

  return {
    add(letters, start, end, type) {
      const hash = hashOf(letters, start, end);
      const slot = slotOf(slots, hashes.values, hash);
      const known = slots[slot] as number;
      words.push(known ? known - 1 : hashes.length);
      if (known) return;
      hashes.push(hash);
      types.push(type);
      slots[slot] = hashes.length;
      if (type <= Token.compound && hashes.length < MAX_SPELLED_WORDS) {
        for (let at = start; at < end; at++) spelled.push(letters[at] as number);
      }
      starts.push(spelled.length);
      if (hashes.length * 2 > slots.length) grow();
    },
    finish() {
      const spellings = { starts: starts.toArray(), values: spelled.toArray() };
      const wordsByTrigram = indexTrigrams(spellings, Math.min(slots.length, 1 << 18));
      return { slots, hashes: hashes.toArray(), types: Uint8Array.from(types.toArray()), spellings, wordsByTrigram };
    },
  };
}

/** A token's number, or -1. */
export function findWord({ slots, hashes }: Vocabulary, letters: Uint16Array): number {
  return (slots[slotOf(slots, hashes, hashOf(letters, 0, letters.length))] as number) - 1;
}

/** How alike two words are, from 0 to 1. Most languages inflect a word at its end, so a shared start counts most. */
function likenessOf(a: ArrayLike<number>, b: ArrayLike<number>, sharedTrigrams: number): number {
  const [shorter, longer] = [Math.min(a.length, b.length), Math.max(a.length, b.length)];
  let prefix = 0;
  while (prefix < shorter && a[prefix] === b[prefix]) prefix++;
  let suffix = 0;
  while (suffix < shorter - prefix && a[a.length - 1 - suffix] === b[b.length - 1 - suffix]) suffix++;
  const isStem = prefix >= V.minPrefix || (prefix === 3 && shorter <= 4 && (shorter === 3 || longer <= 6));
  const byStem = isStem ? ((2 * prefix) / (a.length + b.length)) ** V.prefixPow * (prefix === shorter ? 1 : 0.9) : 0;
  const byLetters =
    sharedTrigrams >= 2 ? (V.inner * 2 * Math.min(sharedTrigrams, shorter - 1)) / (a.length + b.length - 2) : 0;
  const isSlip = shorter >= 5 && longer - prefix - suffix <= 1;
  return Math.max(byStem, byLetters, isSlip ? V.typo : 0);
}

/** The word itself, its inflections, the compounds that hold it and its likely misspellings. */
export function variantsOf(vocabulary: Vocabulary, letters: Uint16Array): Variant[] {
  const { spellings, wordsByTrigram } = vocabulary;
  const shared = new Map<number, number>();
  eachTrigram(letters, 0, letters.length, wordsByTrigram.starts.length - 2, (bucket) => {
    let previous = -1;
    for (const word of listAt(wordsByTrigram, bucket)) {
      if (word !== previous) shared.set(word, (shared.get(word) ?? 0) + 1);
      previous = word;
    }
  });
  const same = findWord(vocabulary, letters);
  const variants = same < 0 ? [] : [{ word: same, likeness: 1 }];
  for (const [word, count] of shared) {
    if (count < 2 || word === same) continue;
    const likeness = likenessOf(letters, listAt(spellings, word), count);
    if (likeness >= V.minLike) variants.push({ word, likeness: V.scale * likeness ** V.pow });
  }
  return variants.sort((a, b) => b.likeness - a.likeness).slice(0, MAX_VARIANTS);
}
