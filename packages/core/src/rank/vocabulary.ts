import { IntList, invert, type Lists } from "./int-list.ts";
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

/** Beyond this many words, as in a page of random letters, new ones only match exactly. */
const MAX_SPELLED_WORDS = 200_000;

function slotOf(slots: Int32Array, hashes: Int32Array, hash: number): number {
  const mask = slots.length - 1;
  let slot = hash & mask;
  while (slots[slot] !== 0 && hashes[(slots[slot] as number) - 1] !== hash) slot = (slot + 1) & mask;
  return slot;
}

/** Calls `visit` with a bucket for each three letters of a word, the first group being its start and two letters. */
export function eachTrigram(
  letters: ArrayLike<number>,
  start: number,
  end: number,
  bucketCount: number,
  visit: (bucket: number) => void,
): void {
  for (let at = start; at + 1 < end; at++) {
    const before = at > start ? (letters[at - 1] as number) : 0;
    const mixed = Math.imul((before * 961 + (letters[at] as number)) * 977 + (letters[at + 1] as number), 0x9e3779b1);
    visit((mixed >>> 12) & (bucketCount - 1));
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
      bucketCount,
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

/** The number of the token with this hash, or -1. */
export function findWord({ slots, hashes }: Vocabulary, hash: number): number {
  return (slots[slotOf(slots, hashes, hash)] as number) - 1;
}
