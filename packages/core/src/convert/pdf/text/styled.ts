import type { Run } from "../../../document/index.ts";
import type { StyledText } from "../types.ts";

export const styled = (runs: Run[]): StyledText => ({ runs, text: runs.map(({ text }) => text).join("") });

export function sliceText({ runs }: StyledText, from: number, to = Infinity): StyledText {
  const kept: Run[] = [];
  let start = 0;
  for (const run of runs) {
    const text = run.text.slice(Math.max(0, from - start), Math.max(0, to - start));
    if (text) kept.push({ ...run, text });
    start += run.text.length;
  }
  return styled(kept);
}

/** A link or a strike that is on both sides of a separator goes on across it. */
export function joinStyled(texts: StyledText[], separatorAfter: (index: number) => string): StyledText {
  const runs: Run[] = [];
  const add = (run: Run): void => {
    const last = runs.at(-1);
    if (last && isAlike(last, run)) last.text += run.text;
    else if (run.text) runs.push({ ...run });
  };
  for (const [index, part] of texts.entries()) {
    const [last, first] = [runs.at(-1), part.runs[0]];
    if (index > 0) add({ ...(last && first && isAlike(last, first) && last), text: separatorAfter(index - 1) });
    part.runs.forEach(add);
  }
  return styled(runs);
}

const isAlike = (a: Run, b: Run): boolean => a.link === b.link && Boolean(a.struck) === Boolean(b.struck);

export const textOfLines = (lines: StyledText[]): string => lines.map(({ text }) => text).join(" ");
