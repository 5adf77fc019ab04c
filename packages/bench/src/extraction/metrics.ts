import { mean, sum } from "../figures.ts";
import type { CorpusName, CorpusPage } from "./corpus.ts";

/** True positives, false positives and false negatives. */
export interface Counts {
  tp: number;
  fp: number;
  fn: number;
}

export const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{N}_]+/gu) ?? [];
export const squeeze = (text: string): string => text.replace(/\s+/g, " ").trim();
const harmonic = (precision: number, recall: number): number =>
  precision + recall > 0 ? (2 * precision * recall) / (precision + recall) : 0;
const f1Of = ({ tp, fp, fn }: Counts): number => (tp + fp + fn > 0 ? (2 * tp) / (2 * tp + fp + fn) : 1);

function shinglesOf(text: string): string[] {
  const words = wordsOf(text);
  return words.length > 0
    ? Array.from({ length: Math.max(1, words.length - 3) }, (_, i) => words.slice(i, i + 4).join(" "))
    : [];
}

/** Compares two multisets. */
function overlap(got: string[], wanted: string[]): Counts {
  const left = new Map<string, number>();
  for (const item of wanted) left.set(item, (left.get(item) ?? 0) + 1);
  let tp = 0;
  for (const item of got) {
    const count = left.get(item);
    if (!count) continue;
    left.set(item, count - 1);
    tp++;
  }
  return { tp, fp: got.length - tp, fn: wanted.length - tp };
}

interface Metric {
  count(text: string, page: CorpusPage): Counts;
  f1(pages: Counts[]): number;
}

/** Each corpus is scored as its authors score it. */
export const metrics: Record<CorpusName, Metric> = {
  // Lower-cased bag of words; the mean of the pages' F1.
  wcxb: {
    count: (text, page) => overlap(wordsOf(text.toLowerCase()), wordsOf(page.truth?.toLowerCase() ?? "")),
    f1: (pages) => mean(pages.map(f1Of)),
  },
  // Four-word shingles; F1 of the mean precision and the mean recall.
  scrapinghub: {
    count: (text, page) => overlap(shinglesOf(text), shinglesOf(page.truth ?? "")),
    f1: (pages) =>
      harmonic(
        mean(pages.filter(({ tp, fp }) => tp + fp > 0).map(({ tp, fp }) => tp / (tp + fp))),
        mean(pages.filter(({ tp, fn }) => tp + fn > 0).map(({ tp, fn }) => tp / (tp + fn))),
      ),
  },
  // Snippets that must and must not appear, counted over the whole corpus.
  trafilatura: {
    count(text, page) {
      const flat = squeeze(text);
      const found = (snippets: string[] = []): number =>
        snippets.filter((snippet) => flat.includes(squeeze(snippet))).length;
      const tp = found(page.with);
      return { tp, fp: found(page.without), fn: (page.with?.length ?? 0) - tp };
    },
    f1: (pages) =>
      f1Of({
        tp: sum(pages.map(({ tp }) => tp)),
        fp: sum(pages.map(({ fp }) => fp)),
        fn: sum(pages.map(({ fn }) => fn)),
      }),
  },
};
