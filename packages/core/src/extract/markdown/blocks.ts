import { cleanText } from "../../support/index.ts";
import { SIGNATURE_CLASS } from "../blocks/inline.ts";
import { type Block, Mark, type Piece, type Table } from "../blocks/types.ts";
import { codeSpan, escapeLineStart, fenceFor } from "./escape.ts";
import { type InlineOptions, writeInline } from "./inline.ts";

/** A header longer than this is not repeated after an interruption. */
const MAX_REPEATED_HEADER_CHARS = 500;

/** One block's Markdown, without the marks of the lists and quotations around it. */
export function writeBlock(block: Block, previous: Block | undefined, options: InlineOptions): string {
  switch (block.kind) {
    case "code": {
      const code = cleanText(block.text);
      const fence = fenceFor(code, 3);
      return `${fence}${block.language}\n${code}\n${fence}`;
    }
    case "heading": {
      const words = block.text ? block.pieces.filter((piece) => !(piece.marks & Mark.image)) : block.pieces;
      const text = writeOneLine(block, words, options);
      return text && `${"#".repeat(block.level)} ${text}`;
    }
    case "term":
      return writeTerm(block, options);
    case "row":
      return writeRow(block, previous, options);
    case "text": {
      const text = writeInline(block, block.pieces, options);
      if (block.pieces[0] && block.pieces[0].marks & Mark.code && !text.includes("\n")) return text;
      return text.includes("\n") ? text.split("\n").map(escapeLineStart).join("\n") : escapeLineStart(text);
    }
  }
}

function writeOneLine(block: Block, pieces: Piece[], options: InlineOptions): string {
  return writeInline(block, pieces, options, true).replaceAll("\n", " ");
}

function writeTerm(block: Block, options: InlineOptions): string {
  const isCode = block.pieces.every((piece) => piece.marks & Mark.code && !piece.link);
  if (block.text && (isCode || SIGNATURE_CLASS.test(block.owner.className))) return codeSpan(cleanText(block.text));
  const text = writeOneLine(block, block.pieces, options);
  return text && `**${text}**`;
}

/** A row, under the header and separator if it is the first of its table or follows an interruption. */
function writeRow(block: Block, previous: Block | undefined, options: InlineOptions): string {
  if (!block.row) return "";
  const { table } = block.row;
  if (previous?.row?.table === table) return writeCells(block, options);
  const head = writeHead(table, options, block === table.header);
  return block === table.header ? head : `${head}\n${writeCells(block, options)}`;
}

function writeHead({ header, columns }: Table, options: InlineOptions, isFirst: boolean): string {
  const isNamed = header && (isFirst || header.text.length <= MAX_REPEATED_HEADER_CHARS);
  return `${isNamed ? writeCells(header, options) : `|${" |".repeat(columns.length)}`}\n|${" --- |".repeat(columns.length)}`;
}

function writeCells(block: Block, options: InlineOptions): string {
  let line = "|";
  for (const column of block.row?.table.columns ?? []) {
    const text = writeInline(block, block.row?.cells[column] ?? [], options, block === block.row?.table.header);
    line += text ? ` ${text.replaceAll("|", "\\|").replaceAll("\n", "<br>")} |` : " |";
  }
  return line;
}
