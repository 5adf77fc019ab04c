const MAX_CODE_SPAN_CHARS = 1000;
const MAX_NESTED_PARENTHESES = 3;
const ADDRESS_START = /<?(?:[a-z][a-z\d+.-]{1,15}:[^\s:]|[/#]|\.\.?\/)/iy;
const TITLE_AND_CLOSE = / +(?:"[^"\n]{0,300}"|'[^'\n]{0,300}') *\)/y;
const PLAIN_TARGET = /[^\\() \n]*/y;
const ANGLED_TARGET = /<[^<>\n]{0,2000}>\)/y;
const DEFINITION = /^ {0,3}\[[^\]\n^]{1,200}\]: +\S+(?: +["'(].{0,300})?\r?$/;

export type Range = [start: number, end: number];

function matchEnd(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : -1;
}

/** The position after the `)` that closes a target which starts at `start`, or -1. */
function targetEnd(text: string, start: number): number {
  if (text[start] === "<") return matchEnd(ANGLED_TARGET, text, start);
  let depth = 0;
  for (let at = start; at < text.length && depth <= MAX_NESTED_PARENTHESES; at++) {
    at = matchEnd(PLAIN_TARGET, text, at);
    const character = text[at];
    if (character === "\\") at++;
    else if (character === "(") depth++;
    else if (character === ")" && depth-- === 0) return at + 1;
    else if (character === " " || character === "\n") return matchEnd(TITLE_AND_CLOSE, text, at);
  }
  return -1;
}

/** The parts of `text` that only serve links (brackets and targets), as sorted `[start, end]` ranges. */
export function linkMarkup(text: string): Range[] {
  const ranges: Range[] = [];
  if (!text.includes("](")) return ranges;
  const openers: number[] = [];
  const marks = /\\.|`+|\[|\]/g;
  for (let mark = marks.exec(text); mark; mark = marks.exec(text)) {
    const at = mark.index;
    if (mark[0] === "[") openers.push(at);
    else if (mark[0][0] === "`") {
      const closer = text.slice(marks.lastIndex, marks.lastIndex + MAX_CODE_SPAN_CHARS).indexOf(mark[0]);
      if (closer >= 0) marks.lastIndex += closer + mark[0].length;
    } else if (mark[0] === "]") {
      const opener = openers.pop();
      if (text[at + 1] !== "(") continue;
      // `handlers[name](event)` is code, unless what follows is plainly an address.
      const standsFree = opener !== undefined && !/[\w\])]/.test(text[opener - 1] ?? "");
      const end = standsFree || matchEnd(ADDRESS_START, text, at + 2) >= 0 ? targetEnd(text, at + 2) : -1;
      if (end < 0) continue;
      if (opener !== undefined)
        ranges.push([text[opener - 1] === "!" && !/\w/.test(text[opener - 2] ?? "") ? opener - 1 : opener, opener + 1]);
      ranges.push([at, end]);
      marks.lastIndex = end;
    }
  }
  return ranges.sort((a, b) => a[0] - b[0]);
}

/** `text` without some sorted ranges of it. */
export function withoutRanges(text: string, ranges: Range[]): string {
  let result = "";
  let from = 0;
  for (const [start, end] of ranges) {
    result += text.slice(from, start);
    from = end;
  }
  return result + text.slice(from);
}

/** Markdown in which each link or image is reduced to its text. */
export const withoutLinkTargets = (text: string): string => withoutRanges(text, linkMarkup(text));

/** Whether a line only gives the target of a reference link, as `[name]: https://…` does. */
export function isLinkDefinition(line: string): boolean {
  return DEFINITION.test(line);
}
