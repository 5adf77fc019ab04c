import { cleanText } from "../../support/index.ts";
import { type Block, type Hyperlink, Mark, type Piece } from "../blocks/types.ts";
import { type Base, resolveUrl } from "../urls.ts";
import { codeSpan, escapeText, isBalanced } from "./escape.ts";

const EMPHASIS: [mark: number, sign: string][] = [
  [Mark.struck, "~~"],
  [Mark.bold, "**"],
  [Mark.italic, "*"],
];
const WORD_CHARACTER = /[\p{L}\p{N}]/u;
/** A letter, a digit, or the decimals of a number. */
const WORD_GOES_ON = /^(?:\p{L}|[.,]?\p{N})/u;

export interface InlineOptions {
  base: Base;
  /** Whether images come with their addresses. */
  imageUrls: boolean;
}

interface InlineState extends InlineOptions {
  block: Block;
  pieces: Piece[];
  /** The kinds of emphasis that are written. */
  emphasis: number;
}

/** Markdown for pieces of `block`, with "\n" at line breaks. `isPlain` leaves bold and italics out. */
export function writeInline(block: Block, pieces: Piece[], options: InlineOptions, isPlain = false): string {
  let marks = 0;
  for (const piece of pieces) marks |= piece.marks;
  const emphasis = marks & (isPlain ? Mark.struck : Mark.struck | Mark.bold | Mark.italic);
  const line = { base: options.base, imageUrls: options.imageUrls, block, pieces, emphasis };
  return writeEmphasis(line, 0, pieces.length, 0).trim();
}

/** Joins what `write` gives for each stretch of pieces with the same `key`. */
function writeRuns<Key>(
  line: InlineState,
  from: number,
  to: number,
  key: (piece: Piece) => Key,
  write: (start: number, end: number, key: Key) => string,
): string {
  let text = "";
  for (let start = from; start < to; ) {
    const value = key(line.pieces[start] as Piece);
    let end = start + 1;
    while (end < to && key(line.pieces[end] as Piece) === value) end++;
    text += write(start, end, value);
    start = end;
  }
  return text;
}

function writeEmphasis(line: InlineState, from: number, to: number, rank: number): string {
  if (line.emphasis === 0 || rank === EMPHASIS.length) return writeLinks(line, from, to);
  const [mark, sign] = EMPHASIS[rank] as [number, string];
  // Emphasis on a part of a link would split the link. It is left out, or for struck text written inside the link.
  const isMarked = (piece: Piece): boolean =>
    (piece.marks & mark & line.emphasis) > 0 && (!piece.link || piece.text.length >= piece.link.text.length);
  return writeRuns(line, from, to, isMarked, (start, end, marked) => {
    const text = writeEmphasis(line, start, end, rank + 1);
    if (!marked || !WORD_CHARACTER.test(text)) return text;
    // Signs inside a word would split it for anyone who searches the text.
    const touchesWord =
      WORD_CHARACTER.test(line.pieces[start - 1]?.text.at(-1) ?? "") || WORD_GOES_ON.test(line.pieces[end]?.text ?? "");
    return touchesWord && mark !== Mark.struck ? text : around(text, (inner) => sign + inner + sign);
  });
}

/** Applies `enclose` to `text` without the spaces at its ends. */
function around(text: string, enclose: (inner: string) => string): string {
  const inner = text.trim();
  if (!inner) return text;
  return (text.startsWith(" ") ? " " : "") + enclose(inner) + (text.endsWith(" ") ? " " : "");
}

function writeLinks(line: InlineState, from: number, to: number): string {
  return writeRuns(
    line,
    from,
    to,
    (piece) => piece.link,
    (start, end, link) => {
      const text = link ? writeLabel(line, start, end, link) : writeText(line, start, end);
      const url = link && urlOf(line, link);
      if (!url) return text;
      return around(text, (label) => {
        if (label === url || `${label}/` === url || `mailto:${label}` === url) return label;
        const oneLine = label.replaceAll("\n", " ");
        return `[${isBalanced(oneLine, "[", "]") ? oneLine : oneLine.replace(/[[\]]/g, "\\$&")}](${destination(url)})`;
      });
    },
  );
}

function writeLabel(line: InlineState, from: number, to: number, link: Hyperlink): string {
  const isStruckPart = (piece: Piece): boolean =>
    (piece.marks & Mark.struck) > 0 && piece.text.length < link.text.length;
  return writeRuns(line, from, to, isStruckPart, (start, end, isStruck) => {
    const text = writeText(line, start, end);
    return isStruck ? around(text, (inner) => `~~${inner}~~`) : text;
  });
}

function urlOf(line: InlineState, link: Hyperlink): string | undefined {
  if (link.fragment !== undefined || (link.block && link.block !== line.block)) return undefined;
  // Links on pictures lead to larger copies, badges and home pages.
  if (!link.text && !line.imageUrls && line.block.kind !== "row") return undefined;
  const url = resolveUrl(link.href, line.base);
  return url === line.base.page ? undefined : url;
}

function destination(url: string): string {
  const spaceless = url.replaceAll(" ", "%20");
  return isBalanced(url, "(", ")") ? spaceless : spaceless.replaceAll("(", "%28").replaceAll(")", "%29");
}

function writeText(line: InlineState, from: number, to: number): string {
  const kindOf = (piece: Piece): number | Piece =>
    piece.marks & Mark.image ? piece : piece.marks & (Mark.code | Mark.literal);
  return writeRuns(line, from, to, kindOf, (start, end, kind) => {
    let written = "";
    for (let i = start; i < end; i++) written += line.pieces[i]?.text;
    const text = cleanText(written);
    if (typeof kind !== "number" && kind.marks & Mark.embed) return escapeText(text);
    if (typeof kind !== "number") {
      const url = line.imageUrls && kind.source ? resolveUrl(kind.source, line.base) : undefined;
      return `![${text.replace(/[[\]]/g, "")}](${destination(url ?? "")})`;
    }
    if (kind & Mark.literal) return text;
    return kind & Mark.code ? around(text, codeSpan) : escapeText(text);
  });
}
