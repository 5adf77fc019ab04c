import { cleanText } from "../support/index.ts";
import { type Block, plainText, type RichText, type Table } from "./blocks.ts";
import { escapeLineStart, fenceFor } from "./escape.ts";
import { cellText, writeInline } from "./inline.ts";

/** A header longer than this is not repeated after an interruption. */
const MAX_REPEATED_HEADER_CHARS = 500;
/** Padding every row to one freakishly wide row would multiply a table's size. */
const MAX_PADDING_CELLS = 50;
const BACKSLASHES_OR_BAR = /\\+\|?|\|/g;
const LINE_BREAKS = /[^\S\n]{0,200}\n\s*/g;

/** One block's Markdown, without the marks of the lists and quotations around it. */
export interface BlockText {
  text: string;
  /** The values of the cells that are not written as they are, by line of `text` and column. */
  cells?: [line: number, column: number, value: string][];
}

export function writeBlock(block: Block, previous: Block | undefined): BlockText {
  switch (block.kind) {
    case "page":
      return { text: `## Page ${block.number}` };
    case "heading": {
      const text = writeOneLine(block.text);
      return { text: text && `${"#".repeat(headingLevel(block.level))} ${text}` };
    }
    case "term":
      return { text: writeTerm(block.text) };
    case "code":
      return { text: writeCode(block.text, block.language) };
    case "row":
      return writeRow(block.cells, block.table, previous?.kind === "row" && previous.table === block.table);
    default:
      return { text: writeParagraph(block.text) };
  }
}

export const headingLevel = (level: number): number => Math.max(1, Math.min(6, level));

const writeOneLine = (text: RichText): string => writeInline(text, true).replace(LINE_BREAKS, " ");

function writeTerm(term: RichText): string {
  const text = writeOneLine(term);
  const isCode = typeof term !== "string" && term.every(({ code, link }) => code && !link);
  return isCode || !text ? text : `**${text}**`;
}

function writeCode(source: string, language = ""): string {
  const code = cleanText(source).trimEnd();
  const fence = fenceFor(code, 3);
  return code && `${fence}${cleanText(language).replace(/[\s`]/g, "")}\n${code}\n${fence}`;
}

function writeParagraph(paragraph: RichText): string {
  const text = writeInline(paragraph);
  if (text.includes("\n")) return text.split(LINE_BREAKS).map(escapeLineStart).join("\n");
  return typeof paragraph !== "string" && paragraph[0]?.code ? text : escapeLineStart(text);
}

/** A row, under the header and its rule if it is the first of its table or follows an interruption. */
function writeRow(row: RichText[], { header, width }: Table, continuesTable: boolean): BlockText {
  const cells: NonNullable<BlockText["cells"]> = [];
  const writeCells = (texts: RichText[], line: number): string => {
    const count = line === 0 && !continuesTable ? width : paddedLength(texts, width);
    let written = "|";
    for (let column = 0; column < count; column++) {
      const cell = texts[column] ?? "";
      const text = inCell(writeInline(cell, texts === header));
      const value = text === cell ? text : cellText(cell);
      if (value !== text) cells.push([line, column, value]);
      written += text ? ` ${text} |` : " |";
    }
    return written;
  };
  if (continuesTable) return { text: writeCells(row, 0), cells };
  const isNamed = header && (row === header || header.map(plainText).join(" ").length <= MAX_REPEATED_HEADER_CHARS);
  const head = `${writeCells(isNamed ? header : [], 0)}\n|${" --- |".repeat(width)}`;
  return { text: row === header ? head : `${head}\n${writeCells(row, 2)}`, cells };
}

const paddedLength = (cells: RichText[], width: number): number =>
  width - cells.length < MAX_PADDING_CELLS ? width : Math.max(1, cells.length);

/** A backslash before a bar would use up the one that escapes the bar. */
const escapeBar = (signs: string): string => (signs.endsWith("|") ? `${signs.slice(0, -1).repeat(2)}\\|` : signs);

function inCell(text: string): string {
  const escaped = text.includes("|") ? text.replace(BACKSLASHES_OR_BAR, escapeBar) : text;
  return escaped.includes("\n") ? escaped.replaceAll("\n", "<br>") : escaped;
}
