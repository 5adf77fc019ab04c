import { fenced } from "../document.ts";
import { markdownTable, repeatOf } from "../table.ts";
import { runsOf } from "./lists.ts";
import type { LineJoiner } from "./text/hyphens.ts";
import { hasRoomFor } from "./text/paragraphs.ts";
import { LIST_MARK } from "./text/patterns.ts";
import type { Paragraph, PdfBlock, PdfLine, PdfTable } from "./types.ts";

// Headings stand below the page marks, which are at level 2.
const LEVEL_OFFSET = 2;

// In ems. A paragraph of narrower lines is an address or a list, and was not wrapped.
const MIN_WRAPPED_WIDTH = 12;
const MONO_WIDTH = 0.6;

/** One page's blocks as Markdown. In a typewritten document, a fixed-width font does not mean code. */
export function writePage(blocks: PdfBlock[], join: LineJoiner, isTypewritten: boolean): string {
  const kindOf = (block: PdfBlock): "code" | "list" | undefined => {
    if (block.kind === "table" || block.level) return undefined;
    if (!isTypewritten && block.lines.every(({ font, isUniform }) => font.isMono && isUniform)) return "code";
    return LIST_MARK.test(block.lines[0]?.text ?? "") ? "list" : undefined;
  };
  const groups = runsOf(blocks, (block, previous) => kindOf(block) !== undefined && kindOf(block) === kindOf(previous));
  const texts = groups.map((group) => {
    const [first] = group as [PdfBlock];
    if (kindOf(first) === "code") return writeCode((group as Paragraph[]).flatMap(({ lines }) => lines));
    return kindOf(first) === "list" ? writeList(group as Paragraph[], join) : writeBlock(first, join);
  });
  return texts.join("\n\n").replace(/\ufffd(?: ?\ufffd){3,}/g, "\ufffd\ufffd\ufffd");
}

function writeCode(lines: PdfLine[]): string {
  const left = lines.reduce((least, { x0 }) => Math.min(least, x0), Infinity);
  const indentOf = ({ x0, size }: PdfLine): string =>
    " ".repeat(Math.min(40, Math.round((x0 - left) / (size * MONO_WIDTH))));
  return fenced(lines.map((line) => indentOf(line) + line.text).join("\n"), "");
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
    if (line.hasGaps || previous.hasGaps) return false;
    if (line.isMoved || previous.isMoved || previous.text.endsWith("-") || /^\p{Ll}/u.test(line.text)) return true;
    return right - previous.x0 > MIN_WRAPPED_WIDTH * line.size && !hasRoomFor(line, previous, right);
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
