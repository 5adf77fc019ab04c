import { type ChunkedText, chunkText, Kind, sectionTitle, TERM_LEVEL } from "../chunk/index.ts";
import { isBackMatter } from "../passages/index.ts";

/** A candidate for a summary. */
export interface Sentence {
  chunk: number;
  /** On one line, without list marks or link targets. */
  text: string;
  /** What its place and wording say for it, whatever its topic. */
  prior: number;
}

const MIN_SENTENCE_CHARS = 20;
// Thai ends a sentence with nothing but a space.
const ENDS_LIKE_SENTENCE = /[.!?…。！？؟۔।]["'”’»)\]*_]{0,4}(?:\\?\[[^\]]{1,12}\]){0,30}$|[\u0e00-\u0eff]$/;
const BLOCK_MARKS = /^(?:[-*+:>]|#{1,6}) |^[`~]{3}.*\n|\n *[`~]{3,}$/g;
const ITEM_NUMBER = /^\d{1,9}[.)] /;
const STRIKE_MARK = /(?<![`~])~~(?![`~])/;
const ANNOUNCES =
  /\b(?:this (?:study|paper|work|article|review|report|guide|post|chapter|module|document)|here,? we|we (?:present|propose|show|report|describe|found|demonstrate)|in (?:conclusion|summary)|our (?:results|findings|study))\b/i;
const REFERS_BACK =
  /^["“]?(?:It|He|She|They|This|These|Those|That|Such|However|But|And|Also|Thus|Therefore|For example)\b/;
const CITES_OTHERS = /\[\d|et al/;
const SUMS_UP = /^[\d. ]*(?:abstract|summary|overview|conclusions?|tl;dr|key (?:points|takeaways))\b/i;

function priorOf(text: string, title: string, position: number, count: number): number {
  // A short piece opens with its point. A long one more often opens with background.
  const lead = 1 + 0.8 / (1 + position / 3) / (1 + count / 300);
  const wording = ANNOUNCES.test(text) ? 1.4 : REFERS_BACK.test(text) ? 0.85 : 1;
  return lead * wording * (CITES_OTHERS.test(text) ? 0.8 : 1) * (SUMS_UP.test(title) ? 1.3 : 1);
}

/** Distinct whole sentences of running text where the page has enough of them, and otherwise whatever it has. */
export function candidateSentences(chunked: ChunkedText, wantedChars: number): Sentence[] {
  const { chunks, sections } = chunked.table;
  const titles = Array.from(sections.level, (_, section) => sectionTitle(chunked, section));
  const titleOf = (chunk: number): string => titles[chunks.section[chunk] ?? -1] ?? "";
  const distinct = new Map<string, { text: string; chunk: number }>();
  let isStruck = false;
  for (const chunk of chunks.kind.keys()) {
    const opensBlock = chunks.start[chunk] === chunks.blockStart[chunk];
    const written = chunkText(chunked, chunk).replace(BLOCK_MARKS, "");
    const text = (opensBlock ? written.replace(ITEM_NUMBER, "") : written).replace(/\s+/g, " ").trim();
    // What the page has struck out no longer holds, and may run over several sentences.
    const marks = text.split(STRIKE_MARK).length - 1;
    const startsStruck: boolean = isStruck && !opensBlock;
    isStruck = startsStruck !== (marks % 2 === 1);
    if (text && !startsStruck && !isStruck && !text.startsWith("~~") && !distinct.has(text))
      distinct.set(text, { text, chunk });
  }
  const all = [...distinct.values()];
  const prose = all.filter(({ chunk }) => (chunks.kind[chunk] ?? 0) <= Kind.item && !isBackMatter(titleOf(chunk)));
  const whole = prose.filter(
    ({ text }) => text.length > MIN_SENTENCE_CHARS && ENDS_LIKE_SENTENCE.test(text.slice(-60)),
  );
  // A definition makes no sense without its term.
  const standalone = whole.filter(({ chunk }) => sections.level[chunks.section[chunk] ?? -1] !== TERM_LEVEL);
  const charsOf = (list: typeof all): number => list.reduce((sum, { text }) => sum + text.length, 0);
  const enoughChars = Math.min(wantedChars, charsOf(all) / 4);
  const usable = [standalone, whole, prose].find((list) => charsOf(list) >= enoughChars) ?? all;
  return usable.map(({ text, chunk }, at) => ({
    text,
    chunk,
    prior: priorOf(text, titleOf(chunk), at, usable.length),
  }));
}
