const MARK = "~~";
const MARKS = /(?<![\\~])~~(?!~)/g;
/** How far a mark is looked for, so that one enormous line still takes linear time. */
const MAX_REACH_CHARS = 4000;

/**
 * The mark that an excerpt needs when it is cut at `position`, or nothing. Without it, sentences from the middle of
 * struck text would read as if they still held.
 */
export function strikeMarkAt(markdown: string, position: number): string {
  const from = Math.max(0, position - MAX_REACH_CHARS);
  const before = markdown.slice(from, position);
  if (!before.includes(MARK)) return "";
  const lineStart = before.lastIndexOf("\n") + 1;
  // Which marks open and which close is known only from the line's start.
  if (lineStart === 0 && from > 0) return "";
  const [restOfLine = ""] = markdown.slice(position, position + MAX_REACH_CHARS).split("\n", 1);
  const isOpen = countMarks(before.slice(lineStart)) % 2 === 1;
  return isOpen && countMarks(restOfLine) > 0 ? MARK : "";
}

const countMarks = (text: string): number => text.match(MARKS)?.length ?? 0;
