import { countOf, groupBy } from "../lists.ts";
import type { PdfHeading } from "../read/structure.ts";
import type { Paragraph, PdfBlock, PdfLine, PerPage } from "../types.ts";
import type { BodyStyle } from "./paragraphs.ts";
import { BULLET, CAPTION } from "./patterns.ts";
import { sliceText, textOfLines } from "./styled.ts";

const MAX_CHARS = 200;
const MAX_MARGIN_BLOCKS = 6;
const NUMBERING = /^(?:(\d{1,2}(?:\.\d{1,2}){0,4})\.?|[IVX]{1,4}\.|[A-Z]\.(?:\d{1,2})?) (?:\| )?(?=\p{L})/u;

const textOf = ({ lines }: Paragraph): string => textOfLines(lines);
const keyOf = (text: string): string =>
  text
    .replace(NUMBERING, "")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
const isCapitals = (text: string): boolean => /\p{Lu}{4}/u.test(text) && !/\p{Ll}{2}/u.test(text);

function styleOf(paragraph: Paragraph): string {
  const [{ font, size }] = paragraph.lines as [PdfLine];
  return `${font.name} ${Math.round(size * 2)} ${isCapitals(textOf(paragraph))}`;
}

/** Gives headings their levels: from the file's tags and outline, and for the rest from how they are set. */
export function markHeadings(pages: PerPage<PdfBlock>, outline: PdfHeading[], body: BodyStyle): PerPage<PdfBlock> {
  const listed = new Map(outline.toReversed().map(({ title, level }) => [keyOf(title.trim()), level]));
  listed.delete("");
  const marked = pages.map((page) =>
    page.flatMap((block): PdfBlock[] => (block.kind === "table" ? [block] : splitRunInHeading(block, listed))),
  );
  const blocks = marked.flat();
  const headings = new Set<Paragraph>();
  // From the end, since a heading is known by what follows it.
  for (const [index, block] of [...blocks.entries()].reverse()) {
    if (block.kind === "table" || !canBeHeading(block)) continue;
    const [first] = block.lines as [PdfLine];
    const next = blocks.slice(index + 1, index + 1 + MAX_MARGIN_BLOCKS).find((other) => !isInMargin(other, body));
    const standsOut = differsFromBody(block, body);
    const opensText = next?.kind === "paragraph" && (headings.has(next) || isRunningText(next, first, body));
    const isListed = standsOut !== undefined && (opensText || first.size >= body.size * 0.95);
    block.level = first.headingLevel ?? (isListed ? listed.get(keyOf(textOf(block))) : undefined);
    const isLarge = first.size > body.size * 1.15 && (next?.kind === "table" || first.size > body.size * 1.4);
    if (block.level || (standsOut && (opensText || isLarge) && readsAsHeading(block))) headings.add(block);
  }
  assignLevels([...headings].reverse());
  return marked;
}

/** A page's header or footer may stand between a heading and its text. */
function isInMargin(block: PdfBlock, body: BodyStyle): boolean {
  if (block.kind === "table") return false;
  const [first] = block.lines as [PdfLine];
  const isPlain = !first.headingLevel && !differsFromBody(block, body);
  return first.isRunning === true || (first.isInMargin === true && block.lines.length === 1 && isPlain);
}

/** Cuts off a heading that the outline lists and that runs into its paragraph. */
function splitRunInHeading(paragraph: Paragraph, listed: Map<string, number>): Paragraph[] {
  const [first, ...rest] = paragraph.lines as [PdfLine, ...PdfLine[]];
  const { runInHeading: opening, text } = first;
  const level = opening && text.startsWith(opening) && !CAPTION.test(opening) ? listed.get(keyOf(opening)) : undefined;
  if (!opening || !level) return [paragraph];
  const heading = sliceText(first, 0, opening.replace(/[.:]$/, "").length);
  const gap = /^[ |]{0,3}/.exec(text.slice(opening.length))?.[0] ?? "";
  return [
    { ...paragraph, lines: [{ ...first, ...heading, headingLevel: level, hasGaps: false }] },
    { ...paragraph, lines: [{ ...first, ...sliceText(first, opening.length + gap.length) }, ...rest] },
  ];
}

