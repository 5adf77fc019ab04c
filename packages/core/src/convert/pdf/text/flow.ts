// Mends what the end of a column or a page cuts in two.
import { widthOf } from "../geometry.ts";
import type { Cell, Paragraph, PdfBlock, PdfLine, PdfTable, PerPage } from "../types.ts";
import { CAPTION, LIST_MARK, SENTENCE_END } from "./patterns.ts";
import { isNumeric } from "./phrases.ts";
import { sliceText, textOfLines } from "./styled.ts";

// Figures and tables may fill whole pages between the halves of a paragraph.
const MAX_PAGES_APART = 3;
const FIRST_SENTENCE = /[.!?]["”’)\]]{0,2} (?=\p{Lu})|[。！？]/u;

/**
 * Joins the halves of paragraphs, so that the captions, footnotes and tables between them come after. Across pages only
 * the rest of the sentence moves, and each page keeps its own text.
 */
export function joinParagraphs(pages: PerPage<PdfBlock>): PerPage<PdfBlock> {
  // The last paragraph of each style, if it broke off.
  const open = new Map<string, { paragraph: Paragraph; page: number }>();
  return pages.map((blocks, page) =>
    blocks.filter((block) => {
      if (block.kind === "table") return true;
      const [first] = block.lines as [PdfLine];
      const style = `${first.font.name} ${Math.round(first.size)}`;
      if (block.level) open.clear();
      if (block.level || first.isRunning || first.layer > 0 || CAPTION.test(first.text)) return true;
      const before = open.get(style);
      const continues = before && page - before.page <= MAX_PAGES_APART && goesOn(before.paragraph, block);
      if (continues) moveLines(block, before.paragraph, page === before.page);
      if (block.lines.length > 0) open.set(style, { paragraph: block, page });
      return block.lines.length > 0;
    }),
  );
}

function goesOn({ lines }: Paragraph, next: Paragraph): boolean {
  const last = lines.at(-1) as PdfLine;
  const [first] = next.lines as [PdfLine];
  if (SENTENCE_END.test(last.text) || last.hasGaps || first.hasGaps || LIST_MARK.test(first.text)) return false;
  const widest = Math.max(widthOf(first), widthOf(lines.at(-2) ?? last));
  const isFull = widthOf(last) > widest * 0.75 && last.text.length > 25;
  if (/^\p{Ll}/u.test(first.text)) return isFull || last.text.endsWith("-");
  const isNewColumn = first.y < last.y;
  const wasProse = lines.length > 1 || last.text.length > 50;
  const isProse = next.lines.length > 1 || SENTENCE_END.test(first.text);
  return isFull && isNewColumn && wasProse && isProse;
}

function moveLines(from: Paragraph, to: Paragraph, isWhole: boolean): void {
  const endsSentence = ({ text }: PdfLine): boolean => FIRST_SENTENCE.test(text) || SENTENCE_END.test(text);
  const last = isWhole ? -1 : from.lines.findIndex(endsSentence);
  const moved = from.lines.splice(0, last < 0 ? Infinity : last + 1);
  const line = moved.at(-1) as PdfLine;
  const end = last < 0 ? null : FIRST_SENTENCE.exec(line.text);
  const cut = end ? end.index + end[0].length : line.text.length;
  if (cut < line.text.length) {
    from.lines.unshift({ ...line, ...sliceText(line, cut) });
    Object.assign(line, sliceText(line, 0, line.text.slice(0, cut).trimEnd().length));
  }
  for (const one of moved) to.lines.push({ ...one, isMoved: true });
}

/** A table that goes on from the page before gets its header again, so that each part can be read alone. */
export function repeatHeaders(pages: PerPage<PdfBlock>): void {
  const isContent = (block: PdfBlock): boolean => block.kind === "table" || !block.lines[0]?.isRunning;
  for (const [index, blocks] of pages.entries()) {
    const before = pages[index - 1]?.findLast(isContent);
    const table = blocks.find(isContent);
    if (before?.kind === "table" && table?.kind === "table" && lacksHeader(table, before))
      table.rows.unshift(before.rows[0] ?? []);
  }
}

function lacksHeader(table: PdfTable, before: PdfTable): boolean {
  const [header = []] = before.rows;
  const [first = []] = table.rows;
  const isAligned = table.separators.every(
    (x, index) => Math.abs(x - (before.separators[index] ?? 0)) < widthOf(before) * 0.12,
  );
  const isSame = (cell: Cell, index: number): boolean => textOfLines(cell) === textOfLines(header[index] ?? []);
  const numbers = (row: Cell[] = []): string => row.map((cell) => isNumeric(textOfLines(cell))).join();
  const isLikeRows =
    before.rows.slice(-5).some((row) => numbers(row) === numbers(first)) || numbers(first).includes("true");
  return first.length === header.length && isAligned && isLikeRows && !first.every(isSame);
}
