import { lengthAt } from "./int-list.ts";
import type { LexicalIndex } from "./lexical-index.ts";
import type { Term } from "./query.ts";
import { rarityOf } from "./rarity.ts";

// The weights were tuned with the passage benchmark. None of them is sharp: a fifth more or less changes little.

/** BM25's k1 and b. Texts are a sentence or two, so a second occurrence adds little. */
const SATURATION = 0.4;
const LENGTH_PENALTY = 0.8;
/** What a word lends to the next and to the previous text, and how that fades with each further one. */
const LENT_FORWARD = 0.45;
const LENT_BACKWARD = 0.3;
const LENT_FADE = 0.6;
const MIN_LENT = 0.03;
/** What a heading's word lends to the texts directly under it, and to those of its subsections. */
const LENT_BY_HEADING = 0.75;
const LENT_BY_OUTER_HEADING = 0.45;
const HEADING_FADE = 0.25;
const TEXTS_UNDER_TITLE = 50;
/** A heading that matches points at the first texts under it, as a question in a FAQ does at its answer. */
const OPENING_BONUS = 0.8;
const OPENING_TEXTS = 6;
/** A thing is usually explained where it is first named. */
const FIRST_MENTION_BONUS = 0.08;

/** Bounds a query's time on a huge page. The rarest terms go first, so those left out are the ones that say least. */
const MAX_STEPS = 150_000;
const MAX_PLACES_PER_TERM = 50_000;

/** Where one term counts, by text. They are wiped after each term, so that a query allocates them once. */
interface TermCounts {
  counts: Float32Array;
  likeness: Float32Array;
  fromNeighbours: Float32Array;
  fromHeadings: Float32Array;
  isTouched: Float32Array;
  touched: number[];
}

function createTermCounts(size: number): TermCounts {
  const memory = new Float32Array(5 * size);
  const column = (at: number): Float32Array => memory.subarray(at * size, (at + 1) * size);
  return {
    counts: column(0),
    likeness: column(1),
    fromNeighbours: column(2),
    fromHeadings: column(3),
    isTouched: column(4),
    touched: [],
  };
}

function raise(tally: TermCounts, field: Float32Array, text: number, value: number): void {
  if (tally.isTouched[text] === 0) tally.touched.push(text);
  tally.isTouched[text] = 1;
  if (value > (field[text] as number)) field[text] = value;
}

/** The texts and headings that hold a term, those with its likest variant first. */
function findTerm({ places }: LexicalIndex, term: Term, { counts, likeness }: TermCounts): number[] {
  const found: number[] = [];
  for (const variant of term.variants) {
    for (let at = places.starts[variant.word] as number; at < (places.starts[variant.word + 1] as number); at++) {
      const place = places.values[at] as number;
      if (found.length === MAX_PLACES_PER_TERM) return found;
      if ((counts[place] as number)++ > 0) continue;
      found.push(place);
      likeness[place] = variant.likeness;
    }
  }
  return found;
}

/** How many places hold a term. A variant counts by its likeness. */
function frequencyOf(found: number[], { likeness }: TermCounts): number {
  let frequency = 0;
  for (const place of found) frequency += (likeness[place] as number) / (likeness[found[0] as number] as number);
  return frequency;
}

function lendToNeighbours({ bonds }: LexicalIndex, tally: TermCounts, text: number, likeness: number): void {
  raise(tally, tally.fromNeighbours, text, 0);
  for (let next = text + 1, lent = likeness * LENT_FORWARD; next < bonds.length; next++, lent *= LENT_FADE) {
    lent *= bonds[next] as number;
    if (lent < MIN_LENT) break;
    raise(tally, tally.fromNeighbours, next, lent);
  }
  for (let next = text - 1, lent = likeness * LENT_BACKWARD; next >= 0; next--, lent *= LENT_FADE) {
    lent *= bonds[next + 1] as number;
    if (lent < MIN_LENT) break;
    raise(tally, tally.fromNeighbours, next, lent);
  }
}

/** Where a text stands. Every row of a table is as near to its heading as the first. */
function placeOf({ headingOf, isTable, firstUnder }: LexicalIndex, text: number): number {
  const heading = headingOf[text] as number;
  return isTable[heading] === 1 ? (firstUnder[heading] as number) : text;
}

function lendToSection(index: LexicalIndex, tally: TermCounts, heading: number, likeness: number): void {
  const { headingOf, parentOf, isTable, firstUnder, endUnder } = index;
  const first = firstUnder[heading] as number;
  for (let text = first; text < (endUnder[heading] as number); text++) {
    const own = headingOf[text] as number;
    const isDirect = own === heading || (isTable[own] === 1 && parentOf[own] === heading);
    const lent = isDirect ? LENT_BY_HEADING : LENT_BY_OUTER_HEADING;
    raise(
      tally,
      tally.fromHeadings,
      text,
      (likeness * lent) / (1 + HEADING_FADE * Math.log(1 + placeOf(index, text) - first)),
    );
  }
}

