// Controls that drive terminals, and characters that hide or reorder text. Joiners (U+200C, U+200D) and direction
// marks (U+200E, U+200F) stay: Persian, Indic scripts, Hebrew and emoji need them.
const UNSEEN =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: removing them is the point
  /[\u0000-\u0008\u000b-\u001f\u007f-\u009f\u00ad\u200b\u202a-\u202e\u2060-\u2064\u2066-\u2069\ufeff\ufff9-\ufffb]|\udb40[\udc00-\udc7f\udd00-\uddef]/g;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code would leave "[31m" behind without this
const TERMINAL_SEQUENCE = /\u001b\[[0-?]{0,32}[ -/]{0,2}[@-~]/g;
const OTHER_LINE_END = /\r\n?|[\v\f\u0085\u2028\u2029]/g;
const NOT_PLAIN_ASCII = /[^\n -~]/;
// Replacing every single space with itself would be most of the work.
const UNTIDY_SPACE = /\s{2,}|[^\S ]/g;
const graphemes = /* @__PURE__ */ lazy(() => new Intl.Segmenter(undefined, { granularity: "grapheme" }));

/** Computes a value on first use. */
export function lazy<T>(create: () => T): () => T {
  let box: { value: T } | undefined;
  return () => {
    box ??= { value: create() };
    return box.value;
  };
}

/**
 * `text.charCodeAt(index)` for hot code. V8 has a hidden class for each way of storing a string, and where it meets more
 * than four of them, it looks the method up anew for every character.
 */
export function codeAt(text: string, index: number): number {
  return String.prototype.charCodeAt.call(text, index);
}

/** Text with `\n` line ends and without terminal escapes, invisible controls or halves of characters. */
export function cleanText(text: string): string {
  if (!NOT_PLAIN_ASCII.test(text)) return text;
  return text.replace(OTHER_LINE_END, "\n").replace(TERMINAL_SEQUENCE, "").replace(UNSEEN, "").toWellFormed();
}

/** Each run of white space as one space. */
export function singleSpaced(text: string): string {
  return text.replace(UNTIDY_SPACE, " ");
}

const LONGEST_CHARACTER = 64;
const CONTEXT_CHARS = 1024;

/** The last position at or before `index` where `text` can be cut without splitting a character. */
export function characterBoundary(text: string, index: number): number {
  if (index <= 0) return 0;
  if (index >= text.length) return text.length;
  if (text.charCodeAt(index) < 0x300 && text.charCodeAt(index - 1) < 0x300) return index;
  const splitsPair = (at: number): boolean => at > 0 && (text.codePointAt(at - 1) ?? 0) > 0xffff;
  // Where a character starts depends on what precedes it: flags, for one, pair up from the start of their run.
  const from = Math.max(0, index - CONTEXT_CHARS);
  const start = splitsPair(from) ? from - 1 : from;
  const cluster = graphemes()
    .segment(text.slice(start, index + 2))
    .containing(index - start);
  // A longer run of marks is no real character, so it may be cut between code points.
  if (cluster && index - start - cluster.index <= LONGEST_CHARACTER) return start + cluster.index;
  return splitsPair(index) ? index - 1 : index;
}

/** At most `maxChars` characters, the last of them an ellipsis if anything was cut. */
export function truncate(text: string, maxChars: number): string {
  if (text.length <= maxChars) return text;
  return maxChars < 1 ? "" : `${text.slice(0, characterBoundary(text, maxChars - 1)).trimEnd()}…`;
}

/** Untrusted text made fit for one line of the tool's own. */
export function oneLine(text: string, maxChars: number): string {
  // The first cut keeps a 10 MB title from costing more than a short one.
  const head = text.length > maxChars * 8 ? text.trimStart().slice(0, maxChars * 8) : text;
  return truncate(singleSpaced(cleanText(head)).trim(), maxChars);
}

export function describeAge(ageMs: number): string {
  const seconds = Math.round(ageMs / 1000);
  if (seconds < 120) return seconds === 1 ? "1 second" : `${seconds} seconds`;
  if (seconds < 7200) return `${Math.round(seconds / 60)} minutes`;
  return seconds < 172_800 ? `${Math.round(seconds / 3600)} hours` : `${Math.round(seconds / 86_400)} days`;
}
