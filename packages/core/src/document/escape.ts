/** A renderer would swallow these. Any other word in angle brackets, as in `List<String>`, stays as it is. */
const HTML_TAGS = new Set(
  `a abbr address applet area article aside audio b base basefont bgsound big blockquote body br button canvas caption
  center cite code col colgroup datalist dd del details dialog dir div dl dt em embed fieldset figcaption figure font
  footer form frame h1 h2 h3 h4 h5 h6 head header hgroup hr html i iframe img input ins kbd keygen label legend li link
  listing main map mark marquee math menu meta nav nobr noembed noscript object ol option p param picture pre q rp rt s
  samp script search section select slot small source span strike strong style sub summary sup svg table tbody td
  template textarea tfoot th thead time title tr track tt u ul var wbr xmp`.split(/\s+/),
);
const MAYBE_SYNTAX = /[*_`<\]~]/;
const RAW_TEX = /\\[([a-z]|\$[^$_^]*[_^][^$]*\$/;
const LINE_SYNTAX = /^(?:#{1,6}(?= |$)|>|```|~~~|: |\|(?=.*\|$)|(?:={2,}|[-*_][-*_ ]+)$|:?-+:? ?\|[-:| ]*$)/;
const ESCAPING_BACKSLASH = /\\(?=[\\*_`<~([\]]|$)/g;
/** A line that only gives a link's address, as `[name]: https://…` does. */
export const LINK_DEFINITION = /^\[[^\]^][^\]]{0,300}\]: {0,80}\S+(?: {1,80}["'(].{0,300})?$/;
const WORD_CHARACTER = /[\p{L}\p{N}]/u;

/**
 * Escapes only what Markdown would otherwise take for syntax: `a * b`, `snake_case` and `[1]` stay as they are.
 * `isBesideMarkup` says that the line has links or code, with which a lone sign could pair up.
 */
export function escapeText(text: string, isBesideMarkup = false): string {
  const escaped = escapeSigns(text, isBesideMarkup);
  if (!text.includes("\\") || (escaped === text && !(isBesideMarkup && text.endsWith("\\")))) return escaped;
  // The text's own backslashes would use up those that were added.
  return escapeSigns(text.replace(ESCAPING_BACKSLASH, "\\\\"), isBesideMarkup);
}

function escapeSigns(text: string, isBesideMarkup: boolean): string {
  if (!MAYBE_SYNTAX.test(text)) return text;
  // TeX that MathJax would typeset in the browser must stay as written.
  if (RAW_TEX.test(text)) return text;
  let escaped = text;
  // A reader copies __init__ as it is written, and nobody takes it for bold.
  const withoutNames = text.includes("__") ? text.replace(/\b__[a-z]{1,30}__\b/g, "x") : text;
  for (const sign of ["*", "_", "~~"])
    if (escaped.includes(sign) && hasPair(withoutNames, sign)) escaped = escaped.replaceAll(sign, `\\${sign}`);
  if (isBesideMarkup || text.indexOf("`") !== text.lastIndexOf("`")) escaped = escaped.replaceAll("`", "\\`");
  return escaped
    .replaceAll("](", "]\\(")
    .replace(/<(?:!--|\/?([a-z][a-z\d]{0,12})(?=[\s/>]))/gi, (tag, name?: string) =>
      !name || HTML_TAGS.has(name.toLowerCase()) ? `\\${tag}` : tag,
    );
}

/** Whether `text` has one run of `sign` that could open emphasis and a later one that could close it. */
function hasPair(text: string, sign: string): boolean {
  let isOpen = false;
  for (let start = text.indexOf(sign); start >= 0; ) {
    let end = start + sign.length;
    while (text[end] === sign[0]) end++;
    const before = text[start - 1] ?? " ";
    const after = text[end] ?? " ";
    // Signs inside a word or a product, as in 2*3*4, are read rightly by everyone but a renderer.
    if (isOpen && before !== " " && !WORD_CHARACTER.test(after)) return true;
    isOpen ||= after !== " " && !WORD_CHARACTER.test(before);
    start = text.indexOf(sign, end);
  }
  return false;
}

/** Keeps a line of text from being read as a heading, quotation, fence, definition, table, rule or link's address. */
export function escapeLineStart(line: string): string {
  return LINE_SYNTAX.test(line) || LINK_DEFINITION.test(line) ? `\\${line}` : line;
}

/** The shortest run of backticks, of at least `minimum`, that `code` does not contain. */
export function fenceFor(code: string, minimum: number): string {
  let longest = 0;
  if (code.includes("`")) for (const [run] of code.matchAll(/`+/g)) longest = Math.max(longest, run.length);
  return "`".repeat(Math.max(minimum, longest + 1));
}

export function codeSpan(code: string): string {
  const fence = fenceFor(code, 1);
  return code.startsWith("`") || code.endsWith("`") ? `${fence} ${code} ${fence}` : fence + code + fence;
}

export function isBalanced(text: string, open: string, close: string): boolean {
  if (!text.includes(open) && !text.includes(close)) return true;
  let depth = 0;
  for (const character of text) {
    if (character === open) depth++;
    else if (character === close && --depth < 0) return false;
  }
  return depth === 0;
}
