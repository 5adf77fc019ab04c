import { entitiesIn } from "./entities.ts";
import { IntList, invert, type Lists } from "./int-list.ts";
import { tokenize } from "./tokens.ts";
import { type Vocabulary, vocabularyBuilder } from "./vocabulary.ts";

/** Texts to be ranked, in reading order, and the tree of headings above them. */
export interface TextCorpus {
  /** Each text's nearest heading, or -1. */
  headingOf: Int32Array;
  /** Each heading's parent, which comes before it, or -1. */
  parentOf: Int32Array;
  /** 1 for each heading that is a table's header. */
  isTable: Uint8Array;
  /** How closely each text continues the one before it, from 0 (unrelated) to 1. */
  bonds: Float32Array;
  /** What each text's score is multiplied by, whatever the query. */
  priors: Float32Array;
  textAt(index: number): string;
  headingAt(index: number): string;
}

/** Holds only typed arrays, so it passes between threads cheaply and lies outside the JavaScript heap. */
export interface LexicalIndex extends Pick<TextCorpus, "headingOf" | "parentOf" | "isTable" | "bonds" | "priors"> {
  vocabulary: Vocabulary;
  /** The words of each text, then of each heading. */
  words: Lists;
  /** For each word, where it occurs, numbered as in `words`. */
  places: Lists;
  /** The texts under each heading, at any depth, are `firstUnder` up to `endUnder`. */
  firstUnder: Int32Array;
  endUnder: Int32Array;
}

/** One text, among those of several indexes. */
export interface IndexedText {
  index: LexicalIndex;
  text: number;
}

export function buildLexicalIndex(corpus: TextCorpus): LexicalIndex {
  const { headingOf, parentOf, isTable, bonds, priors } = corpus;
  const textCount = headingOf.length;
  const tokens = new IntList();
  const builder = vocabularyBuilder(tokens);
  const starts = new Int32Array(textCount + parentOf.length + 1);
  for (let place = 0; place + 1 < starts.length; place++) {
    const text = place < textCount ? corpus.textAt(place) : corpus.headingAt(place - textCount);
    tokenize(text, builder.add);
    for (const sign of entitiesIn(text)) tokenize(sign, builder.add);
    starts[place + 1] = tokens.length;
  }
  const firstUnder = new Int32Array(parentOf.length);
  const endUnder = new Int32Array(parentOf.length);
  for (let text = 0; text < textCount; text++) {
    for (let heading = headingOf[text] as number; heading >= 0; heading = parentOf[heading] as number) {
      if (endUnder[heading] === 0) firstUnder[heading] = text;
      endUnder[heading] = text + 1;
    }
  }
  const vocabulary = builder.finish();
  const words = { starts, values: tokens.toArray() };
  const places = invert(words, vocabulary.hashes.length);
  return { vocabulary, words, places, headingOf, parentOf, isTable, bonds, priors, firstUnder, endUnder };
}

/** An index of texts that have nothing to do with each other. */
export function indexTexts(texts: string[]): LexicalIndex {
  return buildLexicalIndex({
    headingOf: new Int32Array(texts.length).fill(-1),
    parentOf: new Int32Array(),
    isTable: new Uint8Array(),
    bonds: new Float32Array(texts.length),
    priors: new Float32Array(texts.length).fill(1),
    textAt: (at) => texts[at] ?? "",
    headingAt: () => "",
  });
}
