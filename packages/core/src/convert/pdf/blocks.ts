import { type Block, type RichText, type Run, repeatOf, tableRows } from "../../document/index.ts";
import { groupAdjacent } from "./lists.ts";
import type { LineJoiner } from "./text/hyphens.ts";
import { hasRoomFor } from "./text/paragraphs.ts";
import { LIST_MARK } from "./text/patterns.ts";
import { joinStyled, sliceText } from "./text/styled.ts";
import type { Paragraph, PdfBlock, PdfLine, PdfTable, StyledText } from "./types.ts";

// Headings stand below the page marks, which are at level 2.
const LEVEL_OFFSET = 2;
const MAX_URL_CHARS = 2000;

// In ems. A paragraph of narrower lines is an address or a list, and was not wrapped.
const MIN_WRAPPED_WIDTH = 12;
const MONO_WIDTH = 0.6;

/** One page as the document's blocks. In a typewritten document, a fixed-width font does not mean code. */
export function blocksOfPage(blocks: PdfBlock[], join: LineJoiner, isTypewritten: boolean): Block[] {
  const kindOf = (block: PdfBlock): "code" | "list" | undefined => {
    if (block.kind === "table" || block.level) return undefined;
    if (!isTypewritten && block.lines.every(isCode)) return "code";
    return LIST_MARK.test(block.lines[0]?.text ?? "") ? "list" : undefined;
  };
  const groups = groupAdjacent(
    blocks,
    (block, previous) => kindOf(block) !== undefined && kindOf(block) === kindOf(previous),
  );
  return groups.flatMap((group): Block | Block[] => {
    const [first] = group as [PdfBlock];
    if (first.kind === "table") return rowsOf(first, join);
    if (first.level) return headingOf(first, first.level, join);
    if (kindOf(first) === "code") return codeOf((group as Paragraph[]).flatMap(({ lines }) => lines));
    if (kindOf(first) === "list") return itemsOf(group as Paragraph[], join);
    return { kind: "paragraph", text: runsToWrite(paragraphText(first, join)) };
  });
}

/** A code block could not show a strike. */
const isCode = ({ font, isUniform, runs }: PdfLine): boolean =>
  font.isMono && isUniform && !runs.some(({ struck }) => struck);

function codeOf(lines: PdfLine[]): Block {
  const left = lines.reduce((least, { x0 }) => Math.min(least, x0), Infinity);
  const indentOf = ({ x0, size }: PdfLine): string =>
    " ".repeat(Math.min(40, Math.round((x0 - left) / (size * MONO_WIDTH))));
  return { kind: "code", text: lines.map((line) => indentOf(line) + line.text).join("\n") };
}

function headingOf({ lines }: Paragraph, level: number, join: LineJoiner): Block {
  const text = runsToWrite(join(lines)).map((run) => ({ ...run, text: run.text.replaceAll(" | ", " ") }));
  return { kind: "heading", level: Math.min(6, level + LEVEL_OFFSET), text };
}

function rowsOf({ rows }: PdfTable, join: LineJoiner): Block[] {
  const written = new Set<StyledText[]>();
  const textOf = (cell: StyledText[]): RichText => {
    const text = runsToWrite(join(cell));
    if (written.has(cell)) return repeatOf(text);
    written.add(cell);
    return text;
  };
  return tableRows(rows.map((row) => row.map(textOf)));
}

/** Lines that were only wrapped are joined. Lines with gaps, and lines that end early, keep their break. */
function paragraphText({ lines }: Paragraph, join: LineJoiner): StyledText {
  const right = lines.reduce((most, { x1, isMoved }) => (isMoved ? most : Math.max(most, x1)), -Infinity);
  const isWrapped = (line: PdfLine, previous: PdfLine): boolean => {
    if (line.hasGaps || previous.hasGaps) return false;
    if (line.isMoved || previous.isMoved || previous.text.endsWith("-") || /^\p{Ll}/u.test(line.text)) return true;
    return right - previous.x0 > MIN_WRAPPED_WIDTH * line.size && !hasRoomFor(line, previous, right);
  };
  return joinStyled(groupAdjacent(lines, isWrapped).map(join), () => "\n");
}

function itemsOf(items: Paragraph[], join: LineJoiner): Block[] {
  const indents: number[] = [];
  return items.map((item) => {
    const [{ x0, size }] = item.lines as [PdfLine];
    // An item far to the right is at the top of the next column.
    if (x0 - (indents.at(-1) ?? x0) > 6 * size) indents.length = 0;
    while ((indents.at(-1) ?? -Infinity) > x0 - 0.7 * size) indents.pop();
    const level = Math.min(indents.push(x0) - 1, 8);
    const whole = paragraphText(item, join);
    const mark = LIST_MARK.exec(whole.text)?.[0] ?? "";
    const label = /\w/.test(mark) ? mark.trim() : undefined;
    return { kind: "item", level, label, text: runsToWrite(sliceText(whole, mark.length)) };
  });
}

function runsToWrite({ runs }: StyledText): Run[] {
  return runs.map(({ text, link, struck }) => ({
    text: text.replace(/\ufffd(?: ?\ufffd){3,}/g, "\ufffd\ufffd\ufffd"),
    link: link && link.length <= MAX_URL_CHARS && !printsAddress(text, link) ? link : undefined,
    struck,
  }));
}

/** An address that is printed needs no link. */
function printsAddress(text: string, url: string): boolean {
  const core = text.replace(/^[(<[]|[.,;)>\]]{1,3}$/g, "");
  return /^(?:https?:|www\.|doi:)/i.test(core) || (/[./]/.test(core) && url.includes(core.replaceAll(" ", "")));
}
