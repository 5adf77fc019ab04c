import { cleanText } from "../support/index.ts";
import type { RichText, Run } from "./blocks.ts";
import { codeSpan, escapeText, isBalanced } from "./escape.ts";

/**
 * Stands on both sides of a link's `[` and of its `](…)`, until the block is in its place and the offsets are known.
 * `cleanText` removes it from all text.
 */
export const LINK_EDGE = "\u0001";

type Emphasis = "struck" | "bold" | "italic";

const SIGNS = { struck: "~~", bold: "**", italic: "*" };
const ALL_EMPHASIS: Emphasis[] = ["struck", "bold", "italic"];
const WORD_CHARACTER = /[\p{L}\p{N}]/u;
/** A letter, a digit, or the decimals of a number. */
const WORD_GOES_ON = /^(?:\p{L}|[.,]?\p{N})/u;

/** Markdown for a block's text, with "\n" at line breaks. `isPlain` leaves bold and italics out. */
export function writeInline(text: RichText, isPlain = false): string {
  if (typeof text === "string") return escapeText(cleanText(text)).trim();
  const kinds = ALL_EMPHASIS.filter((kind) => (!isPlain || kind === "struck") && text.some((run) => run[kind]));
  return writeEmphasis(text, kinds, 0, text.length).trim();
}

/** A cell's value. Only striking is kept, since it changes what the cell says. A picture counts if it is all there is. */
export function cellText(cell: RichText): string {
  if (typeof cell === "string") return cleanText(cell).trim();
  const words = cell.filter(({ image }) => image === undefined);
  const runs = words.length > 0 ? words : cell;
  const write = (start: number, end: number, isStruck: boolean): string =>
    isStruck ? around(textOf(runs, start, end), strike) : textOf(runs, start, end);
  return writeGroups(0, runs.length, (i) => runs[i]?.struck === true, write).trim();
}

const strike = (text: string): string => `~~${text}~~`;

function textOf(runs: Run[], from: number, to: number): string {
  let text = "";
  for (let i = from; i < to; i++) text += runs[i]?.text;
  return cleanText(text);
}

/** Joins what `write` gives for each stretch of runs with the same key. */
function writeGroups<Key>(
  from: number,
  to: number,
  keyAt: (index: number) => Key,
  write: (start: number, end: number, key: Key) => string,
): string {
  let text = "";
  for (let start = from; start < to; ) {
    const key = keyAt(start);
    let end = start + 1;
    while (end < to && keyAt(end) === key) end++;
    text += write(start, end, key);
    start = end;
  }
  return text;
}

/** For each run, whether it has the emphasis together with all of its link, which signs must not split. */
function emphasised(runs: Run[], kind: Emphasis, from: number, to: number): boolean[] {
  const flags: boolean[] = [];
  for (let start = from; start < to; ) {
    const { link } = runs[start] as Run;
    let end = start + 1;
    while (link && end < to && runs[end]?.link === link) end++;
    const isWhole = runs.slice(start, end).every((run) => run[kind]);
    for (; start < end; start++) flags.push(isWhole);
  }
  return flags;
}

function writeEmphasis(runs: Run[], [kind, ...inner]: Emphasis[], from: number, to: number): string {
  if (!kind) return writeLinks(runs, from, to);
  const flags = emphasised(runs, kind, from, to);
  const write = (start: number, end: number, isMarked: boolean | undefined): string => {
    const text = writeEmphasis(runs, inner, start, end);
    if (!isMarked || !WORD_CHARACTER.test(text)) return text;
    // Signs inside a word would split it for anyone who searches the text.
    const touchesWord =
      WORD_CHARACTER.test(runs[start - 1]?.text.at(-1) ?? "") || WORD_GOES_ON.test(runs[end]?.text ?? "");
    return touchesWord && kind !== "struck" ? text : around(text, (words) => SIGNS[kind] + words + SIGNS[kind]);
  };
  return writeGroups(from, to, (i) => flags[i - from], write);
}

/** Applies `enclose` to `text` without the white space at its ends. */
function around(text: string, enclose: (inner: string) => string): string {
  const inner = text.trim();
  if (!inner) return text;
  const start = text.length - text.trimStart().length;
  return text.slice(0, start) + enclose(inner) + text.slice(start + inner.length);
}

function writeLinks(runs: Run[], from: number, to: number): string {
  const write = (start: number, end: number, url: string | undefined): string => {
    if (!url) return writeText(runs, start, end);
    return around(writeLabel(runs, start, end), (label) => {
      if (label === url || `${label}/` === url || `mailto:${label}` === url) return label;
      const oneLine = label.replaceAll("\n", " ");
      return linked("[", isBalanced(oneLine, "[", "]") ? oneLine : oneLine.replace(/[[\]]/g, "\\$&"), url);
    });
  };
  return writeGroups(from, to, (i) => runs[i]?.link, write);
}

/** A link's text, with the strikes that cover only a part of it. */
function writeLabel(runs: Run[], from: number, to: number): string {
  const write = (start: number, end: number, isStruck: boolean): string => {
    const text = writeText(runs, start, end);
    return isStruck && end - start < to - from ? around(text, strike) : text;
  };
  return writeGroups(from, to, (i) => runs[i]?.struck === true, write);
}

function linked(opening: "[" | "![", label: string, url: string): string {
  const spaceless = cleanText(url).replace(/\s/g, "%20");
  const target = isBalanced(url, "(", ")") ? spaceless : spaceless.replaceAll("(", "%28").replaceAll(")", "%29");
  return ["", opening, label, `](${target})`, ""].join(LINK_EDGE);
}

function writeText(runs: Run[], from: number, to: number): string {
  const kindAt = (i: number): Run | "literal" | "code" | "text" => {
    const run = runs[i] as Run;
    if (run.image !== undefined) return run;
    return run.literal ? "literal" : run.code ? "code" : "text";
  };
  return writeGroups(from, to, kindAt, (start, end, kind) => {
    const text = textOf(runs, start, end);
    if (typeof kind !== "string") return linked("![", text.replace(/[[\]]/g, ""), kind.image ?? "");
    if (kind === "literal") return text;
    return kind === "code" ? around(text, codeSpan) : escapeText(text, end - start < runs.length);
  });
}
