import type { Document, Structure } from "../content/index.ts";
import { blockParser } from "./markdown-syntax.ts";
import { inlineText, linkMarkup } from "./parse-inline.ts";
import { checksumOf, createSpan, packSpans, type Span } from "./structure.ts";
import { cellKey, rowsOf } from "./table-rows.ts";

const FRONT_MATTER = /^---[ \t\r]{0,80}\n(?:[\w-]+:|#)[\s\S]{0,20000}?\n---(?=[ \t\r]{0,80}(?:\n|$))/;
const SPACE_AFTER_RULE = /(-:? {0,80})\|([ \t]{1,80})$/gm;
const PAGE_HEADING = /^## Page \d+$/;
const CONTAINERS = new Set(["ListItem", "Blockquote", "Definition"]);
const HEADING = /^(ATX|Setext)Heading(\d)$/;
const LEAVES = new Set(["Paragraph", "FencedCode", "Table", "HorizontalRule"]);

type SyntaxNode = ReturnType<ReturnType<typeof blockParser>["parse"]>["topNode"];

/** Markdown, with its structure where that is known. */
export type StructuredText = Pick<Document, "markdown" | "structure">;

/** The structure that the writer recorded, unless the Markdown has been changed since or came without one. */
export function structureOf({ markdown, structure }: StructuredText): Structure {
  return structure && structure.checksum === checksumOf(markdown) ? structure : parseMarkdown(markdown);
}

/** The front matter that Markdown opens with, or "". */
export const frontMatterOf = (markdown: string): string => FRONT_MATTER.exec(markdown)?.[0] ?? "";

/** The only reader of Markdown. */
export function parseMarkdown(markdown: string): Structure {
  const spans = parseSpans(markdown);
  const links: number[] = [];
  const cells: Structure["cells"] = {};
  for (const span of spans) {
    if (span.kind === "code") continue;
    const addLinks = (start: number, end: number): void => {
      for (const [from, to] of linkMarkup(markdown.slice(start, end))) links.push(start + from, start + to);
    };
    if (span.kind !== "table") {
      addLinks(span.start, span.end);
      continue;
    }
    for (const row of rowsOf(markdown, span)) {
      let at = row.start;
      for (const [column, written] of row.cells.entries()) {
        at = markdown.indexOf(written, at) + written.length;
        addLinks(at - written.length, at);
        const value = inlineText(written.replaceAll("\\|", "|"));
        if (value !== written) cells[cellKey(row.end, column)] = value;
      }
    }
  }
  return { checksum: checksumOf(markdown), spans: packSpans(spans), links, cells };
}

function parseSpans(markdown: string): Span[] {
  const frontMatter = frontMatterOf(markdown);
  const spans = frontMatter ? [createSpan("paragraph", 0, frontMatter.length)] : [];
  // The library knows no byte order mark, carriage return or space after a table's rule. The offsets stay true.
  const text = " ".repeat(frontMatter.length) + markdown.slice(frontMatter.length).replace(/^\ufeff|\r/g, " ");
  const open: { name: string; from: number }[] = [];
  let indents = 0;
  blockParser()
    .parse(text.replace(SPACE_AFTER_RULE, "$1$2|"))
    .iterate({
      enter({ name, from, to, node }) {
        if (name === "Indented") indents++;
        if (name === "Definition") markTerm(text, spans.at(-1), from, open.length);
        if (CONTAINERS.has(name)) open.push({ name, from });
        // A mark that is alone on its line, such as "1990.", is text too.
        const isLoneMark = name === "ListMark" && (text[skipSpace(text, to)] ?? "\n") === "\n";
        if (!LEAVES.has(name) && !HEADING.test(name) && !isLoneMark) return true;
        const span = spanOf(text, node, indents > 0);
        const innermost = open.at(-1);
        const opensItem = innermost?.name === "ListItem" && innermost.from > text.lastIndexOf("\n", from);
        if (opensItem && span.kind === "paragraph") span.kind = "item";
        span.depth = open.length;
        spans.push(span);
        return false;
      },
      leave({ name }) {
        if (name === "Indented") indents--;
        if (CONTAINERS.has(name)) open.pop();
      },
    });
  return withPages(text, spans);
}

/** The lines right above a definition are its terms. */
function markTerm(text: string, last: Span | undefined, definitionStart: number, depth: number): void {
  const isProse = last?.kind === "paragraph" || last?.kind === "item";
  if (!isProse || last.depth !== depth) return;
  if (text.indexOf("\n", last.end) === text.lastIndexOf("\n", definitionStart)) last.kind = "term";
}

/** Only a document that opens with a page's heading has pages. */
function withPages(text: string, spans: Span[]): Span[] {
  const isPage = (span?: Span): boolean =>
    span?.kind === "heading" && PAGE_HEADING.test(text.slice(span.start, span.end));
  if (isPage(spans[0])) for (const span of spans) if (isPage(span)) span.kind = "page";
  return spans;
}

function skipSpace(text: string, from: number): number {
  let at = from;
  while (text[at] === " " || text[at] === "\t") at++;
  return at;
}

function trimmedEnd(text: string, start: number, to: number): number {
  let at = to;
  while (at > start && text.charCodeAt(at - 1) <= 32) at--;
  return at;
}

function spanOf(text: string, node: SyntaxNode, isIndented: boolean): Span {
  const { name, from, to } = node;
  const start = skipSpace(text, from === 0 ? 0 : text.lastIndexOf("\n", from - 1) + 1);
  const end = trimmedEnd(text, start, to);
  const endOfLine = (at: number): number => {
    const lineFeed = text.indexOf("\n", at);
    return lineFeed < 0 || lineFeed > end ? end : trimmedEnd(text, start, lineFeed);
  };
  if (name === "FencedCode") {
    const closing = node.getChildren("CodeMark")[1];
    const bodyEnd = closing ? trimmedEnd(text, start, text.lastIndexOf("\n", closing.from)) : end;
    return createSpan("code", start, end, { bodyStart: endOfLine(from), bodyEnd });
  }
  if (name === "Table") return createSpan("table", start, end, { bodyStart: endOfLine(text.indexOf("\n", from) + 1) });
  const [, style, level] = HEADING.exec(name) ?? [];
  // In indented text, "#" starts a comment. Many lines above a rule are a paragraph above a rule.
  if (!style || isIndented) return createSpan("paragraph", start, end);
  const [first, second] = node.getChildren("HeaderMark") as [SyntaxNode, SyntaxNode?];
  if (style === "Setext") {
    const isOneLine = text.indexOf("\n", from) === text.lastIndexOf("\n", first.from);
    const body = { level: Number(level), bodyStart: from, bodyEnd: endOfLine(from) };
    return isOneLine ? createSpan("heading", start, end, body) : createSpan("paragraph", start, end);
  }
  const bodyStart = skipSpace(text, first.to);
  if (bodyStart >= end) return createSpan("paragraph", start, end);
  const bodyEnd = second ? trimmedEnd(text, bodyStart, second.from) : end;
  return createSpan("heading", start, end, { level: Number(level), bodyStart, bodyEnd });
}
