import { groupAdjacent } from "../lists.ts";
import type { Word } from "../types.ts";

export const RIGHT_TO_LEFT = /^[\u0590-\u065f\u066d-\u06ef\u06fa-\u08ff]/;

const LEFT_TO_RIGHT = /[\p{L}\p{N}]/u;
const MIRRORED: Record<string, string> = { "(": ")", ")": "(", "[": "]", "]": "[", "«": "»", "»": "«" };

export const isRightToLeft = ({ text }: Pick<Word, "text">): boolean => RIGHT_TO_LEFT.test(text);

/** A line with Arabic or Hebrew in it, from the order in which it is printed to the order in which it is read. */
export function inReadingOrder(words: Word[]): string {
  const printed = words.toSorted((a, b) => a.x0 - b.x0);
  const pieces = printed.flatMap((word, index) => {
    const gap = word.x0 - (printed[index - 1]?.x1 ?? word.x0);
    const parts = isRightToLeft(word) ? [word.text] : (word.text.match(/[\p{L}\p{N}]+|./gu) ?? []);
    return gap > 0.12 * word.size ? [" ", ...parts] : parts;
  });
  const directions = resolveDirections(pieces);
  const runs = groupAdjacent([...pieces.keys()], (index, previous) => directions[index] === directions[previous]);
  const texts = runs.map((run) => {
    const parts = run.map((index) => pieces[index] ?? "");
    if (!directions[run[0] ?? 0]) return parts.join("");
    const mirrored = parts.map((part) => MIRRORED[part] ?? part);
    return mirrored.reverse().join("");
  });
  return (isMostlyRightToLeft(pieces) ? texts.reverse() : texts).join("");
}

function isMostlyRightToLeft(pieces: string[]): boolean {
  const letters = pieces.filter((piece) => /\p{L}/u.test(piece));
  const rightToLeft = letters.filter((piece) => RIGHT_TO_LEFT.test(piece));
  return rightToLeft.join("").length * 2 >= letters.join("").length;
}

/** True for right to left. Spaces and punctuation go with their neighbours if those agree, and else with the line. */
function resolveDirections(pieces: string[]): boolean[] {
  const base = isMostlyRightToLeft(pieces);
  const own = pieces.map((piece) =>
    RIGHT_TO_LEFT.test(piece) || LEFT_TO_RIGHT.test(piece) ? RIGHT_TO_LEFT.test(piece) : undefined,
  );
  const groups = groupAdjacent(
    [...own.keys()],
    (index, previous) => own[index] === undefined && own[previous] === undefined,
  );
  return groups.flatMap((group) => {
    const first = group[0] ?? 0;
    const after = first + group.length;
    // Two numbers with a space between them are read from the right, like words.
    const partsNumbers = pieces[first] === " " && /^\p{N}+$/u.test(`${pieces[first - 1]}${pieces[after]}`);
    const shared = own[first - 1] === own[after] && !partsNumbers ? own[after] : undefined;
    return group.map((index) => own[index] ?? shared ?? base);
  });
}
