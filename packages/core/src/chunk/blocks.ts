import { isLinkDefinition } from "./links.ts";

/** A stretch of Markdown of one kind. */
export type Block = { start: number; end: number; indent: number } & (
  | { kind: "heading"; level: number; textStart: number; textEnd: number }
  | { kind: "term" | "paragraph" | "item" }
  /** `headEnd` ends the opening fence, and `bodyEnd` the code before the closing one. */
  | { kind: "code"; headEnd: number; bodyEnd: number }
  /** `headEnd` ends the header and its rule. */
  | { kind: "table"; headEnd: number }
);

interface MarkdownLine {
  /** The first character that is not a space. */
  start: number;
  /** After the last character that is not a space. */
  end: number;
  indent: number;
  /** Where the next line begins. */
  next: number;
  /** The line from `start`, or as much of it as can be markup. */
  text: string;
}

/** Longer lines are content, whatever they begin with. */
const MAX_MARKUP_CHARS = 2000;
const FENCE = /^(?:> ?){0,8}(?:(?:[-*+:]|\d{1,9}[.)]) {1,4}){0,4}(?:(`{3,80})[^`]{0,200}|(~{3,80})[^~]{0,200})$/;
const CLOSING_FENCE = /^[> ]{0,40}(`+|~+)$/;
const HEADING = /^(#{1,6})[ \t]+(?=\S)/;
/** Manuals give such boxes a heading, which does not end the section that they stand in. */
const ASIDE = /^#{3,6} (?:Note|Tip|Hint|Warning|Caution|Important)$/;
const UNDERLINE = /^(?:={3,}|-{3,})$/;
const TABLE_RULE = /^(?=.*\|)(?=.*-)[|:\- ]+$/;
const ITEM = /^(?:[-*+•]|\d{1,9}[.)]) /;

const isSpace = (code: number): boolean => code === 32 || code === 9 || code === 13 || code === 0xfeff;

function lineAt(markdown: string, from: number): MarkdownLine {
  const lineFeed = markdown.indexOf("\n", from);
  const limit = lineFeed < 0 ? markdown.length : lineFeed;
  let start = Math.min(from, limit);
  let end = limit;
  while (start < end && isSpace(markdown.charCodeAt(start))) start++;
  while (end > start && isSpace(markdown.charCodeAt(end - 1))) end--;
  const text = markdown.slice(start, Math.min(end, start + MAX_MARKUP_CHARS));
  return { start, end, indent: start - from, next: limit + 1, text };
}

const isShort = (line: MarkdownLine): boolean => line.end - line.start < MAX_MARKUP_CHARS;
const opensDefinition = (line: MarkdownLine): boolean => line.text.startsWith(": ") || line.text === ":";

/** The fence of a line that opens a code block. */
export function fenceOf(line: string): string | undefined {
  const match = FENCE.exec(line);
  return match?.[1] ?? match?.[2];
}

function readCode(markdown: string, opening: MarkdownLine, fence: string): Block {
  const { start, indent, end: headEnd } = opening;
  let bodyEnd = headEnd;
  for (let line = opening; line.next < markdown.length; ) {
    line = lineAt(markdown, line.next);
    if (CLOSING_FENCE.exec(line.text)?.[1]?.startsWith(fence) && line.indent < indent + 12) {
      return { kind: "code", start, end: line.end, indent, headEnd, bodyEnd };
    }
    if (line.text) bodyEnd = line.end;
  }
  return { kind: "code", start, end: bodyEnd, indent, headEnd, bodyEnd };
}

function readTable(markdown: string, header: MarkdownLine, rule: MarkdownLine): Block {
  let last = rule;
  for (let row = lineAt(markdown, rule.next); row.text.includes("|"); row = lineAt(markdown, row.next)) last = row;
  return { kind: "table", start: header.start, end: last.end, indent: header.indent, headEnd: rule.end };
}

/** The block that `line` opens, unless it is a line of running text. */
function readMarkup(markdown: string, line: MarkdownLine, next: MarkdownLine, inParagraph: boolean): Block | undefined {
  if (!isShort(line)) return undefined;
  const { start, end, indent, text } = line;
  const fence = fenceOf(text);
  if (fence) return readCode(markdown, line, fence);
  const marks = indent < 4 && !ASIDE.test(text) ? HEADING.exec(text) : null;
  if (marks) {
    const [textStart, textEnd] = [start + marks[0].length, end - (/ #{1,6}$/.exec(text)?.[0].length ?? 0)];
    return { kind: "heading", start, end, indent, level: marks[1]?.length ?? 1, textStart, textEnd };
  }
  if (text.includes("|") && isShort(next) && TABLE_RULE.test(next.text)) return readTable(markdown, line, next);
  if (!inParagraph && indent < 4 && UNDERLINE.test(next.text) && !ITEM.test(text) && !UNDERLINE.test(text)) {
    const level = next.text[0] === "=" ? 1 : 2;
    return { kind: "heading", start, end: next.end, indent, level, textStart: start, textEnd: end };
  }
  return undefined;
}

/** Reads Markdown, or plain text, block by block in one pass. */
export function* readBlocks(markdown: string): Generator<Block> {
  let open: (Block & { kind: "term" | "paragraph" | "item" }) | undefined;
  let line = lineAt(markdown, 0);
  while (line.start < markdown.length) {
    const next = lineAt(markdown, line.next);
    const isContent = line.text !== "" && (open !== undefined || !isLinkDefinition(line.text));
    const markup = isContent ? readMarkup(markdown, line, next, open !== undefined) : undefined;
    const isItem = ITEM.test(line.text);
    if (open && (!isContent || markup || isItem || opensDefinition(line))) {
      const isTerm = opensDefinition(line) && open.end - open.start < MAX_MARKUP_CHARS && markdown[open.start] !== ":";
      yield isTerm ? { ...open, kind: "term" } : open;
      open = undefined;
    }
    if (markup) yield markup;
    else if (open) open.end = line.end;
    else if (isContent)
      open = { kind: isItem ? "item" : "paragraph", start: line.start, end: line.end, indent: line.indent };
    line = markup && markup.end > line.end ? lineAt(markdown, lineAt(markdown, markup.end).next) : next;
  }
  if (open) yield open;
}