function lendFromTitle(tally: TermCounts, textCount: number, likeness: number): void {
  for (let text = 0; text < Math.min(textCount, TEXTS_UNDER_TITLE); text++)
    raise(tally, tally.fromHeadings, text, (likeness * LENT_BY_HEADING) / (1 + HEADING_FADE * Math.log(1 + text)));
}

/** Adds a term's share to each text that it touched. The text, its neighbours and its headings count as chances. */
function collect(
  { words }: LexicalIndex,
  tally: TermCounts,
  scores: Float32Array,
  weight: number,
  opensMatch: boolean,
): void {
  const { counts, likeness, fromNeighbours, fromHeadings, isTouched } = tally;
  const meanWords = (words.starts[scores.length] as number) / scores.length || 1;
  for (const text of tally.touched) {
    const count = counts[text] as number;
    const damping = SATURATION * (1 - LENGTH_PENALTY + (LENGTH_PENALTY * lengthAt(words, text)) / meanWords);
    const own = ((likeness[text] as number) * count) / (count + damping);
    const missed = (1 - own) * (1 - (fromNeighbours[text] as number)) * (1 - (fromHeadings[text] as number));
    if (opensMatch || (scores[text] as number) > 0) (scores[text] as number) += weight * (1 - missed);
    fromNeighbours[text] = fromHeadings[text] = isTouched[text] = 0;
  }
  tally.touched = [];
}

function rewardOpenings(index: LexicalIndex, headingScores: Map<number, number>, scores: Float32Array): void {
  const bonuses = new Map<number, number>();
  for (const [heading, score] of headingScores) {
    const [first, end] = [index.firstUnder[heading] as number, index.endUnder[heading] as number];
    // A query names the page's subject, but the page's title says nothing of where the answer is.
    if (end - first > 0.9 * scores.length) continue;
    const fullBonus = (OPENING_BONUS * score) / (1 + 0.05 * lengthAt(index.words, scores.length + heading));
    for (let text = first; text < end && placeOf(index, text) < first + OPENING_TEXTS; text++) {
      const isRow = index.isTable[index.headingOf[text] as number] === 1;
      const bonus = fullBonus / 2 ** Math.max(Number(isRow), placeOf(index, text) - first);
      if ((scores[text] as number) > 0) bonuses.set(text, Math.max(bonuses.get(text) ?? 0, bonus));
    }
  }
  for (const [text, bonus] of bonuses) (scores[text] as number) += bonus;
}

/**
 * BM25 in which a text also draws on its neighbours and headings. Returns each text's score and each term's weight.
 * A term that is not telling only adds to texts that a telling one has found.
 */
export function scoreWords(
  index: LexicalIndex,
  terms: Term[],
  rarities?: number[],
  inTitle: number[] = [],
): { scores: Float32Array; weights: Map<Term, number> } {
  const textCount = index.headingOf.length;
  const placeCount = index.words.starts.length - 1;
  const scores = new Float32Array(textCount);
  const tally = createTermCounts(placeCount);
  const headingScores = new Map<number, number>();
  const weights = new Map<Term, number>();
  const rarestFirst = terms
    .map((term, at) => ({
      term,
      rarity: rarities?.[at],
      titleLikeness: inTitle[at] ?? 0,
      occurrences: term.variants.reduce((sum, { word }) => sum + lengthAt(index.places, word), 0),
    }))
    .sort((a, b) => Number(b.term.isTelling) - Number(a.term.isTelling) || a.occurrences - b.occurrences);
  let steps = 0;

  for (const { term, rarity, titleLikeness, occurrences } of rarestFirst) {
    if (steps > MAX_STEPS) break;
    const found = findTerm(index, term, tally);
    const weight = term.weight * (rarity ?? rarityOf(frequencyOf(found, tally), placeCount));
    weights.set(term, weight);
    for (const place of found) {
      const likeness = tally.likeness[place] as number;
      const heading = place - textCount;
      if (heading < 0) lendToNeighbours(index, tally, place, likeness);
      else {
        lendToSection(index, tally, heading, likeness);
        headingScores.set(heading, (headingScores.get(heading) ?? 0) + weight * likeness);
      }
    }
    if (titleLikeness > 0) lendFromTitle(tally, textCount, titleLikeness);
    const first = found[0] ?? textCount;
    if (term.isTelling && first < textCount)
      (scores[first] as number) += FIRST_MENTION_BONUS * weight * (tally.likeness[first] as number);
    steps += tally.touched.length + occurrences / 10;
    collect(index, tally, scores, weight, term.isTelling);
    for (const place of found) tally.counts[place] = 0;
  }
  rewardOpenings(index, headingScores, scores);
  for (let text = 0; text < textCount; text++) (scores[text] as number) *= index.priors[text] as number;
  return { scores, weights };
}
