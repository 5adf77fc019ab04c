// Finds the stretches of a page that the model was given.
import type { FetchData, MeasuredRead } from "../shared/reading.ts";

/** The offsets of text outside the main content are those of the full view, plus this. */
const LEFT_OUT_OFFSET = 1_000_000_000;
/** Fewer words may stand anywhere in the page. */
const MIN_QUOTED_WORDS = 4;
/** A summary leaves out where links lead, so that is skipped. */
const LINK_TARGET_OR_WORD = /\]\([^\s)]*\)|([\p{L}\p{N}]+)/gu;
const PASSAGE = /^(\[offset (\d+)\]).*\n((?:(?!\[offset \d).*\n?)*)/gm;

type PageViews = Pick<MeasuredRead["page"], "main" | "full">;
type Stretch = { start: number; end: number };

export interface Mark extends Stretch {
  view: keyof PageViews;
  /** How the model's text labels it, if it is a passage. */
  label?: string;
  /** Whether the label is all of the passage, as in a summary. */
  isQuote?: boolean;
}

/** The passages of a result, or the sentences that its summary takes from the page. */
export function marksOf({ passages = [], summary }: FetchData, page: PageViews, view: Mark["view"]): Mark[] {
  if (summary) return summary.startsWith("[offset ") ? passagesIn(summary, page) : sentencesIn(summary, page.main);
  return passages.map(({ offset, end, leftOut }) => ({
    view: leftOut ? "full" : view,
    start: offset % LEFT_OUT_OFFSET,
    end: end % LEFT_OUT_OFFSET,
    label: `[offset ${offset}]`,
  }));
}

/** An answer without a model consists of passages, and says only where each starts. */
function passagesIn(summary: string, page: PageViews): Mark[] {
  const finders = { main: wordFinder(page.main), full: wordFinder(page.full) };
  return [...summary.matchAll(PASSAGE)].map(([, label, offset, text = ""]) => {
    const view = Number(offset) >= LEFT_OUT_OFFSET ? "full" : "main";
    const start = Number(offset) % LEFT_OUT_OFFSET;
    let end = start;
    for (const line of text.split("\n")) end = finders[view](line, end)?.end ?? end;
    return { view, start, end, label };
  });
}

function sentencesIn(summary: string, markdown: string): Mark[] {
  const find = wordFinder(markdown);
  const marks: Mark[] = [];
  for (const { segment } of new Intl.Segmenter("en", { granularity: "sentence" }).segment(summary)) {
    const label = segment.trim().replace(/^- /, "");
    const found = wordsIn(label).length >= MIN_QUOTED_WORDS ? find(label, 0) : undefined;
    const isNew = found && marks.every(({ start, end }) => end <= found.start || start >= found.end);
    if (isNew) marks.push({ ...found, view: "main", label, isQuote: true });
  }
  return marks;
}

function wordsIn(text: string): (Stretch & { word: string })[] {
  return [...text.matchAll(LINK_TARGET_OR_WORD)].flatMap(({ 1: word, index }) =>
    word ? { word, start: index, end: index + word.length } : [],
  );
}

/** Finds where a page next has a text's words, whatever marks stand between them. */
function wordFinder(markdown: string): (text: string, from: number) => Stretch | undefined {
  const words = wordsIn(markdown);
  return (text, from) => {
    const wanted = wordsIn(text);
    const at = words.findIndex(
      ({ start }, place) => start >= from && wanted.every(({ word }, next) => words[place + next]?.word === word),
    );
    const [first, last] = [words[at], words[at + wanted.length - 1]];
    return wanted.length > 0 && first && last ? { start: first.start, end: last.end } : undefined;
  };
}
