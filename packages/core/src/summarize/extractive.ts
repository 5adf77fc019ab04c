import { buildChunkTable, sectionTitle } from "../chunk/index.ts";
import type { StructuredText } from "../document/index.ts";
import { hashOf, IntList, isStopWord, Token, tokenize, vocabularyBuilder } from "../rank/index.ts";
import { truncate } from "../support/index.ts";
import { candidateSentences, type Sentence } from "./sentences.ts";

export interface KeySentences {
  text: string;
  /** Where the sentences are in the Markdown. */
  ranges: [number, number][];
}

interface WeighedSentence extends Sentence {
  /** Its distinct words, as positions in the list of their worth. */
  words: number[];
}

/** The first paragraph is a summary by itself. Further room goes to a second one with more detail. */
const OVERVIEW_CHARS = 600;
const MAX_SENTENCE_CHARS = 500;
const MAX_CANDIDATES = 400;
const TYPICAL_SUMMARY_WORDS = 100;
const STOP_WORD_WORTH = 0.3;
const TITLE_WORD_BONUS = 0.3;
/** What is left of a word's worth once the summary has used it. */
const WORTH_WHEN_REPEATED = 0.55;

/** A word is worth the chance that a person's summary would use it, which grows with its count on the page. */
function weighWords(sentences: Sentence[], title: string): { candidates: WeighedSentence[]; worth: Float32Array } {
  const tokens = new IntList();
  const builder = vocabularyBuilder(tokens);
  const wordsOf = (text: string): number[] => {
    const start = tokens.length;
    tokenize(text, builder.add);
    return [...new Set(tokens.values.subarray(start, tokens.length))];
  };
  const candidates = sentences.map((sentence) => ({ ...sentence, words: wordsOf(sentence.text) }));
  const inTitle = new Set(wordsOf(title));
  const { hashes, types } = builder.finish();
  const counts = new Float32Array(hashes.length);
  // A word counts once for each pair of words that it follows, so that a repeated formula does not pass for the topic.
  const seen = new Uint8Array(2 ** Math.ceil(Math.log2(16 * tokens.length + 1)));
  let countedWords = 0;
  for (let at = 0, before = 0, previous = 0; at < tokens.length; at++) {
    const word = tokens.values[at] as number;
    if (types[word] === Token.number || types[word] === Token.compound) continue;
    const slot = hashOf([before, previous, word], 0, 3) & (seen.length - 1);
    [before, previous] = [previous, word];
    if (seen[slot]) continue;
    seen[slot] = 1;
    (counts[word] as number)++;
    countedWords++;
  }
  const worth = counts.map((count, word) => {
    const chance = (1 - Math.exp((-count * TYPICAL_SUMMARY_WORDS) / (countedWords || 1))) ** 0.75;
    if (isStopWord(hashes[word] as number)) return chance * STOP_WORD_WORTH;
    return chance + (inTitle.has(word) ? TITLE_WORD_BONUS : 0);
  });
  return { candidates, worth };
}

function gainOf({ words, text, prior }: WeighedSentence, worth: Float32Array): number {
  let sum = 0;
  for (const word of words) sum += worth[word] as number;
  return (prior * sum) / (text.length + 20) ** 0.8;
}

/** Whether a sentence is another one again, with hardly more than a figure changed. */
function isRepeat({ words }: WeighedSentence, said: Set<number>): boolean {
  return words.reduce((count, word) => count + Number(said.has(word)), 0) >= 0.8 * words.length;
}

/** Takes sentences out of `pool` one by one, each time the one that adds most to what has been said. */
function pick(pool: Set<WeighedSentence>, worth: Float32Array, maxChars: number): WeighedSentence[] {
  const picked: WeighedSentence[] = [];
  for (let room = maxChars + 1; ; ) {
    let best: WeighedSentence | undefined;
    let bestGain = -1;
    for (const candidate of pool) {
      const gain = candidate.text.length < room ? gainOf(candidate, worth) : -1;
      if (gain > bestGain) [best, bestGain] = [candidate, gain];
    }
    if (!best) return picked.sort((a, b) => a.chunk - b.chunk);
    picked.push(best);
    const said = new Set(best.words);
    for (const other of pool) if (isRepeat(other, said)) pool.delete(other);
    room -= best.text.length + 1;
    for (const word of best.words) (worth[word] as number) *= WORTH_WHEN_REPEATED;
  }
}

const write = (sentences: Sentence[]): string => sentences.map(({ text }) => text).join(" ");

/** The sentences that say most about a page, verbatim and within `maxChars`. */
export function keySentences(page: StructuredText & { title: string; maxChars: number }): KeySentences {
  const { markdown, maxChars } = page;
  const table = buildChunkTable(page, { targetChars: 0, maxChars: MAX_SENTENCE_CHARS });
  const chunked = { markdown, table };
  const title = page.title || (table.sections.level[0] === 1 ? sectionTitle(chunked, 0) : "");
  const { candidates, worth } = weighWords(candidateSentences(chunked, OVERVIEW_CHARS), title);
  const leading = candidates
    .map((candidate) => ({ candidate, gain: gainOf(candidate, worth) }))
    .sort((a, b) => b.gain - a.gain)
    .slice(0, MAX_CANDIDATES)
    .map(({ candidate }) => candidate);

  const pool = new Set(leading);
  // However large the budget, a summary of more than half of the page would be no summary.
  const wantedChars = Math.min(maxChars, Math.max(OVERVIEW_CHARS, write(candidates).length / 2));
  const overview = pick(pool, worth, wantedChars < 1.25 * OVERVIEW_CHARS ? wantedChars : OVERVIEW_CHARS);
  const detail = pick(pool, worth, wantedChars - write(overview).length - 2);
  return {
    text: [write(overview), write(detail)].filter(Boolean).join("\n\n") || truncate(leading[0]?.text ?? "", maxChars),
    ranges: [...overview, ...detail].map(({ chunk }) => [table.chunks.start[chunk] ?? 0, table.chunks.end[chunk] ?? 0]),
  };
}
