import type { PageBlock } from "../../../core/src/extract/blocks/types.ts";
import type { CorpusPage } from "./corpus.ts";
import { squeeze, wordsOf } from "./metrics.ts";

/** How much each block belongs to the main content (0 to 1), and how much its verdict matters (0 if unknown). */
export interface Labels {
  wanted: Float32Array;
  weights: Float32Array;
}

const SHINGLE_WORDS = 3;
/** A block of this many words is recognised by its text alone. */
const DISTINCT_WORDS = 8;
/** A shorter block counts only if it is a whole line of the truth, or this near to recognised content. */
const NEAR_BLOCKS = 4;
/** The smallest corpus counts double. In the trafilatura set the weight is that of one snippet. */
const PAGE_WEIGHTS = { wcxb: 1, scrapinghub: 2, trafilatura: 0.07 };
/** Articles outnumber each of these eight to one, and need less teaching. */
const RARE_TYPES = new Set(["forum", "product", "collection", "listing"]);
const RARE_TYPE_WEIGHT = 1.6;

export function labelBlocks(page: CorpusPage, blocks: PageBlock[]): Labels {
  return page.truth === undefined
    ? labelBySnippets(page, blocks)
    : labelByTruth(page.truth, blocks, PAGE_WEIGHTS[page.corpus] * (RARE_TYPES.has(page.type) ? RARE_TYPE_WEIGHT : 1));
}

function labelBySnippets(page: CorpusPage, blocks: PageBlock[]): Labels {
  const labels = { wanted: new Float32Array(blocks.length), weights: new Float32Array(blocks.length) };
  for (const [wanted, snippets] of [page.without, page.with].entries()) {
    for (const snippet of snippets ?? []) {
      const found = blocks.flatMap(({ text }, i) => (text.includes(squeeze(snippet)) ? [i] : []));
      // A wanted snippet that occurs twice does not say which block is meant.
      for (const i of wanted && found.length > 1 ? [] : found) {
        labels.wanted[i] = wanted;
        labels.weights[i] = PAGE_WEIGHTS.trafilatura / found.length;
      }
    }
  }
  return labels;
}

/** Aligns blocks with the truth. Each word of the truth is given to one block, so that repeats are not all wanted. */
function labelByTruth(truth: string, blocks: PageBlock[], pageWeight: number): Labels {
  const truthWords = wordsOf(truth.toLowerCase());
  const lines = new Set(truth.split("\n").map((line) => wordsOf(line.toLowerCase().replace(/^\d+\. /, "")).join(" ")));
  const claim = createClaimer(truthWords);
  const words = blocks.map(({ text }) => wordsOf(text.toLowerCase()));
  const texts = words.map((list) => list.join(" "));
  const copies = new Map<string, number>();
  for (const text of texts) copies.set(text, (copies.get(text) ?? 0) + 1);

  const wanted = new Float32Array(blocks.length);
  const lengthOf = (i: number): number => words[i]?.length ?? 0;
  const isDistinct = (i: number): boolean => lengthOf(i) >= DISTINCT_WORDS && copies.get(texts[i] ?? "") === 1;
  const order = [...blocks.keys()].filter((i) => lengthOf(i) > 0);
  for (const i of order.filter(isDistinct).sort((a, b) => lengthOf(b) - lengthOf(a))) wanted[i] = claim(words[i] ?? []);

  const distances = distancesToWanted(wanted);
  const rank = (i: number): number => (distances[i] ?? 0) + (lengthOf(i) < SHINGLE_WORDS ? blocks.length : 0);
  for (const i of order.filter((i) => !isDistinct(i)).sort((a, b) => rank(a) - rank(b))) {
    const isPlausible = lengthOf(i) > SHINGLE_WORDS || (distances[i] ?? 0) <= NEAR_BLOCKS || lines.has(texts[i] ?? "");
    if (isPlausible) wanted[i] = claim(words[i] ?? []);
  }

  // A page whose truth is mostly not in its markup has nothing to teach.
  const foundWords = words.reduce((sum, list, i) => sum + list.length * (wanted[i] ?? 0), 0);
  const isSound = foundWords > 0.4 * truthWords.length;
  // Pages weigh alike, as they do in the metrics. The power keeps a few long blocks from outweighing all the short ones.
  const sizes = words.map(({ length }) => (isSound && length > 0 ? (length + 1) ** 0.8 : 0));
  const scale = sizes.reduce((sum, size, i) => sum + size * (0.15 + 0.85 * (wanted[i] ?? 0)), 50) / pageWeight;
  return { wanted, weights: Float32Array.from(sizes, (size) => size / scale) };
}

/** A function that takes a block's words out of the truth, and returns the share of them that it found there. */
function createClaimer(truth: string[]): (words: string[]) => number {
  const positions = new Map<string, number[]>();
  for (const [at, word] of truth.entries()) {
    const list = positions.get(word) ?? [];
    positions.set(word, list);
    list.push(at);
  }
  const isTaken = new Uint8Array(truth.length);
  return (words) => {
    const runs: { at: number; length: number }[] = [];
    for (let from = 0; from < words.length; ) {
      let best = { at: 0, length: 0 };
      for (const at of positions.get(words[from] ?? "") ?? []) {
        let length = 0;
        while (from + length < words.length && truth[at + length] === words[from + length] && !isTaken[at + length])
          length++;
        if (length > best.length) best = { at, length };
      }
      const isMatch = best.length >= Math.min(SHINGLE_WORDS, words.length);
      if (isMatch) {
        runs.push(best);
        isTaken.fill(1, best.at, best.at + best.length);
      }
      from += isMatch ? best.length : 1;
    }
    const found = runs.reduce((sum, { length }) => sum + length, 0) / words.length;
    if (found >= 0.35) return found;
    // Stray phrases belong to other blocks.
    for (const { at, length } of runs) isTaken.fill(0, at, at + length);
    return 0;
  };
}

function distancesToWanted(wanted: Float32Array): number[] {
  const distances = Array.from(wanted, (share): number => (share > 0.5 ? 0 : wanted.length));
  for (let i = 1; i < distances.length; i++) distances[i] = Math.min(distances[i] ?? 0, (distances[i - 1] ?? 0) + 1);
  for (let i = distances.length - 2; i >= 0; i--)
    distances[i] = Math.min(distances[i] ?? 0, (distances[i + 1] ?? 0) + 1);
  return distances;
}
