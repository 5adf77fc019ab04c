import { lazy } from "../../support/index.ts";
import { ACTIONS, FILLERS, POSSIBLE_ACTIONS, POSSIBLE_TOOLS, TOOLS, TOPICS } from "./vocabulary.ts";

/** How plainly a name says something: 2 in so many words, 1 by a word that has other uses, and 0 not at all. */
export type Strength = 0 | 1 | 2;

/** What a label, a path's segment or a parameter says. */
export interface Meaning {
  action: Strength;
  tool: Strength;
  /** Whether the action's term is all that it says. */
  isBare: boolean;
  words: string[];
}

const MAX_NAME_CHARS = 80;
/** A command stands first in a name of up to so many words, or anywhere in a shorter one. */
const MAX_WORDS = { afterCommand: 7, aroundCommand: 4 };

const NOT_ASCII = /[^ -~]/;
const CAMEL_HUMP = /(?<=\p{Ll})(?=\p{Lu})/gu;
/** In these scripts no space ends a word, so terms are sought character by character. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Hangul}ー]/gu;
const OTHER_LETTERS: Record<string, string> = { ß: "ss", ł: "l", ı: "i", đ: "d", ø: "o" };
const NOTHING: Meaning = { action: 0, tool: 0, isBare: false, words: [] };

/** In lower case and without accents or digits. */
function wordsOf(name: string): string[] {
  const spaced = name.replace(CAMEL_HUMP, " ").toLowerCase();
  if (!NOT_ASCII.test(spaced)) return spaced.match(/[a-z]+/g) ?? [];
  const plain = spaced.normalize("NFKD").replace(/\p{M}|[ßłıđø]/gu, (letter) => OTHER_LETTERS[letter] ?? "");
  return (
    plain
      .normalize()
      .replace(UNSPACED, " $& ")
      .match(/\p{L}+/gu) ?? []
  );
}

/** Each term without its spaces, and as an address spells German. */
function keysOf(list: string): string[] {
  const terms = list.split(",").flatMap((term) => [term, term.replace(/[äöü]/g, "$&e")]);
  return terms.map((term) => wordsOf(term).join(""));
}

const vocabulary = lazy(() => {
  const graded = (plain: string, possible: string): Map<string, Strength> =>
    new Map([...keysOf(possible).map((key) => [key, 1] as const), ...keysOf(plain).map((key) => [key, 2] as const)]);
  const fillers = [...new Set(keysOf(FILLERS))];
  // Addresses run words together, as in `deleteitem` and `dologout`.
  const glued = fillers.filter((word) => word.length > 3 || word === "do" || NOT_ASCII.test(word)).join("|");
  return {
    actions: graded(ACTIONS, POSSIBLE_ACTIONS),
    tools: graded(TOOLS, POSSIBLE_TOOLS),
    topics: new Set(keysOf(TOPICS)),
    fillers: new Set(fillers),
    gluedFiller: new RegExp(`^(?:${glued})|(?:${glued})$`, "g"),
  };
});

/** Reads a short name in any of the vocabulary's languages. */
export function meaningOf(name: string): Meaning {
  if (name.length > MAX_NAME_CHARS) return NOTHING;
  const { actions, tools, topics, fillers, gluedFiller } = vocabulary();
  const words = wordsOf(name);
  // Two or three characters of an unspaced script make a word.
  const length = words.reduce((sum, word) => sum + (word.length === 1 && word > "\u0e00" ? 0.4 : 1), 0);
  if (length > MAX_WORDS.afterCommand || /[?？]$/.test(name)) return { ...NOTHING, words };

  const whole = words.join("");
  const spellings = [whole, words.filter((word) => !fillers.has(word)).join(""), whole.replace(gluedFiller, "")];
  const strengthIn = (terms: Map<string, Strength>): Strength =>
    Math.max(...spellings.map((spelling) => terms.get(spelling) ?? 0)) as Strength;
  const [bare, tool] = [strengthIn(actions), strengthIn(tools)];
  if (bare || tool || words.length < 2) return { action: bare, tool, isBare: bare > 0, words };

  let action: Strength = 0;
  for (let start = 0; start < words.length; start++) {
    let run = "";
    for (let end = start; end < words.length; end++) {
      run += words[end];
      if (topics.has(run)) return { ...NOTHING, words };
      const strength = actions.get(run) ?? 0;
      const isPlaced = start === 0 || (strength === 2 && length <= MAX_WORDS.aroundCommand);
      if (isPlaced && strength > action) action = strength;
    }
  }
  return { action, tool: 0, isBare: false, words };
}