function canBeHeading(paragraph: Paragraph): boolean {
  const [first] = paragraph.lines as [PdfLine];
  if (paragraph.lines.length > 4 || first.isRunning || first.layer > 0) return false;
  const text = textOf(paragraph);
  return text.length <= MAX_CHARS && /\p{L}{2}/u.test(text) && !CAPTION.test(text);
}

/** Undefined for the body's own style, and false for one that differs too little to tell. */
function differsFromBody(paragraph: Paragraph, body: BodyStyle): boolean | undefined {
  const [{ font, size }] = paragraph.lines as [PdfLine];
  const text = textOf(paragraph);
  const isUniform = paragraph.lines.every((line) => line.isUniform);
  const hasOwnFont = font.name !== body.font;
  if (size > body.size * 1.12) return true;
  if (!isUniform || size < body.size * 0.84) return false;
  if (font.isBold && hasOwnFont) return true;
  const isNumbered = NUMBERING.exec(text)?.[1]?.includes(".");
  if (isNumbered || (isCapitals(text) && size > body.size * 0.95)) return true;
  return hasOwnFont && !font.isMono && size > body.size * 0.95 && text.length < 100;
}

function isRunningText({ lines }: Paragraph, heading: PdfLine, body: BodyStyle): boolean {
  const [first] = lines as [PdfLine];
  const isPlainer =
    first.font.name !== heading.font.name || first.size < heading.size - 0.5 || first.font.name === body.font;
  const isWholeEntry =
    /[.:。]$/.test(first.text) || BULLET.test(first.text.charAt(0)) || first.runs.every(({ link }) => link);
  const isLong = lines.length > 1 ? first.text.length > 25 : first.text.length > 40 || isWholeEntry;
  const isCode = first.font.isMono && lines.length > 1;
  const hasTextSize = first.size <= heading.size * 1.2 && first.size > body.size * 0.7;
  return isPlainer && (isLong || isCode) && hasTextSize && !CAPTION.test(first.text);
}

function readsAsHeading(paragraph: Paragraph): boolean {
  const text = textOf(paragraph).replace(NUMBERING, "");
  const isSentence = text.endsWith("。") || (/[.,;]$/.test(text) && text.split(" ").length > 3);
  const isListOfNames = countOf([...text], (char) => char === "," || char === "^") > 3;
  const isFormulaOrAddress = /[=@]|https?:/.test(text);
  const isFragment = /^[\p{Ll}(]{2}| \| /u.test(text) || BULLET.test(text.charAt(0));
  return !isSentence && !isListOfNames && !isFormulaOrAddress && !isFragment;
}

/** A style has the level that the file gives it elsewhere. Other styles rank by size, and numbers show depth. */
function assignLevels(headings: Paragraph[]): void {
  const depthOf = (heading: Paragraph): number => NUMBERING.exec(textOf(heading))?.[1]?.split(".").length ?? 0;
  const weightOf = ([heading]: Paragraph[]): number => {
    const [{ size, font, text }] = (heading as Paragraph).lines as [PdfLine];
    return Math.round(size * 2) + (font.isBold ? 0.4 : 0) + (isCapitals(text) ? 0.3 : 0) - (font.isItalic ? 0.2 : 0);
  };
  const styles = [...groupBy(headings, styleOf).values()].sort((a, b) => weightOf(b) - weightOf(a));
  let above = 0;
  for (const [rank, style] of styles.entries()) {
    const known = style.find(({ level }) => level)?.level;
    const level = known ?? above + 1;
    const shallowest = style.reduce((least, heading) => Math.min(least, depthOf(heading) || Infinity), Infinity);
    for (const heading of style) heading.level ??= level + Math.max(0, depthOf(heading) - shallowest);
    // Cover pages have many styles that are used once, which must not push the sections down.
    if (known || style.length > 1 || rank === 0 || styles.length <= 3) above = level;
  }
}
