import { lazy } from "../../support/index.ts";
import {
  ACTIONS,
  DETERMINERS,
  FILLERS,
  POSSIBLE_ACTIONS,
  POSSIBLE_TOOLS,
  TOOL_COMMANDS,
  TOOLS,
  TOPICS,
} from "./vocabulary.ts";

/** How plainly a name says something: 2 in so many words, 1 by a word that has other uses, and 0 not at all. */
export type Strength = 0 | 1 | 2;

/** What a label, a path's segment or a parameter says. */
export interface NameMeaning {
  action: Strength;
  tool: Strength;
  /** Whether the action's term is all that it says but for fillers, and whether it is the very term. */
  isBare: boolean;
  isTerm?: boolean;
  words: string[];
}

/** Neighbouring words of a name, without their spaces, and the word after them. */
interface WordRun {
  key: string;
  start: number;
  next: string;
}

const MAX_NAME_CHARS = 80;
/** The longest name with a command that has an object anywhere in it, with one at its start, and with one anywhere. */
const MAX_WORDS = { withObject: 10, afterCommand: 7, aroundCommand: 4 };

const NOT_ASCII = /[^ -~]/;
const CAMEL_HUMP = /(?<=\p{Ll})(?=\p{Lu})/gu;
/** In these scripts no space ends a word, so terms are sought character by character. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Hangul}ー]/gu;
const OTHER_LETTERS: Record<string, string> = { ß: "ss", ł: "l", ı: "i", đ: "d", ø: "o" };
const NOTHING: NameMeaning = { action: 0, tool: 0, isBare: false, words: [] };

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
    toolCommands: new Set(keysOf(TOOL_COMMANDS)),
    determiners: new Set(keysOf(DETERMINERS)),
    fillers: new Set(fillers),
    gluedFiller: new RegExp(`^(?:${glued})|(?:${glued})$`, "g"),
  };
});

/** Reads a short name in any of the vocabulary's languages. */
export function meaningOf(name: string): NameMeaning {
  if (name.length > MAX_NAME_CHARS) return NOTHING;
  const { actions, tools, fillers, gluedFiller } = vocabulary();
  const words = wordsOf(name);
  // Two or three characters of an unspaced script make a word.
  const length = words.reduce((sum, word) => sum + (word.length === 1 && word > "\u0e00" ? 0.4 : 1), 0);
  if (length > MAX_WORDS.withObject || /[?？]$/.test(name)) return { ...NOTHING, words };

  const whole = words.join("");
  const spellings = [whole, words.filter((word) => !fillers.has(word)).join(""), whole.replace(gluedFiller, "")];
  const strengthIn = (terms: Map<string, Strength>): Strength =>
    Math.max(...spellings.map((spelling) => terms.get(spelling) ?? 0)) as Strength;
  const [bare, tool] = [strengthIn(actions), strengthIn(tools)];
  if (bare === 2 || tool || words.length < 2)
    return { action: bare, tool, isBare: bare > 0, isTerm: actions.has(whole), words };

  const runs = runsOf(words);
  if (runs.some(({ key }) => vocabulary().topics.has(key))) return { ...NOTHING, words };
  const action = Math.max(bare, ...runs.map((run) => commandStrength(run, length))) as Strength;
  return { action, tool: 0, isBare: bare > 0, words };
}

function runsOf(words: string[]): WordRun[] {
  return words.flatMap((_, start) =>
    words.slice(start).map((_, more) => ({
      key: words.slice(start, start + more + 1).join(""),
      start,
      next: words[start + more + 1] ?? "",
    })),
  );
}

/** How plainly some words are a command, by their place in a name of this length. */
function commandStrength({ key, start, next }: WordRun, length: number): Strength {
  const { actions, determiners } = vocabulary();
  const strength = actions.get(key) ?? 0;
  const isFirst = start === 0 && length <= MAX_WORDS.afterCommand;
  if (strength === 0 || (strength === 1 && !isFirst)) return 0;
  if (determiners.has(next)) return 2;
  return isFirst || length <= MAX_WORDS.aroundCommand ? strength : 0;
}

/** Whether the value of a parameter such as `action` names a tool, as `edit`, `info` and `export_raw` do. */
export function isToolCommand({ tool, words }: NameMeaning): boolean {
  const { tools, toolCommands } = vocabulary();
  return tool > 0 || tools.has(words[0] ?? "") || toolCommands.has(words.join(""));
}
