import { linkMarkup, linkMarkupIn, type Range, withoutRanges } from "../document/index.ts";
import { characterBoundary } from "../support/index.ts";

/** A sentence or a line, or a part of one that was too long. */
export interface ChunkPiece {
  start: number;
  end: number;
  /** Its length without link targets. */
  chars: number;
}

// Stops of scripts that need a space after them, with closing quotes and footnote marks; then those that do not.
const SENTENCE_END =
  /[.!?…؟۔।॥։።፧။។]["'”’»)\]*_~]{0,4}(?:\\?\[[\w ,–-]{1,12}\\?\]){0,6}(?=\s)|[。！？｡][”’」』）》*]{0,4}/g;
const ABBREVIATION =
  /(?:^|[\s(.])(?:\p{L}|\d{1,2}|Mrs?|Ms|Dr|Prof|St|Mt|Jr|Sr|Gen|Gov|Sen|Rep|Rev|Lt|Col|Capt|vs|cf|al|ca|approx|[Ff]igs?|Eqs?|No|Nr|[Vv]ol|pp|Inc|Ltd|Co|bzw|Jan|Feb|Aug|Sept?|Oct|Nov|Dec)$/u;
/** Where to cut a stretch that is too long, best first. */
const BREAKS = [/\n/g, /[;:；](?=\s)|；|[}\]],/g, /[,،](?=\s)|[，、]|,(?=")/g, /\s/g, /[,;)>}/&]/g];

const isSpace = (code: number): boolean => code <= 32;

function endsSentence(text: string, stop: number, after: number): boolean {
  if (text.charCodeAt(stop) > 0x2026 || text.charCodeAt(stop) === 0x964) return true;
  if (/^\s+\p{Ll}/u.test(text.slice(after, after + 4))) return false;
  return text[stop] !== "." || !ABBREVIATION.test(text.slice(Math.max(0, stop - 8), stop));
}

function sentenceEnds(text: string): number[] {
  const ends: number[] = [];
  SENTENCE_END.lastIndex = 0;
  for (let match = SENTENCE_END.exec(text); match; match = SENTENCE_END.exec(text)) {
    const after = SENTENCE_END.lastIndex;
    if (endsSentence(text, match.index, after)) ends.push(characterBoundary(text, after));
  }
  return ends;
}

function lineEnds(text: string): number[] {
  const ends: number[] = [];
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) ends.push(at);
  return ends;
}

/** The best place to cut in the second half of the `maxChars` characters that follow `start`. */
function cutWithin(text: string, start: number, maxChars: number): number {
  const from = start + (maxChars >> 1);
  const window = text.slice(from, start + maxChars);
  let cut = start + maxChars;
  for (const pattern of BREAKS) {
    const last = [...window.matchAll(pattern)].at(-1);
    if (!last) continue;
    cut = from + last.index + last[0].length;
    break;
  }
  const boundary = characterBoundary(text, cut);
  if (boundary > start) return boundary;
  return (text.codePointAt(cut - 1) ?? 0) > 0xffff ? cut + 1 : cut;
}

/** Splits at `ends`, and further until no piece is longer than `maxChars`. */
function split(text: string, ends: number[], maxChars: number, offset: number): ChunkPiece[] {
  const pieces: ChunkPiece[] = [];
  let start = 0;
  ends.push(text.length);
  for (const limit of ends) {
    while (start < limit) {
      while (start < limit && isSpace(text.charCodeAt(start))) start++;
      const rest = limit - start;
      // Even parts, so that no stub is left over.
      const evenChars = Math.min(maxChars, Math.ceil((1.3 * rest) / Math.ceil(rest / maxChars)));
      const cut = rest > maxChars ? cutWithin(text, start, evenChars) : limit;
      let end = cut;
      while (end > start && isSpace(text.charCodeAt(end - 1))) end--;
      if (end > start) pieces.push({ start: offset + start, end: offset + end, chars: end - start });
      start = cut;
    }
  }
  return pieces;
}

/** Splits the text that a reader sees, then finds each piece in the Markdown with its links whole. */
function splitVisible(
  source: string,
  hidden: Range[],
  findEnds: (text: string) => number[],
  maxChars: number,
  offset: number,
): ChunkPiece[] {
  if (hidden.length === 0) return split(source, findEnds(source), maxChars, offset);
  const visible = withoutRanges(source, hidden);
  let passed = 0;
  let shift = 0;
  // Markup that touches an edge goes with the text that it encloses: `[` with what follows, a target with what precedes.
  const inSource = (position: number): number => {
    for (let range = hidden[passed]; range; range = hidden[++passed]) {
      const at = range[0] - shift;
      if (at > position || (at === position && source[range[0]] !== "]")) break;
      shift += range[1] - range[0];
    }
    return offset + position + shift;
  };
  return split(visible, findEnds(visible), maxChars, 0).map(({ start, end, chars }) => ({
    start: inSource(start),
    end: inSource(end),
    chars,
  }));
}

/** The pieces of `markdown` between `start` and `end`: sentences of prose, rows of a table or lines of code. */
export function piecesOf(
  markdown: string,
  { start, end }: { start: number; end: number },
  unit: "sentences" | "rows" | "lines",
  maxChars: number,
  links?: ArrayLike<number>,
): ChunkPiece[] {
  const text = markdown.slice(start, end);
  if (unit === "lines") return split(text, lineEnds(text), maxChars, start);
  const markup = links ? linkMarkupIn(links, start, end) : linkMarkup(text);
  return splitVisible(text, markup, unit === "rows" ? lineEnds : sentenceEnds, maxChars, start);
}
