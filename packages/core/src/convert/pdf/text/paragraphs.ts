import { overlapOf, widthOf } from "../geometry.ts";
import { dominant, groupAdjacent, median } from "../lists.ts";
import type { PageItem, Paragraph, PdfBlock, PdfLine, PerPage } from "../types.ts";
import { isRightToLeft } from "./bidi.ts";
import { CAPTION, LIST_MARK, SENTENCE_END } from "./patterns.ts";

const RECENT_RUNS = 4;

/** How most of a document's text is set. */
export interface BodyStyle {
  size: number;
  font: string;
  isMono: boolean;
  /** From one baseline to the next, in ems. */
  spacing: number;
}

export function bodyStyleOf(pages: PerPage<PageItem>): BodyStyle {
  const lines = pages.flat().filter((item) => item.kind === "line");
  // A long list of references in small type can outweigh a short text.
  const opening = lines.slice(0, Math.max(60, lines.length * 0.7));
  const usual = dominant(opening, ({ font, size }) => `${font.name} ${Math.round(size * 2)}`);
  const size = usual?.size ?? 10;
  const steps = lines
    .map((line, index) => (Math.abs(line.size - size) < 0.5 ? (line.y - (lines[index - 1]?.y ?? line.y)) / size : 0))
    .filter((step) => step > 0.8 && step < 2.6);
  const spacing = steps.sort((a, b) => a - b)[Math.floor(steps.length / 3)] ?? 1.2;
  return { size, font: usual?.font.name ?? "", isMono: usual?.font.isMono ?? false, spacing };
}

/** Gathers a page's lines into paragraphs. */
export function paragraphsOf(items: PageItem[], body: BodyStyle): PdfBlock[] {
  const runs: PageItem[][] = [];
  for (const item of items) {
    // Some files draw two columns a line of each at a time.
    const run = runs.slice(-RECENT_RUNS).findLast((open) => {
      const last = open.at(-1);
      return item.kind === "line" && last?.kind === "line" && isNextLine(item, last, body);
    });
    const isBeside = (other: PageItem[]): boolean => overlapOf(other.at(-1) as PdfLine, item) <= 0;
    if (run && runs.slice(runs.lastIndexOf(run) + 1).every(isBeside)) run.push(item);
    else runs.push([item]);
  }
  return runs.flatMap((run): PdfBlock[] => (run[0]?.kind === "table" ? [run[0]] : splitRun(run as PdfLine[])));
}

function isNextLine(line: PdfLine, previous: PdfLine, body: BodyStyle): boolean {
  const step = (line.y - previous.y) / line.size;
  const isBelow = step > 0.3 && step < Math.max(body.spacing, 1.25) * 1.25 && overlapOf(line, previous) > 0;
  const isAlike = Math.abs(line.size - previous.size) < 0.06 * line.size && line.headingLevel === previous.headingLevel;
  return isBelow && isAlike && line.layer === previous.layer && line.isRunning === previous.isRunning;
}

/** Lines that follow at the usual distance part at an indent, a list mark, a change of weight or a short last line. */
function splitRun(lines: PdfLine[]): Paragraph[] {
  const usualStep = median(lines.slice(1).map((line, index) => line.y - (lines[index]?.y ?? 0)));
  const right = lines.reduce((most, { x1 }) => Math.max(most, x1), -Infinity);
  const groups = groupAdjacent(lines, (line, previous, group) => {
    const [first = previous] = group;
    if (changesFont(line, previous)) return false;
    const endsSentence = SENTENCE_END.test(previous.text);
    const endsEarly = hasRoomFor(line, previous, right);
    if (LIST_MARK.test(line.text)) {
      const followsItem = LIST_MARK.test(first.text) && line.x0 < first.x0 + 2;
      // A dash or a number may also start a line in the middle of a sentence.
      const hasBullet = /^[^\w([–—-]/.test(line.text);
      if (endsSentence || endsEarly || followsItem || hasBullet) return false;
    }
    if (!endsSentence || /^\p{Ll}/u.test(line.text)) return true;
    const isIndented = line.x0 - previous.x0 > 0.7 * line.size && !(group.length === 1 && LIST_MARK.test(first.text));
    const isSpaced = line.y - previous.y > usualStep + 0.2 * line.size;
    return !(endsEarly || isIndented || isSpaced || CAPTION.test(line.text));
  });
  return groups.map((group) => ({ kind: "paragraph", lines: group }));
}

/** Whether a line's first word would have fitted on the line before, which was therefore ended on purpose. */
export function hasRoomFor(line: PdfLine, previous: PdfLine, right: number): boolean {
  if (isRightToLeft(line) || isRightToLeft(previous))
    return widthOf(previous) + line.firstWordWidth + line.size < widthOf(line);
  return previous.x1 + line.firstWordWidth + line.size < right;
}

/** A heading may be set off by nothing but its font. */
function changesFont(line: PdfLine, previous: PdfLine): boolean {
  if (line.font.name === previous.font.name || /^\p{Ll}/u.test(line.text) || previous.text.endsWith("-")) return false;
  const isShort = (one: PdfLine, other: PdfLine): boolean => widthOf(one) < widthOf(other) * 0.9;
  const standsOut = line.font.isBold !== previous.font.isBold;
  const endsHeading = previous.isUniform && (standsOut || isShort(previous, line));
  const startsHeading = line.isUniform && SENTENCE_END.test(previous.text);
  return endsHeading || startsHeading;
}
