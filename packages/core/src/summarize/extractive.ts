import { buildChunkTable, Kind, TERM_LEVEL } from "../chunk/chunk-table.ts";
import { type ChunkedText, chunkText, sectionTitle } from "../chunk/excerpt.ts";
import { IntList, type Lists, listAt } from "../rank/int-list.ts";
import { isStopWord } from "../rank/stop-words.ts";
import { tokenize } from "../rank/tokens.ts";
import { vocabularyBuilder } from "../rank/vocabulary.ts";
import { truncate } from "../support/text.ts";

export interface KeySentences {
  text: string;
  /** Where the sentences are in the Markdown. */
  ranges: [number, number][];
}

export const E = {
  stop: 0.3,
  freq: 0.7,
  title: 1,
  lead: 1,
  leadSpan: 2,
  leadLong: 3000,
  first: 0.1,
  reuse: 0.3,
  len: 0.8,
  cue: 0.3,
  back: 0.7,
  end: 0,
  stopAt: 0,
  early: 0,
  earlySpan: 10,
  cite: 0.9,
  sect: 0.3,
  over: 600,
};
/** The first paragraph is a summary by itself. Further room goes to a second one with more detail. */
const OVERVIEW_CHARS = 600;
const MAX_SENTENCE_CHARS = 500;
const MAX_CANDIDATES = 400;
const ENDS_LIKE_SENTENCE = /[.!?…。！？؟۔।]["'”’»)\]*_]{0,4}(?:\\?\[[^\]]{1,12}\])*$|[\u0e00-\u0eff]$/;
const ANNOUNCES =
  /\b(?:in this (?:study|paper|work|article|review|report|guide|post|chapter)|here,? we|we (?:present|propose|show|report|describe|found|demonstrate)|in (?:conclusion|summary)|our (?:results|findings|study)|this (?:study|paper|article|review|guide|module|document))\b/i;
const REFERS_BACK =
  /^["“]?(?:It|He|She|They|This|These|Those|That|Such|However|But|And|Also|Thus|Therefore|Moreover|Furthermore|For example|In addition)\b/;
const SUMMING_UP = /^[\d. ]*(?:abstract|summary|overview|conclusions?|tl;dr|key (?:points|takeaways))\b/i;

interface Sentence {
  chunk: number;
  text: string;
  words: number[];
  /** What its place and wording say of it, whatever its topic. */
  prior: number;
}

function readWords(chunked: ChunkedText, chunks: number[], title: string): { words: Lists; worth: Float32Array } {
  const tokens = new IntList();
  const builder = vocabularyBuilder(tokens);
  const starts = new Int32Array(chunks.length + 1);
  chunks.forEach((chunk, at) => {
    tokenize(chunkText(chunked, chunk), builder.add);
    starts[at + 1] = tokens.length;
  });
  const titleStart = tokens.length;
  tokenize(title, builder.add);
  const { hashes } = builder.finish();
  const words = { starts, values: tokens.toArray() };

  // A word is worth the chance that a person's summary would use it, which grows with its count on the page.
  const worth = new Float32Array(hashes.length);
  const earlyEnd = starts[Math.min(chunks.length, Math.round(E.earlySpan))] as number;
  for (let at = 0; at < titleStart; at++)
    (worth[words.values[at] as number] as number) += at < earlyEnd ? 1 + E.early : 1;
  const inTitle = new Set(words.values.subarray(titleStart));
  const scale = 100 / titleStart;
  worth.forEach((count, word) => {
    const chance = (1 - Math.exp(-count * scale * (1 + E.stopAt))) ** E.freq;
    worth[word] = isStopWord(hashes[word] as number)
      ? chance * E.stop
      : chance + (inTitle.has(word) ? E.title * 0.3 : 0);
  });
  return { words, worth };
}

function priorOf(chunked: ChunkedText, chunk: number, text: string, position: number, count: number): number {
  const { chunks } = chunked.table;
  const section = chunks.section[chunk] ?? -1;
  return (
    (1 + E.lead / (1 + position / E.leadSpan) / (1 + count / E.leadLong)) *
    (1 + E.end * (position / count) ** 8) *
    (chunks.start[chunk] === chunks.blockStart[chunk] ? 1 + E.first : 1) *
    (ANNOUNCES.test(text) ? 1 + E.cue : 1) *
    (REFERS_BACK.test(text) && !ANNOUNCES.test(text) ? E.back : 1) *
    (/\[\d|et al/.test(text) ? E.cite : 1) *
    (section >= 0 && SUMMING_UP.test(sectionTitle(chunked, section)) ? 1 + E.sect : 1)
  );
}

/** Whole sentences of running text where the page has enough of them, and otherwise whatever it has. */
function usableChunks(chunked: ChunkedText, maxChars: number): number[] {
  const { chunks, sections } = chunked.table;
  const all = Array.from(chunks.kind.keys());
  const prose = all.filter((chunk) => (chunks.kind[chunk] ?? 0) <= Kind.item);
  const sentences = prose.filter((chunk) => {
    const text = chunkText(chunked, chunk);
    return text.length > 20 && ENDS_LIKE_SENTENCE.test(text.slice(-60));
  });
  const standalone = sentences.filter((chunk) => sections.level[chunks.section[chunk] ?? -1] !== TERM_LEVEL);
  const charsOf = (list: number[]): number =>
    list.reduce((sum, chunk) => sum + (chunks.end[chunk] ?? 0) - (chunks.start[chunk] ?? 0), 0);
  const enoughChars = Math.min(maxChars, charsOf(all) / 4);
  return [standalone, sentences, prose].find((list) => charsOf(list) >= enoughChars) ?? all;
}

function gainOf({ words, text, prior }: Sentence, worth: Float32Array): number {
  let sum = 0;
  for (const word of words) sum += worth[word] as number;
  return (prior * sum) / (text.length + 20) ** E.len;
}

/** Takes sentences out of `pool` one by one, each time the one that adds most to what has been said. */
function pick(pool: Set<Sentence>, worth: Float32Array, maxChars: number): Sentence[] {
  const picked: Sentence[] = [];
  for (let room = maxChars + 1; ; ) {
    let best: Sentence | undefined;
    let bestGain = -1;
    for (const sentence of pool) {
      const gain = sentence.text.length < room ? gainOf(sentence, worth) : -1;
      if (gain > bestGain) [best, bestGain] = [sentence, gain];
    }
    if (!best) return picked.sort((a, b) => a.chunk - b.chunk);
    picked.push(best);
    pool.delete(best);
    room -= best.text.length + 1;
    for (const word of best.words) (worth[word] as number) *= E.reuse;
  }
}

/** The sentences that say most about a page, verbatim and within `maxChars`. */
export function keySentences({
  markdown,
  title,
  maxChars,
}: {
  markdown: string;
  title: string;
  maxChars: number;
}): KeySentences {
  const table = buildChunkTable(markdown, { targetChars: 0, maxChars: MAX_SENTENCE_CHARS });
  const chunked = { markdown, table };
  const chunks = usableChunks(chunked, maxChars);
  const { words, worth } = readWords(
    chunked,
    chunks,
    title || (table.sections.level[0] === 1 ? sectionTitle(chunked, 0) : ""),
  );
  const distinct = new Map<string, Sentence>();
  chunks.forEach((chunk, at) => {
    const text = chunkText(chunked, chunk)
      .replace(/^(?:[-*+:>]|#{1,6}) |^[`~]{3,}.*\n|\n[`~]{3,}$/g, "")
      .replace(/\s+/g, " ")
      .trim();
    if (!text || distinct.has(text)) return;
    distinct.set(text, {
      chunk,
      text,
      words: [...new Set(listAt(words, at))],
      prior: priorOf(chunked, chunk, text, at, chunks.length),
    });
  });
  const candidates = Array.from(distinct.values(), (sentence) => ({ sentence, gain: gainOf(sentence, worth) }))
    .sort((a, b) => b.gain - a.gain)
    .slice(0, MAX_CANDIDATES)
    .map(({ sentence }) => sentence);

  const pool = new Set(candidates);
  const write = (sentences: Sentence[]): string => sentences.map(({ text }) => text).join(" ");
  const isShort = candidates.length < MAX_CANDIDATES && write(candidates).length <= maxChars;
  const overview = pick(pool, worth, isShort ? maxChars : Math.min(maxChars, OVERVIEW_CHARS));
  const detail = maxChars > OVERVIEW_CHARS * 1.25 ? pick(pool, worth, maxChars - write(overview).length - 2) : [];
  const text =
    [write(overview), write(detail)].filter(Boolean).join("\n\n") || truncate(candidates[0]?.text ?? "", maxChars);
  const ranges = [...overview, ...detail].map(({ chunk }): [number, number] => [
    table.chunks.start[chunk] ?? 0,
    table.chunks.end[chunk] ?? 0,
  ]);
  return { text, ranges };
}
