import type { StyledText } from "../types.ts";
import { joinStyled, sliceText } from "./styled.ts";

/** Joins printed lines into one text. */
export type LineJoiner = (lines: StyledText[]) => StyledText;

const WORD = /\p{L}{1,40}(?:-\p{L}{1,40}){0,5}/gu;
const BROKEN_END = /(?<!\p{L})(\p{L}{1,40})-$/u;
const UNSPACED = /[\u0e00-\u0e7f\u3000-\u9fff\uff00-\uffef]/;
const KEEPS_HYPHEN = /^(?:self|well|non|long|short|high|low|cross|half|so)$/;
const FOLLOWS_HYPHEN = /^(?:based|related|specific|term|scale|like|free|known|dependent|wide|level|art|old|up|of|to)$/;
const CONJUNCTION = /^(?:and|or|und|oder|en|et|ou) /;

/**
 * A hyphen at a line's end may be the typesetter's or the author's. The document's own spelling elsewhere decides:
 * the word in one piece, the word with a hyphen, or each half as a word of its own.
 */
export function createLineJoiner(allLines: string[]): LineJoiner {
  const words = new Set<string>();
  for (const [index, line] of allLines.entries()) {
    const found = line.toLowerCase().match(WORD) ?? [];
    const whole = found.slice(allLines[index - 1]?.endsWith("-") ? 1 : 0, line.endsWith("-") ? -1 : undefined);
    for (const word of whole) {
      const parts = word.split("-");
      for (const [at, part] of parts.entries()) words.add(part).add(at > 0 ? `${parts[at - 1]}-${part}` : part);
    }
  }

  function isAuthors(head: string, next: string): boolean {
    const [, tail = "", moreHyphens] = /^(\p{Ll}{1,40})(-\p{L})?/u.exec(next) ?? [];
    const start = head.toLowerCase();
    if (!tail) return !words.has(start + (/^\p{L}{1,40}/u.exec(next)?.[0].toLowerCase() ?? "-"));
    if (words.has(`${start}-${tail}`)) return true;
    if (words.has(start + tail)) return false;
    if (head.length < 2 || /\p{Lu}$/u.test(head) || FOLLOWS_HYPHEN.test(tail)) return true;
    const isWord = (part: string): boolean => part.length > 3 && words.has(part);
    return (isWord(start) || KEEPS_HYPHEN.test(start)) && (isWord(tail) || moreHyphens !== undefined);
  }

  function jointOf(line: string, next: string): { dropsHyphen: boolean; space: string } {
    const end = line.slice(-42);
    const head = BROKEN_END.exec(end)?.[1];
    if (head && !CONJUNCTION.test(next)) return { dropsHyphen: !isAuthors(head, next), space: "" };
    const runsOn = /\S[–—/]$|\d-$/.test(end) || (UNSPACED.test(end.slice(-1)) && UNSPACED.test(next.charAt(0)));
    return { dropsHyphen: false, space: runsOn ? "" : " " };
  }

  return (lines) => {
    const joints = lines.slice(1).map((next, index) => jointOf(lines[index]?.text ?? "", next.text));
    const parts = lines.map((line, at) => (joints[at]?.dropsHyphen ? sliceText(line, 0, line.text.length - 1) : line));
    return joinStyled(parts, (at) => joints[at]?.space ?? "");
  };
}
