import { markdownTable, repeatOf } from "../../table.ts";
import { runsOf } from "./lists.ts";
import type { LineJoiner } from "./text/hyphens.ts";
import { hasRoomFor } from "./text/paragraphs.ts";
import { LIST_MARK } from "./text/patterns.ts";
import type { Paragraph, PdfBlock, PdfLine, PdfTable } from "./types.ts";

// Headings stand below the page marks, which are at level 2.
const LEVEL_OFFSET = 2;

/** One page's blocks as Markdown. */
export function writePage(blocks: PdfBlock[], join: LineJoiner): string {
  const groups = runsOf(blocks, (block, previous) => isListItem(block) && isListItem(previous));
  return groups
    .map((group) =>
      isListItem(group[0] as PdfBlock) ? writeList(group as Paragraph[], join) : writeBlock(group[0] as PdfBlock, join),
    )
    .join("\n\n")
    .replace(/\ufffd(?: ?\ufffd){3,}/g, "\ufffd\ufffd\ufffd");
}

function isListItem(block: PdfBlock): boolean {
  return block.kind === "paragraph" && !block.level && LIST_MARK.test(block.lines[0]?.text ?? "");
}

function writeBlock(block: PdfBlock, join: LineJoiner): string {
  if (block.kind === "table") return writeTable(block, join);
  if (!block.level) return writeParagraph(block, join);
  const text = join(block.lines.map((line) => line.text)).replaceAll(" | ", " ");
  return `${"#".repeat(Math.min(6, block.level + LEVEL_OFFSET))} ${text}`;
}

function writeTable({ rows }: PdfTable, join: LineJoiner): string {
  const written = new Set<string[]>();
  const textOf = (cell: string[]): string => {
    const text = written.has(cell) ? repeatOf(join(cell)) : join(cell);
    written.add(cell);
    return text;
  };
  return markdownTable(rows.map((row) => row.map(textOf)));
}

/** Lines that were only wrapped are joined. Lines with gaps, and lines that end early, keep their break. */
function writeParagraph({ lines }: Paragraph, join: LineJoiner): string {
  const right = lines.reduce((most, { x1, isMoved }) => (isMoved ? most : Math.max(most, x1)), -Infinity);
  const isWrapped = (line: PdfLine, previous: PdfLine): boolean => {
    if (
      line.hasGaps ||
      previous.hasGaps ||
      (line.font.isMono && previous.font.isMono && !/\p{L}-$/u.test(previous.text.slice(-2)))
    )
      return false;
    return line.isMoved || previous.isMoved || /^\p{Ll}/u.test(line.text) || !hasRoomFor(line, previous, right);
  };
  const texts = runsOf(lines, isWrapped).map((run) => join(run.map(({ text }) => text)));
  return texts.join("\n").replace(/^(?=#|```)/gm, "\\");
}

function writeList(items: Paragraph[], join: LineJoiner): string {
  const indents: number[] = [];
  const lines = items.map((item) => {
    const [{ x0, size }] = item.lines as [PdfLine];
    // An item far to the right is at the top of the next column.
    if (x0 - (indents.at(-1) ?? x0) > 6 * size) indents.length = 0;
    while ((indents.at(-1) ?? -Infinity) > x0 - 0.7 * size) indents.pop();
    const indent = "   ".repeat(Math.min(indents.push(x0) - 1, 8));
    const text = writeParagraph(item, join).replace(/^[^\w([] ?/, "- ");
    return indent + text.replaceAll("\n", `\n${indent}  `);
  });
  return lines.join("\n");
}
