import type { GlyphRun } from "../read/glyphs.ts";
import type { Word } from "../types.ts";

// In ems.
const MAX_SHIFT = 0.15;
// In points. Letters are filed by the square in which they start.
const CELL = 16;
const MAX_PER_CELL = 64;

/**
 * Text is drawn twice, a hair apart, to make it bold or to give it a shadow. The filter passes a run unless all its
 * letters were drawn before, so two words that merely overlap both stay whole. It also takes out what a run repeats of
 * itself.
 */
export function createOverprintFilter(): (run: GlyphRun) => boolean {
  const cells = new Map<number, Word[]>();
  const keyOf = (angle: number, column: number, row: number): number => (column * 4096 + row) * 360 + angle;
  const cellAt = (position: number): number => Math.floor(position / CELL);

  function wasDrawn(letter: Word, angle: number, slack: number): boolean {
    for (let column = cellAt(letter.x0 - slack); column <= cellAt(letter.x0 + slack); column++) {
      for (let row = cellAt(letter.y - slack); row <= cellAt(letter.y + slack); row++) {
        if (cells.get(keyOf(angle, column, row))?.some((other) => isTwin(letter, other, slack))) return true;
      }
    }
    return false;
  }

  return (run) => {
    const { angle } = run;
    run.letters = run.letters.filter((letter, index, all) => {
      const previous = all[index - 1];
      return !previous || !isTwin(letter, previous, slackOf(letter, letter));
    });
    const slack = slackOf(run.letters[0] as Word, run.letters.at(-1) as Word);
    if (run.letters.every((letter) => wasDrawn(letter, angle, slack))) return false;
    for (const letter of run.letters) {
      const key = keyOf(angle, cellAt(letter.x0), cellAt(letter.y));
      const cell = cells.get(key);
      if (!cell) cells.set(key, [letter]);
      else if (cell.length < MAX_PER_CELL) cell.push(letter);
    }
    return true;
  };
}

/** Less than half the width, so that the second "l" of "all" is no copy of the first. */
const slackOf = (first: Word, last: Word): number => Math.min(first.size * MAX_SHIFT, (last.x1 - first.x0) / 2, CELL);

function isTwin(a: Word, b: Word, slack: number): boolean {
  return a.text === b.text && Math.abs(a.x0 - b.x0) < slack && Math.abs(a.y - b.y) < slack;
}
